/** Each picture in words, from the model. */

import {
  className,
  hasManyClasses,
  isInPair,
  labelsOf,
  pairTitle,
  sideName,
} from "../../draw/classes.js";
import { isFlat } from "../../draw/field.js";
import { hasClasses, isOnLine, predictedStretches } from "../../draw/graph.js";
import { pictureKind } from "../../draw/input-space.js";
import { learnerOf } from "../../draw/legend.js";
import { shapeName } from "../../draw/marks.js";
import { extent } from "../../draw/pixels.js";
import { clamp, coordinate, date, number, percent, plural } from "../../format.js";
import {
  DEFAULTS,
  describeLearner,
  differences,
  relevant,
  SETTINGS,
} from "../../state/catalogue.js";
import { titleOf } from "../../state/table-titles.js";

/** As in "Moons, points 80, seed 3". @param {Settings} settings */
export function describeData(settings) {
  const all = relevant({ ...DEFAULTS, ...settings }, "data");
  const { dataset, table, edits, standardize, all_inputs, ...numbers } = differences(all, DEFAULTS);
  const parts = Object.entries(numbers).map(
    ([key, value]) => `${SETTINGS[key].label.toLowerCase()} ${value}`,
  );
  const name = (all.table && titleOf(all.table)) || SETTINGS.dataset.choices[all.dataset];
  return [name, ...parts, all_inputs && "all inputs", edits && "edited"].filter(Boolean).join(", ");
}

/** The readouts that sum a model up, each with its label. @param {Settings} settings */
export const headlines = (settings) =>
  Object.entries(describeLearner(settings.learner, settings.held_out).readouts).filter(
    ([, { headline }]) => headline,
  );

/** A position along one of the picture's axes. @param {PointsData} points @param {number} axis @param {number} value */
const writeCoordinate = ({ box, dates }, axis, value) =>
  dates?.includes(axis) ? date(value) : coordinate(value, box[2 * axis + 1] - box[2 * axis]);

/** f is in the units of y, where that is a number. @param {PointsData} points @param {number} f */
export const writeValue = (points, f) =>
  hasClasses(points) || points.items ? number(f) : writeCoordinate(points, 1, f);

/** @param {string[]} parts */
const listed = (parts) => new Intl.ListFormat("en-GB").format(parts);

/** @param {PointsData} points @param {number} label */
const rowsOfClass = ({ labels }, label) =>
  [...labels.keys()].filter((row) => labels[row] === label);

/** @param {number} share */
export const wholePercent = (share) => percent(Math.round(100 * share) / 100);

/** @param {PointsData} points @param {number} label */
function describeClass(points, label) {
  const rows = rowsOfClass(points, label);
  const spans = points.axes.map((name, axis) => {
    const values = rows.map((row) => points.xy[2 * row + axis]);
    return `${name} ${extent(values)
      .map((end) => writeCoordinate(points, axis, end))
      .join(" to ")}`;
  });
  if (!label) return [plural(rows.length, "point"), ...(rows.length ? spans : [])].join(", ");
  if (points.items)
    return `${number(rows.length)} ${hasManyClasses(points) ? "of class " : ""}${className(points, label)}`;
  const count = hasManyClasses(points)
    ? `${number(rows.length)} marked by ${shapeName(label) === "hourglass" ? "an" : "a"} ${shapeName(label)}`
    : plural(rows.length, label < 0 ? "blue circle" : "orange triangle");
  return `${count} (${[className(points, label), ...(rows.length ? spans : [])].join(", ")})`;
}

/** @param {PointsData} points @param {Field} field */
function describeCuts(points, field) {
  const parts = predictedStretches(field);
  if (parts.length > 7) return `The prediction changes ${parts.length - 1} times along the line.`;
  const words = parts.map(({ from, label }, k) => {
    const name = className(points, label);
    return k ? `then ${name} from ${writeCoordinate(points, 0, from)}` : name;
  });
  return `From the left, the line is predicted as ${words.join(", ")}.`;
}

