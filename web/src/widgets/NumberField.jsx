/** A typed number. It is a text field, so that decimal commas, "1e3" and "inf" all work. */

import { useId, useState } from "preact/hooks";
import { readNumber, whyNotNumber } from "../format.js";
import { afterPress, dismiss, messages, showMessage } from "../state/messages.js";
import { Message } from "./Messages.jsx";

/**
 * @typedef {object} Props
 * @property {number} value
 * @property {string} label
 * @property {(value: number) => unknown} onCommit a string that it returns is shown under the field
 * @property {(value: number) => number} [onType] is called with each number as it is typed, NaN too, and returns the value then in force
 * @property {() => void} [onRefuse] undoes all that `onType` did
 * @property {() => void} [onBlur]
 * @property {boolean} [whole]
 * @property {boolean} [infinite] whether infinity is a value
 * @property {string} [name]
 * @property {boolean} [disabled]
 */

/** A tiny number gets an exponent, since a narrow box would show only its zeros.
 * @param {number} value */
function written(value) {
  if (value === Infinity) return "inf";
  const rounded = Number(value.toPrecision(Math.abs(value) < 1000 ? 6 : 12));
  const isLong = Math.abs(rounded) < 0.001 && `${rounded}`.length > 6;
  return isLong ? rounded.toExponential() : `${rounded}`;
}

/** @param {Props} props */
export function NumberField(props) {
  const { value, label, onCommit, onType, onRefuse, whole, infinite, ...rest } = props;
  const [typed, setTyped] = useState({ text: "", over: NaN });
  const id = useId();
  const message = messages.value.typed?.field === id ? messages.value.typed : undefined;
  /** @param {string} text */
  const read = (text) => {
    const number = readNumber(text, whole);
    return Number.isFinite(number) || infinite ? number : NaN;
  };

  /** @param {string} text */
  function commit(text) {
    setTyped({ text: "", over: NaN });
    const isNumber = !Number.isNaN(read(text));
    if (!isNumber) onRefuse?.();
    const remark = isNumber ? onCommit(read(text)) : whyNotNumber(text);
    afterPress(() => showMessage("typed", typeof remark === "string" ? remark : "", { field: id }));
  }

  // What was typed stays only until something else changes the value.
  const isTyping = typed.over === value;
  return (
    <>
      <input
        type="text"
        class="number"
        style={whole ? undefined : { "--characters": written(value).length }}
        inputMode={whole ? "numeric" : "text"}
        autocomplete="off"
        aria-label={label}
        value={isTyping ? typed.text : written(value)}
        onInput={({ currentTarget: { value: text } }) => {
          dismiss("typed");
          // Rendering may lag behind the keys, so `value` may already be out of date.
          setTyped({ text, over: onType?.(read(text)) ?? value });
        }}
        onChange={(event) => commit(event.currentTarget.value)}
        // The browser reports no change for a text that ends as it began.
        onKeyUp={({ key }) => key === "Enter" && isTyping && commit(typed.text)}
        {...rest}
      />
      {message && (
        <div class="messages" role="alert">
          <Message topic="typed" message={message} />
        </div>
      )}
    </>
  );
}
