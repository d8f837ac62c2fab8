/** What every picture shares: SVG path data for lines and shapes, and the marks of the points. */

import simplify from "simplify-js";
import { CLASS_SHAPES } from "../generated/palette.js";
import { classColour, classNumber } from "./classes.js";

/** @typedef {{x: number, y: number, label: number, role?: number, id?: number}} Mark its label is 0 for no class */

/** How far a simplified curve may lie from the true one, in pixels. */
const TOLERANCE = 0.1;

/** Two decimals are enough for a pixel, and a shorter path is quicker to parse. @param {number} value */
const round = (value) => Math.round(value * 100) / 100;

/** @param {number} x @param {number} y @param {number} r */
export function circle(x, y, r) {
  const [radius, across] = [round(r), 2 * round(r)];
  const arc = `a${radius} ${radius} 0 1 0 `;
  return `M${round(x - r)} ${round(y)}${arc}${across} 0${arc}${-across} 0z`;
}

/** @param {number} x @param {number} y @param {number} r the radius of a circle that looks as large */
export function triangle(x, y, r) {
  return `M${round(x)} ${round(y - 1.4 * r)}l${round(1.25 * r)} ${round(2.15 * r)}h${round(-2.5 * r)}z`;
}

/** @param {number[][]} corners */
export const polyline = (corners) =>
  corners.length ? `M${corners.map(([x, y]) => `${round(x)} ${round(y)}`).join("L")}` : "";

/** @param {number[][]} corners */
export const polygon = (corners) => (corners.length ? `${polyline(corners)}z` : "");

/** A polyline with a gap wherever a corner is undefined. @param {(number[] | undefined)[]} corners */
export function brokenLine(corners) {
  /** @type {number[][][]} */
  const runs = [[]];
  for (const corner of corners) {
    if (corner) runs[runs.length - 1].push(corner);
    else if (runs[runs.length - 1].length) runs.push([]);
  }
  return runs.map((run) => (run.length > 1 ? polyline(run) : "")).join("");
}

/** A line across a frame, at a value of its vertical axis. @param {Frame} frame @param {number} value */
export const horizontal = ({ left, y, width }, value) => `M${left} ${y(value)}h${width}`;

const SHAPES = Object.entries(CLASS_SHAPES);

/** As in "triangle". @param {number} label */
export const shapeName = (label) => SHAPES[classNumber(label)][0];

/** The shape of a class, or a circle for none.
 * @param {number} label @param {number} x @param {number} y @param {number} r the radius of a circle that looks as large */
export function classShape(label, x, y, r) {
  if (label <= 1) return (label === 1 ? triangle : circle)(x, y, r);
  return polygon(SHAPES[label][1].map(([across, up]) => [x + r * across, y - r * up]));
}

/** A finely sampled curve, without the corners that no one could see. Each is slow to paint.
 * @param {number[][]} corners */
export function thinned(corners) {
  const all = corners.map(([x, y]) => ({ x, y }));
  return polyline(simplify(all, TOLERANCE, true).map(({ x, y }) => [x, y]));
}

/** @param {Rectangle} rectangle */
export const outline = ({ left, top, width, height }) =>
  `M${left} ${top}h${width}v${height}h${-width}z`;

/** Points shrink as they crowd. @param {number} count @param {number} height of the picture */
export function markRadius(count, height) {
  return Math.max(1.3, Math.min(height / 85, height / 6.4 / Math.sqrt(count), 7));
}

/** @typedef {(pen: Pen, marks: Mark[], r: number, colours: Palette, alpha?: number) => void} Marker */

/** @type {Marker} */
export function drawShapes(pen, marks, r, colours, alpha = 1) {
  /** @type {Map<number, string>} */
  const paths = new Map([0, -1, 1].map((label) => [label, ""]));
  for (const { x, y, label = 0 } of marks)
    paths.set(label, (paths.get(label) ?? "") + classShape(label, x, y, r));
  const edge = { stroke: r > 2.2 ? colours.paper : undefined, width: 0.7, alpha };
  for (const [label, path] of paths) pen.path(path, { fill: classColour(colours, label), ...edge });
}

/** @type {Marker} */
export function drawRings(pen, marks, r, colours, alpha = 1) {
  const rings = ["", "", ""];
  for (const { x, y, role } of marks) if (role) rings[role] += circle(x, y, 1.6 * r + 1);
  const ring = { stroke: colours.ink, width: r > 1.3 ? r / 2.8 : 0.3, alpha };
  pen.path(rings[1], ring);
  pen.path(rings[2], { ...ring, width: ring.width * 0.8, dash: [r * 0.6, r * 0.55] });
}

/** @type {Marker} */
export function drawMarks(...all) {
  drawShapes(...all);
  drawRings(...all);
}

/** The keys act on the point that was chosen last, so the one before it has a fainter ring.
 * @param {Pen} pen @param {string} ring @param {boolean} isEarlier @param {Palette} colours */
export function drawHighlight(pen, ring, isEarlier, colours) {
  pen.path(ring, { stroke: colours.paper, width: isEarlier ? 3 : 5 });
  pen.path(ring, { stroke: colours.accent, width: isEarlier ? 1 : 2.5 });
}

/**
 * @param {Pen} pen @param {Mark[]} marks @param {number} r
 * @param {Palette} colours
 * @param {Pick<import("./input-space.js").Picture, "highlighted" | "earlier" | "names">} highlights
 */
export function drawHighlights(
  pen,
  marks,
  r,
  colours,
  { highlighted: ids = [], earlier, names = {} },
) {
  const reach = 2 * r + 4;
  for (const { x, y, id } of marks.filter((mark) => ids.includes(mark.id ?? -1)))
    drawHighlight(pen, circle(x, y, reach), id === earlier, colours);
  const style = { fill: colours.accent, size: 15, halo: colours.paper, bold: true };
  for (const { x, y, id = -1 } of marks.filter((mark) => names[mark.id ?? -1])) {
    // Straight above, or below at the top of the picture, so that no edge cuts it off.
    const away = ids.includes(id) ? reach + 10 : reach + 5;
    pen.text(names[id], x, y > away + 8 ? y - away : y + away, style);
  }
}

/** The nearest mark within `reach` pixels of a position, if there is one.
 * @param {Mark[]} marks @param {number} x @param {number} y @param {number} reach */
export function nearestMark(marks, x, y, reach) {
  let [found, least] = [/** @type {Mark | undefined} */ (undefined), reach];
  for (const mark of marks) {
    const distance = Math.hypot(mark.x - x, mark.y - y);
    if (distance <= least) [found, least] = [mark, distance];
  }
  return found;
}
