/** What to take from a table: its inputs, and the classes or the number to predict. */

import { useRef } from "preact/hooks";
import { tableChoice } from "../../files/table.js";
import { number, plural } from "../../format.js";
import { Check, Select } from "../../widgets/fields.jsx";

/** @typedef {{preview: Preview, now: Columns}} Choosing */

const MAX_CANDIDATES = 12; // any other column can be chosen as the label

/** @param {Columns} choice */
const choose = (choice) => (tableChoice.value = choice);

/** @param {Preview} preview @param {string | undefined} name */
const kindOf = (preview, name) => preview.columns.find((one) => one.name === name)?.kind;

/** @param {ClassCount} one */
const counted = ({ name, count }) => `${name} (${number(count)})`;

/** Which of two classes is the negative one, and which the positive. @param {Choosing} props */
function TwoClasses({ preview, now }) {
  if (now.classes?.length !== 2) return null;
  const classes = preview.classes.map((one) => [one.name, counted(one)]);
  const [negative, positive] = now.classes;
  const another = negative ?? classes.find(([other]) => other !== positive)?.[0];
  return (
    <>
      <Select
        label="Blue circles"
        value={negative ?? ""}
        options={[...classes, ["", "All the rest"]]}
        onChange={(name) =>
          choose({ ...now, classes: [name || undefined, name === positive ? another : positive] })
        }
      />
      <Select
        label="Orange triangles"
        value={positive ?? ""}
        options={classes}
        onChange={(name) =>
          choose({ ...now, classes: [name === negative ? positive : negative, name] })
        }
      />
    </>
  );
}

/** Which of many classes to keep. One alone is set against the rest. @param {Choosing} props */
function ManyClasses({ preview, now }) {
  if (preview.classes.length < 3) return null;
  const names = preview.classes.map(({ name }) => name);
  const chosen = names.filter((name) => now.classes?.includes(name));
  /** @param {string} name @param {boolean} on */
  function tick(name, on) {
    const classes = names.filter((one) => (one === name ? on : chosen.includes(one)));
    choose({ ...now, classes });
  }
  return (
    <details class="more-inputs" open={names.length > preview.max_classes || undefined}>
      <summary>
        Classes (
        {chosen.length === 1 ? "1 against the rest" : `${chosen.length} of ${names.length}`})
      </summary>
      <fieldset aria-label="Classes">
        {preview.classes.map((one) => (
          <Check
            key={one.name}
            checked={chosen.includes(one.name)}
            disabled={chosen.length === (chosen.includes(one.name) ? 1 : preview.max_classes)}
            onChange={(on) => tick(one.name, on)}
          >
            {counted(one)}
          </Check>
        ))}
      </fieldset>
    </details>
  );
}

/** Predict another column. If all columns were in use, all the others still are.
 * @param {Columns} now @param {string | undefined} label @returns {Columns} */
function relabelled({ inputs = [], classes, ...rest }, label) {
  return { ...rest, label, inputs: rest.every ? [] : inputs.filter((name) => name !== label) };
}

/** The number to predict starts as the last column of numbers.
 * @param {Choosing} choosing @param {Columns["target"]} target @returns {Columns} */
function retargeted({ preview, now }, target) {
  const last = preview.columns.filter(({ kind }) => kind === "number").at(-1)?.name;
  if (target === "numbers") return { ...relabelled(now, last), target };
  if (now.classes?.length) return { ...now, target };
  return { ...relabelled({ ...now, every: true }, undefined), target };
}

/** Any number of inputs. The model sees them all, and the picture two at a time.
 * @param {Choosing} props */
function Inputs({ preview, now }) {
  const { inputs = [], label } = now;
  const usable = preview.columns.filter(
    ({ name, kind }) => name !== label && kind !== "text" && kind !== "empty",
  );
  const drawn = now.target === "numbers" ? 1 : 2;
  if (usable.length <= drawn || !inputs.length) return null;
  /** @param {string[]} names */
  const only = (names) => choose({ ...now, inputs: names, every: false });
  return (
    <details class="more-inputs">
      <summary>Inputs ({plural(inputs.length, "column")} chosen)</summary>
      <div class="row">
        <button type="button" onClick={() => choose({ ...now, every: true })}>
          Every column
        </button>
        <button
          type="button"
          disabled={inputs.length <= drawn}
          onClick={() => only(inputs.slice(0, drawn))}
        >
          Only the {drawn > 1 ? "two that are" : "one that is"} drawn
        </button>
      </div>
      <fieldset aria-label="Inputs">
        {usable.map(({ name, kind }) => (
          <Check
            key={name}
            checked={inputs.includes(name)}
            disabled={inputs.length === 1 && inputs[0] === name}
            onChange={(on) => only(on ? [...inputs, name] : inputs.filter((one) => one !== name))}
          >
            {name}
            {kind !== "number" && <span class="soft"> ({kind})</span>}
          </Check>
        ))}
      </fieldset>
    </details>
  );
}

