/** The control for one setting, made from its declaration. */

import { batch } from "@preact/signals";
import { scaleLinear } from "d3-scale";
import { useRef } from "preact/hooks";
import { clamp, number } from "../../format.js";
import { isLocked, shownChanges } from "../../state/lesson.js";
import { nearestAllowed } from "../../state/link.js";
import { endGesture, place } from "../../state/place.js";
import { change, declaration, offered, replaceChanges, setting } from "../../state/settings.js";
import { Select } from "../../widgets/fields.jsx";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { NumberField } from "../../widgets/NumberField.jsx";
import { Slider } from "../../widgets/Slider.jsx";
import { Term } from "../../widgets/Term.jsx";
import { spotlightProps } from "./spotlight.js";

/** What a slider covers, where that depends on the data. A typed number may lie beyond it.
 * @typedef {Pick<Setting, "low" | "high" | "step">} Range */

/** Steps for each factor of ten on a logarithmic slider. */
const NOTCHES = 20;

/** Round ends that hold two numbers, with a hundred steps or more between.
 * @param {number} from @param {number} to @returns {Range} */
export function roundRange(from, to) {
  const [low, high] = scaleLinear([from, to > from ? to : from + 1], [])
    .nice()
    .domain();
  return { low, high, step: Number(`1e${Math.floor(Math.log10((high - low) / 100))}`) };
}

/** A setting's slider. Without a step it is logarithmic, and may end in infinity.
 * @param {{spec: Setting, value: number, disabled?: boolean, slide: (value: number) => void}} props */
export function SettingSlider({ spec, value, disabled, slide }) {
  const { low, high, step } = spec;
  // Small whole numbers are too far apart for fine notches: a key press would round back.
  const notches = spec.kind === "integer" ? 8 : NOTCHES;
  /** @param {number} amount */
  const notch = (amount) => (step ? amount : Math.round(notches * Math.log10(amount)));
  const top = notch(high) + (step ? 0 : 1);
  /** @param {number} at */
  function amount(at) {
    if (step) return at;
    const rounded = Number((10 ** (at / notches)).toPrecision(2));
    return nearestAllowed(spec, at === top ? Infinity : rounded);
  }
  return (
    <Slider
      aria-label={`${spec.label} slider`}
      aria-valuetext={number(value)}
      disabled={disabled}
      min={notch(low)}
      max={top}
      step={step || 1}
      value={!step && value === high && !spec.infinite ? top : clamp(notch(value), notch(low), top)}
      onSlide={(at) => slide(amount(at))}
      onRelease={endGesture}
    />
  );
}

/** @param {{spec: Setting, value: number, disabled: boolean, range?: Range}} props */
function NumberControl({ spec, value, disabled, range }) {
  const { key, label } = spec;
  /** All the settings from before the user began to type, and the place that the typing has led to. */
  const typing = useRef(/** @type {{before: Settings, reached: object} | undefined} */ (undefined));
  const before = () =>
    typing.current?.reached === place.peek() ? typing.current.before : undefined;

  /** Each number starts from the same settings, so the "0" of "0.25" costs no edits.
   * @param {number} typed @param {boolean} ongoing */
  function apply(typed, ongoing) {
    const from = before();
    const first = from ?? shownChanges.peek();
    batch(() => {
      if (from) replaceChanges(from, { ongoing: true });
      change({ [key]: typed }, { ongoing });
    });
    typing.current = ongoing ? { before: first, reached: place.peek() } : undefined;
  }

  /** @param {number} typed */
  function preview(typed) {
    if (nearestAllowed(spec, typed) === typed) apply(typed, true);
    return setting(key);
  }

  function revert() {
    const from = before();
    if (from) replaceChanges(from);
    typing.current = undefined;
  }

  /** @param {number} typed */
  function commit(typed) {
    const allowed = nearestAllowed(spec, typed);
    const range = `${spec.kind === "integer" ? "whole numbers " : ""}from ${number(spec.low)} to ${spec.high.toLocaleString("en")}`;
    apply(allowed, false);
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
        <SettingSlider
          spec={{ ...spec, ...range }}
          value={value}
          disabled={disabled}
          slide={(next) => change({ [key]: next }, { ongoing: true })}
        />
      )}
      <NumberField
        name={key}
        label={label}
        value={value}
        disabled={disabled}
        whole={spec.kind === "integer"}
        infinite={spec.infinite}
        onType={preview}
        onRefuse={revert}
        onBlur={() => {
          typing.current = undefined;
          endGesture();
        }}
        onCommit={commit}
      />
    </>
  );
}

/** @param {{name: string, set?: (value: any) => void, range?: Range}} props */
export function Control({ name, range, set = (next) => change({ [name]: next }) }) {
  const [spec, value, disabled] = [declaration(name), setting(name), isLocked(name)];
  return (
    <div data-place={name} {...spotlightProps(name, "control")}>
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
        <NumberControl spec={spec} value={value} disabled={disabled} range={range} />
      )}
      <MessageSlot name={name} />
    </div>
  );
}
