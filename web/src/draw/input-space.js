/** The picture of input space. */

import { pairColours } from "./classes.js";
import { drawComponent } from "./component.js";
import { drawFittedCurve, graphPath, highlightBumps } from "./curve.js";
import { drawEnclosure, drawField } from "./field.js";
import { drawAxes, isInside } from "./frame.js";
import { cutsPath, drawEnclosedLine, drawGraph, hasClasses, isOnLine } from "./graph.js";
import {
  circle,
  drawHighlights,
  drawMarks,
  drawRings,
  drawShapes,
  markRadius,
  polyline,
} from "./marks.js";
import { bordersPath, drawRegions } from "./regions.js";

/**
 * @typedef {object} Picture
 * @property {PointsData} points
 * @property {FitData} [model]
 * @property {import("../rules/zooming.js").Zoom} [zoom]
 * @property {boolean} [testPoints]
 * @property {string} [heldOut] what those are called: "test" or "validation"
 * @property {Field} [pinned] another model, whose boundary is laid over this one
 * @property {Point[][]} [sketch]
 * @property {number} [dragged] the id of the one point that moves
 * @property {number[]} [highlighted] the ids of the highlighted points
 * @property {number} [earlier] the id of the point that was chosen before the last
 * @property {Record<number, string>} [names] by id
 * @property {Point} [probe]
 * @property {{ids: Numbers, contributions: Numbers}} [pulls] each point's part of f at the probe, largest first
 */

/** @import { Mark } from "./marks.js" */

/** @param {Frame} frame @param {Pick<Picture, "points" | "model">} picture @returns {Mark[]} */
export function placePoints(frame, { points, model }) {
  return Array.from(points.ids, (id, row) => ({
    x: frame.x(points.xy[2 * row]),
    y: frame.y(points.xy[2 * row + 1]),
    label: points.labels[row],
    role: model?.convergence === "far" ? 0 : model?.roles[row],
    id,
  }));
}

/** @param {Pen} pen @param {Mark[]} marks @param {Numbers} tallies
 * @param {number} r @param {number} size @param {Palette} colours */
function drawTallies(pen, marks, tallies, r, size, colours) {
  const style = { fill: colours.ink, size, halo: colours.paper, bold: true };
  for (const [row, { x, y }] of marks.entries())
    if (tallies[row]) pen.text(`${tallies[row]}`, x, y - 1.6 * r - 0.75 * size, style);
}

/** @param {Pen} pen @param {Frame} frame @param {PointsData} points @param {number} r
 * @param {Palette} colours */
function drawTestPoints(pen, frame, points, r, colours) {
  const tests = Array.from(points.test_labels, (label, row) => ({
    x: frame.x(points.test_xy[2 * row]),
    // On the line the training points would hide them, so they get a row at the foot.
    y: isOnLine(points) ? frame.top + frame.height - 2 * r : frame.y(points.test_xy[2 * row + 1]),
    label,
  }));
  const [share, alpha] = hasClasses(points) ? [0.62, 0.38] : [1, 0.3];
  drawMarks(pen, tests, Math.min(r * share, frame.height / 150), colours, alpha);
}

/**
 * The points and the axes. In a drag the other points never change, and their rings seldom do.
 * @param {Pen} pen @param {Frame} frame @param {Picture} picture @param {number} r
 * @param {number} size @param {Palette} colours
 */
function drawForeground(pen, frame, picture, r, size, colours) {
  const { points, model, testPoints, dragged } = picture;
  const marks = placePoints(frame, picture);
  const still = marks.filter(({ id }) => id !== dragged);
  const moving = marks.filter(({ id }) => id === dragged);
  const names =
    isOnLine(points) && model?.field
      ? [...points.axes, model.threshold ? "f(x) − threshold" : "f(x)"]
      : points.axes;
  /** @param {Pen} onto @param {() => unknown[]} inputs @param {(pen: Pen) => void} draw */
  const cacheInDrag = (onto, inputs, draw) =>
    moving.length ? onto.cached(inputs(), draw) : draw(onto);

  function shapeInputs() {
    /** @type {unknown[]} */
    const inputs = [frame, r, colours, testPoints];
    for (const { x, y, label } of still) inputs.push(x, y, label);
    return inputs;
  }
  /** @param {Pen} onto */
  function drawStillShapes(onto) {
    if (testPoints) drawTestPoints(onto, frame, points, r, colours);
    drawShapes(onto, still, r, colours);
  }
  /** @param {Pen} onto */
  function drawStill(onto) {
    onto.clipped(frame, () => {
      cacheInDrag(onto, shapeInputs, drawStillShapes);
      drawRings(onto, still, r, colours);
    });
    drawAxes(onto, frame, names, size, colours, points.dates);
  }
  const roles = () => still.map(({ role }) => role);
  cacheInDrag(pen, () => shapeInputs().concat(roles(), names, size), drawStill);
  pen.clipped(frame, () => {
    drawMarks(pen, moving, r, colours);
    if (model?.tallies && size) drawTallies(pen, marks, model.tallies, r, size, colours);
  });
}

