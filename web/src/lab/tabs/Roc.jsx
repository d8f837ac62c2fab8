/** The ROC and precision-recall curves, with a threshold to drag along either. */

import { useRef } from "preact/hooks";
import { sideName } from "../../draw/classes.js";
import { curvePlot } from "../../draw/evaluation.js";
import { clamp, number, percent } from "../../format.js";
import { corners, countsAt, entryAt, nearest } from "../../rules/roc.js";
import { roc } from "../../state/evaluation.js";
import { isHidden, isLocked } from "../../state/lesson.js";
import { settled } from "../../state/live.js";
import { endGesture } from "../../state/place.js";
import { change, setting } from "../../state/settings.js";
import { Chart } from "../../widgets/Chart.jsx";
import { within } from "../../widgets/canvas.js";
import { Problem } from "../../widgets/fields.jsx";
import { isShortcut } from "../../widgets/PictureBox.jsx";
import { ConfusionTable } from "../panels/Confusion.jsx";
import { Control, roundRange } from "../panels/Control.jsx";
import { writeProbability } from "../panels/describe.js";
import { LinkedPlot, PairNote } from "./linked.jsx";

/** How many entries of the curve each key moves by. Forwards lowers the threshold.
 * @type {Record<string, number>} */
const KEYS = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
  Home: -Infinity,
  End: Infinity,
};

/** @param {{curve: RocCurve, kind: "roc" | "precision", entry: number, canMove: boolean}} props */
function Curve({ curve, kind, entry, canMove }) {
  const frame = useRef(/** @type {Frame | undefined} */ (undefined));
  const handle = useRef(/** @type {HTMLDivElement | null} */ (null));
  const isDragging = useRef(false);
  const [plot, points] = [curvePlot(curve, kind, entry), corners(curve)[kind]];

  /** @param {number} next @param {boolean} ongoing */
  function moveTo(next, ongoing) {
    if (next !== entry) change({ threshold: curve.thresholds[next] }, { ongoing });
  }
  /** @param {import("preact").TargetedMouseEvent<HTMLElement>} event @param {boolean} ongoing */
  function follow(event, ongoing) {
    if (!frame.current) return;
    const { x, y } = frame.current;
    const placed = points.map(([across, up]) => [x(across), y(up)]);
    moveTo(nearest(placed, within(event, event.currentTarget)), ongoing);
  }
  /** A finger drags only by the handle, so that elsewhere it can scroll the page, or tap.
   * @param {import("preact").TargetedPointerEvent<HTMLElement>} event */
  function press(event) {
    const isHandle = event.target === handle.current;
    if (event.button || (event.pointerType === "touch" && !isHandle)) return;
    isDragging.current = true;
    event.currentTarget.setPointerCapture(event.pointerId);
    if (!isHandle) follow(event, true);
  }
  /** @param {import("preact").TargetedPointerEvent<HTMLElement>} event */
  function release(event) {
    if (isDragging.current) endGesture();
    else if (event.type === "pointerup" && !event.button) follow(event, false);
    isDragging.current = false;
  }
  /** @param {KeyboardEvent} event */
  function key(event) {
    if (!(event.key in KEYS) || isShortcut(event)) return;
    event.preventDefault();
    event.stopPropagation();
    moveTo(clamp(entry + KEYS[event.key], 0, points.length - 1), false);
  }
  /** @param {Frame} drawn */
  function placeHandle(drawn) {
    frame.current = drawn;
    const place = { left: `${drawn.x(points[entry][0])}px`, top: `${drawn.y(points[entry][1])}px` };
    if (handle.current) Object.assign(handle.current.style, place);
  }

  const chart = <Chart {...plot} onDrawn={placeHandle} />;
  if (!canMove) return chart;
  return (
    <div
      class="threshold-chart"
      onPointerDown={press}
      onPointerMove={(event) => isDragging.current && follow(event, true)}
      onPointerUp={release}
      onPointerCancel={release}
    >
      <div
        ref={handle}
        class="threshold-handle"
        role="slider"
        tabIndex={0}
        aria-label={`Threshold on the ${kind === "roc" ? "ROC" : "precision-recall"} curve`}
        aria-valuemin={0}
        aria-valuemax={points.length - 1}
        aria-valuenow={entry}
        aria-valuetext={`${number(setting("threshold"))}. ${plot.description}`}
        onKeyDown={key}
      />
      {chart}
    </div>
  );
}

/** @param {{curve: RocCurve, points: PointsData, threshold: number, canMove: boolean}} props */
function AtTheThreshold({ curve, points, threshold, canMove }) {
  const { matrix, falseRate, recall, precision } = countsAt(curve, entryAt(curve, threshold));
  const { thresholds } = curve;
  const range = roundRange(
    Math.min(0, thresholds[thresholds.length - 1]),
    Math.max(0, thresholds[0]),
  );
  const isOdds = settled.value?.model?.gives_log_odds;
  return (
    <div class="columns at-threshold">
      <div class="threshold">
        {!points.pair && !isHidden("threshold") && (
          <div class="row">
            <Control name="threshold" range={range} />
            <button type="button" disabled={!canMove} onClick={() => change({ threshold: 0 })}>
              Back to 0
            </button>
          </div>
        )}
        <p>
          A point counts as {sideName(points, 1)} where f(x) is above {number(threshold)}
          {isOdds && `, which is a probability of ${writeProbability(threshold)}`}.{" "}
          {canMove && "Drag the dot along either curve. The model is not trained again."}
          {points.pair && "The threshold can be moved only when there are two classes."}
        </p>
        <p id="rates" class="total">
          <span>Recall {percent(recall)}</span>{" "}
          <span>Precision {precision === undefined ? "undefined" : percent(precision)}</span>{" "}
          <span>False positive rate {percent(falseRate)}</span>
        </p>
      </div>
      <div>
        <ConfusionTable
          label="Confusion matrix at the threshold"
          points={points}
          labels={points.pair ?? [-1, 1]}
          counts={matrix}
        />
        {!curve.are_test_points && (
          <p class="soft">These are the training points, so the curves flatter the model.</p>
        )}
      </div>
    </div>
  );
}

export default function Roc() {
  const { result: curve, error } = roc.value.last ?? {};
  const points = settled.value?.points;
  if (!curve || !points) return <Problem error={error} />;
  const threshold = points.pair ? 0 : setting("threshold");
  const canMove = !points.pair && !isLocked("threshold") && !isHidden("threshold");
  const shared = { curve, entry: entryAt(curve, threshold), canMove };
  return (
    <>
      <PairNote />
      <div class="columns roc">
        <LinkedPlot testPoints />
        <div>
          <h3>ROC curve: area (AUC) {number(curve.auc)}</h3>
          <Curve kind="roc" {...shared} />
        </div>
        <div>
          <h3>Precision and recall: average {number(curve.average_precision)}</h3>
          <Curve kind="precision" {...shared} />
        </div>
      </div>
      <AtTheThreshold curve={curve} points={points} threshold={threshold} canMove={canMove} />
    </>
  );
}
