/** The way from a point to its own edge of the street. */

import { polyline } from "../../draw/marks.js";
import { clamp } from "../../format.js";
import { eachPoint, Line } from "../kit/marks.jsx";
import { place } from "../kit/Plot.jsx";
import { usePaper } from "../kit/Sheet.jsx";

/** Past any screen, and short of what a browser fails to draw. */
const LONGEST = 5000;

/** A stick for each point whose `shortfalls`, 1 − y f, is not 0. With w = 0 there is no edge to reach.
 * A broad one is pale, so that an arrow can lie on it.
 * @param {{frame: Frame, points: PointsData, line: StraightLine, shortfalls: ArrayLike<number>, broad?: boolean}} props */
export function Stick({ frame, points, line: { w }, shortfalls, broad }) {
  const [{ em }, norm] = [usePaper(), Math.hypot(...w)];
  if (!norm) return null;
  const [ux, uy, unit] = [w[0] / norm, -w[1] / norm, frame.x(1) - frame.x(0)];
  const sticks = eachPoint(points)
    .filter(({ row }) => shortfalls[row])
    .map(({ row, spot, label }) => {
      const length = clamp((label * shortfalls[row] * unit) / norm, -LONGEST, LONGEST);
      const from = place(frame, spot);
      const [x, y] = [from[0] + length * ux, from[1] + length * uy];
      const foot = [-em / 4, em / 4].map((aside) => [x - aside * uy, y + aside * ux]);
      return polyline([from, [x, y]]) + (broad ? "" : polyline(foot));
    });
  return (
    <g opacity={broad ? 0.35 : 1} stroke-linecap="butt">
      <Line d={sticks.join("")} weight={broad ? 7 : 2} />
    </g>
  );
}
