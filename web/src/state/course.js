/** The chapter in hand: keeping the student's place and work, and the ways into it and out. */

import { computed, effect, untracked } from "@preact/signals";
import { workAt } from "../rules/chapters.js";
import { chapterStep, hasData, homework, scenario } from "./lesson.js";
import { FREE_PLAY } from "./link.js";
import { offerBack } from "./messages.js";
import { changes, go } from "./place.js";
import { noteProgress, progressIn, workIn } from "./progress.js";
import { replaceChanges } from "./settings.js";

/** @type {ChapterStepData | undefined} */
let noted;

effect(() => {
  const [step, left] = [chapterStep.value, changes.value];
  if (!step || !hasData.value) return;
  // A link that is only followed leaves the stored work as it was.
  const work = step === noted ? left : undefined;
  noted = step;
  untracked(() => noteProgress(homework.value, scenario.value?.id ?? "", step.id, work));
});

/** Where a chapter goes on from: the step last seen, or its start once it has been finished.
 * @param {ScenarioData} chapter @returns {{route: Route, changes: Settings}} */
export function resumption({ id, chapter: steps }) {
  const last = steps.findIndex((step) => step.id === progressIn("", id).last);
  const index = last === steps.length - 1 ? 0 : Math.max(last, 0);
  return {
    route: { ...FREE_PLAY, scenario: id, step: index && index + 1 },
    changes: workAt({ steps, work: workIn("", id) }, index),
  };
}

export const openContents = () => go({ ...FREE_PLAY, course: true }, {}, { cause: "lesson" });

export const isUntouched = computed(() => !Object.keys(changes.value).length);

export function resetStep() {
  const before = changes.value;
  replaceChanges({});
  offerBack("step", "The figure is as it began.", () => replaceChanges(before));
}
