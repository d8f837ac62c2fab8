/** Many classes in a plane: each one's region, and over them the margin of the pair that is shown. */

import { classColour, isInPair, labelsOf } from "./classes.js";
import {
  boundaryStroke,
  byProbability,
  coverField,
  drawMargin,
  levelPath,
  lineWidth,
} from "./field.js";
import { shadeTable } from "./pixels.js";

const TINT = { inMargin: 0.08, clear: 0.22 };
/** Probabilities are drawn in this many shades, of which so many make one unit of log-odds. */
const [SHADES, SHADES_PER_UNIT] = [48, 16];

/** @type {WeakMap<RegionMap, Field[]>} */
const outlines = new WeakMap();

/** For each class, a field that is above 0 just where it wins. The last is left out, since its
 * borders are all some other class's too. @param {Field} field @param {RegionMap} regions */
function fieldsOfClasses({ size, box }, regions) {
  const { winners, clearance } = regions;
  const labels = new Set();
  for (let k = 0; k < winners.length; k++)
    if (winners[k] !== winners[k - 1]) labels.add(winners[k]);
  return [...labels].slice(0, -1).map((label) => {
    const values = new Float32Array(winners.length);
    for (let k = 0; k < values.length; k++)
      values[k] = winners[k] === label ? clearance[k] + 1e-30 : -clearance[k];
    return { values, size, box };
  });
}

/** The lines along which the predicted class changes. @param {Field} field @param {Frame} frame */
export function bordersPath(field, frame) {
  const { regions } = field;
  if (!regions) return levelPath(field, frame, 0);
  if (!outlines.has(regions)) outlines.set(regions, fieldsOfClasses(field, regions));
  return (outlines.get(regions) ?? []).map((one) => levelPath(one, frame, 0)).join("");
}

/** Paler inside the pair's margin; or with probabilities, paler as the best two classes draw level.
 * @param {Field} field @param {RegionMap} regions @param {PointsData} points
 * @param {FitData} fit @param {Palette} colours */
function raster({ size, values }, { winners, clearance }, points, fit, colours) {
  const byOdds = fit.gives_log_odds;
  const count = byOdds ? SHADES : 2;
  // `count` pixels for each label from −1. Of two, the second is for inside the margin.
  const shades = new Uint32Array(count * (points.classes.length + 1));
  for (const label of labelsOf(points)) {
    const tints = byOdds
      ? Array.from({ length: count }, (_, shade) => byProbability(0)(shade / SHADES_PER_UNIT, 1))
      : [TINT.clear, fit.has_margin && isInPair(points, label) ? TINT.inMargin : TINT.clear];
    shades.set(shadeTable(colours.paper, classColour(colours, label), tints), count * (label + 1));
  }
  const image = new ImageData(size, size);
  const pixels = new Uint32Array(image.data.buffer);
  for (let row = 0, at = 0; row < size; row++) {
    for (let k = (size - 1 - row) * size, end = k + size; k < end; k++, at++) {
      const shade = byOdds
        ? Math.min(SHADES_PER_UNIT * clearance[k], count - 1) | 0
        : +(Math.abs(values[k]) < 1);
      pixels[at] = shades[count * (winners[k] + 1) + shade];
    }
  }
  return image;
}

/** @param {Pen} pen @param {Frame} frame @param {PointsData} points @param {FitData} fit @param {Palette} colours */
export function drawRegions(pen, frame, points, fit, colours) {
  const { field, has_margin: hasMargin } = fit;
  if (!field?.regions) return;
  coverField(pen, frame, field, raster(field, field.regions, points, fit, colours));
  const width = lineWidth(frame);
  if (hasMargin) drawMargin(pen, frame, field, colours);
  pen.path(levelPath(field, frame, 0), { stroke: colours.soft, width: width / 2 });
  pen.path(bordersPath(field, frame), boundaryStroke(fit, width, colours));
}
