/** The settings in force, and the one way to change them. */

import { computed, signal } from "@preact/signals";
import { transition } from "../rules/transitions.js";
import { dataKey, differences, holds, LEARNERS, SETTINGS } from "./catalogue.js";
import { base, chapterStep, lesson, veiled } from "./lesson.js";
import { changes, move, place } from "./place.js";

export const settings = computed(
  /** @returns {Settings} */
  () => (veiled.value ? base.value : { ...base.value, ...changes.value }),
);
export const sheet = computed(() => dataKey(settings.value));

const watched = Object.fromEntries(
  Object.keys(SETTINGS).map((key) => [key, computed(() => settings.value[key])]),
);

/** One setting, for views that need not redraw when the others change. @param {string} key */
export const setting = (key) => watched[key].value;

export const learner = computed(() => LEARNERS[setting("learner")]);

/** The choices that go with the other settings. @param {string} key */
export function offered(key) {
  const { choices, offered: conditions } = SETTINGS[key];
  return Object.fromEntries(
    Object.entries(choices).filter(([name]) => holds(conditions[name], setting)),
  );
}

/** Whether a point is being dragged, which lets Python start from the last solution. */
export const dragging = signal(false);

/** Shows the scenario's own settings with just these changes.
 * @param {Settings} all @param {import("./place.js").How} [how] */
export function replaceChanges(all, how) {
  const anchor = { kernel: base.peek().kernel };
  const next = transition(place.peek(), lesson.peek(), { type: "set", changes: all, anchor });
  if (next) move(next.place, how);
}

/** @param {Settings} values @param {import("./place.js").How} [how] */
export function change(values, how) {
  const before = settings.peek();
  const next = { ...before, ...values };
  if (next.dataset !== "table") next.table = "";
  // Edits name points by their place in one draw. The history keeps what is cleared here.
  if (dataKey(next) !== sheet.peek())
    next.edits = values.edits ?? (chapterStep.peek() ? base.peek().edits : "");
  for (const { key, follows, default: usual } of Object.values(SETTINGS)) {
    if (!(key in values) && follows.some((other) => next[other] !== before[other]))
      next[key] = usual;
  }
  replaceChanges(differences(next, base.peek()), how);
}
