/** A typed number. It is a text field, so that decimal commas, "1e3" and "inf" all work. */

import { useState } from "preact/hooks";
import { readNumber, whyNotNumber } from "../format.js";
import { dismiss, tell } from "../state/messages.js";

/**
 * @typedef {object} Props
 * @property {number} value
 * @property {string} label
 * @property {(value: number) => void} onCommit
 * @property {(value: number) => void} [onType] called with each readable number on the way
 * @property {boolean} [whole]
 * @property {boolean} [infinite] whether infinity is a value
 * @property {string} [name]
 * @property {boolean} [disabled]
 */

/** @param {Props} props */
export function NumberField({ value, label, onCommit, onType, whole, infinite, ...rest }) {
  const [typed, setTyped] = useState({ text: "", over: NaN });
  /** @param {string} text */
  const read = (text) => {
    const number = readNumber(text, whole);
    return Number.isFinite(number) || infinite ? number : NaN;
  };
  // What was typed stays only while the value is the one it was typed over, or the one it gave.
  const isTyping =
    typed.over === value || (!Number.isNaN(typed.over) && read(typed.text) === value);
  const shown =
    value === Infinity ? "inf" : `${Number(value.toPrecision(Math.abs(value) < 1000 ? 6 : 12))}`;
  return (
    <input
      type="text"
      class="number"
      inputMode={whole ? "numeric" : "text"}
      autocomplete="off"
      aria-label={label}
      value={isTyping ? typed.text : shown}
      onInput={({ currentTarget: { value: text } }) => {
        setTyped({ text, over: value });
        if (!Number.isNaN(read(text))) onType?.(read(text));
      }}
      onChange={({ currentTarget: { value: text } }) => {
        setTyped({ text: "", over: NaN });
        dismiss("typed");
        if (Number.isNaN(read(text))) tell("typed", `${label}: ${whyNotNumber(text)}`);
        else onCommit(read(text));
      }}
      {...rest}
    />
  );
}
