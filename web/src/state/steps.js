/** What the user does in a lesson. Each action is an event for rules/transitions.js. */

import { batch, computed, effect, untracked } from "@preact/signals";
import { moveInChapter, workAt } from "../rules/chapters.js";
import { following, transition } from "../rules/transitions.js";
import { forgetAnswers, identify, isPrediction, keyOf, storeAnswer } from "./answers.js";
import { DEFAULTS, differences, SETTINGS } from "./catalogue.js";
import {
  answer,
  asked,
  chapterStep,
  findPart,
  firstUnansweredStep,
  homework,
  isAsking,
  lesson,
  ownSeed,
  reading,
  reveal,
  scenario,
  step,
  stepIndex,
  veiled,
} from "./lesson.js";
import { FREE_PLAY } from "./link.js";
import { dismiss, offerBack } from "./messages.js";
import { lifted, playFrom } from "./morph.js";
import { go, move, place } from "./place.js";
import { progressIn, workIn } from "./progress.js";
import { findAsSet } from "./released.js";
import { settings } from "./settings.js";
import { kept } from "./storage.js";
import { putVotesAside, voteKey } from "./votes.js";

/** @param {import("../rules/transitions.js").LessonEvent} event */
const moveFor = (event) =>
  chapterStep.value
    ? moveInChapter(place.value, lesson.value, reading.value, event)
    : transition(place.value, lesson.value, event);

/**
 * Opens another chapter as the student left it: at its first step or, when going back, at its last.
 * A lesson or a homework goes back only as far as the step last seen, so that none is skipped.
 * Homework that comes round again opens at its first unanswered question, if the student got that far.
 * @param {import("../rules/transitions.js").Place} next
 */
function withWork(next) {
  const { scenario: id, homework: set, lesson: planned } = next.route;
  const part = next.route.own ? findPart(id) : findAsSet(id, next.route);
  const steps = part?.chapter;
  if (!part || !steps?.length || id === scenario.value?.id) return next;
  const lastSeen = steps.findIndex((one) => one.id === progressIn(set, id).last);
  const end = planned ? Math.max(lastSeen, 0) : steps.length - 1;
  const start =
    set && set === homework.value ? Math.min(firstUnansweredStep(part), Math.max(lastSeen, 0)) : 0;
  const index = next.awaiting === Infinity ? end : start;
  return {
    route: { ...next.route, step: index && index + 1 },
    changes: workAt({ steps, work: workIn(set, id) }, index),
  };
}

/** @param {import("../rules/transitions.js").LessonEvent} event */
function dispatch(event) {
  const [next, shown, given, before] = [moveFor(event), asked.value, answer.value, place.value];
  if (!next) return;
  batch(() => {
    move(withWork(next.place), { cause: "lesson", replaces: next.replaces });
    if (!next.forgets || !shown) return;
    const restore = forgetAnswers(homework.value, [shown]);
    if (!given || !isPrediction(given)) return;
    offerBack("answer", "Your answer was taken back.", () =>
      batch(() => {
        restore();
        move(before, { cause: "lesson" });
      }),
    );
  });
}

effect(() => {
  if (reveal.value && place.value.awaiting !== undefined)
    untracked(() => dispatch({ type: "revealed" }));
});

export const position = computed(() => lesson.value.sequence.indexOf(lesson.value.id));
export const atLastStep = computed(() =>
  chapterStep.value
    ? stepIndex.value + 1 === reading.value.steps.length && !isAsking.value
    : step.value === reveal.value?.steps.length,
);
export const isOver = computed(() => atLastStep.value && !following(lesson.value));
/** What comes after this in a lesson or a homework, if anything does. */
export const nextPart = computed(() => place.value.route.lesson && following(lesson.value));
export const canGoBack = computed(() => !!moveFor({ type: "backward" }));
export const canSkip = computed(() => !!chapterStep.value?.optional && !!moveFor({ type: "skip" }));

