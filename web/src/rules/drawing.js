/** The `drawing` setting: one character for each pixel, row by row, with its ink in sixteenths. */

import { clamp } from "../format.js";

const FULL = 16;
/** A pixel is 4 × 4 dots, and its ink is how many the pen has covered: so the digits were made. */
const DOTS = 4;
/** In pixels. The digits' strokes are about twice this wide. */
const PEN = 0.72;

/** From 0 to 1. @param {string} text @param {number} side */
export const readDrawing = (text, side) =>
  Array.from({ length: side ** 2 }, (_, k) => (Number.parseInt(text[k], FULL + 1) || 0) / FULL);

/** @param {number[]} pixels */
export const writeDrawing = (pixels) =>
  pixels
    .map((ink) => Math.round(FULL * ink).toString(FULL + 1))
    .join("")
    .replace(/0+$/, "");

/** A stroke over `pixels`. Each call takes the pen on to a position, and gives the pixels as they now are.
 * @param {number[]} pixels @param {number} side */
export function stroke(pixels, side) {
  const covered = pixels.map(() => new Set());
  /** @type {number[] | undefined} */
  let last;
  /** @param {number[]} to in pixels, from the top left */
  return (to) => {
    const [[x, y], fine] = [last ?? to, side * DOTS];
    const [dx, dy] = [to[0] - x, to[1] - y];
    for (let dot = 0; dot < fine ** 2; dot++) {
      const [u, v] = [dot % fine, Math.floor(dot / fine)].map((at) => (at + 0.5) / DOTS);
      const along = clamp(((u - x) * dx + (v - y) * dy) / (dx * dx + dy * dy) || 0, 0, 1);
      if (Math.hypot(u - x - along * dx, v - y - along * dy) <= PEN)
        covered[Math.floor(v) * side + Math.floor(u)].add(dot);
    }
    last = to;
    return pixels.map((ink, k) => Math.max(ink, covered[k].size / FULL));
  };
}
