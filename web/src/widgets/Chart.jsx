/** A small chart with ticks. The caller draws on it, given the frame. */

import { scaleLinear } from "d3-scale";
import { horizontal } from "../draw/marks.js";
import { palette } from "../draw/palette.js";
import { number } from "../format.js";
import { useDrawing, useSize } from "./canvas.js";

/**
 * @typedef {object} Axis
 * @property {number[]} domain
 * @property {any} [scale] a d3 scale, if the axis is not linear
 * @property {string} label
 * @property {number[]} [ticks]
 * @property {boolean} [whole] whether only whole numbers are ticked
 */

/** @param {Axis} axis @param {Frame["x"]} scale @param {number} count */
function tickValues({ ticks, whole }, scale, count) {
  const values = ticks ?? scale.ticks(count).filter((value) => !whole || value % 1 === 0);
  return values.filter((_, k) => k % Math.ceil(values.length / (count + 3)) === 0);
}

/** Large powers of ten are written as such. @param {number} value @param {number} [digits] */
function tickText(value, digits) {
  const power = `${Math.log10(value)}`;
  if (value < 1e5 || power.includes(".")) return number(value, digits);
  return `10${power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)])}`;
}

/** The powers of ten in a range. @param {number} low @param {number} high */
export function decades(low, high) {
  const first = Math.ceil(Math.log10(low));
  return Array.from({ length: Math.floor(Math.log10(high)) - first + 1 }, (_, k) =>
    Number(`1e${first + k}`),
  );
}

/**
 * @typedef {object} Plot
 * @property {Axis} x
 * @property {Axis} y
 * @property {string} description
 * @property {(pen: Pen, frame: Frame, colours: Palette, size: number) => void} draw
 */

/** Draws the axes and then the plot, on the page or in a saved picture.
 * @param {Pen} pen @param {Omit<import("./canvas.js").Size, "density">} size @param {Plot} plot
 * @param {Palette} colours @returns {Frame} */
export function drawChart(pen, size, { x, y, draw }, colours) {
  const em = size.lettering;
  const [across, up] = [x, y].map(({ scale = scaleLinear(), domain }) => scale.domain(domain));
  const rows = tickValues(y, up, 4);
  const left = em * (2.2 + 0.58 * Math.max(2, ...rows.map((value) => tickText(value).length)));
  const [top, width, height] = [em, size.width - left - 1.5 * em, size.height - 4 * em];
  across.range([left, left + width]);
  up.range([top + height, top]);
  const frame = { x: across, y: up, left, top, width, height };
  const small = { fill: colours.soft, size: 0.92 * em };
  for (const value of rows) {
    pen.path(horizontal(frame, value), { stroke: colours.line, width: 0.7 });
    pen.text(tickText(value), left - 5, frame.y(value), { ...small, align: "end" });
  }
  for (const value of tickValues(x, across, Math.max(2, width / (7 * em)))) {
    pen.path(`M${frame.x(value)} ${top + height}v4`, { stroke: colours.soft });
    pen.text(tickText(value, 5), frame.x(value), top + height + em, small);
  }
  pen.path(`M${left} ${top + height}h${width}`, { stroke: colours.soft });
  pen.text(x.label, left + width / 2, size.height - 0.7 * em, { fill: colours.ink, size: em });
  pen.text(y.label, 0.7 * em, top + height / 2, { fill: colours.ink, size: em, angle: -90 });
  const padded = { left: left - 5, top: 0, width: width + 10, height: top + height + 5 };
  pen.clipped(padded, () => draw(pen, frame, colours, em));
  return frame;
}

/** @param {Plot & {onDrawn?: (frame: Frame) => void}} props */
export function Chart({ onDrawn, ...plot }) {
  const [box, size] = useSize();
  const colours = palette.value;
  const canvas = useDrawing(size, (pen) => {
    const frame = drawChart(pen, size, plot, colours);
    onDrawn?.(frame);
  });
  return (
    <div ref={box} class="picture chart" role="img" aria-label={plot.description}>
      <canvas ref={canvas} />
    </div>
  );
}
