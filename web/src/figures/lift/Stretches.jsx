/** A line of points, coloured by the class that a rule predicts along it. */

import { polyline } from "../../draw/marks.js";
import { Line } from "../kit/marks.jsx";
import { place } from "../kit/Plot.jsx";
import { usePaper } from "../kit/Sheet.jsx";

/** @param {{frame: Frame, stretches: [number, number, number][], weight: number, opacity: number}} props */
export function Stretches({ frame, stretches, weight, opacity }) {
  const { colours } = usePaper();
  return (
    <g stroke-linecap="butt" stroke-opacity={opacity}>
      {stretches.map(([from, to, label], k) => (
        <Line
          key={k}
          d={polyline([place(frame, [from, 0]), place(frame, [to, 0])])}
          weight={weight}
          stroke={label < 0 ? colours.negative : colours.positive}
        />
      ))}
    </g>
  );
}
