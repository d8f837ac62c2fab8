/**
 * Turns a scene into pixels: a rectangle for each panel, and a place for each mark.
 * kernellab/desktop/drawing/scene/layout.py does the same for paper.
 */

import { scaleLinear } from "d3-scale";
import { clamp, number } from "../format.js";
import { placeLabels } from "./labels.js";

/**
 * @typedef {object} PlacedMark
 * @property {string} key the same from one step to the next
 * @property {SceneMark} mark
 * @property {Float64Array} pixels x, y, x, y
 * @property {number} size of a text or a symbol, in pixels
 * @property {number} [opacity] while it fades in
 *
 * @typedef {object} PlacedPanel
 * @property {ScenePanel} panel
 * @property {Rectangle} frame
 * @property {Box} box what the frame shows
 * @property {PlacedMark[]} marks
 * @property {Point[]} handles
 */

/** The size of an axis's lettering, in ems. */
export const AXIS_TEXT = 0.9;
/** Past any screen, and short of what a browser fails to draw. */
const FAR = 1e5;

/** Divides `area` among a layout's panels, and puts each one's rectangle in `areas`.
 * @param {SceneLayout} layout @param {Rectangle} area @param {number} em @param {Rectangle[]} areas */
function divide({ panel, direction, children = [] }, area, em, areas) {
  if (panel !== undefined) areas[panel] = area;
  const isDown = direction === "down" || (direction === "auto" && area.width < area.height);
  const [start, length] = /** @type {["top" | "left", "height" | "width"]} */ (
    isDown ? ["top", "height"] : ["left", "width"]
  );
  const gap = Math.min(area[length] / 60, 0.8 * em);
  let [free, shares] = [area[length] - gap * (children.length - 1), 0];
  for (const child of children) {
    if (child.height) free -= child.height * em;
    else shares += child.share;
  }
  let at = area[start];
  for (const child of children) {
    const size = child.height ? child.height * em : (free * child.share) / shares;
    divide(child, { ...area, [start]: at, [length]: size }, em, areas);
    at += size + gap;
  }
  return areas;
}

/** The ticks of one axis. @param {ScenePanel} panel @param {"x" | "y"} axis @param {Box} box
 * @param {number} count @returns {[number, string][]} */
export function ticksOf(panel, axis, box, count) {
  if (panel.ticks[axis]) return panel.ticks[axis];
  const values = scaleLinear(axis === "x" ? box.slice(0, 2) : box.slice(2), [0, 1]).ticks(count);
  // A number under 10,000 may be a year, so it has no comma.
  return values.map((value) => [value, number(value, 6).replace(/^(−?\d),(\d{3})$/, "$1$2")]);
}

/** The width of the vertical axis's numbers, in ems. @param {ScenePanel} panel */
export const tickWidth = (panel) =>
  0.6 * AXIS_TEXT * Math.max(2, ...ticksOf(panel, "y", panel.box, 5).map(([, t]) => t.length));

/** @param {ScenePanel} panel @param {Rectangle} area @param {number} em */
function fitFrame(panel, area, em) {
  const { box, pad, aspect: [minAspect, maxAspect] = [0, Infinity] } = panel;
  const overhang = Math.max(0.8, 0.28 * (panel.ticks.x?.at(-1)?.[1].length ?? 0)); // of the last tick
  const axes = panel.axes.length
    ? [1.9 + tickWidth(panel), overhang, 2.7, 0.3]
    : [0.1, 0.1, 0.1, 0.1];
  const [left, right, bottom, top] = axes.map((ems, side) => em * (ems + pad[side]));
  const above = top + (panel.title ? 1.7 * em : 0);
  const [across, down] = [area.width - left - right, area.height - above - bottom];
  const width = Math.max(1, Math.min(across, maxAspect * Math.max(down, 1)));
  const height = Math.max(1, Math.min(down, width / minAspect));
  const frame = {
    left: area.left + left + (across - width) / 2,
    top: area.top + above + (down - height) / 2,
    width,
    height,
  };
  const [wide, tall] = [box[1] - box[0], box[3] - box[2]];
  const unit = Math.max(wide / width, tall / height);
  const [dx, dy] = panel.equal ? [(unit * width - wide) / 2, (unit * height - tall) / 2] : [0, 0];
  return { frame, box: /** @type {Box} */ ([box[0] - dx, box[1] + dx, box[2] - dy, box[3] + dy]) };
}

