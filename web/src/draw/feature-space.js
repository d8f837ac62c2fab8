/** The 3-D view's axes, outlines and points, drawn over the sheet. */

import { clamp } from "../format.js";
import { pairColours } from "./classes.js";
import { boundaryStroke } from "./field.js";
import { ticks } from "./frame.js";
import { drawCurve } from "./graph.js";
import { writeWithin } from "./lettering.js";
import { dot, facing, planeOpacity } from "./lift-geometry.js";
import { brokenLine, drawMarks, markRadius, polygon, polyline } from "./marks.js";

/** @import { LiftGeometry, View } from "./lift-geometry.js" */

/** The points' marks at this view's lift, each with whether the plane is in front of it.
 * @param {LiftGeometry} geometry @param {View} view */
function placeLifted(geometry, view) {
  const { flat, raised, points, model } = geometry;
  const [t, near] = [view.t, facing(geometry, view)];
  return Array.from(points.ids, (id, row) => {
    const to = [raised[3 * row], raised[3 * row + 1], raised[3 * row + 2]];
    const from = [flat[2 * row], flat[2 * row + 1], 0];
    const [x, y] = view.project(from.map((value, axis) => value + t * (to[axis] - value)));
    const behind = near * (dot(geometry.normal, to) + geometry.offset) < 0;
    return { x, y, id, behind, label: points.labels[row], role: model.roles[row] };
  });
}

/** Whether a coordinate is within the cube, allowing for rounding. @param {number} value */
const inCube = (value) => Math.abs(value) < 1.001;

/** Lines on the sheet, where they are inside the cube. @param {number[][][]} lines @param {View} view */
function sheetPath(lines, { t, project }) {
  /** @param {number[]} position on the flat sheet, followed by where the lift takes it */
  function place([x, y, toX, toY, toZ]) {
    const p = [x + t * (toX - x), y + t * (toY - y), t * toZ];
    return inCube(x) && inCube(y) && p.every(inCube) ? project(p) : undefined;
  }
  return lines.map((line) => brokenLine(line.map(place))).join("");
}

/** The line that a single input lies on, as far as it is inside the cube.
 * @param {Pen} pen @param {LiftGeometry} geometry @param {View} view @param {Palette} colours */
function drawLiftedLine(pen, { curve, model }, { t, project }, colours) {
  const nodes = curve.map(([x, y, z], k) => [
    t * x + (1 - t) * ((2 * k) / (curve.length - 1) - 1),
    t * y,
    t * z,
  ]);
  drawCurve(pen, nodes.map(project), model.field, 2, colours, (k) => nodes[k].every(inCube));
}

/** Ticks are left out in mid-morph, where the coordinates are neither inputs nor features.
 * @param {Pen} pen @param {LiftGeometry} geometry @param {View} view @param {number} size @param {Palette} colours */
