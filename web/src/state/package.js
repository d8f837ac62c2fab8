/**
 * Whether the page is a SCORM package, and which attempt the course has opened.
 *
 * Each attempt has a random name, which the course keeps with its answers. The name seeds the
 * student's numbers, and all that the browser stores is filed under it. So a new attempt, or one
 * that follows a deleted attempt, starts empty and with new numbers on every device.
 */

import { signal } from "@preact/signals";
import { resume } from "../rules/suspension.js";
import { call, findApi, read } from "./scorm-api.js";

/** The homework that kernellab/homework/lms/scorm.py put in. @type {Assignment | undefined} */
export const ASSIGNMENT =
  JSON.parse(document.getElementById("scorm")?.textContent ?? "null") ?? undefined;

/**
 * @typedef {object} Launch
 * @property {import("./scorm-api.js").Api} api
 * @property {string} student
 * @property {"normal" | "preview" | "review"} mode
 * @property {string} attempt its name, which is empty if it began in 22570c0
 * @property {Record<string, import("../rules/suspension.js").SavedAnswer>} answers
 * @property {boolean} isResumed
 * @property {string} bookmark
 * @property {number} [score]
 */

const randomName = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** @param {string} student */
const unsavedKey = (student) =>
  `kernellab.v1.attempt.${JSON.stringify([location.pathname, student])}`;

/**
 * A name for an attempt of which the course knows nothing. Until the course has it, this device
 * remembers it, so that work done while the course was out of reach is not left behind.
 * @param {string} student
 */
function nameNewAttempt(student) {
  const name = randomName();
  try {
    localStorage[unsavedKey(student)] ??= name;
    return `${localStorage[unsavedKey(student)]}`;
  } catch {
    return name; // the storage is blocked, so it holds no work either
  }
}

/** The course has the attempt's name, so if it ever lacks one again, that is a new attempt.
 * @param {string} student */
export function noteAttemptSaved(student) {
  try {
    localStorage.removeItem(unsavedKey(student));
  } catch {}
}

/** @returns {{launch?: Launch, problem?: string}} the attempt, or why the course cannot be used */
function connect() {
  const api = findApi();
  if (!api) return { problem: "No course system was found round this page." };
  call(api, "Initialize", ""); // it is refused after a reload that did not finish, and does no harm
  const [student, text] = [read(api, "core.student_id")?.trim(), read(api, "suspend_data")];
  if (!student || text === undefined)
    return { problem: "The course did not answer. Open this again from there." };
  const [saved, mode] = [resume(text), read(api, "core.lesson_mode")];
  const empty = { api, student, answers: {}, isResumed: false, bookmark: "" };
  // Moodle gives a preview the last attempt's data, which a preview must not show or change.
  if (mode === "browse") return { launch: { ...empty, mode: "preview", attempt: randomName() } };
  if (!saved)
    return {
      problem: "The course holds answers from a newer kernellab, which are left as they are.",
    };
  const score = Number.parseFloat(read(api, "core.score.raw") ?? "");
  if (saved.attempt !== undefined) noteAttemptSaved(student);
  const unnamed = mode === "review" ? randomName : nameNewAttempt;
  return {
    launch: {
      ...empty,
      mode: mode === "review" ? "review" : "normal",
      attempt: saved.attempt ?? unnamed(student),
      answers: saved.answers,
      isResumed: saved.attempt !== undefined,
      bookmark: read(api, "core.lesson_location") ?? "",
      score: Number.isNaN(score) ? undefined : score,
    },
  };
}

const { launch, problem } = ASSIGNMENT ? connect() : {};
export const LAUNCH = launch;

/** The name from which a student's numbers are drawn. Grading joins the two parts in the same way.
 * @param {string} homework */
export const seedName = (homework) =>
  LAUNCH?.attempt ? `${homework}#${LAUNCH.attempt}` : homework;

/**
 * What the course has. `isSaved` means that it has every answer, and `score` if there is one.
 * `problem` says why it may not, and `isWhole` whether it had room for every reflection.
 */
export const courseStatus = signal(
  /** @type {{isSaved?: boolean, score?: number, isWhole?: boolean, problem?: string, retry?: () => void}} */ ({
    problem,
  }),
);
