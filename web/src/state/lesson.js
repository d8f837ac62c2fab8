/** What is known of the current scenario: its data, the student's prediction, and the reveal. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { changesShown, indexIn } from "../rules/chapters.js";
import { stepOf } from "../rules/transitions.js";
import { isAhead } from "../worker/engine.js";
import { query } from "../worker/query.js";
import { answersTo, eachQuestion, isPrediction, student } from "./answers.js";
import { CHAPTERS, DEFAULTS, findScenario, SCENARIOS, SETTINGS } from "./catalogue.js";
import { arrivalOf, fetchChapters, inFull } from "./course-files.js";
import { readOwn } from "./link.js";
import { ASSIGNMENT, seedName } from "./package.js";
import { place, route } from "./place.js";
import { workIn } from "./progress.js";
import { asSet, partsOf } from "./released.js";

export const homework = computed(() => route.value.homework);
const packed = computed(() => route.value.custom || readOwn(route.value.own).packed);
const lessonIds = computed(() => route.value.lesson);
const released = computed(() => route.value.released);
const steps = computed(() => route.value.steps);
const planned = computed(() => ({
  lesson: lessonIds.value,
  released: released.value,
  steps: steps.value,
}));
export const needsIdentifier = computed(() => !!homework.value && !student.value);

const custom = query("scenario.open", () =>
  packed.value ? { files: [], packed: packed.value } : undefined,
);

/** The teacher's own scenario that the link carries, once Python has read it. */
export const ownScenario = computed(() => custom.value.result);

/** A part of the current lesson. None is known until all are, so that no record omits one.
 * @param {string} id @returns {ScenarioData | undefined} */
export function findPart(id) {
  if (packed.value && !ownScenario.value) return undefined;
  const own = ownScenario.value;
  if (own && id === own.id) return asSet(own, { lesson: lessonIds.value, steps: steps.value });
  const outline = findScenario(id);
  return outline && asSet(inFull(outline), planned.value);
}

/** The parts that must have arrived before the current one can be shown. A SCORM package needs all of
 * its own, since it must first restore the answers that the course holds. */
export const neededParts = computed(() => {
  const { scenario: id, own } = route.value;
  if (ASSIGNMENT && homework.value) return [id, ...partsOf(planned.value)];
  return own && id === readOwn(own).id ? [] : [id];
});
export const chapterArrival = computed(() => arrivalOf(neededParts.value));

export const scenario = computed(
  /** @returns {ScenarioData | undefined} */
  () => {
    if (chapterArrival.value !== "arrived") return undefined;
    return route.value.custom ? ownScenario.value : findPart(route.value.scenario);
  },
);
export const stepIndex = computed(() => indexIn(route.value, scenario.value?.chapter ?? []));
/** The current step, if the scenario is a chapter. */
export const chapterStep = computed(() => scenario.value?.chapter[stepIndex.value]);

const ownQuestions = computed(() => (scenario.value ? eachQuestion(scenario.value) : []));
/** The current question, if there is one. */
export const asked = computed(() =>
  ownQuestions.value.find(({ questions }) => questions[0].step === (chapterStep.value?.id ?? "")),
);
export const question = computed(() => asked.value?.questions[0]);

/** The scenarios that Next leads through. */
export const sequence = computed(() => {
  if (lessonIds.value) return partsOf(planned.value).flatMap((id) => findPart(id) ?? []);
  if (packed.value || homework.value) return [scenario.value ?? []].flat();
  return scenario.value?.chapter.length ? CHAPTERS : SCENARIOS;
});

// The chapters on either side are fetched early, so that Next and Back do not have to wait.
effect(() => {
  const shown = scenario.value;
  if (!shown?.chapter.length || packed.value) return;
  const at = CHAPTERS.findIndex(({ id }) => id === shown.id);
  untracked(() => fetchChapters(CHAPTERS.slice(Math.max(at - 1, 0), at + 2).map(({ id }) => id)));
});

export const allQuestions = computed(() => sequence.value.flatMap(eachQuestion));

const answers = answersTo(
  () => homework.value,
  () => (needsIdentifier.value ? [] : [...allQuestions.value, ...ownQuestions.value]),
);
export const answer = computed(() => answers.value.found.get(asked.value?.id ?? ""));
/** The predictions made so far in this lesson or homework. */
export const predictions = computed(() =>
  allQuestions.value.flatMap(({ id }) => answers.value.found.get(id) ?? []).filter(isPrediction),
);
/** @param {Asked} one */
const isOpen = ({ id }) => !answers.value.found.has(id);
const unanswered = computed(() => sequence.value.filter((one) => eachQuestion(one).some(isOpen)));
/** The index of a chapter's first unanswered step, or 0 if it has none.
 * @param {ScenarioData} chapter */
export function firstUnansweredStep(chapter) {
  const step = eachQuestion(chapter).find(isOpen)?.questions[0].step;
  const index = chapter.chapter.findIndex(({ id }) => id === step);
  return Math.max(index, 0);
}

// An answer keeps the seed that it was given on, even if the claims that picked it have changed. The
// chapter's other steps share that seed only if its text is the same, or else grading would refuse it.
const givenSeed = computed(() => {
  const given = ownQuestions.value.flatMap(({ id }) => answers.value.found.get(id) ?? []);
  return (answer.value ?? given.find(({ source }) => source === scenario.value?.source))?.seed;
});
const personal = query("scenario.seed", () => {
  if (!scenario.value || !homework.value || !student.value) return undefined;
  if (givenSeed.value !== undefined || scenario.value.problem) return undefined;
  return {
    source: scenario.value.source,
    homework: seedName(homework.value),
    student: student.value,
  };
});
const seed = computed(() =>
  homework.value ? (givenSeed.value ?? personal.value.result) : undefined,
);

