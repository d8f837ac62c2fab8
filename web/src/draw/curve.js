/** A number over one input: the fitted curve, and under it its bumps, band, tube or samples. */

import { clamp } from "../format.js";
import { marginStroke } from "./field.js";
import { graphNodes } from "./graph.js";
import { horizontal, thinned } from "./marks.js";

/** The samples take these colours in turn. @type {Exclude<keyof Palette, "classes">[]} */
const SAMPLE_TONES = ["accent", "good", "bad"];

/** One of a layer's curves, in pixels.
 * @param {Field} field @param {Frame} frame @param {Layer} layer @param {number} row */
const layerNodes = (field, frame, { values, size }, row) =>
  graphNodes(field, frame, values.slice(row * size, (row + 1) * size));

/** A bump's tails are left out where they lie on the baseline, or they would pile up there.
 * @param {number[][]} nodes @param {number} level in pixels */
function bumpPath(nodes, level) {
  const rises = nodes.map(([, y]) => Math.abs(y - level) > 0.3);
  const [first, last] = [rises.indexOf(true), rises.lastIndexOf(true)];
  return first < 0 ? "" : thinned(nodes.slice(Math.max(0, first - 1), last + 2));
}

/** @param {Frame} frame */
const thickness = (frame) => clamp(frame.height / 140, 2, 4);

/**
 * @param {Pen} pen @param {Frame} frame @param {Field | undefined} field
 * @param {number} baseline @param {Palette} colours
 */
export function drawFittedCurve(pen, frame, field, baseline, colours) {
  const [level, width] = [frame.y(baseline), thickness(frame)];
  pen.path(horizontal(frame, baseline), { stroke: colours.soft, alpha: 0.6 });
  if (!field) return;
  /** @param {string} kind */
  const rowsOf = (kind) =>
    (field.layers ?? [])
      .filter((layer) => layer.kind === kind)
      .flatMap((layer) =>
        Array.from({ length: layer.values.length / layer.size }, (_, row) =>
          layerNodes(field, frame, layer, row),
        ),
      );
  const tube = rowsOf("tube");
  pen.path(tube.map(thinned).join(""), marginStroke(0.7 * width, colours));
  const [low, high] = [...rowsOf("band"), ...tube];
  if (low) pen.path(thinned([...low, ...high.reverse()]), { fill: colours.negative, alpha: 0.16 });
  const bumps = rowsOf("bumps").map((nodes) => bumpPath(nodes, level));
  const alpha = bumps.length > 20 ? 0.45 : 0.8;
  pen.path(bumps.join(""), { stroke: colours.positive, width: 0.4 * width, alpha });
  for (const [k, nodes] of rowsOf("samples").entries()) {
    const stroke = colours[SAMPLE_TONES[k % SAMPLE_TONES.length]];
    pen.path(thinned(nodes), { stroke, width: 0.45 * width, alpha: 0.8 });
  }
  pen.path(graphPath(field, frame), { stroke: colours.negative, width });
  for (const nodes of rowsOf("twin")) {
    const dash = [2 * width, 2 * width];
    pen.path(thinned(nodes), { stroke: colours.positive, width, dash });
  }
}

/** Fills in the bumps of some points.
 * @param {Pen} pen @param {Frame} frame @param {Field} field @param {number} baseline
 * @param {number[]} ids @param {Palette} colours */
export function highlightBumps(pen, frame, field, baseline, ids, colours) {
  const [bumps, level] = [field.layers?.find(({ kind }) => kind === "bumps"), frame.y(baseline)];
  for (const [row, id] of bumps?.ids.entries() ?? []) {
    if (!bumps || !ids.includes(id)) continue;
    const nodes = layerNodes(field, frame, bumps, row);
    const feet = [field.box[1], field.box[0]].map((end) => [frame.x(end), level]);
    pen.path(thinned([...nodes, ...feet]), { fill: colours.accent, alpha: 0.14 });
    pen.path(bumpPath(nodes, level), { stroke: colours.accent, width: 0.7 * thickness(frame) });
  }
}

/** Just the graph of a function. @param {Field} field @param {Frame} frame */
export const graphPath = (field, frame) => thinned(graphNodes(field, frame));
