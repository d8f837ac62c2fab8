/** Why this prediction: f at one spot, as the training points' contributions plus b. */

import { computed } from "@preact/signals";
import { hasClasses, isOnLine } from "../draw/graph.js";
import { number, plural, signed } from "../format.js";
import { className } from "../panels/describe.js";
import { settled } from "../state/live.js";
import { probe } from "../state/selection.js";
import { learner, setting } from "../state/settings.js";
import { Labelled, Problem, Row, Table } from "../widgets/fields.jsx";
import { ClassMark } from "../widgets/Icon.jsx";
import { NumberField } from "../widgets/NumberField.jsx";
import { query } from "../worker/query.js";
import { about, LinkedPlot, linkedRow, useAnnotations } from "./linked.jsx";

const LISTED = 6;

/** An SVM has a b even where it comes to 0. @param {number} b */
const hasOffset = (b) => b !== 0 || setting("learner") === "svm";

/** @param {{value: number, largest: number}} props */
function Bar({ value, largest }) {
  const length = (30 * Math.abs(value)) / (largest || 1);
  return (
    <span class="contribution">
      {signed(value, 4)}
      <svg viewBox="-30 0 60 10" aria-hidden="true">
        <rect
          class={value < 0 ? "negative" : "positive"}
          x={value < 0 ? -length : 0}
          width={length}
          height={10}
        />
      </svg>
    </span>
  );
}

/** @param {{result: Votes}} props */
function Contributions({ result: { ids, weights, similarities, contributions, b } }) {
  const others = Array.from(contributions.slice(LISTED));
  const rest = others.reduce((sum, value) => sum + value, 0);
  const largest = Math.max(...[contributions[0] ?? 0, rest, b].map(Math.abs));
  const { marked, target } = learner.value;
  const head = [
    marked || "Point",
    target === "classes" ? "α y" : "α",
    "× k(xᵢ, x)",
    "Contribution",
  ];
  return (
    <Table label="Contributions" head={head}>
      {Array.from(ids.slice(0, LISTED), (id, k) => (
        <Row
          key={id}
          {...linkedRow(id)}
          head={
            <>
              {target === "classes" && <ClassMark label={weights[k]} />} point {id}
            </>
          }
          cells={[
            signed(weights[k]),
            number(similarities[k]),
            <Bar key="bar" value={contributions[k]} largest={largest} />,
          ]}
        />
      ))}
      {others.length > 0 && (
        <Row
          head={plural(others.length, "other")}
          cells={["", "", <Bar key="bar" value={rest} largest={largest} />]}
        />
      )}
      {hasOffset(b) && (
        <Row head="the offset b" cells={["", "", <Bar key="bar" value={b} largest={largest} />]} />
      )}
    </Table>
  );
}

/** @param {{ids: Numbers, explicit: Assembly}} props */
function Assembled({ ids, explicit: { labels, parts, rest, w, phi, score } }) {
  const others = ids.length > parts.length ? [rest] : [];
  const head = [
    "Coordinate",
    ...parts.map((_, k) => `point ${ids[k]}`),
    ...others.map(() => "others"),
    "Sum: w",
    "φ(x)",
  ];
  return (
    <div class="votes">
      <h3>w, assembled from α {learner.value.target === "classes" && "y "}φ(xᵢ)</h3>
      <Table label="The parts of w" head={head}>
        {labels.map((label, row) => (
          <Row
            key={label}
            head={label}
            cells={[...parts, ...others, w, phi].map((values) => number(values[row]))}
          />
        ))}
      </Table>
      <p class="total">w·φ(x) = {number(score, 5)}</p>
      <p class="soft">That is the sum of the contributions, before b.</p>
    </div>
  );
}

const probed = computed(() => {
  const [left, right, bottom, top] = settled.value?.points?.box ?? [0, 0, 0, 0];
  const start = [0.6 * left + 0.4 * right, 0.4 * bottom + 0.6 * top];
  const [x1, x2] = probe.value ?? start.map((value) => Number(value.toPrecision(3)));
  return /** @type {Spot} */ ([x1, isOnLine(settled.value?.points) ? 0 : x2]);
});
const votes = query("tab.why", () => about({ spot: probed.value }));

export default function Why() {
  const [points, spot] = [settled.value?.points, probed.value];
  const { result, error } = votes.value.last ?? {};
  // Over a number, the probe sits on the curve.
  const at = result && (hasClasses(points) ? result.spot : [result.spot[0], result.f]);
  useAnnotations(result ? { probe: /** @type {Spot} */ (at), pulls: result } : {}, result);
  if (!points) return null;
  return (
    <div class="columns">
      <LinkedPlot />
      <div class="votes">
        <h3>The votes that add up to f(x)</h3>
        <div class="row">
          <span class="soft">Click a spot, or type:</span>
          {points.axes.slice(0, points.inputs).map((name, axis) => (
            <Labelled key={axis} label={name}>
              <NumberField
                label={`Probe ${name}`}
                value={spot[axis]}
                onCommit={(value) => (probe.value = /** @type {Spot} */ (spot.with(axis, value)))}
              />
            </Labelled>
          ))}
        </div>
        <Problem error={error} />
        {result && (
          <>
            <Contributions result={result} />
            <p class="total">
              f(x) ={" "}
              <data id="votes" value={result.sum}>
                {number(result.sum, 5)}
              </data>{" "}
              {result.b < 0 ? "−" : "+"}{" "}
              <data id="offset" value={result.b}>
                {number(Math.abs(result.b), 5)}
              </data>{" "}
              ={" "}
              <data id="score" value={result.f}>
                {number(result.f, 5)}
              </data>
              {learner.value.target === "classes" && (
                <>
                  , so <ClassMark label={result.f > 0 ? 1 : -1} /> {className(points, result.f)}
                </>
              )}
            </p>
          </>
        )}
      </div>
      {result?.explicit && <Assembled ids={result.ids} explicit={result.explicit} />}
    </div>
  );
}
