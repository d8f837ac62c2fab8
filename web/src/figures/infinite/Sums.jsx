/** Four bumps whose heights the student drags, their sum, and the marks that it must reach. */

import { circle, drawMarks } from "../../draw/marks.js";
import { clamp, signed } from "../../format.js";
import { Handle, writeNumbers } from "../kit/Handle.jsx";
import { Drawn, Line } from "../kit/marks.jsx";
import { Plot, place } from "../kit/Plot.jsx";
import { Part, usePaper } from "../kit/Sheet.jsx";
import { Curve, ZeroLine } from "./pieces.jsx";

const TALLEST = 3;

/** @param {{frame: Frame, data: SumsData}} props */
function Drawing({ frame, data: { xs, centres, labels, heights, ...data } }) {
  const { em, colours } = usePaper();
  const marks = labels.map((label, k) => ({ x: frame.x(centres[k]), y: frame.y(label), label }));
  const rings = data.broken.map((k) => circle(...place(frame, [centres[k], labels[k]]), 0.9 * em));
  return (
    <>
      <ZeroLine frame={frame} />
      <Part name="bumps">
        {data.bumps.map((bump, k) => (
          <g key={k} stroke-opacity={0.7}>
            <Curve frame={frame} xs={xs} ys={bump} weight={0.8} />
          </g>
        ))}
      </Part>
      <Part name="sum">
        <Curve frame={frame} xs={xs} ys={data.sum} weight={2} />
      </Part>
      <Drawn draw={(pen) => drawMarks(pen, marks, 0.48 * em, colours)} />
      <Part name="broken">
        <Line d={rings.join("")} />
      </Part>
      <Part name="bumps">
        {heights.map((height, k) => (
          <Handle
            key={k}
            frame={frame}
            at={[centres[k], height]}
            name="bump_heights"
            label={`Height of bump ${k + 1}`}
            says={signed(height)}
            stride={0.05}
            to={([, up]) => writeNumbers(heights.with(k, clamp(up, -TALLEST, TALLEST)), 2)}
          />
        ))}
      </Part>
    </>
  );
}

export default /** @satisfies {FigureView<SumsData>} */ ({
  View: ({ data, room }) => (
    <Plot room={room} box={[-3, 3, -1.1 * TALLEST, 1.1 * TALLEST]} axes={["x", "f(x)"]}>
      {(frame) => <Drawing frame={frame} data={data} />}
    </Plot>
  ),
});
