/** Fits a plot into a canvas, and draws its axes. */

import { scaleLinear, scaleUtc } from "d3-scale";
import { clamp, date, number } from "../format.js";
import { WIDEST } from "../generated/drawing.js";
import { whole } from "../rules/zooming.js";
import { writeWithin } from "./lettering.js";
import { outline } from "./marks.js";

/** Maps a box in the user's units onto a rectangle of pixels.
 * @param {number[]} box @param {Rectangle} rectangle @returns {Frame} */
export const frameOf = (box, { left, top, width, height }) => ({
  x: scaleLinear(box.slice(0, 2), [left, left + width]),
  y: scaleLinear(box.slice(2), [top + height, top]),
  left,
  top,
  width,
  height,
});

/** The space that the axes need round a plot of this box.
 * @param {number} size of the lettering, or 0 for no axes @param {Box} box @param {number[]} [dates] */
export function margins(size, box, dates = []) {
  const upright = dates.includes(1) ? dateTicks : ticks;
  const longest = Math.max(
    0,
    ...upright(scaleLinear().domain(box.slice(2)), 5).map(([, t]) => t.length),
  );
  const left = size * (2.1 + 0.6 * Math.max(2, longest));
  return size
    ? { left, right: size * 0.6, top: 3, bottom: size * 3 }
    : { left: 1, right: 1, top: 1, bottom: 1 };
}

/**
 * A frame that shows all of the points' box, with the same scale along both axes, or the part
 * of that which a zoom picks. The graph over a single input has two scales, and takes any shape.
 * @param {Pick<PointsData, "box" | "unit" | "inputs" | "dates">} points @param {number} across @param {number} down @param {number} size
 * @param {import("../rules/zooming.js").Zoom} [zoom] @returns {Frame}
 */
export function fitFrame({ box, unit, inputs, dates }, across, down, size, zoom) {
  const { scale, centre } = zoom ?? whole(box);
  const [x, y] = centre;
  const reach = (box[3] - box[2]) / scale / 2;
  const margin = margins(size, zoom ? [0, 0, y - reach, y + reach] : box, dates);
  const room = [across - margin.left - margin.right, down - margin.top - margin.bottom];
  const height = Math.max(1, Math.floor(Math.min(room[1], room[0])));
  const widest = inputs === 1 ? Infinity : WIDEST * height;
  const width = Math.max(1, Math.floor(Math.min(room[0], widest)));
  const left = Math.round(margin.left + (room[0] - width) / 2);
  const top = Math.round(margin.top + (room[1] - height) / 2);
  const step = Math.max((box[1] - box[0]) / width, (box[3] - box[2]) / unit / height) / scale;
  const [dx, dy] =
    inputs === 1
      ? [(box[1] - box[0]) / scale / 2, reach]
      : [(step * width) / 2, (step * unit * height) / 2];
  return frameOf([x - dx, x + dx, y - dy, y + dy], { left, top, width, height });
}

/** @param {Rectangle} rectangle @param {Point} at */
export const isInside = ({ left, top, width, height }, [x, y]) =>
  x >= left && x <= left + width && y >= top && y <= top + height;

/** @param {Frame["x"]} scale @param {number} count @returns {[number, string][]} */
export function ticks(scale, count) {
  const values = scale.ticks(count);
  const largest = Math.max(...values.map(Math.abs));
  const digits = Math.ceil(Math.log10(largest / Math.abs(values[1] - values[0]))) + 1 || 3;
  return values.map((value) => {
    const text = number(value, clamp(digits, 2, 15));
    return [value, largest < 10_000 ? text.replace(",", "") : text]; // these may be years
  });
}

/** Over a few years or less, ticks are dates. Otherwise they are whole years.
 * @param {Frame["x"]} scale in decimal years @param {number} count @returns {[number, string][]} */
function dateTicks(scale, count) {
  const usual = ticks(scale, count);
  if (usual.every(([year]) => Number.isInteger(year))) return usual;
  const ends = scale.domain().map((year) => new Date(date(year)));
  const days = scaleUtc()
    .domain(ends)
    .ticks(Math.max(2, count / 1.5));
  return days.flatMap((day) => {
    const [start, end] = [0, 1].map((more) => Date.UTC(day.getUTCFullYear() + more));
    const year = day.getUTCFullYear() + (+day - start) / (end - start);
    const isShown = !day.getUTCHours() && year >= scale.domain()[0] && year <= scale.domain()[1];
    return isShown ? [/** @type {[number, string]} */ ([year, date(year)])] : [];
  });
}

/**
 * With one name there is no upright axis.
 * @param {Pen} pen @param {Frame} frame @param {string[]} names @param {number} size
 * @param {Palette} colours @param {number[]} [dates] the axes that hold dates
 */
export function drawAxes(pen, frame, names, size, colours, dates = []) {
  const [xTicks, yTicks] = [0, 1].map((axis) => (dates.includes(axis) ? dateTicks : ticks));
  const { left, top, width, height } = frame;
  pen.path(outline(frame), { stroke: colours.line });
  if (!size) return;
  const [bottom, small] = [top + height, { fill: colours.soft, size: size * 0.92 }];
  let [marks, longest] = ["", 2];
  for (const [value, text] of xTicks(frame.x, Math.max(2, width / (6.5 * size)))) {
    marks += `M${frame.x(value)} ${bottom}v4`;
    // A date is long, and at the right end it would run off the picture.
    const isCut = dates.includes(0) && frame.x(value) > left + width - 2.5 * size;
    if (!isCut) pen.text(text, frame.x(value), bottom + size, small);
  }
  for (const [value, text] of names.length > 1 ? yTicks(frame.y, 5) : []) {
    marks += `M${left} ${frame.y(value)}h-4`;
    longest = Math.max(longest, text.length);
    pen.text(text, left - 6, frame.y(value), { ...small, align: "end" });
  }
  pen.path(marks, { stroke: colours.soft });
  const title = { fill: colours.ink, size };
  writeWithin(pen, names[0], left + width / 2, bottom + 2.3 * size, width, title);
  if (names.length < 2) return;
  const beside = Math.max(size * 0.7, left - size * (1.3 + 0.6 * longest));
  writeWithin(pen, names[1], beside, top + height / 2, height, { ...title, angle: -90 });
}
