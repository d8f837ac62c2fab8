/** Moving through a scenario's guided steps, and on to the next scenario. */

import { computed } from "@preact/signals";
import { isPrediction } from "./answers.js";
import { DEFAULTS, differences } from "./catalogue.js";
import {
  answer,
  arriveAt,
  askAgain,
  reveal,
  scenario,
  sequence,
  settingsAt,
  step,
  veiled,
} from "./lesson.js";
import { FREE_PLAY } from "./link.js";
import { lifted, playFrom } from "./morph.js";
import { go, route } from "./place.js";
import { settings } from "./settings.js";

export const position = computed(() =>
  sequence.value.findIndex(({ id }) => id === scenario.value?.id),
);
export const nextScenario = computed(() => sequence.value[position.value + 1]);
export const atLastStep = computed(() => step.value === reveal.value?.steps.length);

/** Whether the answer was shown to a class, with none given. Stepping back hides it again. */
const shownUnanswered = computed(() => !!answer.value && !isPrediction(answer.value));
export const canGoBack = computed(
  () => !!step.value || shownUnanswered.value || position.value > 0,
);

/** Opens a scenario of this site, by default within the lesson or the homework in hand. @param {string} id */
export function openScenario(id, index = 0, within = route.value) {
  arriveAt(id, index);
  go({ ...within, scenario: id, custom: "", step: 0 });
}

/** Carrying an unanswered scenario's settings over would give its answer away. */
export const playFreely = () =>
  go(FREE_PLAY, veiled.value ? {} : differences(settings.value, DEFAULTS));

/** @param {number} index */
function showStep(index) {
  if (!reveal.value) return;
  const from = lifted.value;
  go({ ...route.value, step: index }, settingsAt(reveal.value, index));
  if (lifted.value > from) playFrom(from);
}

export function forward() {
  if (!reveal.value) return;
  if (!atLastStep.value) showStep(step.value + 1);
  else if (nextScenario.value) openScenario(nextScenario.value.id);
}

export function backward() {
  if (step.value) showStep(step.value - 1);
  else if (shownUnanswered.value) askAgain();
  else if (position.value > 0) openScenario(sequence.value[position.value - 1].id, Infinity);
}
