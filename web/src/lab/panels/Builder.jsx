/** Where a kernel is built from parts, with + and ×. */

import { number } from "../../format.js";
import { readParts, writeParts } from "../../rules/parts.js";
import { LIMITS, PART_WEIGHT, PARTS, SETTINGS } from "../../state/catalogue.js";
import { isLocked } from "../../state/lesson.js";
import { nearestAllowed } from "../../state/link.js";
import { change, setting } from "../../state/settings.js";
import { Select } from "../../widgets/fields.jsx";
import { RemoveButton } from "../../widgets/Icon.jsx";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { NumberField } from "../../widgets/NumberField.jsx";
import { SettingSlider } from "./Control.jsx";
import { spotlightProps } from "./spotlight.js";

/** @import { Factor, Term } from "../../rules/parts.js" */
/** @template T @typedef {(next: T, ongoing?: boolean) => void} Put */

/** @param {string} name @returns {Factor} */
const newFactor = (name) => ({ name, values: PARTS[name].settings.map((one) => one.default) });

/** @param {{spec: Setting, of: string, value: number, put: Put<number>}} props */
function NumberRow({ spec, of, value, put }) {
  const label = `${spec.label} of ${of}`;
  /** @param {number} typed */
  function commit(typed) {
    const allowed = nearestAllowed(spec, typed);
    put(allowed);
    return allowed !== typed && `${spec.label} runs from ${spec.low} to ${number(spec.high)}.`;
  }
  return (
    <div class="control">
      <span>{spec.label}</span>
      <SettingSlider spec={{ ...spec, label }} value={value} slide={(next) => put(next, true)} />
      <NumberField label={label} value={value} whole={spec.kind === "integer"} onCommit={commit} />
    </div>
  );
}

/** @param {{factor: Factor, sign: string, title: string, put: Put<Factor>, remove?: () => void}} props */
function PartRows({ factor: { name, values }, sign, title, put, remove }) {
  return (
    <>
      <div class="part-name">
        <strong aria-hidden="true">{sign}</strong>
        <Select
          bare
          label={title}
          value={name}
          options={Object.entries(PARTS).map(([key, { label }]) => [key, label])}
          onChange={(next) => put(newFactor(next))}
        />
        {remove && <RemoveButton label={`Remove ${title}`} onClick={remove} />}
      </div>
      {PARTS[name].settings.map((spec, k) => (
        <NumberRow
          key={spec.key}
          spec={spec}
          of={title}
          value={values[k]}
          put={(value, ongoing) => put({ name, values: values.with(k, value) }, ongoing)}
        />
      ))}
    </>
  );
}

/** @param {{term: Term, place: number, count: number, put: Put<Term | undefined>}} props
 * `count` is of the parts in all the terms */
function TermRows({ term, place, count, put }) {
  const { weight, factors } = term;
  /** @param {Factor[]} next @param {boolean} [ongoing] */
  const putFactors = (next, ongoing) =>
    put(next.length ? { weight, factors: next } : undefined, ongoing);
  return (
    <li>
      {factors.map((factor, k) => (
        <PartRows
          key={k}
          factor={factor}
          sign={k ? "×" : place > 1 ? "+" : ""}
          title={`part ${place}${factors.length > 1 ? "abcdef"[k] : ""}`}
          put={(next, ongoing) => putFactors(factors.with(k, next), ongoing)}
          remove={count > 1 ? () => putFactors(factors.toSpliced(k, 1)) : undefined}
        />
      ))}
      {!factors.length && (
        <div class="part-name">
          <strong aria-hidden="true">{place > 1 && "+"}</strong>
          <span>A constant</span>
          {count > 1 && (
            <RemoveButton label={`Remove part ${place}`} onClick={() => put(undefined)} />
          )}
        </div>
      )}
      <NumberRow
        spec={PART_WEIGHT}
        of={`part ${place}`}
        value={weight}
        put={(next, ongoing) => put({ weight: next, factors }, ongoing)}
      />
    </li>
  );
}

export function Builder() {
  const terms = readParts(setting("parts"), PARTS) ?? [];
  const count = terms.reduce((sum, { factors }) => sum + (factors.length || 1), 0);
  /** @type {Put<Term[]>} */
  const put = (next, ongoing) => change({ parts: writeParts(next) }, { ongoing });
  const last = terms.at(-1);
  const isFull = count >= LIMITS.parts;
  const add = () => put([...terms, { weight: 1, factors: [newFactor(last ? "periodic" : "rbf")] }]);
  const multiply = () =>
    last && put(terms.with(-1, { ...last, factors: [...last.factors, newFactor("linear")] }));
  return (
    <fieldset
      aria-label={SETTINGS.parts.label}
      disabled={isLocked("parts")}
      data-place="parts"
      data-list
      {...spotlightProps("parts", "builder")}
    >
      <ol>
        {terms.map((term, k) => (
          <TermRows
            key={k}
            term={term}
            place={k + 1}
            count={count}
            put={(next, ongoing) =>
              put(next ? terms.with(k, next) : terms.toSpliced(k, 1), ongoing)
            }
          />
        ))}
      </ol>
      <div class="row">
        <button type="button" class="add" disabled={isFull} onClick={add}>
          + Add a part
        </button>
        <button
          type="button"
          title="Multiply the last term by another kernel"
          disabled={isFull || !last}
          onClick={multiply}
        >
          × Multiply
        </button>
      </div>
      <MessageSlot name="parts" />
    </fieldset>
  );
}
