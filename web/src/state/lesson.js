/** The scenario in hand: its data, the student's prediction, and the reveal. */

import { computed, effect, signal } from "@preact/signals";
import { findAnswer, storeAnswer, student } from "./answers.js";
import { DEFAULTS, findScenario, SCENARIOS } from "./catalogue.js";
import { changes, go, redirect, route } from "./place.js";
import { query } from "./query.js";

const homework = computed(() => route.value.homework);

const custom = query("custom", () =>
  route.value.custom ? { type: "scenario.open", packed: route.value.custom } : undefined,
);

export const scenario = computed(
  /** @returns {Scenario | undefined} */
  () => (route.value.custom ? custom.value.result : findScenario(route.value.scenario)),
);

const personal = query("seed", () => {
  if (!scenario.value || !homework.value || !student.value) return undefined;
  const { source } = scenario.value;
  return { type: "scenario.seed", source, homework: homework.value, student: student.value };
});

/** The scenario's own settings, on this student's seed. */
export const base = computed(
  /** @returns {Settings} */
  () => ({ ...DEFAULTS, ...scenario.value?.settings, ...personal.value.result }),
);

export const needsIdentifier = computed(() => !!homework.value && !student.value);
/** Whether it is known yet which points the question is about. */
export const hasData = computed(
  () => (!route.value.custom || !!scenario.value) && (!homework.value || !!personal.value.result),
);

/** An answer to an earlier text of the scenario is not an answer to this one. */
export const answer = computed(() => {
  if (!scenario.value || needsIdentifier.value) return undefined;
  const found = findAnswer(homework.value, scenario.value.id);
  return found?.source === scenario.value.source ? found : undefined;
});

/** Until the prediction is locked in, nothing may show that gives the answer away. */
export const veiled = computed(() => !hasData.value || (!!scenario.value && !answer.value));

const revealed = query("reveal", () => {
  if (!answer.value) return undefined;
  const { source, seed, sketch } = answer.value;
  return { type: "scenario.reveal", source, seed, sketch, answer: answer.value.answer };
});

export const reveal = computed(/** @returns {Reveal | undefined} */ () => revealed.value.result);
const replies = computed(() => [custom.value, personal.value, revealed.value]);
export const lessonPending = computed(() => replies.value.some((reply) => reply.pending));
export const lessonProblem = computed(() => replies.value.find((reply) => reply.error)?.error);

/** The guided step in hand. Step 0 is the reveal itself. */
export const step = computed(() => Math.min(route.value.step, reveal.value?.steps.length ?? 0));
export const spotlight = computed(() => reveal.value?.steps[step.value - 1]?.spotlight ?? "");

/** Whether the step is about a tab, which then comes before the panels. */
export const stepIsInTab = computed(() => !!reveal.value?.steps[step.value - 1]?.set.tab);

/** The scenarios that Next leads through. */
export const sequence = computed(() => {
  const { lesson, custom: packed } = route.value;
  if (lesson) return lesson.split(",").flatMap((id) => findScenario(id) ?? []);
  return packed || homework.value ? [scenario.value ?? []].flat() : SCENARIOS;
});

/** The strokes drawn so far for a prediction that is not yet locked in. */
export const sketch = signal(/** @type {Spot[][]} */ ([]));
effect(() => {
  scenario.value;
  student.value;
  sketch.value = [];
});

/** @param {string} key */
export const isHidden = (key) => !!scenario.value?.hide.includes(key);
/** @param {string} key */
export const isLocked = (key) =>
  veiled.value || !!scenario.value?.lock.includes(key) || (key === "seed" && !!homework.value);

/** The settings of a guided step, as changes to the scenario's. @param {Reveal} shown @param {number} index */
export const settingsAt = (shown, index) => shown.steps[index - 1]?.set ?? shown.opening;

/** @type {{id: string, index: number} | undefined} */
let arriving;

/** A step's settings come with the reveal, so they are applied when it does. @param {string} id @param {number} index */
export function arriveAt(id, index) {
  arriving = { id, index };
}

effect(() => {
  if (!reveal.value || !arriving) return;
  const { id, index } = arriving;
  arriving = undefined;
  if (id !== scenario.peek()?.id || Object.keys(changes.peek()).length) return;
  const last = Math.min(index, reveal.value.steps.length);
  redirect({ ...route.peek(), step: last }, settingsAt(reveal.value, last));
});

/** @param {Answer["answer"]} given @param {string} confidence */
export function lockIn(given, confidence) {
  if (!scenario.value) return;
  const { id, source } = scenario.value;
  arriveAt(id, route.value.step);
  const entry = {
    scenario: id,
    source,
    seed: base.value.seed,
    answer: given,
    sketch: sketch.value,
  };
  const answered = new Date().toISOString();
  storeAnswer(homework.value, id, { ...entry, confidence, reflection: "", answered });
}

/** @param {string} reflection */
export function reflect(reflection) {
  const entry = answer.value;
  if (entry) storeAnswer(homework.value, entry.scenario, { ...entry, reflection });
}

export function askAgain() {
  if (scenario.value) storeAnswer(homework.value, scenario.value.id);
  sketch.value = [];
  go({ ...route.value, step: 0 });
}
