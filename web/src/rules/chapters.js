/**
 * Every move through a chapter, as pure functions. A chapter's steps need no run of the model, so
 * its link means just what it says: the step, counted from 1, and the changes to that step's stage.
 */

import { following, transition } from "./transitions.js";

/**
 * @import { Lesson, LessonEvent, Move, Place } from "./transitions.js"
 * @typedef {Pick<ChapterStepData, "id" | "continues" | "scene" | "revealed">} Step
 *
 * @typedef {object} Reading what is known of the chapter in hand
 * @property {Step[]} steps
 * @property {string[]} unanswered the ids of the steps whose question is still open
 * @property {Record<string, Settings>} work what the student left in each step
 */

/** @param {Pick<Route, "step">} route @param {unknown[]} steps */
export const indexIn = ({ step }, steps) => Math.min(Math.max(step, 1), steps.length) - 1;

/** @param {Settings} changes @param {(key: string) => boolean} keeps */
const only = (changes, keeps) =>
  Object.fromEntries(Object.entries(changes).filter(([key]) => keeps(key)));

/** A student's changes go on to another scene, except where that sets something of its own.
 * @param {Settings} changes @param {SceneData} from @param {SceneData} to */
const carried = (changes, from, to) => only(changes, (key) => from.set[key] === to.set[key]);

/** @param {Pick<Reading, "steps" | "work">} reading @param {number} index @returns {Settings} */
export function workAt(reading, index) {
  const [step, before] = [reading.steps[index], reading.steps[index - 1]];
  if (Object.hasOwn(reading.work, step.id)) return reading.work[step.id];
  if (!step.continues || !before) return {};
  return carried(workAt(reading, index - 1), before.revealed, step.scene);
}

/** No step is reached by going round a question. @param {Reading} reading @param {number} from @param {number} to */
export const isReachable = ({ steps, unanswered }, from, to) =>
  !!steps[to] && !steps.slice(from, Math.max(from, to)).some(({ id }) => unanswered.includes(id));

/**
 * @param {Place} place @param {Lesson} lesson @param {Reading} reading
 * @param {LessonEvent} event @returns {Move | undefined} if it moves
 */
export function turn(place, lesson, reading, event) {
  const { route, changes } = place;
  const index = indexIn(route, reading.steps);
  const { id, scene, revealed } = reading.steps[index];
  // What goes on is what is on the screen, even if a link brought it.
  const work = Object.keys(changes).length ? { ...reading.work, [id]: changes } : reading.work;
  /** @param {number} to */
  const at = (to) =>
    isReachable(reading, index, to)
      ? { place: { route: { ...route, step: to + 1 }, changes: workAt({ ...reading, work }, to) } }
      : undefined;
  /** @param {string | undefined} other @param {number} [step] */
  const open = (other, step) =>
    other ? transition(place, lesson, { type: "open", id: other, step }) : undefined;
  // What was done with the reveal's own controls might give the answer away.
  const isTheReveals = (/** @type {string} */ key) =>
    revealed.controls.includes(key) && !scene.controls.includes(key);
  const asked = { route, changes: only(changes, (key) => !isTheReveals(key)) };

  switch (event.type) {
    case "goTo":
      return at(event.index);
    case "forward":
      return reading.unanswered.includes(id)
        ? undefined
        : (at(index + 1) ?? open(following(lesson)));
    case "backward":
      if (lesson.shownUnanswered) return { place: asked, forgets: true };
      if (index || !route.lesson) return at(index - 1);
      return open(lesson.sequence[lesson.sequence.indexOf(lesson.id) - 1], Infinity);
    case "answer":
      return { place: { route, changes: carried(changes, scene, revealed) }, replaces: true };
    case "askAgain":
      return { place: asked, forgets: true };
    default:
      return transition(place, lesson, event);
  }
}
