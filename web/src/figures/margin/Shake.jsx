/** A narrow street and the widest, side by side, as the points are shaken. */

import { circle } from "../../draw/marks.js";
import { Line, Points } from "../kit/marks.jsx";
import { Plot, split } from "../kit/Plot.jsx";
import { Part, usePaper } from "../kit/Sheet.jsx";
import { levelLine, Sides, Street } from "../kit/straight.jsx";

/** @param {{frame: Frame, data: ShakeData, trial: ShakenLine, part: string}} props */
function Drawing({ frame, data: { points, copies, copy_labels: labels }, trial, part }) {
  const { em, colours } = usePaper();
  /** @param {(k: number) => boolean} keeps @param {number} radius */
  const dots = (keeps, radius) =>
    Array.from(labels, (_, k) =>
      keeps(k) ? circle(frame.x(copies[2 * k]), frame.y(copies[2 * k + 1]), radius) : "",
    ).join("");
  return (
    <>
      <Sides frame={frame} line={trial.line} />
      <Part name={part}>
        <Street frame={frame} line={trial.line} reach={trial.clearance} />
        <Line d={levelLine(frame, trial.line)} weight={1.3} />
      </Part>
      <Part name="copies">
        <path d={dots((k) => labels[k] < 0, em / 8)} fill={colours.negative} fill-opacity={0.55} />
        <path d={dots((k) => labels[k] > 0, em / 8)} fill={colours.positive} fill-opacity={0.55} />
      </Part>
      <Points frame={frame} points={points} />
      <Part name="crossed">
        <path d={dots((k) => !!trial.crossed[k], em / 4.5)} fill="currentColor" />
      </Part>
    </>
  );
}

export default /** @satisfies {FigureView<ShakeData>} */ ({
  isSplit: () => true,
  View: ({ data, room }) =>
    split(room, [1, 1]).map((half, k) => (
      <Plot
        key={k}
        room={half}
        box={data.box}
        title={k ? "The widest street" : "A narrow street"}
        equal
      >
        {(frame) => (
          <Drawing
            frame={frame}
            data={data}
            trial={k ? data.widest : data.narrow}
            part={k ? "widest" : "narrow"}
          />
        )}
      </Plot>
    )),
});
