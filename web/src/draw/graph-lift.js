/** A fitted curve, lifted: its graph starts on the back wall, and spreads out into a plane. */

import { scaleLinear } from "d3-scale";
import { clamp } from "../format.js";
import { drawCubeAxes } from "./feature-space.js";
import { aim, column, padded, planeInCube, section, triples } from "./lift-geometry.js";
import { brokenLine, drawMarks, markRadius, polygon, polyline } from "./marks.js";

/** @import { LiftGeometry, View } from "./lift-geometry.js" */

/** @param {Pen} pen @param {LiftGeometry} geometry @param {View} view @param {number} size @param {Palette} colours */
export function drawGraphLift(pen, geometry, view, size, colours) {
  const [{ points, lift }, { t, camera, width, height }] = [geometry, view];
  // The camera starts square to the wall, and swings round as the points leave it.
  const swung = aim(
    { ...camera, turn: t * camera.turn, tilt: t * camera.tilt },
    1,
    width,
    height,
    size,
  );
  const { project } = swung;
  const nodes = triples(lift.curve ?? []);
  const ranges = [0, 1].map((axis) => padded(column(lift.curve ?? [], axis), 0.02));
  ranges.push(points.box.slice(2));
  const scales = ranges.map((range) => scaleLinear(range, [-1, 1]));
  const across = geometry.flatScales[0];
  /** @param {number} x in the cube @param {number[]} lifted */
  const morph = (x, lifted) => {
    const [u, v, y] = lifted.map((value, axis) => scales[axis](value));
    return [(1 - t) * x + t * u, t - 1 + t * v, y];
  };
  const named = t < 0.5 ? [points.axes[0], "(none)", points.axes[1]] : lift.axes;
  const ticked = t === 0 ? [across, scales[1], scales[2]] : scales;
  const axes = { ...geometry, lift: { ...lift, axes: named }, scales: t % 1 ? [] : ticked };
  drawCubeAxes(pen, axes, swung, size, colours);

  const { normal, offset } = planeInCube(lift, ranges);
  const rim = polygon(section(normal, offset).map(project));
  const alpha = clamp((t - 0.9) / 0.1, 0, 1);
  pen.path(rim, { fill: colours.negative, alpha: 0.14 * alpha });
  pen.path(rim, { stroke: colours.negative, alpha });

  const curve = nodes
    .map((node, k) => morph((2 * k) / (nodes.length - 1) - 1, node))
    .map((p) => (Math.abs(p[2]) <= 1 ? project(p) : undefined));
  pen.path(brokenLine(curve), { stroke: colours.negative, width: 2.5 });

  let errors = "";
  const marks = triples(lift.points).map((lifted, row) => {
    const x0 = across(points.xy[2 * row]);
    const [x, y] = project(morph(x0, lifted));
    const fitted = morph(x0, lifted.with(2, geometry.model.f[row]));
    errors += polyline([[x, y], project(fitted.with(2, clamp(fitted[2], -1, 1)))]);
    return { x, y, label: 0, id: points.ids[row] };
  });
  pen.path(errors, { stroke: colours.soft, alpha: 0.7 });
  const r = markRadius(marks.length, height * 0.85);
  drawMarks(pen, marks, r, colours);
  return { marks, r };
}
