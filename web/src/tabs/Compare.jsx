/** A pinned model beside the live one, and a map of cross-validated accuracy. */

import { useLayoutEffect } from "preact/hooks";
import { number, percent } from "../format.js";
import { describeKernel } from "../panels/describe.js";
import { InputPlot } from "../panels/InputPlot.jsx";
import { READOUTS, relevant } from "../state/catalogue.js";
import { isLocked } from "../state/lesson.js";
import { snapshot } from "../state/live.js";
import { pinned } from "../state/screen.js";
import { change, settings } from "../state/settings.js";
import { Problem, Row, Table, Working } from "../widgets/fields.jsx";
import { useTask } from "../widgets/task.js";

const COMPARED = ["support_vectors", "margin", "train_accuracy", "test_accuracy"];

function Pinning() {
  const [kept, live] = [pinned.value, snapshot.value];
  const both = Object.entries({ Pinned: kept, Live: live });
  return (
    <div>
      <div class="row">
        <h3>Two models, side by side</h3>
        <button type="button" disabled={!live?.model} onClick={() => (pinned.value = live)}>
          Pin the live model
        </button>
        {kept && (
          <button type="button" onClick={() => (pinned.value = undefined)}>
            Unpin
          </button>
        )}
      </div>
      <div class="pair">
        {both.map(([name, shown]) => (
          <figure key={name}>
            <div class="figure short">
              {shown?.points ? (
                <InputPlot
                  bare
                  label={name}
                  picture={{ points: shown.points, model: shown.model }}
                />
              ) : (
                <p class="placeholder">Pin the model, then change something.</p>
              )}
            </div>
            <figcaption>
              <strong>{name}</strong> {shown && describeKernel(shown.settings)}
            </figcaption>
          </figure>
        ))}
      </div>
      {kept && (
        <Table
          label="Both models’ readouts"
          head={["Model", ...COMPARED.map((name) => READOUTS[name].label)]}
        >
          {both.map(([name, shown]) => (
            <Row
              key={name}
              head={name}
              cells={COMPARED.map((readout) => shown?.model?.readouts[readout].text ?? "–")}
            />
          ))}
        </Table>
      )}
      {kept && (
        <p class="soft">
          Margins under different kernels, or different gammas, cannot be compared.
        </p>
      )}
    </div>
  );
}

/** @param {{map: {key?: string, columns: number[], rows: number[], scores: (number | undefined)[], folds: number, used: number, total: number}}} props */
function AccuracyMap({ map: { key, columns, rows, scores, folds, used, total } }) {
  const known = scores.filter((score) => score !== undefined);
  const [worst, best] = [Math.min(...known), Math.max(...known)];
  /** @param {number} C @param {number} across @param {number | undefined} score */
  function cell(C, across, score) {
    if (score === undefined) return "·";
    const values = { C, ...(key && { [key]: across }) };
    const entries = Object.entries(values);
    return (
      <button
        type="button"
        class="cell"
        style={{ "--heat": `${Math.round(45 * ((score - worst) / (best - worst) || 0) ** 2)}%` }}
        aria-label={`${number(100 * score, 2)}${score === best ? "★" : ""} per cent at ${entries.map((entry) => entry.join(" = ")).join(", ")}`}
        aria-pressed={entries.every(([name, value]) => settings.value[name] === value)}
        disabled={entries.some(([name]) => isLocked(name))}
        onClick={() => change(values)}
      >
        {number(100 * score, 2)}
        {score === best && "★"}
      </button>
    );
  }
  return (
    <div class="map">
      <Table
        label="Cross-validated accuracy"
        head={[
          key ? `C \\ ${key}` : "C",
          ...columns.map((value) => (key ? number(value) : "Accuracy")),
        ]}
      >
        {rows.map((C, row) => (
          <Row
            key={C}
            head={number(C)}
            cells={columns.map((across, k) => cell(C, across, scores[row * columns.length + k]))}
          />
        ))}
      </Table>
      <p class="soft">
        Per cent right in {folds}-fold cross-validation on{" "}
        {used < total ? `a sample of ${used} of the ${number(total)}` : `the ${total}`} training
        points.
        {known.length > 0 && ` ★ is the best, ${percent(best)}.`} Click a cell to load it.
      </p>
    </div>
  );
}

function Search() {
  const task = useTask("search");
  const { C, gamma, solver, ...fixed } = relevant(settings.value, "data", "model");
  // The map stays while its own cells are loaded, and goes when anything else changes.
  useLayoutEffect(() => task.stop(true), [JSON.stringify(gamma ? fixed : { ...fixed, degree: 0 })]);
  const map = task.progress ?? task.result;
  return (
    <div>
      <div class="row">
        <h3>Search C and gamma</h3>
        <button
          type="button"
          onClick={() =>
            task.busy ? task.stop() : task.run({ type: "tab.search", settings: fixed })
          }
        >
          {task.busy ? "Cancel" : "Fill in the map"}
        </button>
        {task.busy && (
          <Working
            label="Cross-validating"
            progress={{ share: map ? map.scores.length / map.rows.length / map.columns.length : 0 }}
          />
        )}
      </div>
      <Problem text={task.error} />
      {map ? (
        <AccuracyMap map={map} />
      ) : (
        <p class="soft">
          Each cell trains on four fifths of the training points and is scored on the rest, five
          times over. The test points play no part.
        </p>
      )}
    </div>
  );
}

export function Compare() {
  return (
    <div class="columns halves">
      <Pinning />
      <Search />
    </div>
  );
}
