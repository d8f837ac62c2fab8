/** Where the user is: a route, and changes to its settings. It is kept in the link, so Back works. */

import { batch, signal } from "@preact/signals";
import { afterUpdate } from "../worker/engine.js";
import { DEFAULTS, relevant } from "./catalogue.js";
import { FREE_PLAY, readLink, writeLink } from "./link.js";
import { tell } from "./messages.js";

/** Safari refuses more than 100 history calls in 30 seconds. */
const WRITE_EVERY_MS = 400;

export const route = signal(FREE_PLAY);
/** What differs from the scenario's settings, or from the defaults in free play. */
export const changes = signal(/** @type {Settings} */ ({}));

/** @type {string | undefined} */
let lastSeen;
let inGesture = false;
/** @type {{isNewStep: boolean, hash: string} | undefined} */
let unwritten;
let timer = 0;

/** A link to free play always names its data and its kernel, so that it can be read. */
export function fragment() {
  const { scenario, custom } = route.value;
  if (scenario || custom) return writeLink(route.value, changes.value);
  const { dataset, kernel } = DEFAULTS;
  return writeLink(route.value, { dataset, kernel, ...changes.value });
}

function write() {
  clearTimeout(timer);
  timer = 0;
  if (!unwritten) return;
  try {
    const { isNewStep, hash } = unwritten;
    if (hash !== location.hash) history[isNewStep ? "pushState" : "replaceState"](null, "", hash);
    unwritten = undefined;
  } catch {
    timer = window.setTimeout(write, 5000);
  }
  lastSeen = location.hash;
}

/**
 * @param {Route} nextRoute @param {Settings} nextChanges
 * @param {boolean} [ongoing] whether more of the same gesture follows: it is one step for Back
 */
export function go(nextRoute, nextChanges = {}, ongoing = false) {
  const before = inGesture ? "" : fragment();
  if (!inGesture) write();
  batch(() => {
    route.value = nextRoute;
    changes.value = nextChanges;
  });
  const after = fragment();
  if (after === before) return;
  unwritten = { isNewStep: !inGesture || !!unwritten?.isNewStep, hash: `#${after}` };
  if (inGesture && ongoing) timer ||= window.setTimeout(write, WRITE_EVERY_MS);
  else afterUpdate(write);
  inGesture = ongoing;
}

/** As `go`, in place of the current step for Back. @param {Route} nextRoute @param {Settings} nextChanges */
export function redirect(nextRoute, nextChanges) {
  inGesture = true;
  go(nextRoute, nextChanges);
}

export function endGesture() {
  if (inGesture) redirect(route.peek(), changes.peek());
}

/** The settings that decide where the points are before any is edited. @param {Settings} settings */
export const dataKey = (settings) =>
  JSON.stringify(relevant({ ...settings, edits: "", standardize: true }, "data"));

function follow() {
  if (location.hash === lastSeen) return;
  lastSeen = location.hash;
  unwritten = undefined;
  inGesture = false;
  const link = readLink(location.hash.slice(1));
  batch(() => {
    route.value = link.route;
    changes.value = link.changes;
    tell("link", link.problems);
  });
}

follow();
addEventListener("hashchange", follow);
addEventListener("popstate", follow);
