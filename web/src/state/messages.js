/**
 * Messages for the user, one for each topic. Each stands beside the control that was last used,
 * since that is where the user is looking, and goes at their next step unless it is `lasting`.
 */

import { signal } from "@preact/signals";

/**
 * @typedef {object} Message
 * @property {string} text
 * @property {string} at the name of a `Beside`; with none such on the page, it stands at the top
 * @property {string} [field] the id of a field that shows it itself
 * @property {{label: string, run: () => void}} [action]
 * @property {boolean} [lasting]
 * @property {boolean} [staysBehind] whether it stays on the page when a dialog covers that
 * @property {string} [copy] text for the user to copy
 * @property {string} [fault] a traceback
 * @property {string} [image] a picture for the user to save, as a data URL
 */

export const messages = signal(/** @type {Record<string, Message>} */ ({}));

/** The `data-place` round the control that was last used. */
let used = "";
export const lastUsed = () => used;
/** For a change that no control on the page made. */
export const forgetControl = () => (used = "");
for (const type of ["pointerdown", "click", "keydown", "input", "change", "drop"]) {
  /** @param {Event} event */
  const note = ({ target }) => {
    used =
      (target instanceof Element && target.closest("[data-place]")?.getAttribute("data-place")) ||
      "";
  };
  addEventListener(type, note, true);
}

/** Shows a message in place of the last one on its topic.
 * @param {string} topic @param {string} text none dismisses it @param {Partial<Message>} [more] */
export function showMessage(topic, text, more) {
  if (text) messages.value = { ...messages.peek(), [topic]: { text, at: used, ...more } };
  else dismiss(topic);
}

/** @type {(() => void)[] | undefined} */
let held;
addEventListener("mousedown", () => (held ??= []), true);
/** @param {MouseEvent} event */
function release({ buttons }) {
  if (buttons) return;
  for (const run of held ?? []) setTimeout(run);
  held = undefined;
}
// A list that drops down keeps its mouseup to itself.
addEventListener("mouseup", release, true);
addEventListener("mousemove", release, true);

/** A message that appeared during a press would push the button from under it. @param {() => void} run */
export const afterPress = (run) => void (held ? held.push(run) : run());

/** For whatever the user has just discarded. @param {string} topic @param {string} text @param {() => void} run */
export const offerBack = (topic, text, run) =>
  showMessage(topic, text, { action: { label: "Bring it back", run } });

/** @param {string} topic */
export function dismiss(topic) {
  const { [topic]: old, ...rest } = messages.peek();
  if (old) messages.value = rest;
}

export function dismissPassing() {
  for (const [topic, { lasting }] of Object.entries(messages.peek())) if (!lasting) dismiss(topic);
}

/** The next text for a screen reader to announce. */
export const announcement = signal("");
