/** The boundary that features give, beside the one that the kernel gives. */

import { PointHandles } from "../kit/Handle.jsx";
import { Label, Points, Raster, Rings } from "../kit/marks.jsx";
import { split } from "../kit/Plot.jsx";
import { Part, shows } from "../kit/Sheet.jsx";
import { SquarePlot } from "../kit/SquarePlot.jsx";

const WAYS = /** @type {const} */ ([
  ["long", "The long way: lift, then train"],
  ["short", "The short way: only k"],
]);

export default /** @satisfies {FigureView<SwappedData>} */ ({
  isSplit: () => true,
  View: ({ data, room }) =>
    split(room, [1, 1]).map((half, k) => {
      const [way, title] = WAYS[k];
      return (
        <SquarePlot key={way} room={half} box={data.box} title={title}>
          {(frame) => (
            <>
              <Part name={way}>
                <Raster frame={frame} field={data[way]} hasMargin />
              </Part>
              {!shows(way) && <Label at={[frame.x(0), frame.y(0)]} text="?" size={2} />}
              <Points frame={frame} points={data.points} />
              <Part name="wrong">
                <Rings frame={frame} points={data.points} rows={data.wrong} />
              </Part>
              <PointHandles frame={frame} points={data.points} />
            </>
          )}
        </SquarePlot>
      );
    }),
});
