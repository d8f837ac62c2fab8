/** What a picture's legend lists: each thing that is drawn, and nothing else. */

import { LEARNERS } from "../state/catalogue.js";
import { isFlat } from "./field.js";

/**
 * @typedef {object} Key
 * @property {string} name
 * @property {"line" | "ring" | "area"} shape
 * @property {"dashed" | "dotted"} [look]
 * @property {keyof import("./palette.js").Palette} [tone]
 */

/** @type {Record<string, Omit<Key, "name">>} */
const LAYERS = {
  band: { shape: "area", tone: "negative" },
  bumps: { shape: "line", tone: "positive" },
  samples: { shape: "line", tone: "accent" },
  twin: { shape: "line", look: "dashed", tone: "positive" },
};

/** @param {FitData | undefined} model */
export const learnerOf = (model) => LEARNERS[model?.learner ?? "svm"];

/** @param {FitData} model @returns {(Key | false | undefined)[]} */
function ofClasses(model) {
  const [{ marks }, { field, standing, roles }] = [learnerOf(model), model];
  const [hasLine, hasRings] = [!!field && !isFlat(field), standing !== "far"];
  const hasSecond = !model.tallies || Array.from(roles).includes(2);
  return [
    hasLine && standing === "finished" && { name: "boundary", shape: "line" },
    hasLine && standing !== "finished" && { name: "not converged", shape: "line", look: "dotted" },
    hasLine && model.has_margin && { name: "margin", shape: "line", look: "dashed" },
    hasRings && marks[0] && { name: marks[0].legend, shape: "ring" },
    hasRings && hasSecond && marks[1] && { name: marks[1].legend, shape: "ring", look: "dashed" },
  ];
}

/** @param {FitData} model @returns {(Key | false | undefined)[]} */
function ofModel(model) {
  const [{ target, curve_name }, { field }] = [learnerOf(model), model];
  if (target === "classes") return ofClasses(model);
  if (!field) return [];
  if (target === "numbers")
    return [
      { name: curve_name, shape: "line", tone: "negative" },
      ...(field.layers ?? []).map(({ kind, name }) => ({ name, ...LAYERS[kind] })),
    ];
  if (field.values.length === field.size) return [{ name: "component", shape: "line" }];
  if (isFlat(field)) return [];
  return [
    { name: "component below 0", shape: "area", tone: "accent" },
    { name: "0", shape: "line" },
    { name: "above 0", shape: "area", tone: "good" },
  ];
}

/** @param {{model?: FitData, pinned?: Field, sketch?: Spot[][]}} picture @returns {Key[]} */
export function legendKeys({ model, pinned, sketch }) {
  /** @type {(Key | false | undefined)[]} */
  const keys = [
    ...(model ? ofModel(model) : []),
    pinned && { name: "pinned", shape: "line", look: "dashed", tone: "accent" },
    !!sketch?.length && { name: "your sketch", shape: "line", tone: "accent" },
  ];
  return keys.filter((key) => !!key);
}