/** A curve, or a component. @param {PointsData} points @param {FitData} model @param {Field} field */
function describeFunction(points, model, { values, size, layers = [] }) {
  const name = model.picture === "component" ? "component" : learnerOf(model).curve_name;
  /** @param {number} f */
  const write = (f) => (hasClasses(points) ? number(f, 2) : writeValue(points, f));
  const [low, high] = extent(values);
  const range = `The ${name} runs from ${write(low)} to ${write(high)}.`;
  if (values.length > size) return range;
  const stops = [0, 1, 2, 3, 4].map((k) => write(values[Math.round(((size - 1) * k) / 4)]));
  const under = layers.map((layer) => ` With it: ${layer.name}.`).join("");
  return `${range} At even steps from the left it is ${stops.join(", ")}.${under}`;
}

/** Each class's share of the picture, and roughly where its middle is.
 * @param {PointsData} points @param {number} size @param {Numbers} winners */
function describeRegions(points, size, winners) {
  const parts = labelsOf(points).map((label) => {
    let [count, across, up] = [0, 0, 0];
    for (let k = 0; k < winners.length; k++) {
      if (winners[k] !== label) continue;
      count++;
      across += k % size;
      up += Math.floor(k / size);
    }
    if (!count) return `${className(points, label)} nowhere`;
    /** @param {number} sum @param {string[]} words */
    const third = (sum, words) => words[Math.floor((3 * sum) / count / size)];
    const where = `${third(up, ["bottom", "", "top"])} ${third(across, ["left", "", "right"])}`;
    const share = wholePercent(Math.max(count / winners.length, 0.01));
    return `${className(points, label)} in ${share} of the picture, centred at the ${where.trim() || "middle"}`;
  });
  return `The model predicts ${parts.join("; ")}.`;
}

/** @param {Field} field */
function describeEnclosure({ values }) {
  const share = Array.from(values).filter((value) => value > 0).length / values.length;
  return `The boundary encloses ${wholePercent(share)} of the picture.`;
}

/** @param {PointsData} points @param {Field} field */
function describeBoundary(points, field) {
  if (field.regions && !isOnLine(points))
    return describeRegions(points, field.size, field.regions.winners);
  if (isFlat(field) && !field.regions) return "There is no boundary.";
  if (isOnLine(points)) return describeCuts(points, field);
  const { values, size } = field;
  const last = size - 1;
  const rim = [...Array(size).keys()].flatMap((k) => [
    k,
    k * size,
    k * size + last,
    size * last + k,
  ]);
  const outer = values[0] > 0;
  let inner = 0;
  for (const value of values) if (value > 0 !== outer) inner++;
  const other = `${sideName(points, outer ? -1 : 1)}, ${wholePercent(inner / values.length)} of the picture`;
  if (!inner) return `The whole picture is predicted as ${sideName(points, outer ? 1 : -1)}.`;
  return rim.every((k) => values[k] > 0 === outer)
    ? `The boundary closes round ${other}.`
    : `The boundary runs across the picture. The side away from the bottom left is ${other}.`;
}

/** @param {ModelData} model @param {Settings} settings */
export function describeResult({ readouts }, settings) {
  const parts = headlines(settings).map(([name, { label }]) => {
    const [text, words] = [readouts[name]?.text, label.toLowerCase()];
    return words.endsWith("s") ? `${text} ${words}` : `${words} ${text}`;
  });
  return `${parts.join(", ")}.`;
}

/** @param {PointsData} points */
export const unseenInputs = (points) =>
  hasClasses(points)
    ? `These are 2 of the ${points.inputs} inputs that the model sees, so no boundary can be drawn.`
    : `This is 1 of the ${points.inputs} inputs that the model sees, so no curve can be drawn.`;

