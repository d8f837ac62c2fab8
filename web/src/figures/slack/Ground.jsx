/** The points and their street, with a stick for each slack. */

import { number } from "../../format.js";
import { PointHandles } from "../kit/Handle.jsx";
import { eachPoint, Label, Line, Points } from "../kit/marks.jsx";
import { place } from "../kit/Plot.jsx";
import { Part, shows, usePaper } from "../kit/Sheet.jsx";
import { levelLine, Sides, Street } from "../kit/straight.jsx";
import { Stick } from "./Stick.jsx";

/** The stray point is the last one. @param {{frame: Frame, data: SlackData}} props */
function StrayName({ frame, data: { points, slacks } }) {
  const [{ em }, row] = [usePaper(), points.ids.length - 1];
  const [x, y] = place(frame, eachPoint(points)[row].spot);
  const side = x < frame.left + 6 * em ? 1 : -1;
  const align = side > 0 ? "start" : "end";
  return (
    <>
      <Part name="stray">
        <Label at={[x + side * 1.2 * em, y]} align={align} text="stray" bold />
      </Part>
      <Part name="xi">
        {row in slacks && (
          <Label
            at={[x + side * 1.2 * em, y + 1.2 * em]}
            align={align}
            text={`ξ = ${number(Number(slacks[row].toFixed(2)))}`}
            size={1.15}
            bold
          />
        )}
      </Part>
    </>
  );
}

/** Where the stray is named, it alone can be dragged. @param {{frame: Frame, data: SlackData}} props */
export function Ground({ frame, data }) {
  const { points, line, slacks } = data;
  const hasLine = !!line && Math.hypot(...line.w) > 0;
  return (
    <>
      {hasLine && (
        <>
          <Sides frame={frame} line={line} />
          <Part name="street">
            <Street
              frame={frame}
              line={line}
              named={shows("xi") ? frame.x.domain()[0] * 0.75 : undefined}
            />
          </Part>
          <Part name="line">
            <Line d={levelLine(frame, line)} weight={1.5} />
          </Part>
          <Part name="sticks">
            <Stick frame={frame} points={points} line={line} shortfalls={slacks} />
          </Part>
        </>
      )}
      <Points frame={frame} points={points} />
      <StrayName frame={frame} data={data} />
      <PointHandles
        frame={frame}
        points={points}
        only={(row) => !shows("stray") || row === points.ids.length - 1}
      />
    </>
  );
}
