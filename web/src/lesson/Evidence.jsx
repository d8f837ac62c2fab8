/** The runs that the reveal rests on, side by side. A click loads one into the lab. */

import { scaleLinear } from "d3-scale";
import { drawAxes } from "../draw/frame.js";
import { drawMarks } from "../draw/marks.js";
import { palette } from "../draw/palette.js";
import { column, padded } from "../draw/scene.js";
import { InputPlot } from "../panels/InputPlot.jsx";
import { differences } from "../state/catalogue.js";
import { base } from "../state/lesson.js";
import { changes } from "../state/place.js";
import { replaceChanges } from "../state/settings.js";
import { useDrawing, useSize } from "../widgets/canvas.js";

/** One lifted coordinate, against the first input, with its best cut.
 * @param {{points: PointsData, heights: Heights, label: string}} props */
function HeightPlot({ points, heights: { values: heights, cut }, label }) {
  const [box, size] = useSize();
  const colours = palette.value;
  const canvas = useDrawing(size, (pen) => {
    const [width, height, across] = [size.width - 2, size.height - 2, column(points.xy, 0, 2)];
    const x = scaleLinear(padded(across, 0.06), [1, width]);
    const y = scaleLinear(padded([...heights], 0.06), [height, 1]);
    drawMarks(
      pen,
      across.map((x1, row) => ({ x: x(x1), y: y(heights[row]), label: points.labels[row] })),
      1.6,
      colours,
    );
    pen.path(`M1 ${y(cut)}H${width}`, { stroke: colours.ink, width: 1.5 });
    drawAxes(pen, { x, y, left: 1, top: 1, width, height }, [], 0, colours);
  });
  return (
    <div ref={box} class="picture" role="img" aria-label={`${label} against ${points.axes[0]}`}>
      <canvas ref={canvas} />
    </div>
  );
}

/** @param {Settings} set */
const isShown = ({ lift: _ours, tab: _ourTab, ...set }) => {
  const { lift, tab, ...now } = differences(changes.value, base.value);
  return JSON.stringify(Object.entries(set).sort()) === JSON.stringify(Object.entries(now).sort());
};

/** @param {{cases: Evidence[]}} props */
export function EvidenceCards({ cases }) {
  return (
    <ul class={cases.length < 3 ? "evidence few" : "evidence"} aria-label="Evidence">
      {cases.map(({ id, label, set, points, model, heights, readouts }) => {
        const { lift, tab } = changes.value;
        const kept = { ...(lift && { lift }), ...(tab && { tab }) };
        return (
          <li key={id} aria-current={isShown(set)}>
            {heights ? (
              <HeightPlot points={points} heights={heights} label={label} />
            ) : (
              <InputPlot bare label={label} picture={{ points, model }} />
            )}
            <div>
              <button
                type="button"
                title="Show this in the lab"
                onClick={() => replaceChanges({ ...kept, ...set }, { cause: "lesson" })}
              >
                {label}
              </button>
              <dl class={readouts.length > 2 && cases.length < 3 ? "wide" : ""}>
                {readouts.map((readout) => (
                  <div key={readout.label}>
                    <dt>{readout.label}</dt>
                    <dd>{readout.text}</dd>
                  </div>
                ))}
              </dl>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
