/** How far the student has come in each chapter, and what they left in each step. It stays on this device. */

import { isSame } from "../rules/chapters.js";
import { putAside } from "../rules/earlier.js";
import { workKey } from "./answers.js";
import { FREE_PLAY, readLink, writeLink } from "./link.js";
import { load, save } from "./storage.js";

/**
 * Steps go by their ids, so that progress outlasts a change to the chapter. A figure is stored as a
 * link, which any later release can read.
 * @typedef {object} Progress
 * @property {string[]} seen
 * @property {string} last
 * @property {Record<string, string>} work the figure as the student last changed it
 * @property {Record<string, string[]>} earlier the figures that were replaced, newest first
 * @property {string[]} [copied] the steps that have moved, once their work is in their new chapter too
 */

/** @param {string} homework @param {string} id */
const keyOf = (homework, id) => workKey("chapter", homework, id);

/** @param {string} homework @param {string} id of a chapter @returns {Progress} */
export function progressIn(homework, id) {
  const { seen, last, work, earlier, copied } = load(keyOf(homework, id)) ?? {};
  return {
    seen: Array.isArray(seen) ? seen : [],
    last: `${last ?? ""}`,
    work: { ...work },
    earlier: { ...earlier },
    copied,
  };
}

/** @param {Settings} changes */
const toLink = (changes) => writeLink(FREE_PLAY, changes);
/** @param {string} link */
const fromLink = (link) => readLink(`${link}`).changes;
/** The link of a figure, or undefined if nothing in it was changed. @param {Settings} changes */
const linkIfChanged = (changes) => (Object.keys(changes).length ? toLink(changes) : undefined);

/** @param {string} homework @param {string} id of a chapter @returns {Record<string, Settings>} */
export const workIn = (homework, id) =>
  Object.fromEntries(
    Object.entries(progressIn(homework, id).work).map(([step, link]) => [step, fromLink(link)]),
  );

/** @param {Progress} progress @param {string} step */
const earlierAt = ({ earlier }, step) => (Array.isArray(earlier[step]) ? earlier[step] : []);

/**
 * Every figure that the student made in a step, newest first.
 * @param {string} homework @param {string} id of a chapter @param {string} step
 */
export function figuresIn(homework, id, step) {
  const progress = progressIn(homework, id);
  const latest = linkIfChanged(fromLink(progress.work[step] ?? ""));
  return putAside(earlierAt(progress, step), latest).map(fromLink);
}

/** The id of the chapter that was last open outside homework, if any was. */
export const lastChapter = () => `${load("last-chapter") ?? ""}`;

/** @param {string} homework @param {string} id of a chapter @param {string} step */
export function noteVisit(homework, id, step) {
  const progress = progressIn(homework, id);
  if (!homework) save("last-chapter", id);
  const seen = [...new Set([...progress.seen, step])];
  save(keyOf(homework, id), { ...progress, seen, last: step });
}

/**
 * Stores a change that the student made to a step's figure. If the change did not start from the
 * stored figure, as after Back or a link, that one is put aside and not overwritten.
 * @param {string} homework @param {string} id of a chapter @param {string} step
 * @param {{from: Settings, to: Settings, isReplacement: boolean}} change a replacement, such as a
 *   reset, puts `from` aside too
 */
export function noteWork(homework, id, step, { from, to, isReplacement }) {
  const progress = progressIn(homework, id);
  const [stored, link] = [fromLink(progress.work[step] ?? ""), toLink(to)];
  let earlier = earlierAt(progress, step);
  if (!isSame(stored, fromLink(toLink(from)))) earlier = putAside(earlier, linkIfChanged(stored));
  if (isReplacement) earlier = putAside(earlier, linkIfChanged(from), link);
  save(keyOf(homework, id), {
    ...progress,
    work: { ...progress.work, [step]: link },
    earlier: earlier.length ? { ...progress.earlier, [step]: earlier } : progress.earlier,
  });
}

/**
 * Starts some chapters afresh. The student's figures stay among each step's earlier ones.
 * @param {string[]} ids of chapters @returns {() => void} brings the progress back
 */
export function forgetProgress(ids) {
  const before = ids.map((id) => ({ id, progress: progressIn("", id) }));
  for (const { id, progress } of before) {
    const steps = Object.keys({ ...progress.work, ...progress.earlier });
    const earlier = steps.map((step) => [step, figuresIn("", id, step).map(toLink)]);
    save(
      keyOf("", id),
      steps.length ? { earlier: Object.fromEntries(earlier), copied: progress.copied } : undefined,
    );
  }
  return () => {
    for (const { id, progress } of before) save(keyOf("", id), progress);
  };
}
