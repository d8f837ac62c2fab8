/** On the projector, text that is too long for its column is shown a page at a time. */

import { computed, signal } from "@preact/signals";
import { layout, projector } from "./screen.js";

/** A narrow window scrolls instead. */
export const isPaged = computed(() => projector.value && layout.value === "wide");

/** How many pages the text on the screen takes. course/Paged.jsx measures it. */
export const pageCount = signal(1);
/** Infinity means the last, which holds while more of the text is still arriving. */
const wanted = signal(0);
export const page = computed(() => Math.min(wanted.value, pageCount.value - 1));
export const hasNextPage = computed(() => page.value + 1 < pageCount.value);

/** @param {number} index */
export function showPage(index) {
  wanted.value = index;
}

let isGoingBack = false;
for (const type of ["pointerdown", "keydown", "popstate"])
  addEventListener(type, () => (isGoingBack = false), true);

/** A new text opens at its first page or, if it was reached by stepping back, at its last. */
export const openText = () => showPage(isGoingBack ? Infinity : 0);

/** Turns to the next page or, from the last, takes a step. @param {() => void} step */
export function pageOn(step) {
  isGoingBack = false;
  if (hasNextPage.value) showPage(page.value + 1);
  else step();
}

/** Turns to the page before or, from the first, takes a step. @param {() => void} step */
export function pageBack(step) {
  isGoingBack = page.value === 0;
  if (isGoingBack) step();
  else showPage(page.value - 1);
}
