/** The problems on a chapter's closing page, which are answered in place. */

import { computed } from "@preact/signals";
import { PROBLEMS } from "./catalogue.js";
import { chapterStep, homework, needsIdentifier, scenario } from "./lesson.js";
import { createSolver } from "./solver.js";
import { kept } from "./storage.js";

/** The same number as in kernellab/course/endmatter.py. */
const MAX_PROBLEMS = 6;

/** What the closing page holds, if that is the current step. */
export const closing = computed(() =>
  needsIdentifier.value ? undefined : chapterStep.value?.closing,
);

/** Homework shows none, for a student would take them to be part of it. */
const kinds = computed(() =>
  homework.value
    ? []
    : (closing.value?.problems ?? []).filter((kind) => Object.hasOwn(PROBLEMS, kind)),
);

const firstSeed = kept("closingSeed", Math.floor(Math.random() * 2 ** 30));
/** The seeds of the problems for which the student has asked for new numbers. */
const laterSeeds = kept("closingSeeds", /** @type {Record<string, number>} */ ({}));

/** Two chapters that set one kind must not give it the same numbers. @param {string} name */
const offsetOf = (name) =>
  Array.from(name).reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % 2 ** 30, 0);

const slots = Array.from({ length: MAX_PROBLEMS }, (_, index) => {
  const name = computed(() => `${index} ${scenario.value?.id}`);
  const solver = createSolver(() => {
    const seed = laterSeeds.value[name.value] ?? firstSeed.value + offsetOf(name.value);
    return kinds.value[index] ? { kind: kinds.value[index], seed, fair: true } : undefined;
  });
  function drawAnother() {
    const seed = solver.posed.value.result?.seed;
    if (seed !== undefined) laterSeeds.value = { ...laterSeeds.value, [name.value]: seed + 1 };
  }
  return { solver, drawAnother };
});

export const closingProblems = computed(() => slots.slice(0, kinds.value.length));
export const isClosingBusy = computed(() => slots.some(({ solver }) => solver.isBusy.value));
