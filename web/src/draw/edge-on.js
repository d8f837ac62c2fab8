/** Feature space seen along the plane, which becomes a line. It needs no WebGL. */

import { scaleLinear } from "d3-scale";
import { boundaryStroke } from "./field.js";
import { drawAxes, margins } from "./frame.js";
import { drawMarks, markRadius, outline } from "./marks.js";
import { dot, padded, planeOpacity } from "./scene.js";

/**
 * @param {Pen} pen @param {import("./scene.js").Scene} scene
 * @param {{t: number, width: number, height: number}} view @param {number} size
 * @param {import("./palette.js").Palette} colours
 */
export function drawEdgeOn(pen, scene, view, size, colours) {
  const { lift, points, model, flat } = scene;
  const hasPlane = lift.normal.some(Boolean);
  const rows = Array.from(points.ids, (_, row) =>
    Array.from(lift.points.slice(3 * row, 3 * row + 3)),
  );
  const along = rows.map((p) => dot(p, lift.across));
  const above = rows.map((p) => (hasPlane ? dot(p, lift.normal) + lift.offset : p[2]));
  const slab = model.has_margin && hasPlane ? lift.slab : 0;
  const box = /** @type {Box} */ ([
    ...padded(along, 0.06),
    ...padded([...above, -slab, slab], 0.1),
  ]);

  const { t } = view;
  const shown = t < 0.5 ? points.box : box;
  const edge = Math.max(margins(size, box).left, margins(size, points.box).left);
  const { right, top, bottom } = margins(size, box);
  const [width, height] = [view.width - edge - right, view.height - top - bottom];
  /** @param {Box} range @returns {Frame} */
  const frameOf = (range) => ({
    x: scaleLinear(range.slice(0, 2), [edge, edge + width]),
    y: scaleLinear(range.slice(2), [top + height, top]),
    left: edge,
    top,
    width,
    height,
  });
  const frame = frameOf(box);
  const marks = Array.from(points.ids, (id, row) => ({
    x: (1 - t) * (edge + (width * (1 + flat[2 * row])) / 2) + t * frame.x(along[row]),
    y: (1 - t) * (top + (height * (1 - flat[2 * row + 1])) / 2) + t * frame.y(above[row]),
    label: points.labels[row],
    role: model.roles[row],
    id,
  }));

  const alpha = hasPlane ? planeOpacity({ ...scene, trueThroughout: false }, t) : 0;
  /** @param {number} low @param {number} high @param {string} fill @param {number} tint */
  const band = (low, high, fill, tint) => {
    const strip = { ...frame, top: frame.y(high), height: frame.y(low) - frame.y(high) };
    pen.path(outline(strip), { fill, alpha: tint * alpha });
  };
  band(0, box[3], colours.positive, 0.09);
  band(slab, box[3], colours.positive, 0.14);
  band(box[2], 0, colours.negative, 0.09);
  band(box[2], -slab, colours.negative, 0.14);
  /** @param {number} distance */
  const rule = (distance) => `M${edge} ${frame.y(distance)}h${width}`;
  if (slab) pen.path(rule(slab) + rule(-slab), { stroke: colours.soft, dash: [5, 4], alpha });
  pen.path(rule(0), { ...boundaryStroke(model, 2, colours), alpha });
  const r = markRadius(marks.length, height);
  drawMarks(pen, marks, r, colours);

  const upright = !hasPlane || lift.normal[2] === 1;
  const names = [
    lift.axes[lift.across.indexOf(1)] ?? "position along the plane",
    upright && !lift.offset ? lift.axes[2] : "distance to the plane",
  ];
  drawAxes(pen, frameOf(shown), t < 0.5 ? points.axes : names, t % 1 ? 0 : size, colours);
  return { marks, r };
}
