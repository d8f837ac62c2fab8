/** The kernel matrix as a heat map that is linked to the points, with its eigenvalues. */

import { scaleSymlog } from "d3-scale";
import { useMemo, useState } from "preact/hooks";
import { labelOf } from "../../draw/classes.js";
import { hasClasses } from "../../draw/graph.js";
import { circle, drawShapes, outline, triangle } from "../../draw/marks.js";
import { palette } from "../../draw/palette.js";
import { enlarged, extent, heatMap } from "../../draw/pixels.js";
import { clamp, number, plural } from "../../format.js";
import { settled } from "../../state/live.js";
import { highlighted, hover, hovered, selected } from "../../state/selection.js";
import { form } from "../../state/settings.js";
import { Chart, decades } from "../../widgets/Chart.jsx";
import { useDrawing, useSize, within } from "../../widgets/canvas.js";
import { Problem } from "../../widgets/fields.jsx";
import { ARROWS, PictureBox } from "../../widgets/PictureBox.jsx";
import { query } from "../../worker/query.js";
import { pointName } from "../panels/describe.js";
import { about, LinkedPlot, PairNote } from "./linked.jsx";

const matrix = query("tab.matrix", () => about({}));

const EDGE = 16;

/** @param {{gram: Gram}} props */
function HeatMap({ gram }) {
  const [box, size] = useSize();
  const [cursor, setCursor] = useState([0, 0]);
  const { ids, counts, values } = gram;
  const [n, colours, chosen] = [ids.length, palette.value, highlighted.value];
  const byClass = hasClasses(settled.value?.points);
  const side = Math.max(1, Math.min(size.width, size.height) - EDGE - 1);
  const [low, high] = useMemo(() => extent(values), [gram]);
  const { paper, accent, ink } = colours;
  const data = useMemo(() => heatMap(values, n, [paper, accent, ink]), [gram, colours]);
  const image = useMemo(() => enlarged(data, Math.ceil(side * size.density)), [data, size]);
  /** @param {number} index */
  const at = (index) => EDGE + (side * index) / n;
  const canvas = useDrawing(size, (pen) => {
    pen.image(image, EDGE, EDGE, side, side);
    const rule = { stroke: colours.soft, width: 0.7 };
    pen.path(outline({ left: EDGE, top: EDGE, width: side, height: side }), rule);
    let start = 0;
    for (const [k, count] of byClass ? counts.entries() : []) {
      if (!count) continue;
      if (start) pen.path(`M${at(start)} 0V${at(n)}M0 ${at(start)}H${at(n)}`, rule);
      const [middle, label] = [at(start + count / 2), labelOf(k)];
      const marks = [
        { x: middle, y: 8, label },
        { x: 7, y: middle, label },
      ];
      drawShapes(pen, marks, 4.8, colours);
      start += count;
    }
    for (const row of chosen.map((id) => ids.indexOf(id)).filter((row) => row >= 0)) {
      const cross = `M${EDGE} ${at(row + 0.5)}h${side}M${at(row + 0.5)} ${EDGE}v${side}`;
      pen.path(cross, { stroke: accent, width: 1.5 });
    }
  });

  /** @param {MouseEvent} event */
  function under(event) {
    const cell = within(event, box.current).map((place) => Math.floor(((place - EDGE) * n) / side));
    return cell.every((index) => index >= 0 && index < n) ? cell.map((index) => ids[index]) : [];
  }

  /** @type {import("../../widgets/PictureBox.jsx").Controls} */
  const controls = {
    onPointerMove: (event) => hover(...under(event)),
    onPointerLeave: () => hover(),
    onClick: (event) => (selected.value = under(event)),
    onKey({ key, shiftKey }) {
      if (!(key in ARROWS)) return false;
      const step = shiftKey ? 10 : 1;
      const next = cursor.map((index, axis) => clamp(index + step * ARROWS[key][axis], 0, n - 1));
      setCursor(next);
      selected.value = next.map((index) => ids[index]);
      return true;
    },
  };

  const cell = hovered.value.length === 2 ? hovered.value : selected.value;
  const pair = cell.map((id) => ids.indexOf(id));
  const range = `from ${number(low, 2)} to ${number(high)}`;
  const label = `A ${n} by ${n} heat map of kernel values ${range}. Arrows choose a cell.`;
  return (
    <div>
      <h3>K{byClass ? ", ordered by class" : form.value === "plane" && ", ordered by x"}</h3>
      <PictureBox box={box} class="picture matrix" label={label} controls={controls}>
        <canvas ref={canvas} />
      </PictureBox>
      <p id="cell" aria-live={hovered.value.length ? "off" : "polite"}>
        {pair.length === 2 && !pair.includes(-1)
          ? `k(${cell.map((id) => pointName(settled.value?.points, id)).join(", ")}) = ${number(values[pair[0] * n + pair[1]], 5)}`
          : "Point at a cell to see its two points."}
      </p>
      <p class="soft">
        Values run {range}. The more a cell stands out from the page, the further it is from 0
        {low < 0 && "; purple is negative"}.{" "}
        {n < gram.total &&
          `This is a seeded${byClass ? ", stratified" : ""} sample of ${n} of the ${number(gram.total)} points.`}
      </p>
    </div>
  );
}

/** @param {{gram: Gram}} props */
function Spectrum({ gram: { eigenvalues, rank, psd, proven } }) {
  const values = Array.from(eigenvalues);
  const [high, low] = [Math.max(values[0], 0), Math.min(values[values.length - 1], 0)];
  const unit = 10 ** Math.floor(Math.log10(Math.max(high, -low) || 1) - 4);
  const ticksUpTo = (/** @type {number} */ size) =>
    decades(10 * unit, Math.max(size, unit))
      .reverse()
      .filter((_, k) => k % 2 === 0);
  const ticks = [...ticksUpTo(high), 0, ...ticksUpTo(-low).map((value) => -value)];
  const scale = scaleSymlog().constant(unit);
  const negatives = values.filter((value) => value < 0).length;
  return (
    <div>
      <h3>Its eigenvalues</h3>
      <Chart
        x={{ domain: [1, values.length], label: "largest to smallest", whole: true }}
        y={{ domain: [low, high || unit], scale, label: "eigenvalue (log scale)", ticks }}
        description={`The eigenvalues fall from ${number(values[0])} to ${number(values[values.length - 1])}.`}
        draw={(pen, { x, y }, colours) => {
          const dots = values.map((value, k) =>
            value < 0 ? triangle(x(k + 1), y(value), 3) : circle(x(k + 1), y(value), 2),
          );
          pen.path(dots.slice(0, values.length - negatives).join(""), { fill: colours.ink });
          pen.path(dots.slice(values.length - negatives).join(""), { fill: colours.accent });
        }}
      />
      <p id="psd">
        <strong>{psd ? "Positive semi-definite." : "Not a kernel."}</strong>{" "}
        {!psd &&
          `K has ${plural(negatives, "negative eigenvalue")}, down to ${number(low)}. One is enough: no feature space has these inner products.`}
        {psd && `None is negative, and ${rank} of ${values.length} are above rounding error. `}
        {psd &&
          (proven
            ? "For this kernel that is a theorem, on any points."
            : "One clean sample does not prove that this is a kernel.")}
      </p>
    </div>
  );
}

export default function Matrix() {
  const { result, error } = matrix.value.last ?? {};
  if (!result) return <Problem error={error} />;
  return (
    <div class="columns">
      <PairNote />
      <LinkedPlot />
      <HeatMap gram={result} />
      <Spectrum gram={result} />
    </div>
  );
}
