/** Messages for the user that stay until they are dismissed or replaced, one for each topic. */

import { signal } from "@preact/signals";

/** @typedef {{lines: string[], action?: {label: string, run: () => void}}} Message */

export const messages = signal(/** @type {Record<string, Message>} */ ({}));

/** @param {string} topic @param {string | string[]} text @param {Message["action"]} [action] */
export function tell(topic, text, action) {
  const lines = [text].flat();
  if (lines.length) messages.value = { ...messages.peek(), [topic]: { lines, action } };
  else dismiss(topic);
}

/** @param {string} topic */
export function dismiss(topic) {
  const { [topic]: old, ...rest } = messages.peek();
  if (old) messages.value = rest;
}

/** What a screen reader is told next. */
export const announcement = signal("");
