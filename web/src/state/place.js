/** Where the user is. It is kept in the link, so that Back, Forward and reload all work. */

import { batch, computed, signal } from "@preact/signals";
import { arrive } from "../rules/transitions.js";
import { afterUpdate } from "../worker/engine.js";
import { DEFAULTS } from "./catalogue.js";
import { IS_EMBEDDED } from "./embedding.js";
import { FREE_PLAY, readLink, writeLink } from "./link.js";
import { dismissPassing, forgetControl, showMessage } from "./messages.js";

/**
 * @import { Place } from "../rules/transitions.js"
 * @typedef {object} How
 * @property {import("../rules/history.js").Cause} [cause]
 * @property {boolean} [ongoing] whether more of the same gesture follows: it is one step for Back
 * @property {boolean} [replaces] whether it takes the place of the current step for Back
 */

/** A gesture is written when it pauses for so long. Each history call costs a frame or two, and
 * Safari refuses more than 100 in 30 seconds. */
const PAUSE_MS = 400;

/** With how it was reached: `continues` if by more of the gesture before. */
export const place = signal(
  /** @type {Place & {cause: import("../rules/history.js").Cause, continues?: boolean}} */ ({
    route: FREE_PLAY,
    changes: {},
    cause: "travel",
  }),
);
export const route = computed(() => place.value.route);
export const changes = computed(() => place.value.changes);

/** @type {string | undefined} */
let lastSeen;
let inGesture = false;
/** @type {{isNewStep: boolean, hash: string} | undefined} */
let unwritten;
let timer = 0;

// A key that is held down is one gesture, whichever control it works.
const key = { repeats: false, hasMoved: false };
addEventListener(
  "keydown",
  ({ repeat }) => Object.assign(key, { repeats: repeat, hasMoved: repeat && key.hasMoved }),
  true,
);
function letGo() {
  if (key.repeats) afterUpdate(write);
  key.repeats = false;
}
for (const type of ["keyup", "pointerdown", "blur"]) addEventListener(type, letGo, true);

/** A link to free play always names its data and its kernel, so that it can be read. */
export function fragment() {
  const { scenario, custom, course, glossary, exercise, practice } = route.value;
  if (course) return glossary ? "glossary" : "course";
  if (exercise) return `exercise=${exercise}`;
  if (scenario || custom || practice) return writeLink(route.value, changes.value);
  const { dataset, kernel } = DEFAULTS;
  return writeLink(route.value, { dataset, kernel, ...changes.value });
}

function write() {
  clearTimeout(timer);
  timer = 0;
  if (!unwritten) return;
  try {
    const { isNewStep, hash } = unwritten;
    // A frame shares its history with the page round it, whose Back must still lead back.
    const adds = isNewStep && !IS_EMBEDDED;
    if (hash !== location.hash) history[adds ? "pushState" : "replaceState"](null, "", hash);
    unwritten = undefined;
  } catch {
    timer = window.setTimeout(write, 5000);
  }
  lastSeen = location.hash;
}

/** @param {Place} next @param {How} [how] */
export function move(next, { cause = "change", ongoing = false, replaces = false } = {}) {
  const continues = inGesture || (key.repeats && key.hasMoved);
  const isNewStep = !continues && !replaces;
  const before = isNewStep ? fragment() : "";
  if (isNewStep) write();
  batch(() => {
    if (isNewStep) dismissPassing();
    place.value = { ...next, cause, continues };
    const hash = `#${fragment()}`;
    if (hash === `#${before}`) return;
    unwritten = { isNewStep: isNewStep || !!unwritten?.isNewStep, hash };
    if (continues && (ongoing || key.repeats)) {
      clearTimeout(timer);
      timer = window.setTimeout(write, PAUSE_MS);
    } else afterUpdate(write);
    [inGesture, key.hasMoved] = [ongoing, true];
  });
}

/** Follows a link within the page. @param {Route} to @param {Settings} [settings] @param {How} [how] */
export const go = (to, settings = {}, how = {}) => move(arrive(to, settings), how);

export function endGesture() {
  inGesture = false;
  if (!key.repeats) afterUpdate(write);
}

function follow() {
  if (location.hash === lastSeen) return;
  lastSeen = location.hash;
  unwritten = undefined;
  inGesture = false;
  const link = readLink(location.hash.slice(1));
  forgetControl();
  batch(() => {
    dismissPassing();
    place.value = { ...arrive(link.route, link.changes), cause: "travel" };
    showMessage("link", link.problems.join(" "));
  });
}

follow();
addEventListener("hashchange", follow);
addEventListener("popstate", follow);
