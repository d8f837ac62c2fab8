/** The course: the student's place in it, the ways into a chapter, and the versions of a step's figure. */

import { computed, effect, untracked } from "@preact/signals";
import { isSame, workAt } from "../rules/chapters.js";
import { CHAPTERS } from "./catalogue.js";
import { chapterStep, hasData, homework, isAsking, scenario, shownChanges } from "./lesson.js";
import { FREE_PLAY, writeLink } from "./link.js";
import { offerBack } from "./messages.js";
import { go } from "./place.js";
import { figuresIn, lastChapter, noteVisit, progressIn, workIn } from "./progress.js";
import { replaceChanges } from "./settings.js";

// Moving about stores only the place. Work is stored by `replaceChanges`, when a control is used.
effect(() => {
  const [step, chapter, set] = [chapterStep.value, scenario.value, homework.value];
  if (step && chapter && hasData.value) untracked(() => noteVisit(set, chapter.id, step.id));
});

/** How far the student has come in a chapter. Optional steps and the closing page are not counted.
 * @param {ScenarioData} chapter */
export function completionOf({ id, chapter }) {
  const opened = progressIn("", id).seen;
  const required = chapter.filter((step) => !step.optional && !step.closing);
  const seen = required.filter((step) => opened.includes(step.id)).length;
  const hasBegun = chapter.some((step) => opened.includes(step.id));
  return {
    seen,
    steps: required.length,
    hasBegun,
    isFinished: hasBegun && seen === required.length,
  };
}

/** @param {ScenarioData} chapter */
const isBegun = (chapter) => completionOf(chapter).hasBegun;

/** The chapter to go on with: the one last open or, once that is finished, the next that is not. */
export const nextChapter = computed(() => {
  const last = CHAPTERS.findIndex(({ id }) => id === lastChapter());
  const unfinished = CHAPTERS.filter((one) => !completionOf(one).isFinished);
  const onward = last >= 0 && isBegun(CHAPTERS[last]) ? CHAPTERS.slice(last) : [];
  return (
    onward.find((one) => unfinished.includes(one)) ?? unfinished.find(isBegun) ?? unfinished[0]
  );
});

/** A step of the course, as the student left it.
 * @param {ScenarioData} chapter @param {number} index @returns {{route: Route, changes: Settings}} */
const placeAt = ({ id, chapter: steps }, index) => ({
  route: { ...FREE_PLAY, scenario: id, step: index && index + 1 },
  changes: workAt({ steps, work: workIn("", id) }, index),
});

/** Where a chapter goes on from: the step last seen, or its start once that was its last step.
 * @param {ScenarioData} chapter */
function resumePoint(chapter) {
  const { last } = progressIn("", chapter.id);
  const index = chapter.chapter.findIndex((step) => step.id === last);
  return placeAt(chapter, index === chapter.chapter.length - 1 ? 0 : Math.max(index, 0));
}

/** @param {{route: Route, changes: Settings}} place */
const linkTo = ({ route, changes }) => `#${writeLink(route, changes)}`;
/** @param {ScenarioData} chapter */
export const linkToChapter = (chapter) => linkTo(resumePoint(chapter));
/** @param {ScenarioData} chapter @param {number} index */
export const linkToStep = (chapter, index) => linkTo(placeAt(chapter, index));

export const openContents = () => go({ ...FREE_PLAY, course: true }, {}, { cause: "lesson" });

/** From the contents, a clicker goes on to the next chapter, or back to the end of the one before it.
 * @param {"forward" | "backward"} direction */
export function leaveContents(direction) {
  const next = nextChapter.value;
  const previous = next ? CHAPTERS[CHAPTERS.indexOf(next) - 1] : CHAPTERS.at(-1);
  const there =
    direction === "forward"
      ? resumePoint(next ?? CHAPTERS[0])
      : previous && placeAt(previous, previous.chapter.length - 1);
  if (there) go(there.route, there.changes, { cause: "lesson" });
}

export const isUntouched = computed(() => !Object.keys(shownChanges.value).length);

/** The student's figures for this step that are not on the screen. An open question offers none. */
export const earlierFigures = computed(() => {
  const [step, chapter] = [chapterStep.value, scenario.value];
  if (!step || !chapter || isAsking.value || !hasData.value) return [];
  const all = figuresIn(homework.value, chapter.id, step.id);
  return all.filter((changes) => !isSame(changes, shownChanges.value));
});

/** Shows another version of the step's figure, and puts the present one aside. @param {Settings} changes */
export const replaceFigure = (changes) => replaceChanges(changes, { isReplacement: true });

export function resetStep() {
  if (isUntouched.value) return;
  const before = shownChanges.value;
  replaceFigure({});
  offerBack("step", "The figure is as it began.", () => replaceFigure(before));
}
