/**
 * The geometry of the 3-D view, with no drawing in it. Flat and lifted positions are both fitted
 * into one cube from −1 to 1, and the morph blends them.
 */

import { scaleLinear } from "d3-scale";
import { clamp } from "../format.js";
import { pairModel, pairPoints } from "./classes.js";
import { levelLines } from "./field.js";

/** How tall the cube is drawn, as a share of its width. */
const CUBE_HEIGHT = 0.8;
const AXES = [0, 1, 2];
const STOPS = Array.from({ length: 41 }, (_, k) => k / 20 - 1);
/** The lines that are ruled on the sheet, to show how it bends. */
const MESH = STOPS.filter((_, k) => k % 4 === 0).flatMap((a) => [
  STOPS.map((b) => [a, b]),
  STOPS.map((b) => [b, a]),
]);

/** @typedef {ReturnType<typeof liftGeometry>} LiftGeometry */
/** @typedef {ReturnType<typeof aim>} View */

/** One coordinate of every point in a flat list.
 * @param {Numbers} values @param {number} axis @param {number} [stride] coordinates for each point */
export function column(values, axis, stride = 3) {
  const picked = [];
  for (let k = axis; k < values.length; k += stride) picked.push(values[k]);
  return picked;
}

/** @param {Numbers} values @returns {number[][]} */
export const triples = (values) =>
  Array.from({ length: values.length / 3 }, (_, k) => Array.from(values.slice(3 * k, 3 * k + 3)));

/** The values' range, widened at each end by a share of itself. @param {Numbers} values @param {number} share */
export function padded(values, share) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const extra = high - low > 1e-12 * Math.abs(high) ? share * (high - low) : Math.abs(high) || 1;
  return [low - extra, high + extra];
}

/** @param {number[]} a @param {number[]} b */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** The ends of a lifted axis that is just an input rescaled, so that it need not move.
 * @param {Sheet} sheet @param {number} axis */
function inputRange({ nodes, size }, axis) {
  const values = column(nodes, axis);
  const [low, high] = [values[0], values[values.length - 1]];
  const follows = values.every((value, k) => {
    const share = (axis ? Math.floor(k / size) : k % size) / (size - 1);
    return Math.abs(value - low - share * (high - low)) <= 1e-6 * (high - low);
  });
  return follows && high > low ? [low, high] : undefined;
}

/** A position of the flat sheet, followed by where the lift takes it.
 * @param {Float32Array} sheet @param {number} size @param {number[]} position */
function onSheet(sheet, size, [x, y]) {
  const [u, v] = [((x + 1) / 2) * (size - 1), ((y + 1) / 2) * (size - 1)];
  const [i, j] = [clamp(Math.floor(u), 0, size - 2), clamp(Math.floor(v), 0, size - 2)];
  const lifted = [x, y];
  for (let k = 3 * (i + size * j); lifted.length < 5; k++) {
    const near = sheet[k] + (u - i) * (sheet[k + 3] - sheet[k]);
    const far = sheet[k + 3 * size] + (u - i) * (sheet[k + 3 * size + 3] - sheet[k + 3 * size]);
    lifted.push(near + (v - j) * (far - near));
  }
  return lifted;
}

/** Where normal·p + offset = 0 meets the cube, as corners in order. @param {number[]} normal @param {number} offset */
export function section(normal, offset) {
  const corners = AXES.flatMap((along) =>
    [0, 1, 2, 3].flatMap((edge) => {
      const p = [0, 0, 0];
      p[(along + 1) % 3] = edge & 1 ? 1 : -1;
      p[(along + 2) % 3] = edge & 2 ? 1 : -1;
      p[along] = -(dot(normal, p) + offset) / normal[along];
      return Math.abs(p[along]) <= 1 ? [p] : [];
    }),
  );
  const steepest = normal.map(Math.abs).indexOf(Math.max(...normal.map(Math.abs)));
  const [u, v] = AXES.filter((axis) => axis !== steepest);
  const centre = AXES.map((axis) => corners.reduce((sum, p) => sum + p[axis], 0) / corners.length);
  /** @param {number[]} p */
  const angle = (p) => Math.atan2(p[v] - centre[v], p[u] - centre[u]);
  return corners.sort((a, b) => angle(a) - angle(b));
}

/** The lift's plane in the cube's coordinates. Its values are still Python's signed distances.
 * @param {LiftData} lift @param {number[][]} ranges what the cube spans along each axis */
export function planeInCube(lift, ranges) {
  const normal = ranges.map(([low, high], axis) => (lift.normal[axis] * (high - low)) / 2);
  const middle = ranges.map(([low, high]) => (low + high) / 2);
  return { normal, offset: lift.offset + dot(lift.normal, middle) };
}

/** With many classes the lift is of one pair, and the geometry holds only its points.
 * @param {PointsData} allPoints @param {ModelData} wholeModel @param {LiftData} lift */
