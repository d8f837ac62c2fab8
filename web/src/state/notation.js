/** The notation of the current scenario, and how the lab's own panels and controls take it on. */

import { computed, effect } from "@preact/signals";
import { rewordPensWith } from "../draw/pens.js";
import { inNotation } from "../rules/notation.js";
import { scenario } from "./lesson.js";

export const notation = computed(() => scenario.value?.notation ?? {});

/** The lab's parts. Python writes everything else in the notation, which must be applied only once. */
const OF_THE_LAB = ".panel, .sidebar, .results, .tabs";
/** What is typed keeps the names that the lab reads, and a case's label is the teacher's own text. */
const KEPT = "code, textarea, .formula-box, .about";

/**
 * Rewrites the text of the lab's parts as it appears, as a browser's translation does. It comes from
 * dozens of views and from prebuilt MathML, none of which then needs to know about notation.
 * @param {HTMLElement} root @param {Record<string, string>} table @returns {() => void} undoes it
 */
function followText(root, table) {
  /** @type {WeakMap<Node, {ours: string, theirs: string}>} */
  const written = new WeakMap();

  /** @param {Node} node @param {(text: Node) => void} use is given each text and ARIA label in it */
  function visit(node, use) {
    if (node instanceof Text && node.parentElement?.closest(OF_THE_LAB)) {
      if (!node.parentElement.closest(KEPT)) use(node);
    } else if (node instanceof Element) {
      const label = node.getAttributeNode("aria-label");
      if (label && node.closest(OF_THE_LAB) && !node.closest(KEPT)) use(label);
      for (const child of node.childNodes) visit(child, use);
    }
  }

  /** @param {Node} text */
  function reword(text) {
    const ours = text.nodeValue ?? "";
    if (written.get(text)?.theirs === ours) return;
    const theirs = inNotation(ours, table);
    written.set(text, { ours, theirs });
    if (theirs !== ours) text.nodeValue = theirs;
  }

  const observer = new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      for (const node of type === "childList" ? addedNodes : [target]) visit(node, reword);
    observer.takeRecords(); // those that `reword` has just made
  });
  visit(root, reword);
  const kinds = { childList: true, characterData: true, attributeFilter: ["aria-label"] };
  observer.observe(root, { subtree: true, ...kinds });
  return () => {
    observer.disconnect();
    visit(root, (text) => {
      const { ours, theirs } = written.get(text) ?? {};
      if (ours !== undefined && text.nodeValue === theirs) text.nodeValue = ours;
    });
  };
}

/** @param {HTMLElement} root */
export function followNotation(root) {
  effect(() => {
    const table = notation.value;
    const isOurs = !Object.keys(table).length;
    rewordPensWith(isOurs ? undefined : (text) => inNotation(text, table));
    return isOurs ? undefined : followText(root, table);
  });
}
