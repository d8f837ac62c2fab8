/** What a picture's legend lists: each thing that is drawn, and nothing else. */

import { isFlat } from "./field.js";

/** @typedef {{name: string, shape: "line" | "ring", look?: "dashed" | "dotted", accent?: boolean}} Key */

/** @param {{model?: FitData, marks: Ring[], pinned?: Field, sketch?: Spot[][]}} picture @returns {Key[]} */
export function legendKeys({ model, marks, pinned, sketch }) {
  const hasLine = !!model?.field && !isFlat(model.field);
  /** @type {[unknown, Key][]} */
  const keys = [
    [hasLine && model.standing === "finished", { name: "boundary", shape: "line" }],
    [
      hasLine && model.standing !== "finished",
      { name: "not converged", shape: "line", look: "dotted" },
    ],
    [hasLine && model.has_margin, { name: "margin", shape: "line", look: "dashed" }],
    [model && model.standing !== "far" && marks[0], { name: marks[0]?.legend, shape: "ring" }],
    [
      model && model.standing !== "far" && marks[1],
      { name: marks[1]?.legend, shape: "ring", look: "dashed" },
    ],
    [pinned, { name: "pinned", shape: "line", look: "dashed", accent: true }],
    [sketch?.length, { name: "your sketch", shape: "line", accent: true }],
  ];
  return keys.filter(([isDrawn]) => isDrawn).map(([, key]) => key);
}
