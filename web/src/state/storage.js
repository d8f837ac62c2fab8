/** Local storage that may be full or blocked. What cannot be stored is kept until the page closes. */

import { dismiss, tell } from "./messages.js";

/** The version of everything stored. A later format takes a new prefix and reads this one too. */
const PREFIX = "kernellab.v1.";
/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} key @returns {any} undefined where there is nothing readable */
export function load(key) {
  try {
    const text = unsaved.has(key) ? unsaved.get(key) : localStorage.getItem(PREFIX + key);
    return JSON.parse(text ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

function flush() {
  try {
    for (const [key, text] of unsaved) {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    }
    dismiss("storage");
  } catch {
    const text =
      "This browser’s storage is full or blocked, so your work lasts only until you close or " +
      "reload this page. Download your answers before you do.";
    tell("storage", text, { label: "Retry", run: flush });
  }
}

/** @param {string} key @param {unknown} value undefined removes it */
export function save(key, value) {
  const text = JSON.stringify(value, (_key, item) => (item === Infinity ? "inf" : item));
  unsaved.set(key, text ?? null);
  flush();
}
