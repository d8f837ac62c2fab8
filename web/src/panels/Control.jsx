/** The control for one setting, made from its declaration. */

import { useRef } from "preact/hooks";
import { clamp, number } from "../format.js";
import { SETTINGS } from "../state/catalogue.js";
import { isLocked } from "../state/lesson.js";
import { nearestAllowed } from "../state/link.js";
import { changes, endGesture } from "../state/place.js";
import { change, offered, replaceChanges, setting } from "../state/settings.js";
import { Select } from "../widgets/fields.jsx";
import { Beside } from "../widgets/Messages.jsx";
import { NumberField } from "../widgets/NumberField.jsx";
import { Slider } from "../widgets/Slider.jsx";
import { Term } from "../widgets/Term.jsx";
import { spot } from "./spotlight.js";

/** Steps for each factor of ten on a logarithmic slider. */
const NOTCHES = 20;

/** @param {{spec: Setting, value: number, disabled: boolean}} props */
function Scale({ spec, value, disabled }) {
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
    <Slider
      aria-label={`${spec.label} slider`}
      aria-valuetext={number(value)}
      disabled={disabled}
      min={place(low)}
      max={top}
      step={step || 1}
      value={!step && value === high && !spec.infinite ? top : clamp(place(value), place(low), top)}
      onSlide={(at) => change({ [key]: amount(at) }, { ongoing: true })}
      onRelease={endGesture}
    />
  );
}

/** @param {{spec: Setting, value: number, disabled: boolean}} props */
function Amount({ spec, value, disabled }) {
  const { key, label } = spec;
  /** All the settings from before this spell of typing. */
  const before = useRef(/** @type {Settings | undefined} */ (undefined));

  /** @param {number} typed */
  function tryOut(typed) {
    if (nearestAllowed(spec, typed) !== typed) return;
    before.current ??= changes.peek();
    change({ [key]: typed }, { ongoing: true });
  }

  function takeBack() {
    if (before.current) replaceChanges(before.current);
    before.current = undefined;
  }

  /** @param {number} typed */
  function commit(typed) {
    const allowed = nearestAllowed(spec, typed);
    const range = `${spec.kind === "integer" ? "whole numbers " : ""}from ${number(spec.low)} to ${spec.high.toLocaleString("en")}`;
    before.current = undefined;
    change({ [key]: allowed });
    return allowed !== typed && `${label} takes ${range}, so it was set to ${allowed}.`;
  }

  return (
    <>
      {spec.control === "draw" ? (
        <button
          type="button"
          hidden={disabled && value > 99_999}
          disabled={disabled}
          onClick={() => commit((value + 1) % (spec.high + 1))}
        >
          New draw
        </button>
      ) : (
        <Scale spec={spec} value={value} disabled={disabled} />
      )}
      <NumberField
        name={key}
        label={label}
        value={value}
        disabled={disabled}
        whole={spec.kind === "integer"}
        infinite={spec.infinite}
        onType={tryOut}
        onRefuse={takeBack}
        onBlur={() => {
          before.current = undefined;
          endGesture();
        }}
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
    <div data-place={name} {...spot(name, "control")}>
      <Term help={spec.help}>{spec.label}</Term>
      {spec.kind === "choice" && (
        <Select
          bare
          name={name}
          label={spec.label}
          value={value}
          options={offered(name)}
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
      <Beside name={name} />
    </div>
  );
}
