/** A principal component over the inputs. Its sign is no class, so it has colours of its own. */

import { graphPath } from "./curve.js";
import { coverField, levelPath } from "./field.js";
import { channels } from "./palette.js";

/** @import { Palette } from "./palette.js" */

/** @param {Field} field */
function reachOf({ values }) {
  let most = 0;
  for (const value of values) most = Math.max(most, Math.abs(value));
  return most || 1;
}

/** Green above 0 and purple below, deepest where the component is furthest from 0.
 * @param {Field} field @param {Palette} colours @param {number} depth of the deepest tint */
export function componentImage(field, colours, depth) {
  const [{ size, values }, reach] = [field, reachOf(field)];
  const [paper, below, above] = [colours.paper, colours.accent, colours.good].map(channels);
  const rows = values.length / size;
  const image = new ImageData(size, rows);
  for (let row = 0, at = 0; row < rows; row++) {
    for (let k = (rows - 1 - row) * size, end = k + size; k < end; k++, at += 4) {
      const [full, tint] = [values[k] > 0 ? above : below, (depth * Math.abs(values[k])) / reach];
      for (let c = 0; c < 3; c++) image.data[at + c] = paper[c] + tint * (full[c] - paper[c]);
      image.data[at + 3] = 255;
    }
  }
  return image;
}

/** @param {Pen} pen @param {Frame} frame @param {Field} field @param {Palette} colours */
export function drawComponent(pen, frame, field, colours) {
  const width = Math.min(Math.max(frame.height / 200, 1), 3);
  if (field.values.length === field.size) {
    pen.path(`M${frame.left} ${frame.y(0)}h${frame.width}`, { stroke: colours.soft });
    pen.path(graphPath(field, frame), { stroke: colours.ink, width });
    return;
  }
  coverField(pen, frame, field, componentImage(field, colours, 0.45));
  const reach = reachOf(field);
  const lines = [-2, -1, 1, 2].map((thirds) => levelPath(field, frame, (reach * thirds) / 3));
  pen.path(lines.join(""), { stroke: colours.soft, width: width / 2.5, alpha: 0.5 });
  pen.path(levelPath(field, frame, 0), { stroke: colours.ink, width: 0.7 * width });
}
