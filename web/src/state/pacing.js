/**
 * A drag redraws the whole page with each move, if the machine keeps up. If it does not, all but the
 * main picture rests between redrawings, and Python leaves their part out.
 */

import { signal } from "@preact/signals";

const FRAME_MS = 1000 / 60;
const LONGEST_REST_MS = 500;
const PAUSE_MS = 60;

let [restStart, restMs] = [-Infinity, 0];
const pauses = signal(0);

/** Whatever hears yes is run again if the pointer pauses. Otherwise the next move asks again. */
export function isResting() {
  if (restMs < FRAME_MS || performance.now() - restStart >= restMs) return false;
  pauses.value;
  return true;
}

/** Ends the rest shortly, so that a pointer held still has the whole page catch up.
 * @returns {() => void} which calls that off */
export function wakeAfterPause() {
  const timer = setTimeout(() => {
    restStart = -Infinity;
    pauses.value++;
  }, PAUSE_MS);
  return () => clearTimeout(timer);
}

/** Starts a rest, whose length goes by how late this redrawing and those before it are.
 * @param {number} computeMs how long Python took over it */
export function rest(computeMs) {
  const start = performance.now();
  restStart = start;
  /** @param {boolean} isLate */
  function judge(isLate) {
    restMs = isLate ? Math.min(3 * (restMs + 2 * FRAME_MS), LONGEST_REST_MS) : 0.75 * restMs;
  }
  if (computeMs > FRAME_MS) return judge(true);
  requestAnimationFrame(() =>
    requestAnimationFrame(() => judge(performance.now() - start > 2.2 * FRAME_MS)),
  );
}
