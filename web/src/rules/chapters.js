/**
 * Every move through a chapter, as pure functions. A chapter's steps need no run of the model, so
 * its link means just what it says: the step, and the changes to that step's figure.
 */

import { following, preceding, transition } from "./transitions.js";

/**
 * @import { Lesson, LessonEvent, Move, Place } from "./transitions.js"
 * @typedef {Pick<ChapterStepData, "id" | "title" | "continues" | "optional" | "scene" | "revealed">} Step
 *
 * @typedef {object} Reading what is known of the current chapter
 * @property {Step[]} steps
 * @property {string[]} unanswered the ids of the steps whose question is still open
 * @property {boolean} [isHomework] if so, its questions must be answered in order
 * @property {Record<string, Settings>} work what the student left in each step, by its id
 */

/**
 * The position of the step that a route names, counted from 0 and kept within the chapter.
 * @param {Pick<Route, "step" | "stepId">} route @param {{id: string}[]} steps
 */
export function indexIn({ step, stepId }, steps) {
  const named = step ? steps.findIndex(({ id }) => id === stepId) : -1;
  return named >= 0 ? named : Math.min(Math.max(step, 1), steps.length) - 1;
}

/** @param {Settings} one @param {Settings} other */
export const isSame = (one, other) =>
  Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);

/** A student's changes go on to another scene, except where that sets something of its own.
 * @param {Settings} changes @param {StepViewData} from @param {StepViewData} to */
const carried = (changes, from, to) =>
  Object.fromEntries(Object.entries(changes).filter(([key]) => from.set[key] === to.set[key]));

/**
 * The changes that a step's figure shows. An open question shows its own figure, whatever a link,
 * Back or stored work brought: that might give the answer away, or make the question false. Only
 * the controls that the question itself offers can change it.
 * @param {Place} place @param {boolean} isOpen whether the step's question is unanswered
 * @returns {Settings}
 */
export const changesShown = ({ changes, isPartOfQuestion }, isOpen) =>
  isOpen && !isPartOfQuestion ? {} : changes;

/**
 * What the student left in a step or, if it continues the step before, in that one.
 * @param {Pick<Reading, "steps" | "work">} reading @param {number} index @returns {Settings}
 */
export function workAt(reading, index) {
  const [step, before] = [reading.steps[index], reading.steps[index - 1]];
  if (Object.hasOwn(reading.work, step.id)) return reading.work[step.id];
  if (!step.continues || !before) return {};
  return carried(workAt(reading, index - 1), before.revealed, step.scene);
}

/** A student may go to any step. Only homework does not let them pass a question that is open.
 * @param {Reading} reading @param {number} from @param {number} to */
export function isReachable({ steps, unanswered, isHomework }, from, to) {
  const passed = steps.slice(from, Math.max(from, to));
  return !!steps[to] && !(isHomework && passed.some(({ id }) => unanswered.includes(id)));
}

/**
 * Where an event leads from a step of a chapter.
 * @param {Place} place @param {Lesson} lesson @param {Reading} reading
 * @param {LessonEvent} event @returns {Move | undefined} undefined if it leads nowhere
 */
export function moveInChapter(place, lesson, reading, event) {
  const { route, changes } = place;
  const { steps, unanswered } = reading;
  const index = indexIn(route, steps);
  const { id, scene, revealed } = steps[index];
  // A step that continues this one starts from what is on the screen, even if a link brought it.
  const hasChanges = Object.keys(changes).length > 0 && !unanswered.includes(id);
  const work = hasChanges ? { ...reading.work, [id]: changes } : reading.work;
  /** @param {number} to @returns {Move | undefined} */
  function toStep(to) {
    if (!isReachable(reading, index, to)) return undefined;
    const there = { ...route, step: to + 1, ...(route.custom && { stepId: steps[to].id }) };
    const left = unanswered.includes(steps[to].id) ? {} : workAt({ steps, work }, to);
    return { place: { route: there, changes: left } };
  }
  /** @param {string | undefined} other @param {number} [step] */
  const toPart = (other, step) =>
    other ? transition(place, lesson, { type: "open", id: other, step }) : undefined;
  const askingAgain = { place: { route, changes: {} }, forgets: true };

  switch (event.type) {
    case "goTo":
      return toStep(event.index);
    case "skip": {
      const next = steps.findIndex((step, k) => k > index && !step.optional);
      if (next >= 0) return toStep(next);
      return reading.isHomework ? undefined : toPart(following(lesson));
    }
    case "forward":
      return unanswered.includes(id) ? undefined : (toStep(index + 1) ?? toPart(following(lesson)));
    case "backward":
      if (lesson.shownUnanswered) return askingAgain;
      if (index) return toStep(index - 1);
      return toPart(preceding(lesson), Infinity);
    case "answer": {
      // The reveal describes its own figure, so work from an earlier visit stays in storage.
      const isEarlierWork = isSame(changes, workAt(reading, index));
      const kept = isEarlierWork ? {} : carried(changes, scene, revealed);
      return { place: { route, changes: kept }, replaces: true };
    }
    case "askAgain":
      return askingAgain;
    default:
      return transition(place, lesson, event);
  }
}