/** A string is its own name. @param {PointsData | undefined} points @param {number} id */
export function pointName(points, id) {
  const text = points?.items?.texts?.[points.ids.indexOf(id)];
  return text === undefined
    ? `point ${id}`
    : `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** @param {{points: PointsData, model?: FitData | ModelData}} picture @param {Settings} settings */
export function describeInput({ points, model }, settings) {
  const parts = [`${listed(labelsOf(points).map((label) => describeClass(points, label)))}.`];
  const order = model?.predicted ? ", by predicted class" : ", in order of f";
  if (points.items) parts.unshift(`A gallery of ${points.form}${model ? order : ""}:`);
  if (points.columns) parts.push(unseenInputs(points));
  if (model && model.convergence !== "finished") parts.push("The solver has not converged.");
  if (model?.field && model.picture === "enclosure") parts.push(describeEnclosure(model.field));
  else if (model?.field && pictureKind({ model }) !== "boundary")
    parts.push(describeFunction(points, model, model.field));
  else if (model?.field) parts.push(describeBoundary(points, model.field));
  if (model && points.pair) parts.push(`The pair that is shown is ${pairTitle(points)}.`);
  if (model && "readouts" in model) parts.push(describeResult(model, settings));
  return parts.join(" ");
}

/** What goes before a view's note, which is true only of the points when they are fully lifted.
 * @param {LiftData} lift @param {boolean} isLifted */
export function exactness({ exact, components }, isLifted) {
  if (components.length) return "";
  if (isLifted) return exact ? "Exact." : "Not exact.";
  return `At Lift 1 this view is ${exact ? "" : "not "}exact:`;
}

/** @param {PointsData} points @param {LiftData} lift @param {number} t */
export function describeLift(points, lift, t) {
  const [top, axes] = [lift.flat.at(-1) ?? 2, lift.flat.length ? lift.flat : [0, 1, 2]];
  const present = labelsOf(points).filter((label) => points.labels.includes(label));
  const heights = present.map((label) => {
    const [low, high] = extent(rowsOfClass(points, label).map((row) => lift.points[3 * row + top]));
    return `${className(points, label)} from ${number(low, 2)} to ${number(high, 2)}`;
  });
  return (
    `The points${points.pair ? ` of ${pairTitle(points)}` : ""}, ${percent(t)} lifted onto the axes ${axes.map((axis) => lift.axes[axis]).join(", ")}. ` +
    `Fully lifted, the last runs for ${heights.join(", and for ")}. ${lift.note}`
  );
}

const SCORE_NAMES = { votes: "Votes", probabilities: "Probability", values: "Decision values" };

/** @param {Scores} scores */
export const scoresName = (scores) => SCORE_NAMES[scores.kind];

/** @param {Scores} scores @param {number} score */
export const writeScore = ({ kind }, score) =>
  kind === "probabilities" ? percent(score) : number(score);

/** The model's own f at a training point, before any threshold. @param {FitData} model @param {number} row */
export const valueAt = ({ f, threshold = 0 }, row) => f[row] + threshold;

/** The probability of class +1, from the log of its odds. @param {number} f */
export const writeProbability = (f) => percent(clamp(1 / (1 + Math.exp(-f)), 1e-9, 1 - 1e-9));

/** Each class's score for one point, highest first. @param {Scores} scores @param {number} row */
export const ranked = ({ labels, values }, row) =>
  labels
    .map((label, k) => ({ label, score: values[row * labels.length + k] }))
    .sort((a, b) => b.score - a.score);

/** The leading classes' votes for one point, or their decision values.
 * @param {PointsData} points @param {Scores} scores @param {number} row */
export function describeScores(points, scores, row) {
  const leaders = ranked(scores, row).slice(0, 3);
  const parts = leaders.map(
    ({ label, score }) => `${className(points, label)} (${writeScore(scores, score)})`,
  );
  return parts.join(", ") + (scores.labels.length > leaders.length ? ", …" : "");
}

/** @param {Snapshot | undefined} shown @param {number} id */
export function describePoint(shown, id) {
  const row = shown?.points?.ids.indexOf(id) ?? -1;
  if (!shown?.points || row < 0) return "";
  const { points, model } = shown;
  const at = points.axes.map((_, axis) => writeCoordinate(points, axis, points.xy[2 * row + axis]));
  const place = `(${at.join(", ")})`;
  let part = "";
  if (model && isInPair(points, points.labels[row]))
    part = `, α = ${number(model.alpha[row])}, f = ${writeValue(points, valueAt(model, row))}`;
  if (model?.gives_log_odds && !model.scores)
    part += `, P(${sideName(points, 1)}) = ${writeProbability(valueAt(model, row))}`;
  if (model?.picture === "enclosure") part += model.f[row] < 0 ? ", outside" : ", inside";
  if (model?.scores)
    part += `. ${scoresName(model.scores)}: ${describeScores(points, model.scores, row)}`;
  const kind = hasClasses(points) ? `: ${className(points, points.labels[row])}` : "";
  if (points.items)
    return `Point ${id}${points.items.texts ? `, ${pointName(points, id)}` : ""}${kind}${part}`;
  return `Point ${id}${kind} at ${place}${part}`;
}
