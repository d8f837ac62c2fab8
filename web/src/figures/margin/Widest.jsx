/** The widest street, and the points that hold it up. */

import { PointHandles } from "../kit/Handle.jsx";
import { Line, Points, Rings } from "../kit/marks.jsx";
import { Plot } from "../kit/Plot.jsx";
import { Part, shows } from "../kit/Sheet.jsx";
import { levelLine, Sides, Street } from "../kit/straight.jsx";

/** @param {{frame: Frame, data: WidestData}} props */
function Drawing({ frame, data: { points, support, ...data } }) {
  const line = shows("deleted") ? data.alone : data.line;
  /** @param {number} row */
  const isGone = (row) => shows("deleted") && !support.includes(row);
  return (
    <>
      {line && (
        <>
          <Sides frame={frame} line={line} />
          <Part name="street">
            <Street frame={frame} line={line} />
          </Part>
          <Part name="line">
            <Line d={levelLine(frame, line)} weight={1.5} />
          </Part>
        </>
      )}
      <Points frame={frame} points={points} only={(row) => !isGone(row)} />
      <Part name="deleted">
        <Points frame={frame} points={points} only={isGone} alpha={0.15} />
      </Part>
      <Part name="support">
        <Rings frame={frame} points={points} rows={support} />
      </Part>
      <PointHandles frame={frame} points={points} />
    </>
  );
}

export default /** @satisfies {FigureView<WidestData>} */ ({
  View: ({ data, room }) => (
    <Plot room={room} box={data.box} axes={data.points.axes} equal>
      {(frame) => <Drawing frame={frame} data={data} />}
    </Plot>
  ),
});
