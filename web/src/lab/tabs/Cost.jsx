/** What the two routes cost: counted for every degree, and timed for one. */

import { computed, signal } from "@preact/signals";
import { scaleLog } from "d3-scale";
import { circle, horizontal, outline, polyline } from "../../draw/marks.js";
import { bytes, clamp, number, plural, seconds } from "../../format.js";
import { relevant } from "../../state/catalogue.js";
import { form, setting, settings } from "../../state/settings.js";
import { Chart, decades } from "../../widgets/Chart.jsx";
import { Problem, Row, Select, Table, Working } from "../../widgets/fields.jsx";
import { query } from "../../worker/query.js";
import { Control } from "../panels/Control.jsx";
import { PairNote } from "./linked.jsx";

/** Cost can mean the work of one kernel value, numbers stored, or time. This is the second.
 * @param {Counts} counts */
function verdict({ n, inputs, pays_from: from, degrees, texts }) {
  const row = plural(n, "kernel value");
  if (from) {
    return `With ${plural(inputs, "input")} and ${plural(n, "point")} the trick saves memory from degree ${from}: a point then has ${texts[from - 1]} features, but only ${row}.`;
  }
  const top = `Even degree ${degrees.length} has only ${texts.at(-1)} features a point, against ${row}.`;
  return `${inputs === 2 ? "In two dimensions" : `With ${plural(inputs, "input")}`} the trick saves no memory. ${top}${hasSlider(inputs) ? " Add inputs." : ""}`;
}

/** Points with one input, or with many, are counted as they are. @param {number} [inputs] */
const hasSlider = (inputs) => form.value === "plane" && inputs !== 1;

/** @param {{counts: Counts, degree: number}} props */
function Growth({ counts, degree }) {
  const { n, degrees, dimensions, pays_from: from } = counts;
  const top = 3 * Math.max(n * n, n * dimensions[dimensions.length - 1]);
  /** @type {import("../../widgets/Chart.jsx").Plot["draw"]} */
  function draw(pen, frame, { accent, ink, soft, paper }, size) {
    const { x, y } = frame;
    const [right, bottom] = [frame.left + frame.width, frame.top + frame.height];
    /** @param {string} fill @param {Lettering["align"]} [align] */
    const lettering = (fill, align = "end") => ({ fill, size, align, halo: paper });
    /** Draws the numbers that some rows of features take, and returns the line's corners.
     * @param {number} rows @param {Stroke} style */
    function drawLine(rows, style) {
      const line = degrees.map((d, k) => [x(d), y(rows * dimensions[k])]);
      pen.path(polyline(line), style);
      pen.path(circle(x(degree), line[degree - 1][1], 4), { fill: style.stroke });
      return line;
    }
    if (from) {
      const saving = outline({ ...frame, left: x(from), width: right - x(from) });
      pen.path(saving, { fill: accent, alpha: 0.07 });
      const style = lettering(accent, from > 7 ? "end" : "start");
      pen.text("K needs less memory →", x(from) + 4, bottom - size, style);
    }
    pen.path(horizontal(frame, n * n), { stroke: ink, width: 2 });
    // Where the two lines cross on the right, there is room for their names only on the left.
    const crossesLate = !!from && from > degrees.length / 2;
    const [end, align] = crossesLate ? [x(2), /** @type {const} */ ("start")] : [right];
    pen.text("kernel matrix, n × n", end, y(n * n) - size, lettering(ink, align));
    const under = clamp(Math.floor(x.invert(right - 10 * size)) - 1, 0, 9);
    const one = drawLine(1, { stroke: soft, width: 1.5, dash: [5, 4] });
    pen.text("feature dimension D", right, one[under][1] + 1.2 * size, lettering(soft));
    const all = drawLine(n, { stroke: accent, width: 2.5 });
    const below = [end, all[crossesLate ? 1 : under][1] + 1.2 * size];
    const at = from && !crossesLate ? [all[7][0], all[7][1] - size] : below;
    pen.text("all the features, n × D", at[0], at[1], lettering(accent, align));
  }
  const label = "numbers stored (log scale)";
  return (
    <Chart
      x={{ domain: [1, degrees.length], label: "degree", ticks: degrees }}
      y={{ domain: [1, top], scale: scaleLog(), label, ticks: decades(1, top) }}
      description={verdict(counts)}
      draw={draw}
    />
  );
}

