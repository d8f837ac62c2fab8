/** The control for one setting, made from its declaration. */

import { clamp, number } from "../format.js";
import { SETTINGS } from "../state/catalogue.js";
import { isLocked } from "../state/lesson.js";
import { nearestAllowed } from "../state/link.js";
import { tell } from "../state/messages.js";
import { endGesture } from "../state/place.js";
import { change, setting } from "../state/settings.js";
import { Select } from "../widgets/fields.jsx";
import { NumberField } from "../widgets/NumberField.jsx";
import { Term } from "../widgets/Term.jsx";
import { spot } from "./spotlight.js";

/** Steps for each factor of ten on a logarithmic slider. */
const NOTCHES = 20;

/** @param {{spec: Setting, value: number, disabled: boolean}} props */
function Slider({ spec, value, disabled }) {
  const { key, low, high, step } = spec;
  // Small whole numbers are too far apart for fine notches: a key press would round back.
  const notches = spec.kind === "integer" ? 8 : NOTCHES;
  /** @param {number} amount */
  const place = (amount) => (step ? amount : Math.round(notches * Math.log10(amount)));
  const top = place(high) + (step ? 0 : 1);
  /** @param {number} at */
  function amount(at) {
    if (step) return at;
    return nearestAllowed(
      spec,
      at === top ? Infinity : Number((10 ** (at / notches)).toPrecision(2)),
    );
  }
  return (
    <input
      type="range"
      aria-label={`${spec.label} slider`}
      aria-valuetext={number(value)}
      disabled={disabled}
      min={place(low)}
      max={top}
      step={step || 1}
      value={!step && value === high && !spec.infinite ? top : clamp(place(value), place(low), top)}
      onInput={(event) => change({ [key]: amount(Number(event.currentTarget.value)) }, true)}
      onChange={endGesture}
    />
  );
}

/** @param {{spec: Setting, value: number, disabled: boolean}} props */
function Amount({ spec, value, disabled }) {
  const { key, label } = spec;
  /** @param {number} typed */
  function commit(typed) {
    const allowed = nearestAllowed(spec, typed);
    const range = `${spec.kind === "integer" ? "whole numbers " : ""}from ${number(spec.low)} to ${spec.high.toLocaleString("en")}`;
    if (allowed !== typed) tell("typed", `${label} takes ${range}, so it was set to ${allowed}.`);
    change({ [key]: allowed });
  }
  return (
    <>
      {key === "seed" ? (
        <button
          type="button"
          hidden={disabled && value > 99_999}
          disabled={disabled}
          onClick={() => commit((value + 1) % (spec.high + 1))}
        >
          New draw
        </button>
      ) : (
        <Slider spec={spec} value={value} disabled={disabled} />
      )}
      <NumberField
        name={key}
        label={label}
        value={value}
        disabled={disabled}
        whole={spec.kind === "integer"}
        infinite={spec.infinite}
        onType={(typed) => nearestAllowed(spec, typed) === typed && change({ [key]: typed }, true)}
        onCommit={commit}
      />
    </>
  );
}

/** @param {{name: string}} props */
export function Control({ name }) {
  const [spec, value, disabled] = [SETTINGS[name], setting(name), isLocked(name)];
  /** @param {unknown} next */
  const set = (next) => change({ [name]: next });
  return (
    <div {...spot(name, "control")}>
      <Term help={spec.help}>{spec.label}</Term>
      {spec.kind === "choice" && (
        <Select
          bare
          name={name}
          label={spec.label}
          value={value}
          options={spec.choices}
          disabled={disabled}
          onChange={set}
        />
      )}
      {spec.kind === "switch" && (
        <input
          type="checkbox"
          name={name}
          aria-label={spec.label}
          checked={value}
          disabled={disabled}
          onChange={(event) => set(event.currentTarget.checked)}
        />
      )}
      {(spec.kind === "number" || spec.kind === "integer") && (
        <Amount spec={spec} value={value} disabled={disabled} />
      )}
    </div>
  );
}