/** The picture that the learner declares. With no model it is the one that suits the points.
 * @param {Partial<Picture>} picture @returns {NonNullable<FitData["picture"]>} */
export const pictureKind = ({ points, model }) =>
  model?.picture ?? (hasClasses(points) ? "boundary" : "curve");

/**
 * What each kind of picture draws under the points. `r` is the radius of a mark.
 * @type {Record<ReturnType<typeof pictureKind>,
 *   (pen: Pen, frame: Frame, picture: Picture, r: number, colours: Palette) => void>}
 */
const PICTURES = {
  boundary(pen, frame, { points, model }, r, colours) {
    if (isOnLine(points)) drawGraph(pen, frame, points, model, r, colours);
    else if (model?.field?.regions) drawRegions(pen, frame, points, model, colours);
    else if (model) drawField(pen, frame, model, pairColours(colours, points));
  },
  curve(pen, frame, { points, model }, _, colours) {
    // Over one of many columns the baseline would stand alone, and pass for a flat fit.
    if (!points.columns) drawFittedCurve(pen, frame, model?.field, points.baseline, colours);
  },
  enclosure(pen, frame, { points, model }, _, colours) {
    if (model) (isOnLine(points) ? drawEnclosedLine : drawEnclosure)(pen, frame, model, colours);
  },
  component(pen, frame, { model }, _, colours) {
    if (model?.field) drawComponent(pen, frame, model.field, colours);
  },
};

/**
 * @param {Pen} pen @param {Frame} frame @param {Picture} picture @param {number} size of the lettering
 * @param {Palette} colours
 */
export function drawInputSpace(pen, frame, picture, size, colours) {
  const { points, pinned } = picture;
  // Points with a number lie along one curve, so they crowd sooner than those in a plane.
  const r = markRadius(points.ids.length * (hasClasses(points) ? 1 : 4), frame.height);
  const onLine = isOnLine(points);
  pen.clipped(frame, () => {
    PICTURES[pictureKind(picture)](pen, frame, picture, r, colours);
    if (pinned) {
      const along = onLine ? cutsPath : graphPath;
      const boundary = points.inputs === 1 ? along(pinned, frame) : bordersPath(pinned, frame);
      pen.path(boundary, { stroke: colours.accent, width: 2.5, dash: [2.5, 3] });
    }
  });
  drawForeground(pen, frame, picture, r, size, colours);
}

/**
 * What changes with the pointer: the sketch, the probe and the highlights.
 * @param {Pen} pen @param {Frame} frame @param {Picture} picture
 * @param {Palette} colours
 */
export function drawInputOverlay(pen, frame, picture, colours) {
  const { sketch = [], probe, pulls, highlighted = [] } = picture;
  const marks = placePoints(frame, picture);
  /** @param {Point} position */
  const place = ([x1, x2]) => [frame.x(x1), frame.y(x2)];
  pen.clipped(frame, () => {
    const field = picture.model?.field;
    if (field) highlightBumps(pen, frame, field, picture.points.baseline, highlighted, colours);
    for (const corners of sketch.map((stroke) => stroke.map(place))) {
      const d = corners.length > 1 ? polyline(corners) : circle(corners[0][0], corners[0][1], 2);
      pen.path(d, { stroke: colours.accent, width: 3.5, alpha: 0.85 });
    }
    if (!probe) return;
    const [[x, y], sides] = [place(probe), pairColours(colours, picture.points)];
    for (const [k, pull] of Array.from(pulls?.contributions.slice(0, 40) ?? []).entries()) {
      const from = marks.find((mark) => mark.id === pulls?.ids[k]);
      const width = (4 * Math.abs(pull)) / Math.abs(pulls?.contributions[0] || 1);
      const style = { stroke: pull > 0 ? sides.positive : sides.negative, width, alpha: 0.75 };
      if (!from || width <= 0.1) continue;
      // Along a line the pulls would lie on each other, so they arch to the side that they vote for.
      const arch = isOnLine(picture.points) ? 0.6 * Math.sign(pull) * Math.abs(from.x - x) : 0;
      const control = `${(x + from.x) / 2} ${(y + from.y) / 2 - arch}`;
      pen.path(`M${x} ${y}Q${control} ${from.x} ${from.y}`, style);
    }
    const cross = `M${x - 9} ${y}h18M${x} ${y - 9}v18`;
    pen.path(cross, { stroke: colours.paper, width: 6 });
    pen.path(cross, { stroke: colours.accent, width: 2.5 });
  });
  const inSight = picture.zoom ? marks.filter(({ x, y }) => isInside(frame, [x, y])) : marks;
  drawHighlights(pen, inSight, markRadius(marks.length, frame.height), colours, picture);
}
