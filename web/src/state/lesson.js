/** What is known of the scenario in hand: its data, the student's prediction, and the reveal. */

import { computed } from "@preact/signals";
import { stepOf } from "../rules/transitions.js";
import { query } from "../worker/query.js";
import { answersTo, isPrediction, student } from "./answers.js";
import { DEFAULTS, findScenario, SCENARIOS } from "./catalogue.js";
import { place, route } from "./place.js";

export const homework = computed(() => route.value.homework);
const packed = computed(() => route.value.custom);
const planned = computed(() => route.value.lesson);
export const needsIdentifier = computed(() => !!homework.value && !student.value);

const custom = query("scenario.open", () =>
  packed.value ? { files: [], packed: packed.value } : undefined,
);

export const scenario = computed(
  /** @returns {ScenarioData | undefined} */
  () => (packed.value ? custom.value.result : findScenario(route.value.scenario)),
);
export const question = computed(() => scenario.value?.questions[0]);

/** The scenarios that Next leads through. */
export const sequence = computed(() => {
  if (planned.value) return planned.value.split(",").flatMap((id) => findScenario(id) ?? []);
  return packed.value || homework.value ? [scenario.value ?? []].flat() : SCENARIOS;
});

const answers = answersTo(
  () => homework.value,
  () => (needsIdentifier.value ? [] : [...new Set([sequence.value, scenario.value ?? []].flat())]),
);
export const answer = computed(() => answers.value.found.get(scenario.value?.id ?? ""));
/** The predictions made so far in this lesson or homework. */
export const predictions = computed(() =>
  sequence.value.flatMap(({ id }) => answers.value.found.get(id) ?? []).filter(isPrediction),
);
const unanswered = computed(() => sequence.value.filter(({ id }) => !answers.value.found.has(id)));

// An answer keeps the seed that it was given on, even if the claims that picked it have changed.
const personal = query("scenario.seed", () => {
  if (!scenario.value || !homework.value || !student.value || answer.value) return undefined;
  return { source: scenario.value.source, homework: homework.value, student: student.value };
});
const seed = computed(() =>
  homework.value ? (answer.value?.seed ?? personal.value.result) : undefined,
);

/** The scenario's own settings, on this student's seed. */
export const base = computed(
  /** @returns {Settings} */
  () => ({
    ...DEFAULTS,
    ...scenario.value?.settings,
    ...(seed.value !== undefined && { seed: seed.value }),
  }),
);

const isUnsure = computed(() => answers.value.unsure.includes(scenario.value?.id ?? ""));
/** Whether it is known yet which points the question is about, and whether it has been answered. */
export const hasData = computed(
  () =>
    (!packed.value || !!scenario.value) &&
    (!homework.value || seed.value !== undefined) &&
    !isUnsure.value,
);
export const isAsking = computed(() => !!scenario.value && !answer.value && !isUnsure.value);

/** Until the prediction is locked in, nothing may show that gives the answer away. After that, the
 * lab waits for the settings that the reveal is about. */
export const veiled = computed(
  () =>
    !hasData.value || (!!scenario.value && (!answer.value || place.value.awaiting !== undefined)),
);

const revealed = query("scenario.reveal", () => {
  if (!scenario.value || !answer.value) return undefined;
  const { seed, sketch, answer: given } = answer.value;
  return { source: scenario.value.source, seed, sketch, answer: given ?? undefined };
});

export const reveal = computed(() => revealed.value.result);
const replies = computed(() => [custom.value, personal.value, revealed.value]);
export const lessonPending = computed(
  () => answers.value.pending || replies.value.some((reply) => reply.pending),
);
export const lessonProblem = computed(() => replies.value.find((reply) => reply.error)?.error);

/** All that the transitions need to know. */
export const lesson = computed(
  /** @returns {import("../rules/transitions.js").Lesson} */
  () => ({
    id: scenario.value?.id ?? "",
    sequence: sequence.value.map(({ id }) => id),
    owed: homework.value ? unanswered.value.map(({ id }) => id) : [],
    shownUnanswered: !!answer.value && !isPrediction(answer.value),
    reveal: reveal.value,
  }),
);

export const step = computed(() => stepOf(place.value, lesson.value));
/** The guided step in hand, if it is past the reveal. */
export const guided = computed(() => reveal.value?.steps[step.value - 1]);
export const spotlight = computed(() => guided.value?.spotlight ?? "");

const toBeAsked = computed(() =>
  scenario.value
    ? unanswered.value.flatMap(({ questions }) => questions.flatMap(({ asks }) => asks))
    : [],
);

/** Whether text that explains these measures would give away a question that is still to come.
 * @param {string[]} measures */
export const spoils = (measures) => measures.some((name) => toBeAsked.value.includes(name));

/** @param {string} key */
export const isHidden = (key) => !!scenario.value?.hide.includes(key);
/** @param {string} key */
export const isLocked = (key) => veiled.value || !!scenario.value?.lock.includes(key);
