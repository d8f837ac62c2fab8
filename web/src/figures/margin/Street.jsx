/** The student's own line: its score, its distance from a point, and the street round it. */

import { circle, polyline } from "../../draw/marks.js";
import { clamp, signed } from "../../format.js";
import { Handle, writeNumbers } from "../kit/Handle.jsx";
import { Arrow, Label, Line, Points, Rings } from "../kit/marks.jsx";
import { Plot, place } from "../kit/Plot.jsx";
import { Part, shows, usePaper } from "../kit/Sheet.jsx";
import { levelLine, onLine, Sides, Street } from "../kit/straight.jsx";

/** @param {{frame: Frame, data: StreetData}} props */
function Probe({ frame, data: { line, probe, score } }) {
  const { em } = usePaper();
  const [x, y] = place(frame, probe);
  const across = clamp(x, frame.left + 4.4 * em, frame.left + frame.width - 4.4 * em);
  return (
    <>
      <Part name="distance">
        <Line d={polyline([[x, y], place(frame, onLine(line, 0, probe))])} weight={1.8} />
      </Part>
      <Part name="probe">
        <path d={circle(x, y, em / 3)} fill="currentColor" />
        <Label
          at={[across, y + (y < frame.top + 3 * em ? 1.8 : -1.8) * em]}
          text={`x: f(x) = ${signed(Number(score.toFixed(2)))}`}
          size={1.15}
          bold
        />
        <Handle frame={frame} at={probe} name="probe" label="The point x" to={writeNumbers} />
      </Part>
    </>
  );
}

/** @param {{frame: Frame, data: StreetData}} props */
function Drawing({ frame, data }) {
  const { points, line, ends, best } = data;
  const foot = onLine(line, 0, [0, 0]);
  return (
    <>
      <Part name="sides">
        <Sides frame={frame} line={line} />
      </Part>
      <Part name="best">
        {best && <Street frame={frame} line={best} />}
        {best && <Line d={levelLine(frame, best)} />}
      </Part>
      <Part name="street">
        {data.clearance > 0 && <Street frame={frame} line={line} reach={data.clearance} />}
      </Part>
      <Part name="edges">
        <Street frame={frame} line={line} named={frame.x.domain()[0] * 0.8} />
      </Part>
      <Part name="line">
        <Line d={levelLine(frame, line)} weight={1.5} />
      </Part>
      <Points frame={frame} points={points} alpha={shows("probe") ? 0.45 : 1} />
      <Part name="wrong">
        <Rings frame={frame} points={points} rows={data.wrong} />
      </Part>
      <Part name="broken">
        <Rings frame={frame} points={points} rows={data.broken} />
      </Part>
      <Part name="w">
        <Arrow
          from={place(frame, foot)}
          to={place(frame, [foot[0] + line.w[0], foot[1] + line.w[1]])}
          label="w"
        />
      </Part>
      <Probe frame={frame} data={data} />
      {ends.map((end, k) => (
        <Handle
          key={k}
          frame={frame}
          at={end}
          name="line"
          label={`${k ? "Second" : "First"} handle of the line`}
          to={(spot) => writeNumbers(ends.flatMap((old, at) => (at === k ? spot : old)))}
        />
      ))}
    </>
  );
}

export default /** @satisfies {FigureView<StreetData>} */ ({
  View: ({ data, room }) => (
    <Plot room={room} box={data.box} axes={data.points.axes} equal>
      {(frame) => <Drawing frame={frame} data={data} />}
    </Plot>
  ),
});
