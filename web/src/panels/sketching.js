/** Sketching a boundary: by dragging, by tapping its corners, or with the keyboard. */

import { signal } from "@preact/signals";
import { sketch } from "../state/lesson.js";
import { tell } from "../state/messages.js";
import { ARROWS, isInside, middleOf, nudged, spotAt } from "./handling.js";

const MOST_VERTICES = 600; // as in kernellab/lab/lessons/sketch.py
const SPACING = 7;

/** Where the keyboard will put the next corner. */
export const cursor = signal(/** @type {Spot | undefined} */ (undefined));
/** The stroke that taps are adding corners to. @type {Spot[] | undefined} */
let tapped;

/** @param {Spot} spot @param {boolean} joined whether it continues the last stroke */
function extend(spot, joined) {
  const strokes = sketch.value;
  if (strokes.flat().length >= MOST_VERTICES) {
    tell("sketch", "The sketch is as long as it can be. Clear it to draw again.");
  } else {
    sketch.value = joined
      ? [...strokes.slice(0, -1), [...(strokes.at(-1) ?? []), spot]]
      : [...strokes, [spot]];
  }
}

/** @param {Spot} spot */
function corner(spot) {
  extend(spot, !!tapped && tapped === sketch.value.at(-1));
  tapped = sketch.value.at(-1);
}

/** @type {import("./handling.js").Handling} */
export const sketching = {
  keys: "To sketch, move the cross with the arrows and press Enter at each corner. Escape starts a new line.",

  grabs: ({ frame }, at) => isInside(frame, at),

  press({ frame }, start) {
    if (!isInside(frame, start)) return undefined;
    let last = start;
    return {
      move(at) {
        if (Math.hypot(at[0] - last[0], at[1] - last[1]) < SPACING) return;
        if (last === start) extend(spotAt(frame, start), false);
        extend(spotAt(frame, at), true);
        last = at;
      },
      end: () => last === start && corner(spotAt(frame, start)),
    };
  },

  key({ frame }, event) {
    const at = cursor.value ?? middleOf(frame);
    if (event.key in ARROWS) cursor.value = nudged(frame, at, event);
    else if (event.key === "Enter" || event.key === " ") corner(at);
    else if (event.key === "Escape") tapped = undefined;
    else return false;
    return true;
  },
};
