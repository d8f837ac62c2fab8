/** The settings in force, and the one way to change them. */

import { computed, effect, signal } from "@preact/signals";
import { differences, SETTINGS } from "./catalogue.js";
import { base, veiled } from "./lesson.js";
import { dismiss, tell } from "./messages.js";
import { changes, dataKey, go, route } from "./place.js";

export const settings = computed(
  /** @returns {Settings} */
  () => (veiled.value ? base.value : { ...base.value, ...changes.value }),
);

const watched = Object.fromEntries(
  Object.keys(SETTINGS).map((key) => [key, computed(() => settings.value[key])]),
);

/** One setting, for views that need not redraw when the others change. @param {string} key */
export const setting = (key) => watched[key].value;

/** Whether a point is being dragged, which lets Python start from the last solution. */
export const dragging = signal(false);

/** @param {Settings} values @param {boolean} [ongoing] whether more of the same gesture follows */
export function change(values, ongoing = false) {
  const before = settings.peek();
  const next = { ...before, ...values };
  if (next.dataset !== "table" && before.table && !("table" in values)) {
    shelvedTable.value = before.table;
    next.table = "";
  }
  // Edits name points by their place in one draw, and axes belong to one kernel.
  if (dataKey(next) !== dataKey(before) && before.edits && !("edits" in values)) {
    next.edits = "";
    const restore = { label: "Bring them back", run: () => change(before) };
    tell("edits", "New data replaced the points that you had edited.", restore);
  } else if (next.edits !== before.edits) {
    dismiss("edits");
  }
  const sameMap = ["kernel", "degree", "coef0"].every((key) => next[key] === before[key]);
  if (!sameMap && !("axes" in values)) next.axes = "";
  go(route.peek(), differences(next, base.peek()), ongoing);
}

// The offer to bring edits back belongs to the scenario and the step that they were made in.
const where = computed(() => JSON.stringify(route.value));
effect(() => {
  where.value;
  dismiss("edits");
});

/** The user's table while another dataset is shown. It stays out of links meanwhile. */
export const shelvedTable = signal("");
