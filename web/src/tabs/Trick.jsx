/** The trick as arithmetic: one kernel value, by both routes. */

import { scaleLinear, scaleLog } from "d3-scale";
import { useState } from "preact/hooks";
import { circle, polyline } from "../draw/marks.js";
import { padded } from "../draw/scene.js";
import { number } from "../format.js";
import { settled } from "../state/live.js";
import { tell } from "../state/messages.js";
import { selected } from "../state/selection.js";
import { Chart, decades } from "../widgets/Chart.jsx";
import { Labelled, Problem, Row, Select, Table } from "../widgets/fields.jsx";
import { NumberField } from "../widgets/NumberField.jsx";
import { useAnswer } from "../widgets/task.js";
import { about, LinkedPlot, useAnnotations } from "./linked.jsx";

/**
 * @typedef {{label: string, x: number, z: number, product: number, count: number, sum: number}} Part
 * @typedef {{kind: string, terms: Part[], sum: number, work: string, counts: Numbers, sums: Numbers}} Explicit
 */

const SERIES = { taylor: "Taylor terms", fourier: "Random Fourier features" };

/** @param {{explicit: Explicit}} props */
function Terms({ explicit: { kind, terms } }) {
  const byDegree = kind === "taylor";
  return (
    <Table
      label="Terms of the sum"
      head={
        byDegree
          ? ["Degree", "Terms", "Add", "Sum so far"]
          : ["Coordinate", "φ(x)", "φ(z)", "Product"]
      }
    >
      {terms.map((t, k) => (
        <Row
          key={t.label}
          head={byDegree ? k : t.label}
          cells={(byDegree ? [t.count, t.product, t.sum] : [t.x, t.z, t.product]).map((value) =>
            number(value, 5),
          )}
        />
      ))}
    </Table>
  );
}

/** @param {{explicit: Explicit, target: number, terms: number}} props */
function Closing({ explicit: { kind, counts, sums }, target, terms }) {
  const waves = kind === "fourier";
  const last = waves ? counts.length : Math.max(12, terms + 1);
  const shown = Array.from(sums.slice(0, last), (sum, k) => [counts[k], sum]);
  const x = waves
    ? { scale: scaleLog([1, last], [0, 1]), label: "features", ticks: decades(1, last) }
    : { scale: scaleLinear([0, last - 1], [0, 1]), label: "highest degree", whole: true };
  const y = {
    scale: scaleLinear(padded([target, ...shown.map(([, sum]) => sum)], 0.12), [0, 1]),
    label: "sum",
  };
  return (
    <Chart
      x={x}
      y={y}
      description={`The sum starts at ${number(sums[0])} and reaches ${number(shown[shown.length - 1][1])}. The kernel value is ${number(target)}.`}
      draw={(pen, frame, colours, size) => {
        const placed = shown.map(([count, sum]) => [frame.x(count), frame.y(sum)]);
        const sofar = placed.filter((_, k) => shown[k][0] <= terms);
        const [endX, endY] = sofar[sofar.length - 1];
        pen.path(`M${frame.left} ${frame.y(target)}h${frame.width}`, {
          stroke: colours.ink,
          dash: [5, 4],
        });
        pen.text("k(x, z)", frame.left + frame.width, frame.y(target) - size, {
          fill: colours.ink,
          size,
          align: "end",
        });
        pen.path(polyline(placed), { stroke: colours.accent, alpha: 0.25, width: 1.5 });
        pen.path(polyline(sofar), { stroke: colours.accent, width: 2 });
        pen.path(circle(endX, endY, 4), { fill: colours.accent });
      }}
    />
  );
}

/** @param {{ids: number[], pair: number[][]}} props */
function Pair({ ids, pair }) {
  /** @param {number} which @param {number} id */
  function choose(which, id) {
    if (settled.value?.points?.ids.includes(id)) selected.value = ids.with(which, id);
    else tell("typed", `There is no point ${id}.`);
  }
  return ["x", "z"].map((name, which) => (
    <p key={name} class="row">
      {name}: point{" "}
      <NumberField
        whole
        label={`Point ${name}`}
        value={ids[which]}
        onCommit={(id) => choose(which, id)}
      />{" "}
      ({pair[which].map((value) => number(value, 4)).join(", ")})
    </p>
  ));
}

export function Trick() {
  const [series, setSeries] = useState("taylor");
  const [notch, setNotch] = useState(2);
  const terms = series === "taylor" ? notch : Math.round(2 ** (notch / 2 + 1));
  const { result, error } = useAnswer(
    "tab",
    about("trick", { ids: selected.value, series, terms }),
  );
  useAnnotations(
    result ? { lit: result.ids, names: { [result.ids[0]]: "x", [result.ids[1]]: "z" } } : {},
    result,
  );
  if (!result) return <Problem text={error} />;
  const { direct, explicit } = result;
  const isSeries = explicit && explicit.kind !== "finite";
  return (
    <div class="trick">
      <div class={isSeries ? "routes series" : "routes"}>
        <div class="pick">
          <LinkedPlot />
          <p class="soft">
            Click any two points
            {settled.value?.points?.standardized && " (shown here standardised)"}.
          </p>
          <Pair ids={result.ids} pair={result.pair} />
        </div>
        <div class="direct">
          <h3>With the trick</h3>
          <pre class="working-out">{direct.lines.join("\n")}</pre>
          <p class="total">
            k(x, z) ={" "}
            <data id="direct" value={direct.value}>
              {number(direct.value, 7)}
            </data>
          </p>
          <p class="soft">It took {direct.work}.</p>
        </div>
        <div class="explicit">
          <h3>Without it</h3>
          {isSeries && (
            <div class="row">
              <Select
                label="Add"
                value={series}
                options={SERIES}
                onChange={(next) => {
                  setSeries(next);
                  setNotch(Math.min(notch, 22));
                }}
              />
              <Labelled
                label={series === "taylor" ? `Up to degree ${terms}` : `${number(terms)} features`}
              >
                <input
                  type="range"
                  name="terms"
                  min={0}
                  max={series === "taylor" ? 60 : 22}
                  value={notch}
                  aria-valuetext={`${terms}`}
                  onInput={(event) => setNotch(Number(event.currentTarget.value))}
                />
              </Labelled>
            </div>
          )}
          {explicit ? (
            <>
              <Terms explicit={explicit} />
              <p class="total">
                φ(x)·φ(z) {isSeries ? "≈" : "="}{" "}
                <data id="explicit" value={explicit.sum}>
                  {number(explicit.sum, 7)}
                </data>
              </p>
              <p class="soft">
                {isSeries && `Still off by ${number(Math.abs(explicit.sum - direct.value), 2)}. `}
                It took {explicit.work}.
              </p>
            </>
          ) : (
            <p>
              The lab has no feature map to write out for this function, and training never needed
              one. Choose the linear, polynomial or RBF kernel to see both routes.
            </p>
          )}
        </div>
        {isSeries && (
          <div class="closing">
            <h3>Closing in</h3>
            <Closing explicit={explicit} target={direct.value} terms={terms} />
          </div>
        )}
      </div>
    </div>
  );
}
