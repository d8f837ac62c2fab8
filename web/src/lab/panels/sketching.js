/** Sketching a boundary: by dragging, by tapping its corners, or with the keyboard. */

import { signal } from "@preact/signals";
import { isInside } from "../../draw/frame.js";
import { LIMITS } from "../../state/catalogue.js";
import { dismiss, offerBack, showMessage } from "../../state/messages.js";
import { attempt, enter } from "../../state/steps.js";
import { ARROWS } from "../../widgets/PictureBox.jsx";
import { middleOf, nudged, positionAt } from "./editing.js";

/** The least distance between two corners of a dragged stroke, in pixels. */
const SPACING = 7;

/** Where the keyboard will put the next corner. */
export const cursor = signal(/** @type {Point | undefined} */ (undefined));
/** The stroke that taps are adding corners to. @type {Point[] | undefined} */
let tapped;

/** @param {Point} position @param {boolean} joined whether it continues the last stroke */
function extend(position, joined) {
  const strokes = attempt.value.sketch;
  if (strokes.flat().length >= LIMITS.sketch_vertices) {
    showMessage("sketch", "The sketch is as long as it can be. Clear it to draw again.");
  } else {
    const last = joined ? (strokes.at(-1) ?? []) : [];
    enter({ sketch: [...(joined ? strokes.slice(0, -1) : strokes), [...last, position]] });
    dismiss("sketch");
  }
}

/** @param {Point} position */
function corner(position) {
  extend(position, !!tapped && tapped === attempt.value.sketch.at(-1));
  tapped = attempt.value.sketch.at(-1);
}

export function clearSketch() {
  const { sketch } = attempt.value;
  enter({ sketch: [] });
  offerBack("sketch", "Your sketch was cleared.", () => enter({ sketch }));
}

/** @type {import("./editing.js").Handlers} */
export const sketching = {
  keys: "To sketch, move the cross with the arrows and press Enter at each corner. Escape starts a new line.",

  grabs: ({ frame }, at) => isInside(frame, at),

  press({ frame }, start) {
    let last = start;
    return {
      move(at) {
        if (Math.hypot(at[0] - last[0], at[1] - last[1]) < SPACING) return;
        if (last === start) extend(positionAt(frame, start), false);
        extend(positionAt(frame, at), true);
        last = at;
      },
      end: () => last === start && isInside(frame, start) && corner(positionAt(frame, start)),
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