/** Opens a scenario of this site, by default within the current lesson or homework.
 * @param {string} id @param {Route} [within] */
export const openScenario = (id, within) => dispatch({ type: "open", id, within });

/** Carrying an unanswered question's settings over would give its answer away. */
export function playFreely() {
  const all = veiled.value || isAsking.value ? {} : differences(settings.value, DEFAULTS);
  /** @param {string} key */
  const isTheCourses = (key) =>
    SETTINGS[key].stage === "figure" || (key === "stage" && chapterStep.value);
  const carried = Object.entries(all).filter(([key]) => !isTheCourses(key));
  go(FREE_PLAY, Object.fromEntries(carried), { cause: "lesson" });
}

export const isInLab = computed(() => {
  const { scenario: id, custom, course, practice, exercise } = place.value.route;
  return !(id || custom || course || practice || exercise);
});

/** What free play last showed. */
const lastInLab = kept("lab", /** @type {Settings} */ ({}));
effect(() => {
  if (isInLab.value) lastInLab.value = place.value.changes;
});

/** Opens the lab on the current figure or, if there is none to take along, as it was left. */
export function openLab() {
  if (isInLab.value) return;
  if (scenario.value && !veiled.value && !isAsking.value) playFreely();
  else go(FREE_PLAY, lastInLab.value, { cause: "lesson" });
}

/** Takes one step, and plays the lift if that step raises it. @param {"forward" | "backward"} type */
function walk(type) {
  const from = lifted.value;
  dispatch({ type });
  if (!veiled.value && lifted.value > from) playFrom(from);
}

export const forward = () => walk("forward");
export const backward = () => walk("backward");
/** @param {number} index */
export const goToStep = (index) => dispatch({ type: "goTo", index });
/** Goes past this optional step, and any that directly follow it. */
export const skipOptional = () => dispatch({ type: "skip" });

/** It may be for another class, so this one's votes are put aside. Stepping back keeps them. */
export const askAgain = () =>
  batch(() => {
    if (voteKey.value) putVotesAside(voteKey.value);
    dispatch({ type: "askAgain" });
  });

export const switchStudent = () =>
  batch(() => {
    dispatch({ type: "switchStudent" });
    identify("");
    dismiss("work");
  });

/** @typedef {{typed: string, confidence: string, sketch: Point[][]}} Attempt */

/** What has been entered for each question, and not yet submitted. */
const attempts = kept("attempts", /** @type {Record<string, Attempt>} */ ({}));
const attemptKey = computed(() => (asked.value ? keyOf(homework.value, asked.value) : ""));
/** @type {Attempt} */
const NOTHING_YET = { typed: "", confidence: "", sketch: [] };
export const attempt = computed(() => attempts.value[attemptKey.value] ?? NOTHING_YET);

/** @param {Partial<Attempt>} part */
export function enter(part) {
  attempts.value = { ...attempts.value, [attemptKey.value]: { ...attempt.value, ...part } };
}

/** @param {Answer["answer"]} given null for a sketch, or for a reveal to a class */
export function submitAnswer(given, sketch = attempt.value.sketch) {
  if (!scenario.value || !asked.value) return;
  const shown = asked.value;
  const entry = {
    scenario: scenario.value.id,
    ...(chapterStep.value && { step: chapterStep.value.id }),
    source: shown.source,
    seed: ownSeed.value,
    answer: given,
    sketch,
    confidence: attempt.value.confidence,
  };
  batch(() => {
    dispatch({ type: "answer" });
    storeAnswer(homework.value, shown, entry);
    if (given !== null || sketch.length) enter(NOTHING_YET);
    for (const topic of ["answer", "sketch"]) dismiss(topic);
  });
}

/** @param {string} reflection */
export function reflect(reflection) {
  if (asked.value && answer.value)
    storeAnswer(homework.value, asked.value, { ...answer.value, reflection });
}
