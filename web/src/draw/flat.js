/**
 * Feature space in two dimensions, where the plane is a line: seen edge-on, or whole if a single
 * input lifts into no more than two. It needs no WebGL.
 */

import { clamp } from "../format.js";
import { pairColours } from "./classes.js";
import { boundaryStroke } from "./field.js";
import { drawAxes, frameOf, isInside, margins } from "./frame.js";
import { drawCurve } from "./graph.js";
import { dot, padded, planeOpacity, triples } from "./lift-geometry.js";
import { drawMarks, markRadius, polyline } from "./marks.js";

/** @import { LiftGeometry, View } from "./lift-geometry.js" */

/**
 * @typedef {object} Flattening
 * @property {(p: number[]) => number[]} place from three lifted coordinates to the two drawn
 * @property {number[]} line a, b and c, where a·across + b·up + c is the distance to the plane
 * @property {string[]} names
 */

/** @param {LiftData} lift @returns {Flattening} */
function edgeOn({ normal, offset, across, axes }) {
  const hasPlane = normal.some(Boolean);
  const upright = !hasPlane || normal[2] === 1;
  return {
    place: (p) => [dot(p, across), hasPlane ? dot(p, normal) + offset : p[2]],
    line: [0, +hasPlane, 0],
    names: [
      axes[across.indexOf(1)] ?? "position along the plane",
      upright && !offset ? axes[2] : "distance to the plane",
    ],
  };
}

/** @param {LiftData} lift @returns {Flattening} */
function faceOn({ flat, normal, offset, axes }) {
  /** @param {number[]} p */
  const place = (p) => [p[flat[0]], p[flat[1]] ?? 0];
  return { place, line: [...place(normal), offset], names: flat.map((axis) => axes[axis]) };
}

/** The part of a box that lies further from the plane than `beyond`, on the side of `sign`, and the
 * two ends of its edge.
 * @param {Box} box @param {number[]} line @param {number} beyond @param {number} sign */
function halfOf([left, right, bottom, top], [a, b, c], beyond, sign) {
  const corners = [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ];
  const depths = corners.map(([u, v]) => sign * (a * u + b * v + c) - beyond);
  const [part, edge] = /** @type {number[][][]} */ ([[], []]);
  for (const [k, corner] of corners.entries()) {
    const next = (k + 1) % 4;
    if (depths[k] > 0) part.push(corner);
    if (depths[k] > 0 === depths[next] > 0) continue;
    const share = depths[k] / (depths[k] - depths[next]);
    edge.push(corner.map((value, axis) => value + share * (corners[next][axis] - value)));
    part.push(edge[edge.length - 1]);
  }
  return { part, edge };
}

/** @param {Pen} pen @param {LiftGeometry} geometry @param {View} view @param {number} size @param {Palette} colours */
export function drawFlat(pen, geometry, view, size, colours) {
  const { lift, points, model, flat } = geometry;
  const [{ t }, { scale, pan }] = [view, view.camera];
  const { place, line, names } = lift.flat.length ? faceOn(lift) : edgeOn(lift);
  const [rows, curve] = [lift.points, lift.curve ?? []].map((all) => triples(all).map(place));
  const hasPlane = lift.normal.some(Boolean);
  const slab = model.has_margin && hasPlane ? lift.slab : 0;
  const faces = line[0] || !line[1] ? [] : [-slab, slab].map((d) => (d - line[2]) / line[1]);
  const across = (curve.length ? curve : rows).map(([u]) => u);
  const up = [...rows.map(([, v]) => v), ...faces, 0];
  const box = /** @type {Box} */ ([
    ...padded(across, curve.length ? 0.02 : 0.06),
    ...padded(up, 0.1),
  ]);

  /** The part of a range that the zoom leaves in sight. @param {Box} range */
  const inSight = (range) =>
    /** @type {Box} */ (
      [0, 1].flatMap((axis) => {
        const [low, high] = range.slice(2 * axis);
        const middle = 0.5 + (axis ? pan[1] : -pan[0]) / scale;
        return [-0.5, 0.5].map((end) => low + (high - low) * (middle + end / scale));
      })
    );
  const [before, after] = [inSight(points.box), inSight(box)];
  const left = Math.max(margins(size, after).left, margins(size, before).left);
  const { right, top, bottom } = margins(size, box);
  const [width, height] = [view.width - left - right, view.height - top - bottom];
  const [start, frame] = [before, after].map((range) =>
    frameOf(range, { left, top, width, height }),
  );
  /** A line starts level with 0 on the upright axis, so that it is seen to rise from there.
   * @param {number} x @param {number} y in the cube's floor @param {number[]} to */
  const morph = (x, y, [u, v]) => [
    (1 - t) * start.x(geometry.flatScales[0].invert(x)) + t * frame.x(u),
    (1 - t) * (curve.length ? frame.y(0) : start.y(geometry.flatScales[1].invert(y))) +
      t * clamp(frame.y(v), -1e5, 1e5),
  ];
  const marks = Array.from(points.ids, (id, row) => {
    const [x, y] = morph(flat[2 * row], flat[2 * row + 1], rows[row]);
    return { x, y, label: points.labels[row], role: model.roles[row], id };
  });

  const alpha = hasPlane ? planeOpacity(false, t) : 0;
  const r = markRadius(marks.length, height);
  /** @param {number[][]} corners */
  const path = (corners) => polyline(corners.map(([u, v]) => [frame.x(u), frame.y(v)]));
  const sides = pairColours(colours, points);
  pen.clipped(frame, () => {
    for (const sign of [-1, 1]) {
      const fill = sign > 0 ? sides.positive : sides.negative;
      const [side, clear] = [0, slab].map((beyond) => halfOf(after, line, beyond, sign));
      pen.path(path(side.part), { fill, alpha: 0.09 * alpha });
      pen.path(path(clear.part), { fill, alpha: 0.14 * alpha });
      if (slab) pen.path(path(clear.edge), { stroke: colours.soft, dash: [5, 4], alpha });
      if (sign > 0) pen.path(path(side.edge), { ...boundaryStroke(model, 2, colours), alpha });
    }
    const nodes = curve.map((to, k) => morph((2 * k) / (curve.length - 1) - 1, 0, to));
    if (nodes.length) drawCurve(pen, nodes, model.field, 2, sides);
    drawMarks(pen, marks, r, colours);
  });
  drawAxes(pen, t < 0.5 ? start : frame, t < 0.5 ? points.axes : names, t % 1 ? 0 : size, colours);
  return { marks: marks.filter(({ x, y }) => isInside(frame, [x, y])), r };
}
