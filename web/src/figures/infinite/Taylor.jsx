/** The boundary of a linear SVM on finitely many features, over the RBF model's. */

import { levelPath } from "../../draw/field.js";
import { Label, Line, Points, Raster } from "../kit/marks.jsx";
import { Part, usePaper } from "../kit/Sheet.jsx";
import { FieldPlot } from "./pieces.jsx";

/** @param {{frame: Frame, data: ClosingData}} props */
function Drawing({ frame, data: { points, exact, model } }) {
  const { em } = usePaper();
  /** @param {number} row @param {string} text @param {number} weight */
  const key = (row, text, weight) => {
    const [x, y] = [frame.left + em, frame.top + frame.height - (1.1 + 1.4 * row) * em];
    return (
      <>
        <Line d={`M${x} ${y}h${1.6 * em}`} weight={weight} dashed={weight > 2} />
        <Label at={[x + 2.2 * em, y]} text={text} align="start" bold />
      </>
    );
  };
  return (
    <>
      <Part name="model">
        <Raster frame={frame} field={model} />
        {key(1, "Linear SVM on the features", 1.5)}
      </Part>
      <Part name="exact">
        <Line d={levelPath(exact, frame, 0)} weight={2.1} dashed />
        {key(0, "RBF kernel", 2.1)}
      </Part>
      <Points frame={frame} points={points} />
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