/** Asks what to predict, where the table does not show it.
 * @param {{candidates: Candidate[], now: Columns}} props */
export function TargetQuestion({ candidates, now }) {
  const group = useRef(/** @type {HTMLFieldSetElement | null} */ (null));
  const labels = candidates.filter(({ target }) => target === "classes").slice(0, MAX_CANDIDATES);
  const numbers = candidates.filter(({ target }) => target === "numbers");
  /** @param {Candidate} candidate */
  function answer({ label, target }) {
    // The question is about to be removed, so the focus moves first.
    group.current?.closest("dialog")?.querySelector("select")?.focus();
    choose({ ...relabelled(now, label), target });
  }
  return (
    <fieldset class="target-question" ref={group}>
      <legend>Which column is to be predicted?</legend>
      <div class="row">
        {labels.map((one) => (
          <button key={one.label} type="button" onClick={() => answer(one)}>
            {one.label}
          </button>
        ))}
        {numbers.length > 0 && (
          <Select
            bare
            label="A number to predict"
            value=""
            options={[["", "A number…"], ...numbers.map(({ label }) => [label, label])]}
            onChange={(label) => answer({ label, target: "numbers" })}
          />
        )}
      </div>
    </fieldset>
  );
}

/** How the file is read. Either choice changes what its columns are, so the rest starts again.
 * @param {{proposed: Proposal | undefined, now: Columns}} props */
export function Reading({ proposed, now: { sheet, header } }) {
  const { sheets = [], preview } = proposed ?? {};
  const hasHeader = header ?? preview?.has_header;
  return (
    <div class="row">
      {sheets.length > 1 && (
        <Select
          label="Sheet"
          value={sheet ?? ""}
          options={sheets.map((name) => [name, name])}
          onChange={(name) => choose({ sheet: name })}
        />
      )}
      {hasHeader !== undefined && (
        <Check checked={hasHeader} onChange={(on) => choose({ sheet, header: on })}>
          The first row names the columns
        </Check>
      )}
    </div>
  );
}

/** @param {Choosing} props */
export function Choices({ preview, now }) {
  const { inputs = [], label, target } = now;
  const columns = preview.columns.map(({ name }) => [name, name]);
  const others = columns.filter(([name]) => name !== label);

  /** Draw a column across (0) or up (1). One that is an input already swaps places.
   * @param {number} place @param {string} name none leaves only the inputs before it */
  function draw(place, name) {
    const next = inputs.map((other) => (other === name ? inputs[place] : other));
    next[place] = name;
    // Strings stand alone. A column that was no input takes the place of one, unless all are used.
    if (kindOf(preview, name) === "text") choose({ ...now, inputs: [name], every: false });
    else if (!name) choose({ ...now, inputs: inputs.slice(0, place), every: false });
    else choose({ ...now, inputs: next.filter(Boolean) });
  }

  const hasStrings = inputs.length === 1 && kindOf(preview, inputs[0]) === "text";
  const isNumber = target === "numbers";
  const noLabel = target === "none" ? [["", "None"]] : label ? [] : [["", "Choose…"]];
  return (
    <>
      <div class="row">
        <Select
          label="Predict"
          value={target ?? "classes"}
          options={{ classes: "A class", numbers: "A number", none: "Nothing (PCA)" }}
          onChange={(kind) =>
            choose(retargeted({ preview, now }, /** @type {Columns["target"]} */ (kind)))
          }
        />
        <Select
          label={isNumber ? "Number" : "Label"}
          value={label ?? ""}
          options={[...noLabel, ...columns]}
          onChange={(name) => choose(relabelled(now, name))}
        />
        <TwoClasses preview={preview} now={now} />
      </div>
      <ManyClasses preview={preview} now={now} />
      {(label || inputs.length > 0) && (
        <div class="row">
          <Select
            label={hasStrings ? "Strings" : "Across"}
            value={inputs[0] ?? ""}
            options={inputs[0] ? others : [["", "Choose…"], ...others]}
            onChange={(name) => draw(0, name)}
          />
          {!isNumber && !hasStrings && inputs.length > 0 && (
            <Select
              label="Up"
              value={inputs[1] ?? ""}
              options={[...others, ["", "Nothing: one input"]]}
              onChange={(name) => draw(1, name)}
            />
          )}
        </div>
      )}
      {!hasStrings && <Inputs preview={preview} now={now} />}
    </>
  );
}
