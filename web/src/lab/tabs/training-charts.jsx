/** The three charts of the Training tab. */

import { scaleSqrt } from "d3-scale";
import { pairColours, sideLabel, sideName } from "../../draw/classes.js";
import { padded } from "../../draw/lift-geometry.js";
import { circle, outline, polyline } from "../../draw/marks.js";
import { clamp, number } from "../../format.js";
import { highlighted } from "../../state/selection.js";
import { Chart, decades } from "../../widgets/Chart.jsx";

/** The dual along one pair's line, with the box that αⱼ must stay in. @param {{pair: Pair}} props */
export function Parabola({ pair }) {
  const { span, gains, low, high, top, before, after, gain } = pair;
  const [first, last] = [span[0], span[span.length - 1]];
  return (
    <Chart
      x={{ domain: [first, last], label: "α of point j" }}
      y={{ domain: padded(gains, 0.15), label: "gain in the dual" }}
      description={`A parabola with its top at ${number(top)}. The box runs from ${number(low)} to ${number(high)}.`}
      draw={(pen, frame, { ink, accent, paper }, size) => {
        const { x, y } = frame;
        const [from, to] = [low, high].map((end) => x(clamp(end, first, last)));
        const lettering = { fill: ink, size, halo: paper };
        pen.path(outline({ ...frame, left: from, width: to - from }), { fill: accent, alpha: 0.1 });
        for (const wall of [low, high].filter((end) => end >= first && end <= last)) {
          pen.path(`M${x(wall)} ${frame.top}v${frame.height}`, { stroke: accent });
        }
        const bottom = frame.top + frame.height;
        pen.text("box", (from + to) / 2, bottom - size, { ...lettering, fill: accent });
        const parabola = Array.from(span, (value, k) => [x(value), y(gains[k])]);
        pen.path(polyline(parabola), { stroke: ink, width: 1.8 });
        pen.path(circle(x(before[1]), y(0), 4.5), { fill: paper, stroke: ink, width: 1.5 });
        pen.path(circle(x(after[1]), y(gain), 5), { fill: accent });
        pen.text("before", x(before[1]), y(0) + 1.2 * size, lettering);
        pen.text(pair.clipped ? "clipped" : "top", x(after[1]), y(gain) - 1.1 * size, lettering);
      }}
    />
  );
}

/** @param {{moment: Moment, points: PointsData, C: number}} props */
export function Alphas({ moment: { alpha, moved, kind }, points, C }) {
  const largest = Math.max(...alpha);
  const sides = Array.from(points.labels, (label) => +(label === sideLabel(points, 1)));
  const order = [...alpha.keys()].sort((a, b) => sides[a] - sides[b]);
  const marked = [...(kind === "pair" ? moved : []), ...highlighted.value];
  const label = `points: ${sideName(points, -1)}, then ${sideName(points, 1)}`;
  const top = C < 5 * largest || !largest ? Math.min(C, 1e5) : largest;
  return (
    <Chart
      x={{ domain: [0, alpha.length], label, ticks: [] }}
      y={{ domain: [0, 1.05 * top], label: "α" }}
      description={`${alpha.filter(Boolean).length} of the ${alpha.length} alphas are above zero. The largest is ${number(largest)}.`}
      draw={(pen, { x, y, left, width }, colours, size) => {
        const bars = ["", ""];
        for (const [k, row] of order.entries()) {
          if (alpha[row]) bars[sides[row]] += `M${x(k + 0.5)} ${y(0)}V${y(alpha[row])}`;
        }
        const thick = Math.max(1, (0.8 * width) / alpha.length);
        pen.path(bars[0], { stroke: pairColours(colours, points).negative, width: thick });
        pen.path(bars[1], { stroke: pairColours(colours, points).positive, width: thick });
        for (const [k, row] of order.entries()) {
          if (marked.includes(points.ids[row]))
            pen.path(circle(x(k + 0.5), y(alpha[row]), 4), { stroke: colours.accent, width: 2 });
        }
        if (C > y.domain()[1]) return;
        pen.path(`M${left} ${y(C)}h${width}`, { stroke: colours.soft, dash: [4, 3] });
        pen.text("C", left + width, y(C) - 0.7 * size, { fill: colours.ink, size, align: "end" });
      }}
    />
  );
}

/** @param {{trace: Objectives, frame: number}} props */
export function DualAndPrimal({ trace: { primal, dual }, frame }) {
  const last = dual.length - 1;
  // The primal starts far too high to share a scale with the end, which is the part to see.
  const top = 2.5 * Math.max(...dual) || 1;
  const end = last || 1;
  const ticks = [0, ...decades(Math.max(1, last / 150), end)];
  return (
    <Chart
      x={{ domain: [0, end], scale: scaleSqrt(), label: "step (early ones spread out)", ticks }}
      y={{ domain: [0, top], label: "objective" }}
      description={`The dual rises from 0 to ${number(dual[last])}, and the primal ends at ${number(primal[last])}.`}
      draw={(pen, { x, y }, { ink, accent, paper }, size) => {
        for (const { name, values, stroke, width, shift } of [
          { name: "primal", values: primal, stroke: ink, width: 1.3, shift: -size },
          { name: "dual", values: dual, stroke: accent, width: 2.5, shift: size },
        ]) {
          const line = Array.from(values, (one, k) => [x(k), y(clamp(one, -top, 2 * top) || 0)]);
          pen.path(polyline(line), { stroke, alpha: 0.2 });
          pen.path(polyline(line.slice(0, frame + 1)), { stroke, width });
          pen.path(circle(line[frame][0], line[frame][1], 3.5), { fill: stroke });
          const baseline = line[last][1] + shift;
          pen.text(name, x(last), baseline, { fill: stroke, size, align: "end", halo: paper });
        }
      }}
    />
  );
}