/** @param {{timed: Race}} props */
function Timings({ timed: { explicit, kernel, limit, difference = 0, streamed } }) {
  const ratio = (explicit.seconds ?? 0) / (kernel.seconds ?? 1);
  /** @param {Timed} route */
  const cells = (route) => [
    bytes(route.bytes),
    route.seconds ? seconds(route.seconds) : "declined",
  ];
  const disagrees = ratio > 1 !== explicit.bytes > kernel.bytes;
  return (
    <div id="timings">
      <Table label="Timings" head={["Route", "Memory", "Time"]}>
        <Row head="All the features" cells={cells(explicit)} />
        <Row head="Kernel matrix" cells={cells(kernel)} />
      </Table>
      <p role="status">
        {explicit.seconds
          ? `${ratio > 1 ? "The kernel matrix was" : "The features were"} ${number(Math.max(ratio, 1 / ratio), 2)} times as quick to build${disagrees ? `, though ${ratio > 1 ? "it holds" : "they hold"} more numbers: time and storage are different costs` : ""}. The two routes’ inner products ${difference ? `differ by at most ${number(difference, 1)}, relatively` : "agree to the last digit"}.${streamed ? ` The features were built for one point at a time, and not kept, since this page allows itself ${bytes(limit)}.` : ""}`
          : `The features would need ${bytes(explicit.bytes)}, and this page allows itself ${bytes(limit)}.`}
      </p>
    </div>
  );
}

const asked = computed(() => ({
  ...relevant(settings.value, "data"),
  inputs: setting("inputs"),
  coef0: setting("kernel") === "poly" ? Math.abs(setting("coef0")) : 1,
}));
const counts = query("tab.cost", () => ({ settings: asked.value }));

/** The degree to time follows the model's, until another is picked. */
const picked = signal({ degree: 0, over: 0 });
const toTime = computed(() => ({
  ...asked.value,
  degree: picked.value.over === setting("degree") ? picked.value.degree : setting("degree"),
}));
const started = signal("");
const timing = query("tab.race", () =>
  started.value === JSON.stringify(toTime.value) ? { settings: toTime.value } : undefined,
);

/** @param {string} degree */
const pickDegree = (degree) => (picked.value = { degree: Number(degree), over: setting("degree") });

function startTiming() {
  started.value = JSON.stringify(toTime.value);
  timing.again();
}

export default function Cost() {
  const { result, error } = counts.value.last ?? {};
  const [race, { degree }] = [timing.value, toTime.value];
  return (
    <div class="columns">
      <PairNote />
      <div class="wide">
        <h3>A polynomial kernel, degree by degree</h3>
        <Problem error={error} />
        {result && <Growth counts={result} degree={degree} />}
      </div>
      <div>
        <h3>When does the trick save memory?</h3>
        {hasSlider(result?.inputs) && <Control name="inputs" />}
        {result && (
          <>
            <p id="count">
              At degree {degree}, with {plural(result.inputs, "input")}, a point has{" "}
              {result.texts[degree - 1]} features.
            </p>
            <p id="pays">{verdict(result)}</p>
            <div class="row">
              <Select
                label="Degree to time"
                value={`${degree}`}
                options={result.degrees.map((d) => [
                  `${d}`,
                  `${d}: ${result.texts[d - 1]} features`,
                ])}
                onChange={pickDegree}
              />
              <button type="button" onClick={startTiming}>
                Time both routes
              </button>
            </div>
          </>
        )}
        <Problem error={race.error} />
        {race.pending ? (
          <Working label="Timing" progress={race.progress} />
        ) : (
          race.result && <Timings timed={race.result} />
        )}
      </div>
    </div>
  );
}
