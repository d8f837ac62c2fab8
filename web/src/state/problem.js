/** The current generated problem: one of endless practice, or a part of a lesson or a homework. */

import { batch, computed, effect, untracked } from "@preact/signals";
import { toJson } from "../rules/json.js";
import { following } from "../rules/transitions.js";
import { storeAnswer, student } from "./answers.js";
import { PROBLEMS, relevant } from "./catalogue.js";
import { openContents } from "./course.js";
import { answer, asked, homework, lesson, needsIdentifier, scenario } from "./lesson.js";
import { FREE_PLAY } from "./link.js";
import { dismiss, showMessage } from "./messages.js";
import { LAUNCH, seedName } from "./package.js";
import { changes, go, move, place, route } from "./place.js";
import { toReview } from "./review.js";
import { settings } from "./settings.js";
import { createSolver } from "./solver.js";
import { isInLab, openScenario } from "./steps.js";
import { kept } from "./storage.js";

/** @param {string} practice "all", or some kinds */
const kindsIn = (practice) => (practice === "all" ? Object.keys(PROBLEMS) : practice.split(","));
const seed = computed(() => changes.value.seed ?? 0);

/** In practice the kinds take turns, as the seed counts up. */
export const problemKind = computed(() => {
  if (!route.value.practice) return (!needsIdentifier.value && scenario.value?.problem) || "";
  const kinds = kindsIn(route.value.practice);
  return kinds[seed.value % kinds.length];
});

/** The last seed that the page chose itself. A seed from a link is never changed. */
let drawnSeed = -1;

/** @param {Pick<Route, "practice" | "review">} what @param {number} wanted
 * @param {import("./place.js").How} [how] */
function drawProblem({ practice, review }, wanted, how) {
  drawnSeed = wanted % 2 ** 32;
  go({ ...FREE_PLAY, practice, ...(review && { review }) }, { seed: drawnSeed }, how);
}

/** A seed at which the first of these kinds has its turn. @param {string} practice */
const randomSeed = (practice) => kindsIn(practice).length * Math.floor(1 + Math.random() * 50_000);

/** @param {string} practice */
export const practise = (practice) =>
  drawProblem({ practice }, randomSeed(practice), { cause: "lesson" });

// A link with no seed gives everyone a problem of their own.
effect(() => {
  const { practice, review } = route.value;
  if (!practice || changes.value.seed !== undefined) return;
  untracked(() =>
    drawProblem({ practice, review }, randomSeed(practice), { cause: "lesson", replaces: true }),
  );
});

function problemRequest() {
  const kind = problemKind.value;
  if (!kind) return undefined;
  // An answer keeps the numbers that it was given on.
  if (answer.value) return { kind, seed: answer.value.seed };
  if (!homework.value) return { kind, seed: changes.value.seed };
  const original = LAUNCH?.attempt === "";
  return { kind, homework: seedName(homework.value), student: student.value, original };
}

/** In a lesson or a homework the answer is stored with the others.
 * @returns {import("./solver.js").AnswerRecord | undefined} */
function lessonRecord() {
  const question = asked.value;
  if (!question || !problemKind.value) return undefined;
  return {
    given: /** @type {string | null | undefined} */ (answer.value?.answer),
    store: (typed, usedSeed) =>
      storeAnswer(homework.value, question, {
        scenario: question.id,
        problem: problemKind.value,
        source: "",
        seed: usedSeed,
        answer: typed,
      }),
  };
}

export const solver = createSolver(problemRequest, lessonRecord);

// Where a usual mistake would earn the mark, practice goes on to the next seed of the same kind.
effect(() => {
  const [{ practice }, { result }] = [route.value, solver.posed.value];
  if (!practice || !result || result.is_fair || result.seed !== drawnSeed) return;
  untracked(() =>
    drawProblem(route.value, drawnSeed + kindsIn(practice).length, { replaces: true }),
  );
});

/** A review takes its kinds in turn, and ends at the contents. @param {string} kind the current one */
function reviewAfter(kind) {
  const kinds = toReview.value;
  const next = kinds[(kinds.indexOf(kind) + 1) % kinds.length];
  if (next) drawProblem({ practice: next, review: true }, seed.value + 1);
  else openContents();
}

export function onward() {
  const [{ practice, review }, next] = [route.value, following(lesson.value)];
  if (review) reviewAfter(problemKind.value);
  else if (practice) drawProblem(route.value, seed.value + 1);
  else if (next) openScenario(next);
}

/** The problem that the lab was opened from, and the numbers that it was opened with. */
const shownInLab = kept(
  "shownInLab",
  /** @type {{from: typeof place.value, look: string, lab: Settings} | undefined} */ (undefined),
);

/** @param {Solved} solution */
export function showInLab({ lab, look }) {
  batch(() => {
    const from = place.value;
    go(FREE_PLAY, lab, { cause: "lesson" });
    shownInLab.value = { from, look, lab: settings.value };
  });
  scrollTo(0, 0);
}

/** @param {Settings} all */
const numbers = (all) => toJson(relevant(all, "data", "model"));

/** While the lab shows a problem's numbers, the message that says what to look at. */
const labHint = computed(() => {
  const [{ look, lab } = {}, now] = [shownInLab.value, settings.value];
  if (!isInLab.value || !lab || now.dataset !== lab.dataset) return "";
  return (numbers(now) === numbers(lab) && look) || "These are no longer the problem’s numbers.";
});

effect(() => {
  const [text, from] = [labHint.value, shownInLab.value?.from];
  if (!text || !from) {
    shownInLab.value = undefined;
    return dismiss("problem");
  }
  const action = { label: "Back to the problem", run: () => move(from, { cause: "travel" }) };
  showMessage("problem", text, { action, lasting: true, staysBehind: true, at: "" });
});
