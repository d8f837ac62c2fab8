/** The trick as arithmetic: one kernel value, by both methods. */

import { computed } from "@preact/signals";
import { scaleLog } from "d3-scale";
import { padded } from "../../draw/lift-geometry.js";
import { circle, horizontal, polyline } from "../../draw/marks.js";
import { number } from "../../format.js";
import { settled } from "../../state/live.js";
import { selected } from "../../state/selection.js";
import { kept } from "../../state/storage.js";
import { Chart, decades } from "../../widgets/Chart.jsx";
import { Labelled, Problem, Row, Select, Table } from "../../widgets/fields.jsx";
import { Item } from "../../widgets/Item.jsx";
import { NumberField } from "../../widgets/NumberField.jsx";
import { Slider } from "../../widgets/Slider.jsx";
import { query } from "../../worker/query.js";
import { about, LinkedPlot, Rounded, useAnnotations } from "./linked.jsx";
import { ByCounting, ByMatching } from "./wide/Matching.jsx";

const SERIES = { taylor: "Taylor terms", fourier: "Random Fourier features" };

/** @param {{explicit: Explicit}} props */
function Terms({ explicit: { kind, terms, rest } }) {
  const head =
    kind === "taylor"
      ? ["Degree", "Terms", "Add", "Sum so far"]
      : ["Coordinate", "φ(x)", "φ(z)", "Product"];
  return (
    <Table label="Terms of the sum" head={head}>
      {terms.map(({ label, cells }) => (
        <Row key={label} head={label} cells={cells.map((value) => number(value, 5))} />
      ))}
      {rest && <Row head={rest.label} cells={["", "", number(rest.cells[0], 5)]} />}
    </Table>
  );
}

/** @param {{kind: Explicit["kind"], series: Series, target: number, terms: number}} props */
function Convergence({ kind, series: { counts, sums }, target, terms }) {
  const waves = kind === "fourier";
  const last = waves ? counts.length : Math.max(12, terms + 1);
  const shown = Array.from(sums.slice(0, last), (sum, k) => [counts[k], sum]);
  const x = waves
    ? { domain: [1, last], scale: scaleLog(), label: "features", ticks: decades(1, last) }
    : { domain: [0, last - 1], label: "highest degree", whole: true };
  return (
    <Chart
      x={x}
      y={{ domain: padded([target, ...shown.map(([, sum]) => sum)], 0.12), label: "sum" }}
      description={`The sum starts at ${number(sums[0])} and reaches ${number(shown[shown.length - 1][1])}. The kernel value is ${number(target)}.`}
      draw={(pen, frame, colours, size) => {
        const placed = shown.map(([count, sum]) => [frame.x(count), frame.y(sum)]);
        const sofar = placed.filter((_, k) => shown[k][0] <= terms);
        const [endX, endY] = sofar[sofar.length - 1];
        const right = frame.left + frame.width;
        pen.path(horizontal(frame, target), { stroke: colours.ink, dash: [5, 4] });
        pen.text("k(x, z)", right, frame.y(target) - size, {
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
function PairChoice({ ids, pair }) {
  const points = settled.value?.points;
  /** @param {number} which @param {number} id */
  function choose(which, id) {
    if (!points?.ids.includes(id)) return `There is no point ${id}.`;
    selected.value = ids.with(which, id);
  }
  return ["x", "z"].map((name, which) => (
    <div key={name} class="row">
      {name}: point{" "}
      <NumberField
        whole
        label={`Point ${name}`}
        value={ids[which]}
        onCommit={(id) => choose(which, id)}
      />{" "}
      {pair[which] && `(${pair[which].map((value) => number(value, 4)).join(", ")})`}
      {points?.ids.includes(ids[which]) && (
        <Item items={points.items} row={points.ids.indexOf(ids[which])} />
      )}
    </div>
  ));
}

/** The series, and the position of the slider for its length. */
const chosen = kept("series", { series: "taylor", notch: 2 });
const termCount = computed(() => {
  const { series, notch } = chosen.value;
  return series === "taylor" ? notch : Math.round(2 ** (notch / 2 + 1));
});
const routes = query("tab.trick", () =>
  about({ ids: selected.value, series: chosen.value.series, terms: termCount.value }),
);

export default function Trick() {
  const [{ series, notch }, terms] = [chosen.value, termCount.value];
  const { result, error, request } = routes.value.last ?? {};
  useAnnotations(
    result
      ? { highlighted: result.ids, names: { [result.ids[0]]: "x", [result.ids[1]]: "z" } }
      : {},
    result,
  );
  if (!result) return <Problem error={error} />;
  const { direct, explicit, matching, too_many: tooMany } = result;
  const isSeries = explicit?.series;
  const pick = (
    <div class="pick">
      <LinkedPlot />
      <p class="soft">
        Click any two points
        {settled.value?.points?.standardized && " (shown here standardised)"}.
      </p>
      <PairChoice ids={result.ids} pair={result.pair} />
    </div>
  );
  if (matching)
    return (
      <div class="trick">
        <div class="routes">
          {pick}
          <ByMatching matching={matching} />
          <ByCounting matching={matching} />
        </div>
      </div>
    );
  return (
    <div class="trick">
      <div class={isSeries ? "routes series" : "routes"}>
        {pick}
        <div class="direct">
          <h3>With the trick</h3>
          <pre class="working-out">{direct.lines.join("\n")}</pre>
          <p class="total">
            k(x, z) = <Rounded id="direct" value={direct.value} digits={7} />
          </p>
          <p class="soft">This one value took {direct.work}.</p>
        </div>
        <div class="explicit">
          <h3>Without it</h3>
          {isSeries && (
            <div class="row">
              <Select
                label="Add"
                value={series}
                options={SERIES}
                onChange={(next) => (chosen.value = { series: next, notch: Math.min(notch, 22) })}
              />
              <Labelled
                label={series === "taylor" ? `Up to degree ${terms}` : `${number(terms)} features`}
              >
                <Slider
                  name="terms"
                  min={0}
                  max={series === "taylor" ? 60 : 22}
                  value={notch}
                  aria-valuetext={`${terms}`}
                  onSlide={(next) => (chosen.value = { series, notch: next })}
                />
              </Labelled>
            </div>
          )}
          {explicit ? (
            <>
              <Terms explicit={explicit} />
              <p class="total">
                φ(x)·φ(z) {isSeries ? "≈" : "="}{" "}
                <Rounded id="explicit" value={explicit.sum} digits={7} />
              </p>
              <p class="soft">
                {isSeries && `Still off by ${number(Math.abs(explicit.sum - direct.value), 2)}. `}
                It took {explicit.work}.
              </p>
            </>
          ) : tooMany ? (
            <p>Each point has {tooMany} coordinates: too many for this page to build.</p>
          ) : (
            <p>
              {result.psd
                ? "The lab knows no feature map for this kernel."
                : "With these settings the function is not a kernel, so no feature map gives it."}{" "}
              It can show both methods for the linear kernel, for RBF, and for a polynomial with c ≥
              0.
            </p>
          )}
        </div>
        {explicit?.series && (
          <div class="closing">
            <h3>Closing in</h3>
            <Convergence
              kind={explicit.kind}
              series={explicit.series}
              target={direct.value}
              terms={request?.terms ?? terms}
            />
          </div>
        )}
      </div>
    </div>
  );
}
