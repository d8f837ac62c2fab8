/** Moves one step's picture smoothly into the next. Marks are matched by their keys. */

import { useLayoutEffect, useReducer, useRef } from "preact/hooks";

/** @import { PlacedPanel } from "./layout.js" */

const DURATION_MS = 450;

/**
 * The picture at the share `t` of the way. A mark that has no match fades in, and one that is no
 * longer wanted goes at once. Handles do not travel, so that they can be dragged straight away.
 * @param {PlacedPanel[]} from @param {PlacedPanel[]} to @param {number} t @returns {PlacedPanel[]}
 */
export function blend(from, to, t) {
  /** @param {number} a @param {number} b */
  const mix = (a, b) => a + t * (b - a);
  return to.map((panel, index) => {
    const before = from[index] ?? { ...panel, marks: [] };
    const [a, b] = [before.frame, panel.frame];
    const earlier = new Map(before.marks.map((one) => [one.key, one]));
    return {
      ...panel,
      frame: {
        left: mix(a.left, b.left),
        top: mix(a.top, b.top),
        width: mix(a.width, b.width),
        height: mix(a.height, b.height),
      },
      box: /** @type {Box} */ (panel.box.map((side, k) => mix(before.box[k], side))),
      marks: panel.marks.map((one) => {
        const old = earlier.get(one.key)?.pixels;
        if (old?.length !== one.pixels.length) return { ...one, opacity: t };
        return { ...one, pixels: one.pixels.map((value, k) => mix(old[k], value)) };
      }),
    };
  });
}

/**
 * What to draw now. A change of `step` starts a transition; any other change shows at once.
 * @param {PlacedPanel[]} target @param {unknown} step
 */
export function useTransition(target, step) {
  const state = useRef({ step, shown: target, from: target, start: -Infinity }).current;
  // Frames are counted: two of them can have the same time, and an unchanged state draws nothing.
  const [, redraw] = useReducer((frames) => frames + 1, 0);
  if (state.step !== step) {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    Object.assign(state, {
      step,
      from: state.shown,
      start: isStill ? -Infinity : performance.now(),
    });
  }
  const share = (performance.now() - state.start) / DURATION_MS;
  state.shown = share < 1 ? blend(state.from, target, 1 - (1 - share) ** 3) : target;
  useLayoutEffect(() => {
    const frame = share < 1 ? requestAnimationFrame(redraw) : 0;
    return () => cancelAnimationFrame(frame);
  });
  return state.shown;
}
