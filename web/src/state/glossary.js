/** The glossary's terms in the current step, and the definition that is open. */

import { computed, effect, signal } from "@preact/signals";
import { isTaught, termFinder, termMarker } from "../rules/glossary.js";
import { CHAPTERS } from "./catalogue.js";
import { glossaryFile } from "./course-files.js";
import { chapterStep, isAsking, scenario, stepIndex } from "./lesson.js";

/** A teacher's own chapter brings its own terms, which come before the site's. */
const finder = computed(() =>
  termFinder([...(scenario.value?.terms ?? []), ...(glossaryFile.value.contents ?? [])]),
);

/** Returns a function that marks the terms in each text of the current step, in reading order. */
export function markerForStep() {
  const { id = "", chapter: steps = [] } = scenario.value ?? {};
  const ids = CHAPTERS.map((one) => one.id);
  // Nothing says where a teacher's own chapter belongs, so any definition might answer its question.
  const chaptersBefore = ids.includes(id) ? ids.indexOf(id) : isAsking.value ? 0 : ids.length;
  const here = {
    chapter: id,
    stepsSoFar: steps.slice(0, stepIndex.value + 1).map((step) => step.id),
    earlierChapters: ids.slice(0, chaptersBefore),
    isAsking: isAsking.value,
  };
  return termMarker(finder.value, (entry) => isTaught(entry, here));
}

/** The term whose definition is showing, and the words that opened it. */
export const openTerm = signal(
  /** @type {{entry: TermData, words: Element} | undefined} */ (undefined),
);

effect(() => {
  chapterStep.value;
  isAsking.value;
  openTerm.value = undefined;
});
