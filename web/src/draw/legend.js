/** What a picture's legend lists: each thing that is drawn, and nothing else. */

import { number } from "../format.js";
import { LEGENDS } from "../generated/drawing.js";
import { pairTitle, predictedLabel } from "./classes.js";
import { isFlat } from "./field.js";
import { pictureKind } from "./input-space.js";
import { shortened } from "./lettering.js";

/**
 * @typedef {object} Key
 * @property {string} name
 * @property {"line" | "ring" | "area" | "cross"} shape
 * @property {"dashed" | "dotted" | "thin"} [look]
 * @property {Exclude<keyof Palette, "classes">} [tone]
 */

/** @typedef {(Key | false | undefined)[]} Keys with a gap for each that does not apply */

/** @type {Record<string, Omit<Key, "name">>} */
const LAYERS = {
  band: { shape: "area", tone: "negative" },
  tube: { shape: "area", tone: "negative" },
  bumps: { shape: "line", tone: "positive" },
  samples: { shape: "line", tone: "accent" },
  twin: { shape: "line", look: "dashed", tone: "positive" },
};

/** @param {FitData | undefined} model */
export const learnerOf = (model) => LEGENDS[model?.learner ?? "svm"];

/** @param {FitData} model @param {boolean} [hasLine] @returns {Keys} */
function boundaryKeys(model, hasLine = !!model.field && !isFlat(model.field)) {
  const [{ rings }, { convergence, roles }] = [learnerOf(model), model];
  const name = model.threshold ? `boundary, f(x) = ${number(model.threshold)}` : "boundary";
  const hasRings = convergence !== "far";
  const hasSecond = !model.tallies || Array.from(roles).includes(2);
  return [
    hasLine && convergence === "finished" && { name, shape: "line" },
    hasLine &&
      convergence !== "finished" && { name: "not converged", shape: "line", look: "dotted" },
    hasLine && model.has_margin && { name: "margin", shape: "line", look: "dashed" },
    hasRings && !!rings[0] && { name: rings[0], shape: "ring" },
    hasRings && hasSecond && !!rings[1] && { name: rings[1], shape: "ring", look: "dashed" },
  ];
}

/** @type {Record<ReturnType<typeof pictureKind>, (model: FitData, points?: PointsData) => Keys>} */
const KEYS = {
  boundary(model, points) {
    const hasOdds = model.gives_log_odds && model.field && points?.inputs === 2;
    if (!points || !model.field?.regions) {
      const lines = "probability 10, 30, 70, 90%";
      return [...boundaryKeys(model), hasOdds && { name: lines, shape: "line", look: "thin" }];
    }
    const name = shortened(pairTitle(points), 20, 1);
    const pair = !!points.pair && points.inputs === 2 && !isFlat(model.field);
    return [
      ...boundaryKeys(model, true).toSpliced(2, 0, pair && { name, shape: "line", look: "thin" }),
      hasOdds && { name: "deeper colour: more probable", shape: "area", tone: "soft" },
    ];
  },
  enclosure: (model) => [
    !!model.field && !isFlat(model.field) && { name: "inside", shape: "area", tone: "good" },
    ...boundaryKeys(model),
  ],
  curve(model) {
    const rings = boundaryKeys(model, false);
    if (!model.field) return rings;
    return [
      { name: learnerOf(model).curve_name, shape: "line", tone: "negative" },
      ...(model.field.layers ?? []).map(({ kind, name }) => ({ name, ...LAYERS[kind] })),
      ...rings,
    ];
  },
  component({ field }) {
    if (!field) return [];
    if (field.values.length === field.size) return [{ name: "component", shape: "line" }];
    if (isFlat(field)) return [];
    return [
      { name: "component below 0", shape: "area", tone: "accent" },
      { name: "0", shape: "line" },
      { name: "above 0", shape: "area", tone: "good" },
    ];
  },
};

/** A gallery has lines between its cells, wherever f passes 0 or ±1, or the predicted class changes.
 * @param {FitData} model @param {PointsData} points @returns {Keys} */
function galleryKeys(model, { labels, test_labels: tests }) {
  if (model.convergence === "far") return [];
  const isCut = new Set(Array.from(labels, (_, row) => predictedLabel(model, row))).size > 1;
  if (pictureKind({ model }) !== "boundary")
    return [isCut && { name: "0", shape: "line" }, ...boundaryKeys(model, false)];
  const errs =
    labels.some((label, row) => predictedLabel(model, row) !== label) ||
    (!!model.test_f && tests.some((label, row) => predictedLabel(model, row, true) !== label));
  return [
    ...boundaryKeys({ ...model, has_margin: model.has_margin && !model.predicted }, isCut),
    errs && { name: "mistake", shape: "cross", tone: "bad" },
  ];
}

/** @param {{points?: PointsData, model?: FitData, pinned?: Field, sketch?: Point[][]}} picture @returns {Key[]} */
export function legendKeys({ points, model, pinned, sketch }) {
  const drawn =
    model &&
    (points?.items ? galleryKeys(model, points) : KEYS[pictureKind({ model })](model, points));
  /** @type {Keys} */
  const keys = [
    ...(drawn ?? []),
    pinned && { name: "pinned", shape: "line", look: "dashed", tone: "accent" },
    !!sketch?.length && { name: "your sketch", shape: "line", tone: "accent" },
  ];
  return keys.filter((key) => !!key);
}