/** From data coordinates to pixels, and back. @param {{frame: Rectangle, box: Box}} placed */
export const scalesOf = ({ frame: { left, top, width, height }, box }) => ({
  x: scaleLinear([box[0], box[1]], [left, left + width]),
  y: scaleLinear([box[2], box[3]], [top + height, top]),
});

/** @param {ScenePanel} panel @param {Rectangle} area @param {number} em
 * @param {(text: string, size: number) => number} measure @returns {PlacedPanel} */
function placePanel(panel, area, em, measure) {
  const { frame, box } = fitFrame(panel, area, em);
  const [across, up] = [frame.width / (box[1] - box[0]), frame.height / (box[3] - box[2])];
  /** @param {ArrayLike<number>} xy @param {ArrayLike<number>} [by] */
  function toPixels(xy, by) {
    const pixels = new Float64Array(xy.length);
    for (let k = 0; k < xy.length; k += 2) {
      const [x, y] = [
        frame.left + (xy[k] - box[0]) * across,
        frame.top + (box[3] - xy[k + 1]) * up,
      ];
      const shrink = FAR / Math.max(Math.abs(x), Math.abs(y), FAR);
      pixels[k] = x * shrink + (by ? by[k] * em : 0);
      pixels[k + 1] = y * shrink - (by ? by[k + 1] * em : 0);
    }
    return pixels;
  }

  /** @type {Record<string, number>} */
  const counts = {};
  const marks = panel.marks.map((mark) => {
    const kind = `${mark.parts}/${mark.kind === "symbols" ? mark.symbol : mark.kind}`;
    counts[kind] = (counts[kind] ?? 0) + 1;
    let size = "size" in mark ? mark.size * em : 0;
    if (mark.kind === "text" && mark.fit) {
      const letters = Math.max(...mark.texts.map((text) => text.length));
      size = Math.min(
        size,
        (mark.fit[0] * across) / (0.6 * letters + 0.3),
        0.75 * mark.fit[1] * up,
      );
    }
    const pixels = toPixels(mark.xy, "movable" in mark ? undefined : mark.by);
    return { key: `${kind}/${counts[kind]}`, mark, pixels, size };
  });
  const handles = panel.handles.map(({ at, by }) => {
    const [x, y] = toPixels(at, by);
    return within(frame, [x, y]);
  });
  const knobs = handles.filter((_, k) => panel.handles[k].look === "knob");
  placeLabels(marks, knobs, panel.framed || panel.axes.length ? frame : area, em, measure);
  return { panel, frame, box, marks, handles };
}

/** The nearest point of a rectangle. @param {Rectangle} frame @param {Point} point @returns {Point} */
export const within = ({ left, top, width, height }, [x, y]) => [
  clamp(x, left, left + width),
  clamp(y, top, top + height),
];

/**
 * @param {Pick<DrawnScene, "panels" | "layout" | "narrow">} scene
 * @param {number} width @param {number} height @param {number} em the size of lettering, in pixels
 * @param {(text: string, size: number) => number} measure gives the width of a text
 */
export function placeScene({ panels, layout, narrow }, width, height, em, measure) {
  const area = { left: 0, top: 0, width, height };
  const areas = divide((width < height && narrow) || layout, area, em, []);
  // A narrow layout leaves out the blank panels.
  return panels.map((panel, k) => placePanel(panel, areas[k] ?? area, em, measure));
}
