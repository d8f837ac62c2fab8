/** Changing the learner keeps the kernel, and the data too if the new one can use them. */

import {
  boundToData,
  DEFAULTS,
  FIRST_CURVE,
  fitsNumbers,
  LEARNERS,
  relevant,
} from "./catalogue.js";
import { change, settings } from "./settings.js";
import { kept } from "./storage.js";

/** The data that were last used with classes, and with numbers. */
const aside = kept("data-aside", /** @type {Record<string, Settings>} */ ({}));

/** @param {string} learner */
export function chooseLearner(learner) {
  const now = settings.value;
  const [from, to] = [now.learner, learner].map((one) =>
    fitsNumbers(one) ? "numbers" : "classes",
  );
  // Only the SVM has a hard margin, so another learner that uses C gets its usual one.
  const lacksC = now.C === Infinity && learner !== "svm" && LEARNERS[learner].sweep === "C";
  const chosen = { learner, ...(lacksC && { C: DEFAULTS.C }) };
  if (from === to) return change(chosen);
  const usual = relevant({ ...DEFAULTS, ...(to === "numbers" && FIRST_CURVE) }, "data");
  const data = aside.value[to] ?? usual;
  aside.value = {
    [from]: {
      ...relevant(now, "data"),
      ...boundToData(now),
      ...(now.kernel === "spectrum" && { kernel: now.kernel }),
    },
  };
  change({ ...data, ...chosen });
}
