/** Images that are computed pixel by pixel. */

import { channels } from "./palette.js";

/** The lowest and highest of some values, which may be too many to spread into `Math.min`.
 * @param {Numbers} values */
export function extent(values) {
  let [low, high] = [Infinity, -Infinity];
  for (let k = 0; k < values.length; k++) {
    low = Math.min(low, values[k]);
    high = Math.max(high, values[k]);
  }
  return [low, high];
}

/** The largest absolute value, or 1 if all are 0. @param {Numbers} values */
export const magnitude = (values) => Math.max(...extent(values).map(Math.abs)) || 1;

/** One packed RGBA pixel for each tint, where 0 is the paper and 1 is the full colour.
 * @param {string} paper @param {string} colour @param {number[]} tints */
export function shadeTable(paper, colour, tints) {
  const [from, to] = [paper, colour].map(channels);
  const bytes = new Uint8ClampedArray(4 * tints.length).fill(255);
  for (const [k, tint] of tints.entries())
    for (let c = 0; c < 3; c++) bytes[4 * k + c] = from[c] + tint * (to[c] - from[c]);
  return new Uint32Array(bytes.buffer);
}

/**
 * A heat map with a pixel for each value, deepest where that is furthest from 0.
 * @param {Numbers} values row by row @param {number} width
 * @param {string[]} colours of 0, of negative values and of positive ones
 * @param {{depth?: number, upwards?: boolean}} [options] the deepest tint, and whether row 0 is at the bottom
 */
export function heatMap(values, width, colours, { depth = 1, upwards = false } = {}) {
  const [paper, below, above] = colours.map(channels);
  const [rows, largest] = [values.length / width, magnitude(values)];
  const image = new ImageData(width, rows);
  const { data } = image;
  for (let row = 0, at = 0; row < rows; row++) {
    for (let k = (upwards ? rows - 1 - row : row) * width, end = k + width; k < end; k++, at += 4) {
      const full = values[k] > 0 ? above : below;
      const tint = (depth * Math.abs(values[k])) / largest;
      for (let c = 0; c < 3; c++) data[at + c] = paper[c] + tint * (full[c] - paper[c]);
      data[at + 3] = 255;
    }
  }
  return image;
}

/** A canvas with the image scaled to a width, and its pixels left sharp.
 * @param {ImageData} data @param {number} width in device pixels */
export function enlarged(data, width) {
  const height = Math.ceil((width * data.height) / data.width);
  const [small, large] = [data, { width, height }].map(({ width, height }) =>
    Object.assign(document.createElement("canvas"), { width, height }),
  );
  small.getContext("2d")?.putImageData(data, 0, 0);
  const context = /** @type {CanvasRenderingContext2D} */ (large.getContext("2d"));
  context.imageSmoothingEnabled = width < data.width;
  context.drawImage(small, 0, 0, width, height);
  return large;
}
