/** A principal component over the inputs. Its sign is no class, so it has colours of its own. */

import { clamp } from "../format.js";
import { graphPath } from "./curve.js";
import { coverField, levelPath } from "./field.js";
import { horizontal } from "./marks.js";
import { heatMap, magnitude } from "./pixels.js";

/** Green above 0 and purple below, deepest where the component is furthest from 0.
 * @param {Field} field @param {Palette} colours @param {number} depth of the deepest tint */
export const componentImage = ({ values, size }, { paper, accent, good }, depth) =>
  heatMap(values, size, [paper, accent, good], { depth, upwards: true });

/** @param {Pen} pen @param {Frame} frame @param {Field} field @param {Palette} colours */
export function drawComponent(pen, frame, field, colours) {
  const width = clamp(frame.height / 200, 1, 3);
  if (field.values.length === field.size) {
    pen.path(horizontal(frame, 0), { stroke: colours.soft });
    pen.path(graphPath(field, frame), { stroke: colours.ink, width });
    return;
  }
  coverField(pen, frame, field, componentImage(field, colours, 0.45));
  const largest = magnitude(field.values);
  const lines = [-2, -1, 1, 2].map((thirds) => levelPath(field, frame, (largest * thirds) / 3));
  pen.path(lines.join(""), { stroke: colours.soft, width: width / 2.5, alpha: 0.5 });
  pen.path(levelPath(field, frame, 0), { stroke: colours.ink, width: 0.7 * width });
}
