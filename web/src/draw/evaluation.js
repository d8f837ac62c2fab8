/** Plots that judge a model: the ROC and precision-recall curves, and predicted against actual. */

import { number, percent } from "../format.js";
import { corners, countsAt } from "../rules/roc.js";
import { circle, drawMarks, markRadius, polyline } from "./marks.js";
import { extent } from "./pixels.js";

/** @import { Plot } from "../widgets/Chart.jsx" */

/** @param {string} label */
const shareAxis = (label) => ({ domain: [0, 1], label, ticks: [0, 0.25, 0.5, 0.75, 1] });

/** One of the two curves, with a dot at one of its entries.
 * @param {RocCurve} curve @param {"roc" | "precision"} kind @param {number} entry @returns {Plot} */
export function curvePlot(curve, kind, entry) {
  const [points, isRoc] = [corners(curve)[kind], kind === "roc"];
  const [across, up] = isRoc
    ? ["False positive rate", "Recall (true positive rate)"]
    : ["Recall", "Precision"];
  const share = points[points.length - 1][1]; // at the end, precision is the share of positives
  // Each precision holds over the recall that it adds, which is how the average is taken.
  const line = isRoc
    ? points
    : points.flatMap(([x, y], k) => [
        [points[Math.max(k - 1, 0)][0], y],
        [x, y],
      ]);
  const isDefined = isRoc || countsAt(curve, entry).precision !== undefined;
  const where = `${across} ${percent(points[entry][0])}, ${up} ${isDefined ? percent(points[entry][1]) : "undefined"}`;
  return {
    x: shareAxis(across),
    y: shareAxis(up),
    description: isRoc
      ? `The ROC curve, with area ${number(curve.auc)}. At the threshold: ${where}.`
      : `Precision against recall, with average ${number(curve.average_precision)}. At the threshold: ${where}.`,
    draw(pen, { x, y }, colours, size) {
      const placed = line.map(([a, b]) => [x(a), y(b)]);
      pen.path(`${polyline(placed)}V${y(0)}H${x(0)}z`, { fill: colours.accent, alpha: 0.08 });
      const chance = isRoc ? `M${x(0)} ${y(0)}L${x(1)} ${y(1)}` : `M${x(0)} ${y(share)}H${x(1)}`;
      pen.path(chance, { stroke: colours.soft, dash: [4, 4] });
      const [left, top] = isRoc ? [x(0.55) + size, y(0.5)] : [x(0.03), y(share) - 0.7 * size];
      pen.text("chance", left, top, { fill: colours.soft, size: 0.92 * size, align: "start" });
      pen.path(polyline(placed), { stroke: colours.ink, width: 2 });
      const dot = circle(x(points[entry][0]), y(points[entry][1]), 5);
      pen.path(dot, isDefined ? { fill: colours.accent } : { stroke: colours.accent, width: 2 });
    },
  };
}

/** Each point at its own number and the model's. A perfect model puts them all on the diagonal.
 * @param {Predictions} predictions @param {Numbers} roles @param {string} name of the number
 * @param {{testPoints: boolean, tube: number}} options `tube` is ε, or 0 @returns {Plot} */
export function predictionPlot(predictions, roles, name, { testPoints, tube }) {
  const { actual, predicted } = predictions;
  const tests = testPoints ? [predictions.test_actual, predictions.test_predicted] : [[], []];
  const all = [actual, predicted, ...tests].flatMap((values) => Array.from(values));
  const [min, max] = extent(all);
  const padding = 0.04 * (max - min) || 1;
  const [low, high] = [min - padding, max + padding];
  /** @param {Numbers} values */
  const span = (values) => `${number(Math.min(...values))} to ${number(Math.max(...values))}`;
  return {
    x: { domain: [low, high], label: `Actual ${name}` },
    y: { domain: [low, high], label: `Predicted ${name}` },
    description: `Predicted against actual ${name}. The training points run from ${span(actual)}, and their predictions from ${span(predicted)}.`,
    draw(pen, frame, colours) {
      const { x, y } = frame;
      /** @param {number} above */
      const diagonal = (above) => [low, high].map((end) => [x(end), y(end + above)]);
      const reach = Math.min(tube, high - low);
      pen.clipped(frame, () => {
        const band = polyline([...diagonal(reach), ...diagonal(-reach).reverse()]);
        pen.path(band, { fill: colours.negative, alpha: 0.16 });
      });
      pen.path(polyline(diagonal(0)), { stroke: colours.negative, width: 2 });
      const r = markRadius(4 * actual.length, frame.height);
      /** @param {Numbers[]} columns @param {Numbers} [rings] */
      const marks = ([own, given], rings) =>
        Array.from(own, (value, k) => ({
          x: x(value),
          y: y(given[k]),
          label: 0,
          role: rings?.[k],
        }));
      drawMarks(pen, marks(tests), r, colours, 0.3);
      drawMarks(pen, marks([actual, predicted], roles), r, colours);
    },
  };
}
