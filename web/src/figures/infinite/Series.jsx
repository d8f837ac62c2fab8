/** The bump along a line, with its three factors or with the terms that add up to it. */

import { polyline } from "../../draw/marks.js";
import { clamp, number } from "../../format.js";
import { Handle } from "../kit/Handle.jsx";
import { Label, Line } from "../kit/marks.jsx";
import { Plot, place } from "../kit/Plot.jsx";
import { Part, shows, usePaper } from "../kit/Sheet.jsx";
import { Curve, ZeroLine } from "./pieces.jsx";

const [REACH, FARTHEST] = [3, 2];

/** @param {{frame: Frame, data: SeriesData, z: number}} props */
function Factors({ frame, data: { xs, of_x: ofX, of_z: ofZ, middle }, z }) {
  const { em } = usePaper();
  // The labels keep to the side that the bump has left.
  const [away, align] = /** @type {[number, "start" | "end"]} */ (
    z < 0 ? [1, "start"] : [-1, "end"]
  );
  /** Where a curve comes nearest to a height, on one side. On a level curve, that is far out.
   * @param {ArrayLike<number>} ys @param {number} height @param {number} side */
  function nearest(ys, height, side) {
    const misses = Array.from(xs, (x, k) =>
      x * side >= 0 && Math.abs(x) < FARTHEST
        ? Math.abs(ys[k] - height) - Math.abs(x) / 1e6
        : Infinity,
    );
    const k = misses.indexOf(Math.min(...misses));
    return place(frame, [xs[k], ys[k]]);
  }
  const [flank, rise] = [nearest(ofX, 0.7, away), nearest(middle, 1.45, -away)];
  return (
    <>
      <Part name="outer">
        <Curve frame={frame} xs={xs} ys={ofX} />
        <Label at={[flank[0] + (away * em) / 2, flank[1]]} text="exp(−γx²)" align={align} bold />
        <Curve frame={frame} xs={[-REACH, REACH]} ys={[ofZ, ofZ]} dashed />
        <Label
          at={[frame.x(away * REACH) - (away * em) / 2, frame.y(ofZ) - 0.8 * em]}
          text="exp(−γz²)"
          align={z < 0 ? "end" : "start"}
          bold
        />
      </Part>
      <Part name="middle">
        <Curve frame={frame} xs={xs} ys={middle} weight={1.4} />
        <Label
          at={[rise[0] + (away * em) / 2, rise[1] - 0.7 * em]}
          text="exp(2γxz)"
          align={align}
          bold
        />
      </Part>
    </>
  );
}

/** @param {{frame: Frame, data: SeriesData}} props */
function Terms({ frame, data: { xs, terms, sum } }) {
  const { em } = usePaper();
  /** @param {Numbers} ys */
  function peakOf(ys) {
    const k = ys.lastIndexOf(Math.max(...ys));
    return place(frame, [xs[k], ys[k]]);
  }
  const [newest, top] = [peakOf(terms[terms.length - 1]), peakOf(sum)];
  return (
    <>
      <Part name="terms">
        {terms.map((term, m) => (
          <g key={m} stroke-opacity={m === terms.length - 1 ? 1 : 0.4}>
            <Curve frame={frame} xs={xs} ys={term} weight={0.7} />
          </g>
        ))}
        <Label
          at={[Math.min(newest[0], frame.x(REACH) - 3 * em), newest[1] - 0.8 * em]}
          text={`degree ${terms.length - 1}`}
        />
      </Part>
      <Part name="sum">
        <Curve frame={frame} xs={xs} ys={sum} weight={1.8} />
        <Label at={[top[0] - 2.2 * em, top[1]]} text="sum" align="end" size={1.15} bold />
      </Part>
    </>
  );
}

/** @param {{frame: Frame, data: SeriesData, z: number}} props */
function Drawing({ frame, data, z }) {
  const { em, colours } = usePaper();
  const [foot, peak] = [0, 1].map((height) => place(frame, [z, height]));
  return (
    <>
      <ZeroLine frame={frame} />
      <Line d={polyline([foot, peak])} weight={0.4} stroke={colours.soft} />
      <Part name="bump">
        <g stroke-opacity={shows("sum") ? 0.4 : 1}>
          <Curve frame={frame} xs={data.xs} ys={data.bump} weight={shows("sum") ? 4 : 2.2} />
        </g>
        <Label at={[peak[0], peak[1] - 1.1 * em]} text="k(x, z)" size={1.15} bold />
      </Part>
      <Factors frame={frame} data={data} z={z} />
      <Terms frame={frame} data={data} />
      <Label at={[foot[0], foot[1] + 1.6 * em]} text="z" size={1.2} bold />
      <Handle
        frame={frame}
        at={[z, 0]}
        name="bump_centre"
        label="The point z"
        says={number(z)}
        stride={0.05}
        to={([x]) => Number(clamp(x, -FARTHEST, FARTHEST).toFixed(2))}
      />
    </>
  );
}

export default /** @satisfies {FigureView<SeriesData>} */ ({
  View: ({ data, settings, room }) => (
    <Plot
      room={room}
      box={shows("middle") ? [-REACH, REACH, -0.2, 1.7] : [-REACH, REACH, -0.4, 1.15]}
      axes={["x", ""]}
    >
      {(frame) => <Drawing frame={frame} data={data} z={settings.bump_centre} />}
    </Plot>
  ),
});
