/** How far the student has come in each chapter, and what they left in each step. It stays on this device. */

import { signal } from "@preact/signals";
import { normalForm } from "../rules/identifiers.js";
import { student } from "./answers.js";
import { FREE_PLAY, readLink, writeLink } from "./link.js";
import { load, save } from "./storage.js";

/**
 * Steps go by their ids, so that progress outlasts a change to the chapter.
 * @typedef {object} Stored
 * @property {string[]} seen
 * @property {string} last
 * @property {Record<string, string>} work each as a link, which any later release can read
 */

const revision = signal(0);
addEventListener("storage", () => revision.value++);

/** @param {string} homework @param {string} id */
const keyOf = (homework, id) =>
  `chapter.${JSON.stringify([homework, homework && normalForm(student.value), id])}`;

/** @param {string} homework @param {string} id of a chapter @returns {Stored} */
export function progressIn(homework, id) {
  revision.value;
  const { seen, last, work } = load(keyOf(homework, id)) ?? {};
  return { seen: Array.isArray(seen) ? seen : [], last: `${last ?? ""}`, work: { ...work } };
}

/** @param {string} homework @param {string} id of a chapter @returns {Record<string, Settings>} */
export const workIn = (homework, id) =>
  Object.fromEntries(
    Object.entries(progressIn(homework, id).work).map(([step, link]) => [
      step,
      readLink(`${link}`).changes,
    ]),
  );

/** @param {string} homework @param {string} id of a chapter @param {string} step @param {Settings} [changes] */
export function noteProgress(homework, id, step, changes) {
  const { seen, work } = progressIn(homework, id);
  save(keyOf(homework, id), {
    seen: [...new Set([...seen, step])],
    last: step,
    work: changes ? { ...work, [step]: writeLink(FREE_PLAY, changes) } : work,
  });
  revision.value++;
}

/** @param {string[]} ids of chapters @returns {() => void} brings it back */
export function forgetProgress(ids) {
  const before = ids.map((id) => keyOf("", id)).map((key) => ({ key, stored: load(key) }));
  for (const { key } of before) save(key, undefined);
  revision.value++;
  return () => {
    for (const { key, stored } of before) save(key, stored);
    revision.value++;
  };
}