export function liftGeometry(allPoints, wholeModel, lift) {
  const [points, model] = [pairPoints(allPoints), pairModel(allPoints, wholeModel)];
  const hasPlane = lift.normal.some(Boolean);
  const level = hasPlane && !lift.normal[0] && !lift.normal[1];
  const faces = model.has_margin && hasPlane ? [-lift.slab, lift.slab] : [];
  const { nodes, size } = lift.sheet ?? { nodes: [], size: 0 };
  const floor = [0, 1].map((axis) => lift.sheet && inputRange(lift.sheet, axis));
  const heights = level ? [0, ...faces].map((d) => (d - lift.offset) / lift.normal[2]) : [];
  const ranges = AXES.map(
    (axis) =>
      floor[axis] ?? padded([...column(lift.points, axis), ...(axis === 2 ? heights : [])], 0.1),
  );
  const scales = ranges.map((range) => scaleLinear(range, [-1, 1]));
  const flatScales = [0, 2].map((at) => scaleLinear(points.box.slice(at, at + 2), [-1, 1]));
  /** @param {Numbers} values */
  const fit = (values) => {
    const fitted = new Float32Array(values.length);
    for (const [axis, [low, high]] of ranges.entries()) {
      for (let k = axis; k < values.length; k += 3)
        fitted[k] = (2 * (values[k] - low)) / (high - low) - 1;
    }
    return fitted;
  };
  const sheet = fit(nodes);
  const cut = (model.field && size ? levelLines(model.field, 0) : []).map((line) =>
    line.map(([x1, x2]) => [flatScales[0](x1), flatScales[1](x2)]),
  );
  const { normal, offset } = planeInCube(lift, ranges);
  return {
    points,
    model,
    lift,
    scales,
    flatScales,
    flat: Float32Array.from(points.xy, (value, k) => flatScales[k % 2](value)),
    raised: fit(lift.points),
    sheet,
    size,
    curve: triples(fit(lift.curve ?? [])),
    boundary: cut.map((line) => line.map((position) => onSheet(sheet, size, position))),
    mesh: (size ? MESH : []).map((line) => line.map((position) => onSheet(sheet, size, position))),
    normal,
    offset,
    plane: hasPlane ? section(normal, offset) : [],
    faces: faces.map((distance) => section(normal, offset - distance)),
    /** Whether the plane cuts the sheet where it should all the way up, and not only at Lift 1. */
    trueThroughout: !lift.curve && (level || floor.every(Boolean)),
  };
}

/** Angles in degrees: round the vertical axis, and above the floor. `scale` is the zoom, and `pan`
 * how far the middle has been moved right and down, in widths and heights of the picture. */
export const HOME_VIEW = { turn: -24, tilt: 11, scale: 1, pan: [0, 0] };

/** @param {typeof HOME_VIEW} camera @param {number} across @param {number} down in degrees */
export const turned = ({ turn, tilt, ...rest }, across, down) => ({
  turn: (turn + across) % 360,
  tilt: clamp(tilt + down, -60, 89),
  ...rest,
});

/**
 * An orthographic camera. It looks down more steeply on the flat sheet than on the lifted one.
 * @param {typeof HOME_VIEW} camera @param {number} t the lift
 * @param {number} width @param {number} height @param {number} size of the lettering
 */
export function aim(camera, t, width, height, size) {
  const { scale, pan } = camera;
  const turn = (camera.turn * Math.PI) / 180;
  const tilt = (clamp(camera.tilt + 36 * (1 - t), -89, 89) * Math.PI) / 180;
  const [c, s, ct, st] = [Math.cos(turn), Math.sin(turn), Math.cos(tilt), Math.sin(tilt)];
  const down = Math.SQRT2 * Math.abs(st) + CUBE_HEIGHT * t * ct;
  const zoom =
    scale *
    Math.max(1, Math.min((width / 2 - 3.2 * size) / Math.SQRT2, (height / 2 - 1.3 * size) / down));
  const centre = [width * (0.5 + pan[0]) + size, height * (0.5 + pan[1]) - size];
  const right = [zoom * c, -zoom * s, 0];
  const up = [zoom * s * st, zoom * c * st, zoom * CUBE_HEIGHT * ct];
  /** The line of sight towards the viewer, in the cube's coordinates. */
  const towards = [-s * ct, -c * ct, st / CUBE_HEIGHT];
  /** @param {number[]} p */
  const project = (p) => [centre[0] + dot(right, p), centre[1] - dot(up, p)];
  return { camera, t, width, height, centre, right, up, towards, project };
}

/** How solid the plane is. It shows only while it cuts the sheet where the boundary is.
 * @param {boolean} trueThroughout as in a `LiftGeometry` @param {number} t the lift */
export const planeOpacity = (trueThroughout, t) =>
  clamp(trueThroughout ? (t - 0.05) / 0.3 : (t - 0.92) / 0.08, 0, 1);

/** The sign of the side of the plane that faces the viewer. @param {LiftGeometry} geometry @param {View} view */
export function facing({ normal }, { towards, t }) {
  return Math.sign(dot([normal[0] * t, normal[1] * t, normal[2]], towards)) || 1;
}
