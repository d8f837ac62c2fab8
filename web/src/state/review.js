/** The kinds of problem that the student got wrong and has not got right since. They stay on this device. */

import { computed } from "@preact/signals";
import { PROBLEMS } from "./catalogue.js";
import { load, save } from "./storage.js";

/** The kinds, with the one that has waited longest first. */
export const toReview = computed(
  /** @returns {string[]} */
  () => {
    const stored = load("review");
    return Array.isArray(stored) ? stored.filter((kind) => Object.hasOwn(PROBLEMS, kind)) : [];
  },
);

/** @param {string[]} kinds */
const store = (kinds) => save("review", kinds.length ? kinds : undefined);

/** @param {string} kind @param {boolean} isCorrect */
export function noteOutcome(kind, isCorrect) {
  const others = toReview.value.filter((one) => one !== kind);
  store(isCorrect ? others : [...others, kind]);
}

/** Empties the review. @returns {() => void} brings it back */
export function forgetReview() {
  const before = toReview.value;
  store([]);
  return () => store([...new Set([...before, ...toReview.value])]);
}
