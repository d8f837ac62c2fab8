/** Each picture in words, from the model. */

import { isFlat } from "../draw/field.js";
import { number, percent, plural } from "../format.js";
import { relevant, SETTINGS } from "../state/catalogue.js";

/** @param {Settings} settings */
export function describeKernel(settings) {
  const { kernel, formula, solver, ...numbers } = relevant(settings, "model");
  const parts = Object.entries(numbers).map(([key, value]) => `${key} = ${number(value, 4)}`);
  return [formula ?? SETTINGS.kernel.choices[kernel], ...parts].join(", ");
}

/** @param {Points} points @param {number} label */
export const className = (points, label) => points.classes[label > 0 ? 1 : 0];

/** @param {Points} points @param {number} label */
function describeClass(points, label) {
  const rows = [...points.labels.keys()].filter((row) => points.labels[row] === label);
  const spans = points.axes.map((name, axis) => {
    const values = rows.map((row) => points.xy[2 * row + axis]);
    return `${name} ${number(Math.min(...values), 2)} to ${number(Math.max(...values), 2)}`;
  });
  const count = plural(rows.length, label < 0 ? "blue circle" : "orange triangle");
  return `${count} (${[className(points, label), ...(rows.length ? spans : [])].join(", ")})`;
}

/** @param {Points} points @param {Field} field */
function describeBoundary(points, field) {
  if (isFlat(field)) return "There is no boundary.";
  const { values, size } = field;
  const rim = Array.from({ length: size }, (_, k) => [
    k,
    k * size,
    k * size + size - 1,
    size * (size - 1) + k,
  ]).flat();
  const outer = values[0] > 0;
  let inner = 0;
  for (const value of values) if (value > 0 !== outer) inner++;
  const other = `${className(points, outer ? -1 : 1)}, ${percent(Math.round((100 * inner) / values.length) / 100)} of the picture`;
  if (!inner) return `The whole picture is predicted as ${className(points, outer ? 1 : -1)}.`;
  return rim.every((k) => values[k] > 0 === outer)
    ? `The boundary closes round ${other}.`
    : `The boundary runs across the picture. The side away from the bottom left is ${other}.`;
}

/** @param {Model} model */
export function describeResult({ readouts }) {
  return (
    `${readouts.support_vectors.text} support vectors, margin ${readouts.margin.text}, ` +
    `training accuracy ${readouts.train_accuracy.text}, test accuracy ${readouts.test_accuracy.text}.`
  );
}

/** @param {{points: Points, model?: Fit | Model}} picture */
export function describeInput({ points, model }) {
  const parts = [`${describeClass(points, -1)} and ${describeClass(points, 1)}.`];
  if (model) parts.push(describeBoundary(points, model.field));
  if (model && "readouts" in model) parts.push(describeResult(model));
  return parts.join(" ");
}

/** @param {Points} points @param {Lift} lift @param {number} t */
export function describeLift(points, lift, t) {
  const heights = [-1, 1].map((label) => {
    const values = [...points.labels.keys()]
      .filter((row) => points.labels[row] === label)
      .map((row) => lift.points[3 * row + 2]);
    return `${className(points, label)} from ${number(Math.min(...values), 2)} to ${number(Math.max(...values), 2)}`;
  });
  return (
    `The points, ${percent(t)} lifted onto the axes ${lift.axes.join(", ")}. ` +
    `Fully lifted, the third runs for ${heights.join(", and for ")}. ${lift.note}`
  );
}

/** @param {Snapshot | undefined} shown @param {number} id */
export function describePoint(shown, id) {
  const row = shown?.points?.ids.indexOf(id) ?? -1;
  if (!shown?.points || row < 0) return "";
  const { points, model } = shown;
  const place = `(${number(points.xy[2 * row])}, ${number(points.xy[2 * row + 1])})`;
  const part = model ? `, α = ${number(model.alpha[row])}, f = ${number(model.f[row])}` : "";
  return `Point ${id}: ${className(points, points.labels[row])} at ${place}${part}`;
}
