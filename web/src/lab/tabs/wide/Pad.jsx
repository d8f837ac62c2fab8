/** A square to draw a digit in, by pointer or by keys. Its pixels are just what the model is given. */

import { useRef, useState } from "preact/hooks";
import { clamp } from "../../../format.js";
import { readDrawing, stroke, writeDrawing } from "../../../rules/drawing.js";
import { announcement, offerBack } from "../../../state/messages.js";
import { endGesture } from "../../../state/place.js";
import { change, setting } from "../../../state/settings.js";
import { within } from "../../../widgets/canvas.js";
import { Pixels } from "../../../widgets/Item.jsx";
import { ARROWS, PictureBox } from "../../../widgets/PictureBox.jsx";

/** The drawings before each stroke, and those that were undone, for as long as `last` is shown.
 * @type {{past: string[], future: string[], last: string}} */
let history = { past: [], future: [], last: "" };

/** Shows a drawing. A stroke that goes on replaces its own last state.
 * @param {string} name the setting that holds it
 * @param {string} drawing @param {{ongoing?: boolean, continues?: boolean}} [how] */
function draw(name, drawing, { ongoing, continues } = {}) {
  const before = setting(name);
  const past = history.last === before ? history.past : [];
  history = { past: continues ? past : [...past, before], future: [], last: drawing };
  change({ [name]: drawing }, { ongoing });
}

/** Undoes or redoes one stroke, if there is one. @param {string} name @param {boolean} redoes */
function undoOrRedo(name, redoes) {
  const [from, to] = redoes ? [history.future, history.past] : [history.past, history.future];
  const drawing = history.last === setting(name) ? from.pop() : undefined;
  if (drawing === undefined) return;
  to.push(history.last);
  history.last = drawing;
  change({ [name]: drawing });
  announcement.value = redoes ? "Stroke redone" : "Stroke undone";
}

/** @param {string} name the setting that holds the drawing */
export function clearPad(name) {
  const drawing = setting(name);
  if (!drawing) return;
  draw(name, "");
  offerBack(name === "drawing" ? name : "figure", "Your drawing was cleared.", () =>
    draw(name, drawing),
  );
}

/** @param {{name: string, side: number, example?: Numbers | number[], disabled: boolean}} props
 * the example shows until something is drawn */
export function Pad({ name, side, example = [], disabled }) {
  const [[column, row], setCursor] = useState([side / 2 - 1, 0]);
  const pen = useRef(/** @type {ReturnType<typeof stroke> | undefined} */ (undefined));
  const drawing = setting(name);
  const pixels = readDrawing(drawing, side);

  /** @param {PointerEvent & {currentTarget: Element}} event @param {boolean} continues a stroke */
  function move(event, continues) {
    const { width } = event.currentTarget.getBoundingClientRect();
    const to = within(event, event.currentTarget).map((at) => (at * side) / width);
    const inked = pen.current?.(to);
    if (inked) draw(name, writeDrawing(inked), { ongoing: true, continues });
  }

  function endStroke() {
    if (pen.current) endGesture();
    pen.current = undefined;
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const [arrow, here] = [ARROWS[event.key], row * side + column];
    const [x, y] = [column, row].map((at, axis) => clamp(at + (arrow?.[axis] ?? 0), 0, side - 1));
    let inked = pixels;
    if (["Delete", "Backspace"].includes(event.key)) clearPad(name);
    else if ([" ", "Enter"].includes(event.key))
      inked = pixels.with(here, pixels[here] > 0.5 ? 0 : 1);
    else if (!arrow) return false;
    else if (event.shiftKey) {
      const line = stroke(pixels, side);
      line([column + 0.5, row + 0.5]);
      inked = line([x + 0.5, y + 0.5]);
    }
    if (inked !== pixels) draw(name, writeDrawing(inked));
    setCursor([x, y]);
    announcement.value = `Row ${y + 1}, column ${x + 1}: ${inked[y * side + x] > 0.5 ? "ink" : "blank"}`;
    return true;
  }

  /** @type {import("../../../widgets/PictureBox.jsx").Controls} */
  const controls = {
    hints:
      "Arrows move, and with Shift they draw. Space inks or blanks one pixel, Delete clears all, and Ctrl+Z undoes.",
    onKey,
    onKeyDownCapture(event) {
      const letter = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      if (letter !== "z" && letter !== "y") return;
      event.preventDefault();
      undoOrRedo(name, letter === "y" || event.shiftKey);
    },
    onPointerDown(event) {
      if (event.button || !event.isPrimary) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      pen.current = stroke(pixels, side);
      move(event, false);
    },
    onPointerMove: (event) => event.isPrimary && move(event, true),
    onPointerUp: endStroke,
    onPointerCancel: endStroke,
  };
  const rules = [...Array(side).keys()].slice(1).map((k) => `M${k} 0v${side}M0 ${k}h${side}`);
  const label = `Drawing pad of ${side} by ${side} pixels`;
  return (
    <PictureBox id="pad" class="picture" label={label} controls={disabled ? undefined : controls}>
      <svg viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
        <g class={drawing || disabled ? "ink" : "ink example"}>
          <Pixels pixels={drawing ? pixels : example} side={side} />
        </g>
        <path d={rules.join("")} />
        <rect class="cursor" x={column} y={row} width={1} height={1} />
      </svg>
    </PictureBox>
  );
}
