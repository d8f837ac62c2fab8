/** The one selection that every view shares. Points are named by id, which outlasts edits. */

import { computed, effect, signal } from "@preact/signals";
import { sheet } from "./settings.js";

/** The last two points chosen, oldest first. */
export const selected = signal(/** @type {number[]} */ ([]));
export const hovered = signal(/** @type {number[]} */ ([]));
/** The position whose prediction is explained. */
export const probe = signal(/** @type {Point | undefined} */ (undefined));

export const highlighted = computed(() => [...new Set([...selected.value, ...hovered.value])]);

/** The point that was chosen before the last, unless the pointer is on it. */
export const earlier = computed(() => {
  const [first, last] = selected.value;
  return last === undefined || last === first || hovered.value.includes(first) ? undefined : first;
});

/** @param {number} id */
export function select(id) {
  selected.value = [...selected.value.filter((other) => other !== id), id].slice(-2);
}

/** @param {(number | undefined)[]} ids */
export function hover(...ids) {
  const next = ids.filter((id) => id !== undefined);
  if (next.join() !== hovered.peek().join()) hovered.value = next;
}

effect(() => {
  sheet.value;
  selected.value = [];
  hovered.value = [];
  probe.value = undefined;
});

/** What the open tab adds to the panels. While it shows a probe, a click moves that. */
export const annotations = signal(
  /** @type {Pick<import("../draw/input-space.js").Picture, "highlighted" | "names" | "probe" | "pulls">} */ ({}),
);
