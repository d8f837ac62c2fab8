/** The arithmetic of zooming and panning. */

import { clamp } from "../format.js";

/** @typedef {{scale: number, centre: Point}} Zoom the magnification, about a position in the user's units */

export const [MIN_SCALE, MAX_SCALE] = [1 / 4, 64];

/** The view that shows the points' box and no more. @param {Box} box @returns {Zoom} */
export const whole = ([left, right, bottom, top]) => ({
  scale: 1,
  centre: [(left + right) / 2, (bottom + top) / 2],
});

/** Keeps the centre near the points, so that they cannot be lost. @param {Zoom} zoom @param {Box} box @returns {Zoom} */
function clampCentre({ scale, centre }, box) {
  const [x, y] = [0, 1].map((axis) => {
    const [low, high] = box.slice(2 * axis);
    return clamp(centre[axis], low - (high - low) / 2, high + (high - low) / 2);
  });
  return { scale, centre: [x, y] };
}

/**
 * Magnifies by a factor, and brings the position `from` to where `to` was drawn.
 * @param {Zoom} zoom @param {Box} box @param {number} factor @param {Point} from @param {Point} [to]
 */
export function moved(zoom, box, factor, from, to = from) {
  const scale = clamp(zoom.scale * factor, MIN_SCALE, MAX_SCALE);
  const [x, y] = zoom.centre.map((at, axis) => from[axis] + ((at - to[axis]) * zoom.scale) / scale);
  return clampCentre({ scale, centre: [x, y] }, box);
}

/**
 * The same for the feature space, which is magnified as a picture and never pans off it.
 * @param {{scale: number, pan: number[]}} now @param {number} maxScale @param {number} factor
 * @param {number[]} from @param {number[]} to from the middle, in widths and heights of the picture
 */
export function approached(now, maxScale, factor, from, to) {
  const wanted = clamp(now.scale * factor, 1, maxScale);
  const scale = wanted < 1.001 ? 1 : wanted;
  const reach = (scale - 1) / 2;
  const pan = now.pan.map(
    (at, axis) => clamp(to[axis] + ((at - from[axis]) * scale) / now.scale, -reach, reach) || 0,
  );
  return { scale, pan };
}
