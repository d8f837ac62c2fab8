/** The RBF kernel round z: from above, and as a graph against the distance from z. */

import { circle, polyline } from "../../draw/marks.js";
import { Handle, writeNumbers } from "../kit/Handle.jsx";
import { Label, Line } from "../kit/marks.jsx";
import { Plot, place, split } from "../kit/Plot.jsx";
import { Part, usePaper } from "../kit/Sheet.jsx";
import { Curve, Heat, trimmed, ZeroLine } from "./pieces.jsx";

const REACH = 2.2;

/** @param {{frame: Frame, data: BumpData}} props */
function Above({ frame, data: { field, probe, width } }) {
  const { em } = usePaper();
  const [z, x] = [place(frame, [0, 0]), place(frame, probe)];
  return (
    <>
      <Part name="bump">
        <Heat frame={frame} field={field} />
      </Part>
      <Part name="width">
        <Line d={circle(...z, frame.x(width) - z[0])} dashed />
      </Part>
      <Part name="distance">
        <Line d={polyline([z, x])} />
      </Part>
      <path d={circle(...z, em / 3)} fill="currentColor" />
      <Label at={[z[0] - em, z[1]]} text="z" size={1.2} bold />
      <Part name="probe">
        <Label at={[x[0], x[1] - 1.6 * em]} text="x" size={1.2} bold />
        <path d={circle(...x, em / 3)} fill="currentColor" />
        <Handle frame={frame} at={probe} name="bump_probe" label="The point x" to={writeNumbers} />
      </Part>
    </>
  );
}

/** @param {{frame: Frame, data: BumpData}} props */
function Side({ frame, data }) {
  const { em } = usePaper();
  const [x, foot] = [data.value, 0].map((height) => place(frame, [data.distance, height]));
  const [high, low] = [data.at_width, 0].map((height) => place(frame, [data.width, height]));
  return (
    <>
      <ZeroLine frame={frame} />
      <Part name="width">
        <Line d={polyline([high, low])} dashed />
        <Label at={[low[0] + 0.7 * em, low[1] - em]} text="σ" size={1.2} bold />
      </Part>
      <Part name="bump">
        <Curve frame={frame} xs={data.distances} ys={data.heights} weight={1.8} />
      </Part>
      <Part name="distance">
        <Line d={polyline([place(frame, [0, 0]), foot])} weight={1.4} />
      </Part>
      <Part name="probe">
        <Line d={polyline([foot, x])} weight={0.5} />
        <path d={circle(...x, em / 2.5)} fill="currentColor" />
      </Part>
    </>
  );
}

export default /** @satisfies {FigureView<BumpData>} */ ({
  isSplit: () => true,
  View({ data, room }) {
    const { em } = usePaper();
    const [first, second] = split(room, [1.25, 1]);
    const above = trimmed(first, 1, 1.7 * em);
    const side =
      room.width < room.height ? second : { ...second, top: above.top, height: above.height };
    return (
      <>
        <Plot room={above} box={[-REACH, REACH, -REACH, REACH]} title="From above" equal>
          {(frame) => <Above frame={frame} data={data} />}
        </Plot>
        <Plot
          room={side}
          box={[0, 1.45 * REACH, -0.05, 1.05]}
          axes={["Distance ‖x − z‖", "k(x, z)"]}
          title="From the side"
        >
          {(frame) => <Side frame={frame} data={data} />}
        </Plot>
      </>
    );
  },
});
