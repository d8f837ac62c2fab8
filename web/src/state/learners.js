/** Changing the learner keeps the kernel, and the data too if the new one can use them. */

import { DEFAULTS, FIRST_CURVE, fitsNumbers, relevant } from "./catalogue.js";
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
  if (from === to) return change({ learner });
  const usual = relevant({ ...DEFAULTS, ...(to === "numbers" && FIRST_CURVE) }, "data");
  const data = aside.value[to] ?? usual;
  aside.value = {
    [from]: { ...relevant(now, "data"), ...(now.kernel === "spectrum" && { kernel: now.kernel }) },
  };
  change({ ...data, learner });
}