/** What a chapter has on the stage. */
export const scene = computed(() => chapterStep.value?.[answer.value ? "revealed" : "scene"]);

/** The scenario's own settings, or its step's in a chapter, on this student's seed. */
export const base = computed(
  /** @returns {Settings} */
  () => ({
    ...DEFAULTS,
    ...scenario.value?.settings,
    ...(seed.value !== undefined && { seed: seed.value }),
    ...scene.value?.set,
  }),
);

const isUnsure = computed(() => answers.value.unsure.includes(asked.value?.id ?? ""));
/** Whether it is known yet which points the question is about, and whether it has been answered. */
export const hasData = computed(
  () =>
    chapterArrival.value === "arrived" &&
    (!packed.value || !!scenario.value) &&
    (!homework.value || seed.value !== undefined) &&
    !scenario.value?.problem &&
    !isUnsure.value,
);
export const isAsking = computed(() => !!asked.value && !answer.value && !isUnsure.value);

/** Whether this is the question that the bare address opens, which is a newcomer's first sight. */
export const isFirstScreen = computed(
  () => isAsking.value && scenario.value === SCENARIOS[0] && !lessonIds.value && !homework.value,
);

/** The link's changes, less any that a chapter's open question must not show. */
export const shownChanges = computed(() =>
  changesShown(place.value, !!chapterStep.value && isAsking.value),
);

/** Until the prediction is submitted, nothing may show that gives the answer away. After that, the
 * lab waits for the settings that the reveal is about. */
export const veiled = computed(() => {
  if (!hasData.value) return true;
  if (chapterStep.value) return chapterStep.value.veil && !answer.value;
  return !!scenario.value && (!answer.value || place.value.awaiting !== undefined);
});

const revealed = query("scenario.reveal", () => {
  if (!scenario.value?.source || !answer.value || chapterStep.value) return undefined;
  const { seed, sketch, answer: given } = answer.value;
  return { source: scenario.value.source, seed, sketch, answer: given ?? undefined };
});

export const reveal = computed(() => revealed.value.result);

/** The seed that a chapter's cases are run on. A scene may show another. */
export const ownSeed = computed(() => seed.value ?? scenario.value?.settings.seed ?? DEFAULTS.seed);
const stepReply = query("chapter.step", () => {
  const [step, given] = [chapterStep.value, answer.value];
  if (!scenario.value || !step || !hasData.value || !(given || step.quotes)) return undefined;
  return {
    source: scenario.value.source,
    seed: given?.seed ?? ownSeed.value,
    step: step.id,
    answered: !!given,
    sketch: given?.sketch ?? [],
    answer: given?.answer ?? undefined,
  };
});
/** A chapter's step with its figures filled in, and the reply to its answer. */
export const stepText = computed(() => stepReply.value.result);

const replies = computed(() => [custom.value, personal.value, revealed.value, stepReply.value]);
export const lessonPending = computed(
  () =>
    chapterArrival.value === "waiting" ||
    answers.value.pending ||
    replies.value.some((reply) => reply.pending),
);
export const lessonProblem = computed(() => replies.value.find((reply) => reply.error)?.error);

/** All that the transitions need to know. */
export const lesson = computed(
  /** @returns {import("../rules/transitions.js").Lesson} */
  () => ({
    id: scenario.value?.id ?? "",
    sequence: sequence.value.map(({ id }) => id),
    unfinished: homework.value ? unanswered.value.map(({ id }) => id) : [],
    shownUnanswered: !!answer.value && !isPrediction(answer.value),
    reveal: reveal.value,
  }),
);

/** What the moves through a chapter need besides. */
export const reading = computed(
  /** @returns {import("../rules/chapters.js").Reading} */
  () => ({
    steps: scenario.value?.chapter ?? [],
    unanswered: ownQuestions.value.filter(isOpen).map(({ questions }) => questions[0].step),
    isHomework: !!homework.value,
    work: workIn(homework.value, scenario.value?.id ?? ""),
  }),
);

export const step = computed(() => stepOf(place.value, lesson.value));
/** The current guided step, if it is past the reveal. */
export const guided = computed(() => reveal.value?.steps[step.value - 1]);
/** The part of the stage that a chapter's term is pointing at. */
export const highlighted = signal("");
effect(() => {
  scene.value;
  highlighted.value = "";
});
export const spotlight = computed(() => guided.value?.spotlight ?? highlighted.value);

const toBeAsked = computed(() =>
  scenario.value
    ? unanswered.value.flatMap(({ questions }) => questions.flatMap(({ asks }) => asks))
    : [],
);

/** Whether text that explains these measures would give away a question that is still to come.
 * @param {string[]} measures */
export const spoils = (measures) => measures.some((name) => toBeAsked.value.includes(name));

/** @param {string} key */
const awaitsPython = (key) => isAhead.value && SETTINGS[key].stage !== "page";
/** @param {string} key */
export const isHidden = (key) =>
  scene.value ? !scene.value.controls.includes(key) : !!scenario.value?.hide.includes(key);
/** @param {string} key */
export const isLocked = (key) =>
  veiled.value || !!scenario.value?.lock.includes(key) || awaitsPython(key);
/** Whether a notice may offer to change it. A step's words are true of its own settings only.
 * @param {string} key */
export const isOffered = (key) => !isLocked(key) && !(scene.value && isHidden(key));
