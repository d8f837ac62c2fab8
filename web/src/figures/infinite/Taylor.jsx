/** The boundary of a linear SVM on finitely many features, over the RBF model's. */

import { levelPath } from "../../draw/field.js";
import { Label, Line, Points, Raster } from "../kit/marks.jsx";
import { Part, usePaper } from "../kit/Sheet.jsx";
import { FieldPlot } from "./pieces.jsx";

/** @param {{frame: Frame, data: ClosingData}} props */
function Drawing({ frame, data: { points, exact, model } }) {
  const { em, colours } = usePaper();
  /** @param {number} row @param {string} text @param {boolean} dashed */
  const key = (row, text, dashed) => {
    const [x, y] = [frame.left + em, frame.top + frame.height - (1.1 + 1.4 * row) * em];
    return (
      <>
        <rect
          x={x - em / 2}
          y={y - 0.7 * em}
          width={11.6 * em}
          height={1.4 * em}
          fill={colours.paper}
        />
        <Line d={`M${x} ${y}h${1.6 * em}`} weight={1.8} dashed={dashed} />
        <Label at={[x + 2.2 * em, y]} text={text} align="start" bold />
      </>
    );
  };
  return (
    <>
      <Part name="model">
        <Raster frame={frame} field={model} />
      </Part>
      <Part name="exact">
        <Line d={levelPath(exact, frame, 0)} weight={2.1} dashed />
      </Part>
      <Points frame={frame} points={points} />
      <Part name="model">{key(1, "SVM on features", false)}</Part>
      <Part name="exact">{key(0, "SVM with RBF", true)}</Part>
    </>
  );
}

export default /** @satisfies {FigureView<ClosingData>} */ ({
  View: ({ data, room }) => (
    <FieldPlot room={room} points={data.points}>
      {(frame) => <Drawing frame={frame} data={data} />}
    </FieldPlot>
  ),
});
