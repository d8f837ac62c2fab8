/** Why this prediction: f at one position, as the training points' contributions plus b. */

import { computed } from "@preact/signals";
import { hasClasses, isOnLine } from "../../draw/graph.js";
import { digitsAlong, number } from "../../format.js";
import { settled } from "../../state/live.js";
import { probe } from "../../state/selection.js";
import { learner } from "../../state/settings.js";
import { Labelled, Problem, Row, Table } from "../../widgets/fields.jsx";
import { NumberField } from "../../widgets/NumberField.jsx";
import { query } from "../../worker/query.js";
import { about, LinkedPlot, useAnnotations } from "./linked.jsx";
import { Contributions, Decision, Score, SumHeading } from "./votes.jsx";
import { Ballot } from "./wide/Ballot.jsx";

/** w as a sum of the support vectors' features. @param {{ids: Numbers, explicit: Assembly}} props */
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
  const lengths = [right - left, top - bottom];
  const [x1, x2] =
    probe.value ??
    start.map((value, axis) => Number(value.toPrecision(digitsAlong(value, lengths[axis]))));
  return /** @type {Point} */ ([x1, isOnLine(settled.value?.points) ? 0 : x2]);
});
const votes = query("tab.why", () =>
  settled.value?.points?.form === "plane" ? about({ position: probed.value }) : undefined,
);

export default function Why() {
  const points = settled.value?.points;
  if (!points) return null;
  return points.form === "plane" ? <AtAPosition points={points} /> : <Ballot points={points} />;
}

/** @param {{points: PointsData}} props */
function AtAPosition({ points }) {
  const position = probed.value;
  const { result, error } = votes.value.last ?? {};
  // Over a number, the probe sits on the curve.
  const at = result && (hasClasses(points) ? result.position : [result.position[0], result.f]);
  useAnnotations(result ? { probe: /** @type {Point} */ (at), pulls: result } : {}, result);
  /** @param {number} axis @param {number} value */
  const move = (axis, value) => (probe.value = /** @type {Point} */ (position.with(axis, value)));
  return (
    <div class="columns">
      <LinkedPlot />
      <div class="votes">
        <SumHeading points={points} />
        <div class="row">
          <span class="soft">Click a position, or type:</span>
          {points.axes.slice(0, points.inputs).map((name, axis) => (
            <Labelled key={axis} label={name}>
              <NumberField
                label={`Probe ${name}`}
                value={position[axis]}
                onCommit={(value) => move(axis, value)}
              />
            </Labelled>
          ))}
        </div>
        <Problem error={error} />
        {result && (
          <>
            <Contributions result={result} points={points} />
            <Score result={result} points={points} />
          </>
        )}
      </div>
      {result?.decision && points.pair && <Decision decision={result.decision} points={points} />}
      {result?.explicit && <Assembled ids={result.ids} explicit={result.explicit} />}
    </div>
  );
}