export function drawCubeAxes(pen, geometry, view, size, colours) {
  const { t, project, towards, right } = view;
  const names = t < 0.5 ? geometry.points.axes : geometry.lift.axes;
  const scales = t === 0 ? geometry.flatScales : t === 1 ? geometry.scales : [];
  const near = towards.map((value) => (value < 0 ? -1 : 1));
  const leftmost = right.map((value) => (value > 0 ? -1 : 1));
  const floor = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([x, y]) => project([x, y, -t]));
  pen.path(polygon(floor), { stroke: colours.line });

  /** @type {((at: number) => number[])[]} */
  const edges = [
    (at) => [at, near[1], -t],
    (at) => [near[0], at, -t],
    (at) => [leftmost[0], leftmost[1], at * t],
  ];
  const middle = project([0, 0, -t]);
  for (const [axis, name] of names.entries()) {
    const [start, centre, end] = [-1, 0, 1].map((at) => project(edges[axis](at)));
    const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
    pen.path(polyline([start, end]), { stroke: colours.soft });
    if (length < 3 * size || name === "(none)") continue;
    // Lettering stands off at right angles to its axis, on the side away from the floor.
    const across = [(end[1] - start[1]) / length, (start[0] - end[0]) / length];
    const away =
      Math.sign(across[0] * (centre[0] - middle[0]) + across[1] * (centre[1] - middle[1])) || -1;
    const [dx, dy] = axis === 2 ? [-1, 0] : across.map((value) => value * away);
    /** @type {Lettering["align"]} */
    const align = Math.abs(dx) < 0.35 ? "middle" : dx < 0 ? "end" : "start";
    let longest = 1;
    const ticked = scales[axis] ? ticks(scales[axis], Math.max(2, length / (5 * size))) : [];
    for (const [value, text] of ticked) {
      const [x, y] = project(edges[axis](scales[axis](value)));
      longest = Math.max(longest, text.length);
      pen.path(`M${x} ${y}l${4 * dx} ${4 * dy}`, { stroke: colours.soft });
      pen.text(text, x + 7 * dx, y + size * dy, { fill: colours.soft, size: size * 0.88, align });
    }
    // Zoomed in, an axis can leave the picture, and its name must not stay behind.
    if (centre[0] < 0 || centre[0] > view.width || centre[1] < 0 || centre[1] > view.height)
      continue;
    const title = { fill: colours.ink, size: size * 1.05, halo: colours.paper, bold: axis === 2 };
    const gap = size * (1.5 * Math.abs(dx) + 0.55 * longest * Math.abs(dx) + 2.3 * dy * dy);
    const x = clamp(centre[0] + gap * dx, size, view.width - size);
    const y = Math.min(centre[1] + gap * dy, view.height - size * (name.length > 3 ? 1.6 : 0.7));
    const slope = (Math.atan((end[1] - start[1]) / (end[0] - start[0])) * 180) / Math.PI;
    const angle = axis === 2 ? -90 : name.length > 3 ? slope : 0;
    // A name is centred on its axis, so it has twice the way from there to the nearest edge.
    const [cos, sin] = [Math.cos, Math.sin].map((part) => Math.abs(part((angle * Math.PI) / 180)));
    const toEdge = Math.min(
      Math.min(x, view.width - x) / cos,
      (Math.min(y, view.height - y) - size / 2) / sin,
    );
    const room = Math.min(2 * toEdge, axis === 2 ? Infinity : Math.max(length, 9 * size));
    writeWithin(pen, name, x, y, room, { ...title, angle });
  }
}

/** @param {Pen} pen @param {LiftGeometry} geometry @param {View} view @param {number} size @param {Palette} colours */
export function drawFeatureSpace(pen, geometry, view, size, colours) {
  drawCubeAxes(pen, geometry, view, size, colours);
  pen.path(sheetPath(geometry.mesh, view), { stroke: colours.soft, width: 0.5, alpha: 0.3 });
  if (geometry.curve.length)
    drawLiftedLine(pen, geometry, view, pairColours(colours, geometry.points));
  const marks = placeLifted(geometry, view);
  const r = markRadius(marks.length, view.height * 0.85);
  const alpha = planeOpacity(geometry.trueThroughout, view.t);
  /** @param {number[][]} corners */
  const rim = (corners) => polygon(corners.map(([x, y, z]) => view.project([x, y, z * view.t])));
  const behind = marks.filter((mark) => mark.behind);
  const inFront = marks.filter((mark) => !mark.behind);
  drawMarks(pen, behind, r, colours, 1 - 0.25 * alpha);
  const faces = geometry.faces.map(rim).join("");
  pen.path(faces, { stroke: colours.soft, dash: [5, 4], alpha: 0.7 * alpha });
  pen.path(rim(geometry.plane), { fill: colours.soft, alpha: 0.17 * alpha });
  pen.path(rim(geometry.plane), { stroke: colours.ink, width: 1.2, alpha });
  pen.path(sheetPath(geometry.boundary, view), boundaryStroke(geometry.model, 2.2, colours));
  drawMarks(pen, inFront, r, colours);
  return { marks, r };
}
