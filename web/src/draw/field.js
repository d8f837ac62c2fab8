/** The decision function as a picture: a tinted raster, and crisp lines where f is 0 and ±1. */

import { contours } from "d3-contour";
import { polyline } from "./marks.js";
import { channels } from "./palette.js";

/** @type {WeakMap<Field, Map<number, number[][][]>>} */
const traced = new WeakMap();
/** @type {WeakMap<Field, {colours: object, image: HTMLCanvasElement}>} */
const tinted = new WeakMap();

/** The rings round the regions where f ≥ level, in grid cells. @param {Field} field @param {number} level */
function rings(field, level) {
  const known = traced.get(field) ?? new Map();
  if (!known.has(level)) {
    const values = /** @type {number[]} */ (/** @type {unknown} */ (field.values));
    const { coordinates } = contours().size([field.size, field.size]).contour(values, level);
    traced.set(field, known.set(level, coordinates.flat()));
  }
  return /** @type {number[][][]} */ (known.get(level));
}

/** Where the grid's cells lie in the frame. Node i is at i + 0.5. @param {Field} field @param {Frame} frame */
function placement({ box, size }, frame) {
  const dx = (frame.x(box[1]) - frame.x(box[0])) / (size - 1);
  const dy = (frame.y(box[2]) - frame.y(box[3])) / (size - 1);
  return { x: frame.x(box[0]) - dx / 2, y: frame.y(box[2]) + dy / 2, dx, dy };
}

/** The line f = level, without the stretches that only close a ring round the grid's edge.
 * @param {Field} field @param {Frame} frame @param {number} level */
export function levelPath(field, frame, level) {
  const { x, y, dx, dy } = placement(field, frame);
  /** @type {number[][][]} */
  const runs = [];
  for (const ring of rings(field, level)) {
    runs.push([]);
    for (const [i, j] of ring) {
      if (Math.min(i, j) < 0.5 || Math.max(i, j) > field.size - 0.5) runs.push([]);
      else runs[runs.length - 1].push([x + i * dx, y - j * dy]);
    }
  }
  return runs.map((run) => (run.length > 1 ? polyline(run) : "")).join("");
}

/** Whether f is the same everywhere, as when w = 0. @param {Field} field */
export const isFlat = ({ values }) => values.every((value) => value === values[0]);

/** Paler inside the margin band, and deeper with |f| on both sides of it.
 * @param {Fit} fit @param {import("./palette.js").Palette} colours */
function raster({ field, psd = true }, colours) {
  const known = tinted.get(field);
  if (known?.colours === colours) return known.image;
  const { size, values } = field;
  const data = new ImageData(size, size);
  const pixels = data.data;
  const [negative, positive] = [channels(colours.negative), channels(colours.positive)];
  const paper = channels(colours.paper);
  const band = psd && !isFlat(field) ? 0.1 : 0;
  for (let row = 0, at = 0; row < size; row++) {
    for (let k = (size - 1 - row) * size, end = k + size; k < end; k++, at += 4) {
      const depth = Math.abs(values[k]);
      const tint = 0.06 + 0.05 * Math.min(depth, 3) + (depth >= 1 ? band : 0);
      const colour = values[k] > 0 ? positive : negative;
      pixels[at] = paper[0] + tint * (colour[0] - paper[0]);
      pixels[at + 1] = paper[1] + tint * (colour[1] - paper[1]);
      pixels[at + 2] = paper[2] + tint * (colour[2] - paper[2]);
      pixels[at + 3] = 255;
    }
  }
  const image = Object.assign(document.createElement("canvas"), { width: size, height: size });
  image.getContext("2d", { willReadFrequently: true })?.putImageData(data, 0, 0);
  tinted.set(field, { colours, image });
  return image;
}

/**
 * @param {Pen} pen @param {Frame} frame @param {Fit} fit
 * @param {import("./palette.js").Palette} colours
 */
export function drawField(pen, frame, fit, colours) {
  const { field, psd = true } = fit;
  const { x, y, dx, dy } = placement(field, frame);
  pen.image(raster(fit, colours), x, y - field.size * dy, field.size * dx, field.size * dy);
  const width = Math.min(Math.max(frame.height / 160, 1.2), 3.5);
  const edges = psd ? levelPath(field, frame, -1) + levelPath(field, frame, 1) : "";
  pen.path(edges, { stroke: colours.soft, width: width / 2, dash: [2.5 * width, 2 * width] });
  pen.path(levelPath(field, frame, 0), { stroke: colours.ink, width });
}
