/** The way from a point to its own edge of the street. */

import { polyline } from "../../draw/marks.js";
import { clamp } from "../../format.js";
import { eachPoint, Line } from "../kit/marks.jsx";
import { place } from "../kit/Plot.jsx";
import { usePaper } from "../kit/Sheet.jsx";

/** Past any screen, and short of what a browser fails to draw. */
const LONGEST = 5000;

/** A stick for each point whose `shortfalls`, 1 − y f, is not 0. With w = 0 there is no edge to reach.
 * With `aside`, it stands beside its point, clear of an arrow there.
 * @param {{frame: Frame, points: PointsData, line: StraightLine, shortfalls: ArrayLike<number>, aside?: boolean}} props */
export function Stick({ frame, points, line: { w }, shortfalls, aside }) {
  const [{ em }, norm] = [usePaper(), Math.hypot(...w)];
  if (!norm) return null;
  const [ux, uy, unit] = [w[0] / norm, -w[1] / norm, frame.x(1) - frame.x(0)];
  /** Along the street from a place. @param {number[]} at @param {number} ems */
  const along = ([x, y], ems) => [x - ems * em * uy, y + ems * em * ux];
  /** @param {number[]} at */
  const foot = (at) => polyline([along(at, -0.25), along(at, 0.25)]);
  const sticks = eachPoint(points)
    .filter(({ row }) => shortfalls[row])
    .map(({ row, spot, label }) => {
      const length = clamp((label * shortfalls[row] * unit) / norm, -LONGEST, LONGEST);
      const from = along(place(frame, spot), aside ? (ux < 0 ? label : -label) * 1.25 : 0);
      const to = [from[0] + length * ux, from[1] + length * uy];
      return polyline([from, to]) + foot(to) + (aside ? foot(from) : "");
    });
  return (
    <g stroke-linecap="butt">
      <Line d={sticks.join("")} weight={2} />
    </g>
  );
}
