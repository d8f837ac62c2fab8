/** What the two routes cost: counted for every degree, and timed for one. */

import { scaleLinear, scaleLog } from "d3-scale";
import { useLayoutEffect, useState } from "preact/hooks";
import { circle, outline, polyline } from "../draw/marks.js";
import { bytes, clamp, number, seconds } from "../format.js";
import { Control } from "../panels/Control.jsx";
import { relevant } from "../state/catalogue.js";
import { setting, settings } from "../state/settings.js";
import { Chart, decades } from "../widgets/Chart.jsx";
import { Problem, Row, Select, Table, Working } from "../widgets/fields.jsx";
import { useAnswer, useTask } from "../widgets/task.js";

/** @typedef {{n: number, inputs: number, degrees: number[], dimensions: number[], texts: string[], pays_from?: number}} Counts */

/** @param {Counts} counts */
function verdict({ n, inputs, pays_from: from, degrees, texts }) {
  if (from) {
    return `With ${inputs} inputs and ${number(n)} points the trick pays from degree ${from}, where a point has ${texts[from - 1]} features but only ${number(n)} kernel values.`;
  }
  const top = `Even degree ${degrees.length} has only ${texts.at(-1)} features a point, against ${number(n)} kernel values.`;
  return `${inputs === 2 ? "In two dimensions" : `With ${inputs} inputs`} the trick does not pay. ${top} Add inputs.`;
}

/** @param {{counts: Counts, degree: number}} props */
function Growth({ counts, degree }) {
  const { n, degrees, dimensions, pays_from: from } = counts;
  const top = 3 * Math.max(n * n, n * dimensions[dimensions.length - 1]);
  return (
    <Chart
      x={{ scale: scaleLinear([1, degrees.length], [0, 1]), label: "degree", ticks: degrees }}
      y={{
        scale: scaleLog([1, top], [0, 1]),
        label: "how many numbers (log scale)",
        ticks: decades(1, top),
      }}
      description={verdict(counts)}
      draw={(pen, frame, colours, size) => {
        const { x, y, left, width } = frame;
        const lettering = /** @type {const} */ ({ size, align: "end", halo: colours.paper });
        if (from) {
          pen.path(outline({ ...frame, left: x(from), width: left + width - x(from) }), {
            fill: colours.accent,
            alpha: 0.07,
          });
          pen.text("the trick pays →", x(from) + 4, frame.top + size, {
            ...lettering,
            fill: colours.accent,
            align: from > 7 ? "end" : "start",
          });
        }
        pen.path(`M${left} ${y(n * n)}h${width}`, { stroke: colours.ink, width: 2 });
        pen.text("kernel matrix, n × n", left + width, y(n * n) - size, {
          ...lettering,
          fill: colours.ink,
        });
        const under = clamp(Math.floor(x.invert(left + width - 10 * size)) - 1, 0, 9);
        for (const [rows, name] of /** @type {const} */ ([
          [1, "feature dimension D"],
          [n, "all the features, n × D"],
        ])) {
          const line = degrees.map((d, k) => [x(d), y(rows * dimensions[k])]);
          const style =
            rows > 1
              ? { stroke: colours.accent, width: 2.5 }
              : { stroke: colours.soft, width: 1.5, dash: [5, 4] };
          pen.path(polyline(line), style);
          pen.path(circle(x(degree), line[degree - 1][1], 4), { fill: style.stroke });
          const place =
            rows > 1 && from
              ? [line[7][0], line[7][1] - size]
              : [left + width, line[under][1] + 1.2 * size];
          pen.text(name, place[0], place[1], { ...lettering, fill: style.stroke });
        }
      }}
    />
  );
}

/** @param {{timed: Record<string, number>}} props */
function Timings({ timed }) {
  const { explicit_seconds: explicit, kernel_seconds: kernel } = timed;
  const ratio = explicit / kernel;
  return (
    <div id="timings">
      <Table label="Timings" head={["Route", "Memory", "Time"]}>
        <Row
          head="All the features"
          cells={[bytes(timed.explicit_bytes), explicit ? seconds(explicit) : "declined"]}
        />
        <Row head="Kernel matrix" cells={[bytes(timed.kernel_bytes), seconds(kernel)]} />
      </Table>
      <p role="status">
        {explicit
          ? `${ratio > 1 ? "The kernel matrix was" : "The features were"} ${number(Math.max(ratio, 1 / ratio), 2)} times as quick to build. Their inner products differ by at most ${number(timed.difference, 1)}, relatively.`
          : `The features would need ${bytes(timed.explicit_bytes)}, and this page allows itself ${bytes(timed.limit)}.`}
      </p>
    </div>
  );
}

export function Cost() {
  const isPolynomial = setting("kernel") === "poly";
  const [degree, setDegree] = useState(setting("degree"));
  useLayoutEffect(() => setDegree(setting("degree")), [setting("degree")]);
  const asked = {
    ...relevant(settings.value, "data"),
    inputs: setting("inputs"),
    coef0: isPolynomial ? Math.abs(setting("coef0")) : 1,
  };
  const { result, error } = useAnswer("tab", { type: "tab.cost", settings: asked });
  const race = useTask("race");
  useLayoutEffect(() => race.stop(true), [JSON.stringify(asked), degree]);
  return (
    <div class="columns">
      <div class="wide">
        <h3>A polynomial kernel, degree by degree</h3>
        <Problem text={error} />
        {result && <Growth counts={result} degree={degree} />}
      </div>
      <div>
        <h3>When does the trick pay?</h3>
        <Control name="inputs" />
        {result && (
          <>
            <p id="pays">{verdict(result)}</p>
            <div class="row">
              <Select
                label="Degree to time"
                value={`${degree}`}
                options={result.degrees.map((/** @type {number} */ d) => [
                  `${d}`,
                  `${d}: ${result.texts[d - 1]} features`,
                ])}
                onChange={(value) => setDegree(Number(value))}
              />
              <button
                type="button"
                onClick={() => race.run({ type: "tab.race", settings: { ...asked, degree } })}
              >
                Time both routes
              </button>
            </div>
          </>
        )}
        <Problem text={race.error} />
        {race.busy ? <Working label="Timing" /> : race.result && <Timings timed={race.result} />}
      </div>
    </div>
  );
}
