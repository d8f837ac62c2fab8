/** The student's predictions: kept in the browser, and downloaded as an answer record. */

import { signal } from "@preact/signals";
import { load, save } from "./storage.js";

const RECORD_VERSION = 1;

/** The identifier that homework data is seeded from. */
export const student = signal(`${load("student") ?? ""}`);
/** Counts changes, so that whatever has read the answers reads them again. */
const revision = signal(0);
addEventListener("storage", () => revision.value++);

/** @param {string} identifier */
export function identify(identifier) {
  student.value = identifier.trim();
  save("student", student.value || undefined);
}

/** @param {string} homework @param {string} id */
function keyOf(homework, id) {
  const who = homework && student.value.normalize("NFKC").toLowerCase().replace(/\s+/g, " ");
  return `answer.${JSON.stringify([homework, who, id])}`;
}

/** @param {string} homework @param {string} id @returns {Answer | undefined} */
export function findAnswer(homework, id) {
  revision.value;
  const found = load(keyOf(homework, id));
  return typeof found?.source === "string" && Array.isArray(found.sketch) ? found : undefined;
}

/** A reveal shown to a class is stored too, with no prediction in it. @param {Answer} entry */
export const isPrediction = (entry) => entry.answer !== null || entry.sketch.length > 0;

/** @param {string} homework @param {string} id @param {Answer} [answer] none forgets it */
export function storeAnswer(homework, id, answer) {
  save(keyOf(homework, id), answer);
  revision.value++;
}

/** @param {string} homework @param {Answer[]} answers */
export function answerRecord(homework, answers) {
  const record = { format: "kernellab-answers", version: RECORD_VERSION };
  return JSON.stringify({ ...record, student: student.value, homework, answers }, null, 1);
}
