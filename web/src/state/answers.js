/** The student's predictions: kept in the browser, and downloaded as an answer record. */

import { batch, computed, signal } from "@preact/signals";
import { normalForm } from "../rules/identifiers.js";
import { query } from "../worker/query.js";
import { STEP_HISTORY } from "./catalogue.js";
import { LAUNCH } from "./package.js";
import { route } from "./place.js";
import { kept, load, save, storedKeys } from "./storage.js";

/** The same number as in kernellab/homework/grading/records.py. */
const RECORD_VERSION = 2;

/** The last identifier typed in this tab, or before that on this device. */
const lastTyped = kept("student", `${load("student") ?? ""}`);
const fromCourse = signal("");
const currentHomework = computed(() => route.value.homework);

/** @param {string} homework @param {string} identifier */
const begunKey = (homework, identifier) =>
  `begun.${JSON.stringify([homework, normalForm(identifier)])}`;

/** An identifier as the first release filed it. @param {string} identifier */
const firstForm = (identifier) => identifier.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");

/** Whether they have typed their identifier for this homework, or answered some of it, here.
 * @param {string} homework @param {string} identifier @returns {boolean} */
function hasBegun(homework, identifier) {
  if (load(begunKey(homework, identifier))) return true;
  // Earlier releases stored only the answers.
  const starts = [normalForm(identifier), firstForm(identifier)].map(
    (who) => `answer.${JSON.stringify([homework, who]).slice(0, -1)},`,
  );
  return storedKeys().some((key) => starts.some((start) => key.startsWith(start)));
}

/** The identifier that homework data is seeded from, or "" until it is known. A browser may be
 * shared, so a homework opens as the last student only if that student has already begun it. */
export const student = computed(() => {
  const [homework, last] = [currentHomework.value, lastTyped.value];
  if (fromCourse.value || !homework) return fromCourse.value || last;
  return hasBegun(homework, last) ? last : "";
});

/** Says who is doing the current homework. @param {string} identifier "" for nobody */
export function identify(identifier) {
  const [homework, typed] = [currentHomework.value, identifier.trim()];
  batch(() => {
    save("student", typed || undefined);
    if (homework && typed) save(begunKey(homework, typed), true);
    lastTyped.value = typed;
  });
}

/** In a SCORM package the course says who the student is. @param {string} identifier */
export function identifyFromCourse(identifier) {
  fromCourse.value = identifier.slice(0, 100);
}

/** @param {ScenarioData} scenario @returns {Asked[]} */
export const eachQuestion = ({ id, source, questions }) =>
  questions.map((one) => ({ id: one.step ? `${id}/${one.step}` : id, source, questions: [one] }));

/** The storage key for a piece of work. Homework is filed under its student, since a computer may be shared.
 * @param {"answer" | "chapter" | "code"} kind @param {string} homework "" outside homework
 * @param {string[]} names @returns {string} */
export const workKey = (kind, homework, ...names) =>
  `${kind}.${JSON.stringify([homework, homework && normalForm(student.value), ...names])}`;

/** An answer is filed under its question's identity, so it outlasts a rewording and no more.
 * A step that has moved is filed under its present name, even in a teacher's copy of its old chapter.
 * @param {string} homework @param {Asked} scenario @returns {string} */
export function keyOf(homework, { id, questions }) {
  const name = Object.hasOwn(STEP_HISTORY.moved, id) ? STEP_HISTORY.moved[id] : id;
  return workKey("answer", homework, name, questions[0].identity);
}

/** Where the first release filed it: by the scenario's id alone.
 * @param {string} homework @param {Asked} scenario @returns {string} */
function firstKeyOf(homework, { id }) {
  return `answer.${JSON.stringify([homework, homework && firstForm(student.value), id])}`;
}

/** @param {string} key @returns {Answer | undefined} */
function read(key) {
  const found = load(key);
  return typeof found?.source === "string" && Array.isArray(found.sketch) ? found : undefined;
}

/**
 * The answers to some scenarios, by id. For one that was filed with no identity, to a text that has
 * since changed, Python is asked whether it is still the same question.
 * @param {() => string} homework @param {() => Asked[]} scenarios
 */
export function answersTo(homework, scenarios) {
  const filed = computed(() =>
    scenarios().map((scenario) => {
      const sure = read(keyOf(homework(), scenario));
      const entry = sure ?? read(firstKeyOf(homework(), scenario));
      return { scenario, entry, inDoubt: !sure && !!entry && entry.source !== scenario.source };
    }),
  );
  const identities = query("scenario.identify", () => {
    const sources = filed.value.flatMap(({ entry, inDoubt }) =>
      entry && inDoubt ? entry.source : [],
    );
    return sources.length ? { sources } : undefined;
  });
  return computed(() => {
    const { pending, last } = identities.value;
    /** @type {Map<string, Answer>} */
    const found = new Map();
    /** @type {string[]} */
    const unsure = [];
    for (const { scenario, entry, inDoubt } of filed.value) {
      const identity = entry && last?.result?.[entry.source];
      if (entry && (!inDoubt || identity === scenario.questions[0].identity))
        found.set(scenario.id, entry);
      else if (inDoubt && identity === undefined && pending) unsure.push(scenario.id);
    }
    return { found, unsure, pending };
  });
}

/** A reveal shown to a class is stored too, with no prediction in it. @param {Answer} entry */
export const isPrediction = (entry) => entry.answer !== null || entry.sketch.length > 0;

/** Whether code passed its checks, or undefined for any other answer. @param {Answer["answer"]} [answer] */
export const passed = (answer) =>
  answer && typeof answer === "object" ? Object.values(answer.checks).every(Boolean) : undefined;

/** Stores an answer. Unless it says otherwise, it is given now, with no sketch, confidence or reflection.
 * @param {string} homework @param {Asked} scenario
 * @param {Pick<Answer, "scenario" | "source" | "seed" | "answer"> & Partial<Answer>} answer */
export function storeAnswer(homework, scenario, answer) {
  const {
    sketch = [],
    confidence = "",
    reflection = "",
    answered = new Date().toISOString(),
  } = answer;
  save(keyOf(homework, scenario), { ...answer, sketch, confidence, reflection, answered });
}

/** @param {string} homework @param {Asked[]} scenarios @returns {() => void} brings them back */
export function forgetAnswers(homework, scenarios) {
  const keys = scenarios.flatMap((one) => [keyOf(homework, one), firstKeyOf(homework, one)]);
  const before = keys.filter(read).map((key) => ({ key, entry: read(key) }));
  batch(() => {
    for (const { key } of before) save(key, undefined);
  });
  return () =>
    batch(() => {
      for (const { key, entry } of before) if (!read(key)) save(key, entry);
    });
}

/** @param {string} homework @param {Answer[]} answers @param {Asked[]} set every question of the homework */
export function answerRecord(homework, answers, set) {
  const head = {
    format: "kernellab-answers",
    version: RECORD_VERSION,
    student: student.value,
    homework,
    attempt: LAUNCH?.attempt || undefined,
  };
  return JSON.stringify({ ...head, questions: set.map(({ id }) => id), answers }, null, 1);
}
