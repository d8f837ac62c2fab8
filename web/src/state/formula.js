/** A formula as it is typed. Python tries it first, so that one it refuses changes nothing. */

import { batch, computed, effect, untracked } from "@preact/signals";
import { query } from "../worker/query.js";
import { relevant } from "./catalogue.js";
import { offerBack } from "./messages.js";
import { change, setting, settings } from "./settings.js";
import { kept } from "./storage.js";

/** A formula that is left to stand for this long was meant, and is not just the start of another. */
const PAUSE_MS = 1000;
let lastTyped = 0;

/** `over` is the formula from before this spell of typing, and `gave` the one now in force. */
const typed = kept("formula", { text: "", over: "", gave: "", isTyping: false });
const isCurrent = computed(
  () => setting("kernel") === "formula" && typed.value.gave === setting("formula"),
);

export const formulaText = computed(() =>
  isCurrent.value ? typed.value.text : setting("formula"),
);

export const trial = query("kernel", () =>
  formulaText.value === setting("formula")
    ? undefined
    : { settings: { ...relevant(settings.value, "data", "model"), formula: formulaText.value } },
);

/** @param {string} text */
export function typeFormula(text) {
  const gave = setting("formula");
  const goesOn = isCurrent.value && typed.value.isTyping && Date.now() - lastTyped < PAUSE_MS;
  const over = goesOn ? typed.value.over : gave;
  lastTyped = Date.now();
  typed.value = { text, over, gave, isTyping: true };
}

export const stopTyping = () => (typed.value = { ...typed.value, isTyping: false });

export function dropFormula() {
  const before = typed.value;
  typed.value = { ...before, text: before.gave };
  offerBack("formula", "What you typed was put aside.", () => (typed.value = before));
}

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
