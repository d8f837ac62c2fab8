/**
 * The one history of a user's points, as pure functions.
 *
 * The link says which points are shown, and Undo, Redo, Back, Forward and "Bring them back" all just
 * change the link. `record` then receives what is shown, and why. So they cannot disagree.
 *
 * A drawing is one dataset with every version of its edits. `at` is the version shown, and `chosen`
 * the one that the user last reached by editing. Only an edit, Undo or Redo moves `chosen`, and
 * whenever that version is not the one shown, `earlier` offers it.
 */

import { asManyAsFit } from "./earlier.js";

/**
 * @typedef {object} Drawing
 * @property {string} sheet the same for two drawings exactly when their unedited points are
 * @property {Settings} settings those in force when it was last shown, without the edits
 * @property {string} scenario where it was shown
 * @property {{student: string, route: Route, changes: Settings}} [homework] whose it is, and its place there
 * @property {string[]} versions
 * @property {number} at
 * @property {number} chosen
 * @property {boolean} own false for edits that a scenario, a problem or a preset made
 *
 * @typedef {{current?: Drawing, shelf: Drawing[]}} History the shelf has the newest first
 * @typedef {Pick<Drawing, "sheet" | "settings" | "scenario" | "homework"> & {edits: string}} Shown
 * @typedef {"edit" | "undo" | "redo" | "change" | "lesson" | "travel"} Cause
 */

const MAX_VERSIONS = 200;
const MAX_DRAWINGS = 30;
/** In all, of the five million that a browser stores for a page. */
const MAX_CHARACTERS = 1_500_000;

/** @type {History} */
export const NO_HISTORY = { shelf: [] };

/** @param {Drawing} drawing */
export const chosenEdits = ({ versions, chosen }) => versions[chosen];

/** Whether it holds anything that the user made. @param {Drawing} drawing */
const isWork = (drawing) => drawing.own && !!(chosenEdits(drawing) || drawing.settings.table);

/** Whether `other` holds all the work that `drawing` does. @param {Drawing} other @param {Drawing} drawing */
const covers = (other, drawing) =>
  chosenEdits(drawing)
    ? other.sheet === drawing.sheet && chosenEdits(other) === chosenEdits(drawing)
    : other.settings.table === drawing.settings.table;

/** @param {Drawing} current @param {Drawing[]} others newest first @returns {History} */
function shelve(current, others) {
  const kept = others.filter(isWork);
  const distinct = kept.filter(
    (one, k) => ![current, ...kept.slice(0, k)].some((newer) => newer.own && covers(newer, one)),
  );
  /** @param {Drawing} one */
  const size = (one) => 2 * one.sheet.length + one.versions.join().length;
  return { current, shelf: asManyAsFit(distinct.slice(0, MAX_DRAWINGS), size, MAX_CHARACTERS) };
}

/** @param {Drawing} drawing @param {string} edits @param {boolean} continues @returns {Drawing} */
function edited(drawing, edits, continues) {
  const before = drawing.versions.slice(0, Math.max(1, drawing.at + 1 - Number(continues)));
  const newest = [...before, edits].slice(-MAX_VERSIONS).reverse();
  const versions = asManyAsFit(newest, ({ length }) => length, MAX_CHARACTERS / 4).reverse();
  return { ...drawing, versions, at: versions.length - 1, chosen: versions.length - 1, own: true };
}

/** The drawing that these edits are a version of, turned to that version; or a new one.
 * @param {Drawing[]} drawings @param {Shown} shown @param {Cause} cause
 * @returns {[Drawing, Drawing | undefined]} with the one found */
function arrive(drawings, { edits, ...where }, cause) {
  const same = drawings.filter((one) => one.sheet === where.sheet && one.versions.includes(edits));
  const found = same.find((one) => chosenEdits(one) === edits) ?? same[0];
  const own = !where.scenario && cause !== "lesson";
  if (!found) return [{ ...where, versions: [edits], at: 0, chosen: 0, own }, found];
  const at = chosenEdits(found) === edits ? found.chosen : found.versions.lastIndexOf(edits);
  return [{ ...found, at }, found];
}

/**
 * @param {History} history @param {Shown} shown @param {Cause} cause
 * @param {boolean} [continues] whether it is more of the last edit, as in a drag
 * @returns {History}
 */
export function record({ current, shelf }, shown, cause, continues = false) {
  const { edits, ...where } = shown;
  const here = current?.sheet === shown.sheet ? current : undefined;
  const by = { undo: -1, redo: 1 }[/** @type {string} */ (cause)];
  // Going on from a version that Back reached must not cost the user the one that they chose.
  const parked = here && here.at !== here.chosen ? [here, ...shelf] : shelf;
  /** @type {History} */
  let next;
  if (here && by && here.versions[here.at + by] === edits) {
    next = shelve({ ...here, at: here.at + by, chosen: here.at + by }, parked);
  } else if (here?.versions[here.at] === edits) {
    next = { current: here, shelf };
  } else if (here && cause === "edit") {
    next = shelve(edited(here, edits, continues), parked);
  } else {
    const all = [current ?? [], shelf].flat();
    const [arrived, found] = arrive(all, shown, cause);
    next = shelve(
      arrived,
      all.filter((one) => one !== found),
    );
  }
  const now = /** @type {Drawing} */ (next.current);
  return now.at === now.chosen ? { ...next, current: { ...now, ...where } } : next;
}

/** The edits that Undo (−1) or Redo (1) would show. @param {History} history @param {number} by */
export const neighbour = ({ current }, by) => current?.versions[current.at + by];

/** All the work that is not on the screen, newest first. @param {History} history */
export function earlier({ current, shelf }) {
  const hidden = current && current.versions[current.at] !== chosenEdits(current);
  return hidden && chosenEdits(current) && isWork(current) ? [current, ...shelf] : shelf;
}

/** The work that was on the screen before, and is not after. @param {History} before @param {History} after */
export function displaced(before, after) {
  const { current } = before;
  if (!current || earlier(before).includes(current) || !isWork(current)) return undefined;
  return earlier(after).find((one) => one.sheet === current.sheet && covers(one, current));
}
