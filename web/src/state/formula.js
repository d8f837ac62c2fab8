/** A formula as it is typed. Python tries it first, so that one it refuses changes nothing. */

import { batch, computed, effect, untracked } from "@preact/signals";
import { query } from "../worker/query.js";
import { relevant } from "./catalogue.js";
import { change, setting, settings } from "./settings.js";
import { kept } from "./storage.js";

/** `over` is the formula from before this spell of typing, and `gave` the one now in force. */
const typed = kept("formula", { text: "", over: "", gave: "", isTyping: false });
const isInHand = computed(
  () => setting("kernel") === "formula" && typed.value.gave === setting("formula"),
);

export const formulaText = computed(() => (isInHand.value ? typed.value.text : setting("formula")));

export const trial = query("kernel", () =>
  formulaText.value === setting("formula")
    ? undefined
    : { settings: { ...relevant(settings.value, "data", "model"), formula: formulaText.value } },
);

/** @param {string} text */
export function typeFormula(text) {
  const gave = setting("formula");
  const over = isInHand.value && typed.value.isTyping ? typed.value.over : gave;
  typed.value = { text, over, gave, isTyping: true };
}

export const stopTyping = () => (typed.value = { ...typed.value, isTyping: false });
export const dropFormula = () => (typed.value = { ...typed.value, text: typed.value.gave });

// A refused text also undoes whatever its own beginning gave, as "1" is of "1/norm(x-z)".
effect(() => {
  const { result, error } = trial.value;
  untracked(() => {
    const { text, over, gave, isTyping } = typed.value;
    const formula = result ? text : error ? over : gave;
    if (formula === gave) return;
    batch(() => {
      typed.value = { ...typed.value, gave: formula };
      change({ formula }, { ongoing: isTyping });
    });
  });
});
