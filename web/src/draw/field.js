/** The decision function as a picture: a tinted raster, and crisp lines where f is 0 and ±1. */

import { clamp } from "../format.js";
import { traceLevel } from "./contours.js";
import { thinned } from "./marks.js";
import { shadeTable } from "./pixels.js";

/** @type {WeakMap<Field, Map<number, Point[][]>>} */
const traced = new WeakMap();
/** Each pen copies the raster as it draws, so one canvas serves every picture. */
const scratch = document.createElement("canvas");
/** Tints for each unit of |f|. They stop deepening at 3. */
const SHADES = 32;
const SHADED_DISTANCES = Array.from({ length: 3 * SHADES + 1 }, (_, shade) => shade / SHADES);

/** The log of the odds at which a probability is drawn as a line. rasters.py has the same. */
const PROBABILITY_LEVELS = [0.1, 0.3, 0.7, 0.9].map((p) => Math.log(p / (1 - p)));

/** The lines f = level in the grid's coordinates, traced once for each field.
 * @param {Field} field @param {number} level */
function gridLines(field, level) {
  const known = traced.get(field) ?? new Map();
  if (!known.has(level)) traced.set(field, known.set(level, traceLevel(field, level)));
  return /** @type {Point[][]} */ (known.get(level));
}

/** The lines f = level, in the points' own units.
 * @param {Field} field @param {number} level @returns {Point[][]} */
export function levelLines(field, level) {
  const [left, right, bottom, top] = field.box;
  const [dx, dy] = [(right - left) / (field.size - 1), (top - bottom) / (field.size - 1)];
  return gridLines(field, level).map((line) =>
    line.map(([i, j]) => [left + i * dx, bottom + j * dy]),
  );
}

/** The grid's first node in pixels, and the step to the next. @param {Field} field @param {Frame} frame */
function placeGrid({ box, size }, { x, y }) {
  const [left, bottom] = [x(box[0]), y(box[2])];
  const [dx, dy] = [(x(box[1]) - left) / (size - 1), (y(box[3]) - bottom) / (size - 1)];
  return { left, bottom, dx, dy };
}

/** @param {Field} field @param {Frame} frame @param {number} level */
export function levelPath(field, frame, level) {
  const { left, bottom, dx, dy } = placeGrid(field, frame);
  return gridLines(field, level)
    .map((line) => thinned(line.map(([i, j]) => [left + i * dx, bottom + j * dy])))
    .join("");
}

/** Whether f is the same everywhere, as when w = 0. @param {Field} field */
export const isFlat = ({ values }) => values.every((value) => value === values[0]);

/** How deep a class's colour is at a distance |f| from the boundary, on the side with this sign.
 * @typedef {(distance: number, side: number) => number} Tint */

/** Paler inside the margin band, and deeper with |f|. @param {boolean} hasMargin @returns {Tint} */
const byDistance = (hasMargin) => (distance) =>
  0.06 + 0.05 * distance + (hasMargin && distance >= 1 ? 0.1 : 0);

/** Deeper as the class becomes more probable. @param {number} threshold @returns {Tint} */
export const byProbability = (threshold) => (distance, side) =>
  0.05 + 0.25 / (1 + Math.exp(-distance - side * threshold)) ** 3;

/** @param {Field} field @param {Tint} tintAt @param {Palette} colours */
function raster(field, tintAt, colours) {
  const { size, values } = field;
  const shades = [-1, 1].map((side) => {
    const tints = SHADED_DISTANCES.map((distance) => tintAt(distance, side));
    return shadeTable(colours.paper, side > 0 ? colours.positive : colours.negative, tints);
  });
  const data = new ImageData(size, size);
  const pixels = new Uint32Array(data.data.buffer);
  for (let row = 0, at = 0; row < size; row++) {
    for (let k = (size - 1 - row) * size, end = k + size; k < end; k++, at++) {
      pixels[at] = shades[+(values[k] > 0)][(SHADES * Math.min(Math.abs(values[k]), 3)) | 0];
    }
  }
  return data;
}

/** Lays an image with a pixel for each node over a field's box.
 * @param {Pen} pen @param {Frame} frame @param {Field} field @param {ImageData} image */
export function coverField(pen, frame, field, image) {
  const { size } = field;
  if (scratch.width !== size) Object.assign(scratch, { width: size, height: size });
  scratch.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  const { left, bottom, dx, dy } = placeGrid(field, frame);
  // Each node of the grid is the middle of its pixel.
  pen.image(scratch, left - dx / 2, bottom + (size - 0.5) * dy, size * dx, -size * dy);
}

/** Only a fit that has finished gets a solid line.
 * @param {FitData} fit @param {number} width @param {Palette} colours @returns {Stroke} */
export const boundaryStroke = ({ convergence }, width, colours) =>
  convergence === "finished"
    ? { stroke: colours.ink, width }
    : { stroke: colours.soft, width, dash: [width, 1.8 * width] };

/** The width of a boundary, in a picture of this size. @param {Frame} frame */
export const lineWidth = (frame) => clamp(frame.height / 160, 1.2, 3.5);

/** @param {number} width of the boundary @param {Palette} colours @returns {Stroke} */
export const marginStroke = (width, colours) => ({
  stroke: colours.soft,
  width: width / 2,
  dash: [2.5 * width, 2 * width],
});

/** The lines f = ±1. @param {Pen} pen @param {Frame} frame @param {Field} field @param {Palette} colours */
export function drawMargin(pen, frame, field, colours) {
  const edges = levelPath(field, frame, -1) + levelPath(field, frame, 1);
  pen.path(edges, marginStroke(lineWidth(frame), colours));
}

/** @param {Pen} pen @param {Frame} frame @param {FitData} fit @param {Palette} colours */
export function drawField(pen, frame, fit, colours) {
  const { field, has_margin: hasMargin, threshold = 0 } = fit;
  if (!field) return;
  const tint = fit.gives_log_odds ? byProbability(threshold) : byDistance(hasMargin);
  coverField(pen, frame, field, raster(field, tint, colours));
  const width = lineWidth(frame);
  if (hasMargin) drawMargin(pen, frame, field, colours);
  if (fit.gives_log_odds) {
    const lines = PROBABILITY_LEVELS.map((level) => levelPath(field, frame, level - threshold));
    pen.path(lines.join(""), { stroke: colours.soft, width: width / 3 });
  }
  pen.path(levelPath(field, frame, 0), boundaryStroke(fit, width, colours));
}

/** A one-class model: the part in which f is above 0, in a colour that is no class's.
 * @param {Pen} pen @param {Frame} frame @param {FitData} fit @param {Palette} colours */
export function drawEnclosure(pen, frame, fit, colours) {
  if (!fit.field) return;
  /** @type {Tint} */
  const tint = (_, side) => (side > 0 ? 0.2 : 0);
  const inside = { ...colours, positive: colours.good };
  if (!isFlat(fit.field)) coverField(pen, frame, fit.field, raster(fit.field, tint, inside));
  pen.path(levelPath(fit.field, frame, 0), boundaryStroke(fit, lineWidth(frame), colours));
}
