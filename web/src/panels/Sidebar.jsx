/** The controls for the data and the model. Only those that have an effect are shown. */

import { circle, triangle } from "../draw/marks.js";
import { applies, SETTINGS, THUMBNAILS } from "../state/catalogue.js";
import { isHidden, isLocked, spotlight } from "../state/lesson.js";
import { isCurrent, snapshot } from "../state/live.js";
import { endGesture } from "../state/place.js";
import { dialog, projector } from "../state/screen.js";
import { change, setting, shelvedTable } from "../state/settings.js";
import { Formula } from "../widgets/Formula.jsx";
import { Term } from "../widgets/Term.jsx";
import { Control } from "./Control.jsx";
import { spot } from "./spotlight.js";

const DATA = ["n", "noise", "label_noise", "test_share", "seed", "standardize"];
const MODEL = ["gamma", "degree", "coef0", "C", "solver"];
/** @type {Record<string, string>} */
const GLYPHS = {
  blank: "M25 78l4-18 38-38 14 14-38 38zM59 30l14 14",
  table: "M18 24h64v54H18zM18 42h64M18 60h64M42 24v54",
};

/** @param {string} key */
const shows = (key) =>
  !isHidden(key) && applies(key, { kernel: setting("kernel"), dataset: setting("dataset") });

/** @param {{dataset: string}} props */
function Thumbnail({ dataset }) {
  /** @param {number} side @param {typeof circle} mark */
  const dots = (side, mark) =>
    THUMBNAILS[dataset]
      ?.map(([x, y, label]) => (label === side ? mark(10 + 0.8 * x, 90 - 0.8 * y, 4.5) : ""))
      .join("");
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path class="glyph" d={GLYPHS[dataset]} />
      <path class="negative" d={dots(-1, circle)} />
      <path class="positive" d={dots(1, triangle)} />
    </svg>
  );
}

function Datasets() {
  const current = setting("dataset");
  const { table, ...builtIn } = SETTINGS.dataset.choices;
  const choices =
    current === "table" || shelvedTable.value ? { ...builtIn, table: "Table" } : builtIn;
  /** @param {string} dataset */
  const choose = (dataset) =>
    change(dataset === "table" ? { dataset, table: shelvedTable.value } : { dataset });
  return (
    <fieldset aria-label="Dataset" disabled={isLocked("dataset")} {...spot("dataset", "datasets")}>
      {Object.entries(choices).map(([dataset, label]) => (
        <label key={dataset}>
          <input
            type="radio"
            name="dataset"
            value={dataset}
            checked={dataset === current}
            onChange={() => choose(dataset)}
          />
          <Thumbnail dataset={dataset} />
          {label}
        </label>
      ))}
      <button type="button" onClick={() => (dialog.value = "table")}>
        <Thumbnail dataset="table" />
        {table}
      </button>
    </fieldset>
  );
}

/** The formula, with the spot marked where Python found fault with it. */
function FormulaError() {
  const shown = snapshot.value;
  if (!shown?.problem || shown.position === undefined) return null;
  const [letters, at] = [[...shown.settings.formula], shown.position];
  return (
    <div id="formula-error" class={isCurrent.value ? "problem" : "problem stale"}>
      <code>
        {letters.slice(0, at).join("")}
        <mark>{letters[at] ?? " "}</mark>
        {letters.slice(at + 1).join("")}
      </code>
      {shown.problem}
    </div>
  );
}

function FormulaBox() {
  const { label, help, high } = SETTINGS.formula;
  return (
    <div {...spot("formula", "formula-box")}>
      <Term help={help}>{label}</Term>
      <textarea
        name="formula"
        aria-label="Kernel formula"
        aria-describedby="formula-error"
        rows={2}
        maxLength={high}
        spellcheck={false}
        autocapitalize="off"
        disabled={isLocked("formula")}
        value={setting("formula")}
        onInput={(event) => change({ formula: event.currentTarget.value }, true)}
        onChange={endGesture}
      />
      <FormulaError />
      <p class="note">
        Such as <code>(dot(x, z) + c)^d</code>
      </p>
    </div>
  );
}

function Credit() {
  const credit = snapshot.value?.points?.credit;
  return credit ? <p class="note">{credit}</p> : null;
}

export function Sidebar() {
  const kernel = setting("kernel");
  const pointedAt = ["dataset", ...DATA].includes(spotlight.value);
  return (
    <section class="sidebar" aria-label="Controls">
      <details open={!projector.value || pointedAt}>
        <summary>Data</summary>
        {!isHidden("dataset") && <Datasets />}
        {DATA.filter(shows).map((key) => (
          <Control key={key} name={key} />
        ))}
        <Credit />
      </details>
      <details open>
        <summary>Model</summary>
        {!isHidden("kernel") && <Control name="kernel" />}
        {shows("formula") && <FormulaBox />}
        {!isHidden("kernel") && kernel in FORMULAS && <Formula name={kernel} />}
        {MODEL.filter(shows).map((key) => (
          <Control key={key} name={key} />
        ))}
      </details>
    </section>
  );
}
