/** What the user does in a lesson. Each action is an event for rules/transitions.js. */

import { batch, computed, effect, untracked } from "@preact/signals";
import { following, transition } from "../rules/transitions.js";
import { forgetAnswers, identify, isPrediction, keyOf, storeAnswer } from "./answers.js";
import { DEFAULTS, differences } from "./catalogue.js";
import { answer, base, homework, lesson, reveal, scenario, step, veiled } from "./lesson.js";
import { FREE_PLAY } from "./link.js";
import { dismiss, offerBack } from "./messages.js";
import { lifted, playFrom } from "./morph.js";
import { go, move, place } from "./place.js";
import { settings } from "./settings.js";
import { kept } from "./storage.js";

/** @param {import("../rules/transitions.js").LessonEvent} event */
const moveFor = (event) => transition(place.value, lesson.value, event);

/** @param {import("../rules/transitions.js").LessonEvent} event */
function dispatch(event) {
  const [next, shown, given, before] = [moveFor(event), scenario.value, answer.value, place.value];
  if (!next) return;
  batch(() => {
    move(next.place, { cause: "lesson", replaces: next.replaces });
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
export const atLastStep = computed(() => step.value === reveal.value?.steps.length);
export const isOver = computed(() => atLastStep.value && !following(lesson.value));
export const canGoBack = computed(() => !!moveFor({ type: "backward" }));

/** Opens a scenario of this site, by default within the lesson or the homework in hand.
 * @param {string} id @param {Route} [within] */
export const openScenario = (id, within) => dispatch({ type: "open", id, within });

/** Carrying an unanswered scenario's settings over would give its answer away. */
export const playFreely = () =>
  go(FREE_PLAY, veiled.value ? {} : differences(settings.value, DEFAULTS), { cause: "lesson" });

/** @param {"forward" | "backward"} type */
function walk(type) {
  const from = lifted.value;
  dispatch({ type });
  if (!veiled.value && lifted.value > from) playFrom(from);
}

export const forward = () => walk("forward");
export const backward = () => walk("backward");
export const askAgain = () => dispatch({ type: "askAgain" });

export const switchStudent = () =>
  batch(() => {
    dispatch({ type: "switchStudent" });
    identify("");
    dismiss("work");
  });

/** @typedef {{typed: string, confidence: string, sketch: Spot[][]}} Attempt */

/** What has been entered for each question, and not yet locked in. */
const attempts = kept("attempts", /** @type {Record<string, Attempt>} */ ({}));
const attemptKey = computed(() => (scenario.value ? keyOf(homework.value, scenario.value) : ""));
/** @type {Attempt} */
const NOTHING_YET = { typed: "", confidence: "", sketch: [] };
export const attempt = computed(() => attempts.value[attemptKey.value] ?? NOTHING_YET);

/** @param {Partial<Attempt>} part */
export function enter(part) {
  attempts.value = { ...attempts.value, [attemptKey.value]: { ...attempt.value, ...part } };
}

/** @param {Answer["answer"]} given null for a sketch, or for a reveal to a class */
export function lockIn(given, sketch = attempt.value.sketch) {
  if (!scenario.value) return;
  const [shown, { confidence }] = [scenario.value, attempt.value];
  const entry = { scenario: shown.id, source: shown.source, seed: base.value.seed, answer: given };
  const answered = new Date().toISOString();
  batch(() => {
    dispatch({ type: "answer" });
    storeAnswer(homework.value, shown, { ...entry, sketch, confidence, reflection: "", answered });
    if (given !== null || sketch.length) enter(NOTHING_YET);
    for (const topic of ["answer", "sketch"]) dismiss(topic);
  });
}

/** @param {string} reflection */
export function reflect(reflection) {
  if (scenario.value && answer.value)
    storeAnswer(homework.value, scenario.value, { ...answer.value, reflection });
}
