/** The settings in force, and the one way to change them. */

import { computed, signal } from "@preact/signals";
import { transition } from "../rules/transitions.js";
import {
  DEFAULTS,
  dataKey,
  differences,
  GALLERIES,
  holds,
  KERNEL_FORMS,
  LEARNERS,
  SETTINGS,
  TABS,
} from "./catalogue.js";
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

/** What the last table turned out to hold, once Python had read it. */
export const tableForm = signal(/** @type {PointsData["form"]} */ ("plane"));
/** How the points are shown, which decides what can be done with them. */
export const form = computed(() => {
  const dataset = setting("dataset");
  return dataset === "table" ? tableForm.value : (GALLERIES[dataset]?.[0] ?? "plane");
});

/** Whether there is a feature panel. A number over many inputs leaves it nothing to draw. */
export const hasViews = computed(
  () => learner.value.has_views && (form.value === "plane" || learner.value.target !== "numbers"),
);

/** @param {string} key @param {string} choice */
function suitsTheForm(key, choice) {
  if (key === "kernel") return choice === setting(key) || KERNEL_FORMS[choice].includes(form.value);
  return !["tab", "stage"].includes(key) || (TABS[choice]?.forms.includes(form.value) ?? true);
}

/** The choices that go with the other settings. @param {string} key */
export function offered(key) {
  const { choices, offered: conditions } = SETTINGS[key];
  return Object.fromEntries(
    Object.entries(choices).filter(
      ([name]) => holds(conditions[name], setting) && suitsTheForm(key, name),
    ),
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
  const isOtherData = next.dataset !== before.dataset || next.table !== before.table;
  if (isOtherData && !("kernel" in values)) {
    if (next.dataset === "towns") next.kernel = "spectrum";
    else if (next.kernel === "spectrum") next.kernel = DEFAULTS.kernel;
  }
  // Edits name points by their place in one draw. The history keeps what is cleared here.
  if (dataKey(next) !== sheet.peek())
    next.edits = values.edits ?? (chapterStep.peek() ? base.peek().edits : "");
  for (const { key, follows, default: usual } of Object.values(SETTINGS)) {
    if (!(key in values) && follows.some((other) => next[other] !== before[other]))
      next[key] = usual;
  }
  replaceChanges(differences(next, base.peek()), how);
}
