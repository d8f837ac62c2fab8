/** A grid of values: its shading, and its contour lines. */

import { useMemo } from "preact/hooks";
import { traceLevel } from "../draw/contours.js";
import { outline, thinned } from "../draw/marks.js";
import { channels } from "../draw/palette.js";

/** @import { Palette } from "../draw/palette.js" */

const CELL_SHADES = 32;
const scratch = document.createElement("canvas");

/** The colours of a shading, which of them a value takes, and its opacity from 0 to 1.
 * @param {RasterMark} mark @param {Palette} colours @param {string} own the mark's colour
 * @returns {[string[], (value: number) => number, (value: number) => number]} */
function shader({ shading }, colours, own) {
  /** @param {number} value */
  const sign = (value) => +(value > 0);
  if (shading === "classes")
    return [colours.classes, (value) => Math.max(value, 0), (value) => (value < 0 ? 0 : 0.2)];
  if (shading === "heat" || shading === "image") {
    const deepest = shading === "heat" ? 0.85 : 1;
    return [[colours.soft, own], sign, (value) => deepest * Math.min(Math.abs(value), 1)];
  }
  // A decision function deepens with |f|, and is paler inside the margin.
  const step = shading === "margin" ? 0.1 : 0;
  return [
    [colours.negative, colours.positive],
    sign,
    (f) => 0.06 + 0.05 * Math.min(Math.abs(f), 3) + (Math.abs(f) < 1 ? 0 : step),
  ];
}

/** An image with a pixel for each value. @param {RasterMark} mark @param {Palette} colours @param {string} own */
function imageOf(mark, colours, own) {
  const { values, columns } = mark;
  const [rows, [hexes, choose, opacity]] = [values.length / columns, shader(mark, colours, own)];
  const [image, rgb] = [new ImageData(columns, rows), hexes.map(channels)];
  const bytes = image.data;
  for (let row = rows - 1, at = 0; row >= 0; row--) {
    for (let k = row * columns, end = k + columns; k < end; k++) {
      const colour = rgb[choose(values[k])];
      bytes[at++] = colour[0];
      bytes[at++] = colour[1];
      bytes[at++] = colour[2];
      bytes[at++] = 255 * opacity(values[k]);
    }
  }
  Object.assign(scratch, { width: columns, height: rows });
  scratch.getContext("2d", { willReadFrequently: true })?.putImageData(image, 0, 0);
  return scratch.toDataURL();
}

/** Cells of one shade share a path, since a path for each is slow to update.
 * @param {{mark: RasterMark, grid: Record<string, number>, colours: Palette, colour: string}} props */
function Cells({ mark: { values, columns }, grid: { left, bottom, dx, dy }, colours, colour }) {
  const rows = values.length / columns;
  /** @type {Map<number, string>} */
  const paths = new Map();
  for (let k = 0; k < values.length; k++) {
    const [shade, i, j] = [
      Math.round(values[k] * CELL_SHADES),
      k % columns,
      Math.floor(k / columns),
    ];
    const cell = { left: left + i * dx, top: bottom + j * dy, width: dx, height: dy };
    if (shade) paths.set(shade, (paths.get(shade) ?? "") + outline(cell));
  }
  let gridLines = "";
  for (let i = 0; i <= columns; i++) gridLines += `M${left + i * dx} ${bottom}v${rows * dy}`;
  for (let j = 0; j <= rows; j++) gridLines += `M${left} ${bottom + j * dy}h${columns * dx}`;
  return (
    <>
      {Array.from(paths, ([shade, d]) => (
        <path
          key={shade}
          d={d}
          fill={shade < 0 ? colours.bad : colour}
          fill-opacity={(0.42 * Math.abs(shade)) / CELL_SHADES}
        />
      ))}
      <path d={gridLines} stroke={colours.line} />
    </>
  );
}

/** @param {{mark: RasterMark, pixels: Float64Array, em: number, colours: Palette, colour: string}} props */
export function Raster({ mark, pixels: [left, bottom, right, top], em, colours, colour }) {
  const { values, columns, shading, levels, weight, dashed } = mark;
  const [dx, dy] = [(right - left) / columns, ((top - bottom) * columns) / values.length];
  const href = useMemo(
    () => (shading === "none" || shading === "cells" ? "" : imageOf(mark, colours, colour)),
    [mark, colours],
  );
  const [solid, edges] = useMemo(
    () =>
      [levels, shading === "margin" ? [-1, 1] : []].map((some) =>
        some.flatMap((level) => traceLevel({ values, size: columns }, level)),
      ),
    [mark],
  );
  /** Each node of the grid is the middle of its pixel. @param {Point[][]} lines */
  const path = (lines) =>
    lines
      .map((line) =>
        thinned(line.map(([i, j]) => [left + (i + 0.5) * dx, bottom + (j + 0.5) * dy])),
      )
      .join("");
  const dashes = `${0.6 * em} ${0.35 * em}`;
  if (shading === "cells")
    return <Cells mark={mark} grid={{ left, bottom, dx, dy }} colours={colours} colour={colour} />;
  return (
    <>
      {href && (
        <image
          href={href}
          x={left}
          y={top}
          width={right - left}
          height={bottom - top}
          preserveAspectRatio="none"
          image-rendering={shading === "image" ? "pixelated" : undefined}
        />
      )}
      <path
        d={path(edges)}
        stroke={colours.soft}
        stroke-width={em / 12}
        stroke-dasharray={dashes}
      />
      <path
        d={path(solid)}
        stroke={colour}
        stroke-width={(weight * em) / 8}
        stroke-dasharray={dashed ? dashes : undefined}
      />
    </>
  );
}
