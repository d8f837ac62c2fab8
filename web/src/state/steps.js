/** Moving through a scenario's guided steps, and on to the next scenario. */

import { computed } from "@preact/signals";
import { reveal, scenario, sequence, step } from "./lesson.js";
import { lifted, playFrom } from "./morph.js";
import { go, route } from "./place.js";

export const position = computed(() =>
  sequence.value.findIndex(({ id }) => id === scenario.value?.id),
);
export const nextScenario = computed(() => sequence.value[position.value + 1]);
export const atLastStep = computed(() => step.value === reveal.value?.steps.length);

/** Opens a scenario of this site, within the lesson or the homework in hand. @param {string} id */
export const openScenario = (id) => go({ ...route.value, scenario: id, custom: "", step: 0 });

/** @param {number} index */
function showStep(index) {
  if (!reveal.value) return;
  const from = lifted.value;
  go(
    { ...route.value, step: index },
    index ? reveal.value.steps[index - 1].set : reveal.value.opening,
  );
  if (lifted.value > from) playFrom(from);
}

export function forward() {
  if (!reveal.value) return;
  if (!atLastStep.value) showStep(step.value + 1);
  else if (nextScenario.value) openScenario(nextScenario.value.id);
}

export function backward() {
  if (step.value) showStep(step.value - 1);
  else if (position.value > 0) openScenario(sequence.value[position.value - 1].id);
}
