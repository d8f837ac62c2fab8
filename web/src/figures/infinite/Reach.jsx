/** The RBF model's boundary among its training points, and the test points that it gets wrong. */

import { circle, drawMarks } from "../../draw/marks.js";
import { Drawn, Line, Points, Raster } from "../kit/marks.jsx";
import { Part, usePaper } from "../kit/Sheet.jsx";
import { FieldPlot } from "./pieces.jsx";

/** @param {{frame: Frame, data: ReachData}} props */
function Drawing({ frame, data: { points, field, missed } }) {
  const { em, colours } = usePaper();
  const tests = Array.from(points.test_labels, (label, k) => ({
    x: frame.x(points.test_xy[2 * k]),
    y: frame.y(points.test_xy[2 * k + 1]),
    label,
  }));
  const rings = tests.filter((_, k) => missed[k]).map(({ x, y }) => circle(x, y, em / 2.4));
  return (
    <>
      <Part name="boundary">
        <Raster frame={frame} field={field} />
      </Part>
      <Part name="test">
        <Drawn draw={(pen) => drawMarks(pen, tests, em / 5.5, colours, 0.65)} />
      </Part>
      <Part name="training">
        <Points frame={frame} points={points} />
      </Part>
      <Part name="missed">
        <Line d={rings.join("")} weight={0.8} />
      </Part>
    </>
  );
}

export default /** @satisfies {FigureView<ReachData>} */ ({
  View: ({ data, room }) => (
    <FieldPlot room={room} points={data.points}>
      {(frame) => <Drawing frame={frame} data={data} />}
    </FieldPlot>
  ),
});
