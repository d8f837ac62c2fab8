/** A handful of numbered points, joined where the kernel finds them alike. */

import { polyline } from "../../draw/marks.js";
import { PointHandles } from "../kit/Handle.jsx";
import { eachPoint, Label, Line, Points } from "../kit/marks.jsx";
import { place } from "../kit/Plot.jsx";
import { Part, usePaper } from "../kit/Sheet.jsx";
import { largestOf } from "./tables.jsx";

/** With room for the numbers. @param {Box} box */
export function padded([left, right, bottom, top]) {
  const [dx, dy] = [(right - left) / 12, (top - bottom) / 12];
  return /** @type {Box} */ ([left - dx, right + dx, bottom - dy, top + dy]);
}

/** @param {{frame: Frame, points: PointsData, cells: number[][]}} props */
export function Numbered({ frame, points, cells }) {
  const { em } = usePaper();
  const [spots, most] = [
    eachPoint(points).map(({ spot }) => place(frame, spot)),
    largestOf(cells.flat()),
  ];
  return (
    <>
      <Part name="links">
        {spots.flatMap((from, i) =>
          spots.slice(0, i).map((to, j) => (
            <g key={`${i} ${j}`} opacity={0.4}>
              <Line d={polyline([from, to])} weight={(2.5 * Math.max(cells[i][j], 0)) / most} />
            </g>
          )),
        )}
      </Part>
      <Part name="points">
        <Points frame={frame} points={points} />
        {spots.map(([x, y], k) => (
          <Label key={k} at={[x + 0.6 * em, y + 1.2 * em]} text={`${k + 1}`} size={1.1} bold />
        ))}
      </Part>
      <PointHandles frame={frame} points={points} />
    </>
  );
}
