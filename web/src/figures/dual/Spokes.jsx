/** Each point as a vector from the origin. */

import { circle, polyline } from "../../draw/marks.js";
import { eachPoint, Label, Line } from "../kit/marks.jsx";
import { place } from "../kit/Plot.jsx";
import { usePaper } from "../kit/Sheet.jsx";

/** @param {{frame: Frame, points: PointsData}} props */
export function Spokes({ frame, points }) {
  const [{ em, colours }, origin] = [usePaper(), place(frame, [0, 0])];
  const spokes = eachPoint(points).map(({ spot }) => polyline([origin, place(frame, spot)]));
  return (
    <>
      <Line d={spokes.join("")} weight={0.6} stroke={colours.soft} />
      <path d={circle(...origin, em / 5)} fill="currentColor" />
      <Label at={[origin[0] - 0.6 * em, origin[1] + 0.6 * em]} text="0" size={0.9} />
    </>
  );
}
