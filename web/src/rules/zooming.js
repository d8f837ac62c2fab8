/** The arithmetic of zooming and panning the input space. */

import { clamp } from "../format.js";

/** @typedef {{scale: number, centre: Spot}} Zoom the magnification, about a spot in the user's units */

export const [LEAST_SCALE, MOST_SCALE] = [1 / 4, 64];

/** The view that shows the points' box and no more. @param {Box} box @returns {Zoom} */
export const whole = ([left, right, bottom, top]) => ({
  scale: 1,
  centre: [(left + right) / 2, (bottom + top) / 2],
});

/** Keeps the centre near the points, so that they cannot be lost. @param {Zoom} zoom @param {Box} box @returns {Zoom} */
function tethered({ scale, centre }, box) {
  const [x, y] = [0, 1].map((axis) => {
    const [low, high] = box.slice(2 * axis);
    return clamp(centre[axis], low - (high - low) / 2, high + (high - low) / 2);
  });
  return { scale, centre: [x, y] };
}

/**
 * Magnifies by a factor, and brings the spot `from` to where `to` was drawn.
 * @param {Zoom} zoom @param {Box} box @param {number} factor @param {Spot} from @param {Spot} [to]
 */
export function moved(zoom, box, factor, from, to = from) {
  const scale = clamp(zoom.scale * factor, LEAST_SCALE, MOST_SCALE);
  const [x, y] = zoom.centre.map((at, axis) => from[axis] + ((at - to[axis]) * zoom.scale) / scale);
  return tethered({ scale, centre: [x, y] }, box);
}
