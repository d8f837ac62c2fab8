/** One input: the points' line, tinted by the class predicted along it, and the graph of f. */

import { clamp } from "../format.js";
import { classColour, isInPair, pairColours } from "./classes.js";
import { boundaryStroke, lineWidth, marginStroke } from "./field.js";
import { brokenLine, horizontal, outline, polyline } from "./marks.js";

/** Whether the points have classes. Otherwise each has a number, which is drawn upwards.
 * @param {PointsData | undefined} points */
export const hasClasses = (points) => points?.classes.length !== 0;

/** Whether they are classes over a single input. @param {PointsData | undefined} points */
export const isOnLine = (points) => points?.inputs === 1 && hasClasses(points);

/** @param {Field} field @param {number} node which need not be whole */
const inputAt = ({ box, size }, node) => box[0] + ((box[1] - box[0]) * node) / (size - 1);

/** The inputs at which f passes a level. @param {Field} field @param {number} level */
function crossings(field, level) {
  const found = [];
  for (let k = 1; k < field.size; k++) {
    const [before, after] = [field.values[k - 1] - level, field.values[k] - level];
    if (before > 0 !== after > 0) found.push(inputAt(field, k - after / (after - before)));
  }
  return found;
}

/** The stretches between crossings, each with the number of levels that f is above along it.
 * @param {Field} field @param {number[]} levels */
function stretches(field, levels) {
  const cuts = levels.flatMap((level) =>
    // Crossings of one level go up and down by turns.
    crossings(field, level).map((at, k) => ({
      at,
      by: +(field.values[0] > level) === k % 2 ? 1 : -1,
    })),
  );
  let [from, above] = [field.box[0], levels.filter((level) => field.values[0] > level).length];
  return [...cuts.sort((a, b) => a.at - b.at), { at: field.box[1], by: 0 }].map(({ at, by }) => {
    const stretch = { from, to: at, above };
    [from, above] = [at, above + by];
    return stretch;
  });
}

/** The stretches of the line from left to right, each with the label that is predicted along it.
 * @param {Field} field */
export function predictedStretches(field) {
  if (!field.regions)
    return stretches(field, [0]).map(({ from, to, above }) => ({ from, to, label: above || -1 }));
  const { winners, clearance } = field.regions;
  const found = [{ from: field.box[0], to: field.box[1], label: winners[0] }];
  for (let k = 1; k < field.size; k++) {
    if (winners[k] === winners[k - 1]) continue;
    const at = inputAt(field, k - (clearance[k] / (clearance[k] + clearance[k - 1]) || 0));
    found[found.length - 1].to = at;
    found.push({ from: at, to: field.box[1], label: winners[k] });
  }
  return found;
}

/** A line across the picture wherever the predicted class changes. @param {Field} field @param {Frame} frame */
export const cutsPath = (field, { x, top, height }) =>
  predictedStretches(field)
    .slice(1)
    .map(({ from }) => `M${x(from)} ${top}v${height}`)
    .join("");

/**
 * A curve with a node at each of some evenly spaced inputs, in the colour predicted for each part.
 * @param {Pen} pen @param {number[][]} nodes in pixels @param {FitData["field"]} field over the same inputs
 * @param {number} width @param {Palette} colours @param {(node: number) => boolean} [shows]
 */
export function drawCurve(pen, nodes, field, width, colours, shows = () => true) {
  if (!field) return;
  const last = nodes.length - 1;
  /** @param {number} node */
  const place = (node) => {
    const k = Math.min(Math.floor(node), last - 1);
    return nodes[k].map((value, axis) => value + (node - k) * (nodes[k + 1][axis] - value));
  };
  /** @param {number} at */
  const nodeAt = (at) => (last * (at - field.box[0])) / (field.box[1] - field.box[0]);
  const paths = ["", ""];
  for (const { from, to, above } of stretches(field, [0])) {
    const [start, end] = [nodeAt(from), nodeAt(to)];
    const corners = [];
    for (let k = Math.floor(start); k < end + 1; k++) {
      const node = clamp(k, start, end);
      corners.push(shows(Math.round(node)) ? place(node) : undefined);
    }
    paths[above] += brokenLine(corners);
  }
  pen.path(paths[0], { stroke: colours.negative, width });
  pen.path(paths[1], { stroke: colours.positive, width });
}

/** The graph of a function over a field's inputs, in pixels.
 * @param {Field} field @param {Frame} frame @param {Numbers} [values] at even steps, if not the field's own */
export function graphNodes({ box, values: own }, frame, values = own) {
  const { x, y, top, height } = frame;
  const [left, right] = [x(box[0]), x(box[1])];
  const [zero, rise] = [y(0), y(1) - y(0)];
  return Array.from({ length: values.length }, (_, k) => [
    left + ((right - left) * k) / (values.length - 1),
    // A canvas drops a path that goes too far off it.
    clamp(zero + rise * values[k], top - 200 * height, top + 200 * height),
  ]);
}

/**
 * @param {Pen} pen @param {Frame} frame @param {PointsData} points @param {FitData | undefined} fit
 * @param {number} r the radius of a mark @param {Palette} colours
 */
export function drawGraph(pen, frame, points, fit, r, colours) {
  const { x, y } = frame;
  pen.path(horizontal(frame, 0), { stroke: colours.soft });
  if (!fit?.field) return;
  const { field, has_margin: hasMargin } = fit;
  const [bands, reach] = [stretches(field, hasMargin ? [-1, 1] : []), 2.6 * r + 3];
  for (const { label, ...region } of predictedStretches(field)) {
    for (const band of bands) {
      const [from, to] = [x(Math.max(region.from, band.from)), x(Math.min(region.to, band.to))];
      if (from >= to) continue;
      pen.path(outline({ left: from, width: to - from, top: y(0) - reach, height: 2 * reach }), {
        fill: classColour(colours, label),
        alpha: band.above === 1 && isInPair(points, label) ? 0.1 : 0.26,
      });
    }
  }
  const thick = lineWidth(frame);
  if (hasMargin)
    pen.path(horizontal(frame, -1) + horizontal(frame, 1), marginStroke(thick, colours));
  pen.path(cutsPath(field, frame), boundaryStroke(fit, 0.7 * thick, colours));
  drawCurve(pen, graphNodes(field, frame), field, thick, pairColours(colours, points));
}

/** A one-class model over one input: the stretches that are inside, and the graph of f.
 * @param {Pen} pen @param {Frame} frame @param {FitData} fit @param {Palette} colours */
export function drawEnclosedLine(pen, frame, fit, colours) {
  const [{ field }, { x, top, height }, thick] = [fit, frame, lineWidth(frame)];
  pen.path(horizontal(frame, 0), { stroke: colours.soft });
  if (!field) return;
  for (const { from, to } of stretches(field, [0]).filter(({ above }) => above)) {
    const inside = outline({ left: x(from), width: x(to) - x(from), top, height });
    pen.path(inside, { fill: colours.good, alpha: 0.2 });
  }
  pen.path(cutsPath(field, frame), boundaryStroke(fit, 0.7 * thick, colours));
  pen.path(polyline(graphNodes(field, frame)), { stroke: colours.good, width: thick });
}
