/** What to take from a table: its inputs, and the classes or the number to predict. */

import { tableChoice } from "../files/table.js";
import { number } from "../format.js";
import { Select } from "../widgets/fields.jsx";

/** @typedef {{preview: Preview, now: Columns}} Choosing */

/** @param {Columns} choice */
const choose = (choice) => (tableChoice.value = choice);

/** @param {Choosing} props */
function Classes({ preview, now }) {
  const classes = preview.classes.map(({ name, count }) => [name, `${name} (${number(count)})`]);
  const [negative, positive] = now.classes ?? [];
  if (!positive) return null;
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
        value={positive}
        options={classes}
        onChange={(name) =>
          choose({ ...now, classes: [name === negative ? positive : negative, name] })
        }
      />
    </>
  );
}

/** The picture keeps its axes: what was up it becomes the number, and the other way round.
 * @param {Columns} now @param {Columns["target"]} target @returns {Columns} */
function retargeted({ inputs = [], label, classes, ...rest }, target) {
  if (target === "none")
    return { ...rest, target, label: "", inputs: rest.target === "numbers" ? [] : inputs };
  if (target === "numbers")
    return inputs.length === 2
      ? { ...rest, target, inputs: inputs.slice(0, 1), label: inputs[1] }
      : { ...rest, target, inputs };
  return rest.target === "classes" ? { ...rest, target, inputs } : { ...rest, target };
}

/** @param {Choosing} props */
export function Choices({ preview, now }) {
  const { inputs = [], label, target } = now;
  const columns = preview.columns.map(({ name }) => [name, name]);
  /** @param {string | undefined} name */
  const options = (name) => (name ? columns : [["", "Choose…"], ...columns]);

  /** A column that is in use swaps places. @param {number} place -1 for the label @param {string} name */
  function put(place, name) {
    const all = [label, ...inputs];
    const next = all.map((other) => (other === name ? all[place + 1] : other));
    next[place + 1] = name || undefined;
    const [predicted, ...rest] = next;
    const classes = predicted === label ? now.classes : undefined;
    choose({ ...now, inputs: rest.filter((one) => one !== undefined), label: predicted, classes });
  }

  const isNumber = target === "numbers";
  return (
    <>
      <div class="row">
        <Select
          label="Predict"
          value={target ?? "classes"}
          options={{ classes: "A class", numbers: "A number", none: "Nothing (PCA)" }}
          onChange={(kind) => choose(retargeted(now, /** @type {Columns["target"]} */ (kind)))}
        />
        {target !== "none" && (
          <Select
            label={isNumber ? "Number" : "Label"}
            value={label ?? ""}
            options={options(label)}
            onChange={(name) => put(-1, name)}
          />
        )}
        <Classes preview={preview} now={now} />
      </div>
      <div class="row">
        <Select
          label="Across"
          value={inputs[0] ?? ""}
          options={options(inputs[0])}
          onChange={(name) => put(0, name)}
        />
        {!isNumber && inputs.length > 0 && (
          <Select
            label="Up"
            value={inputs[1] ?? ""}
            options={[...columns, ["", "Nothing: one input"]]}
            onChange={(name) => put(1, name)}
          />
        )}
      </div>
    </>
  );
}
