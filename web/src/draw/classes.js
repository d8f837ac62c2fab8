/**
 * Classes as the page has them. Their labels are −1, 1, 2, 3 and so on, and 0 is no class.
 * With more than two, `points.pair` has the labels on each side of the two-class model that is shown.
 */

/** A class's place among `points.classes`. @param {number} label */
export const classNumber = (label) => Math.max(label, 0);

/** @param {number} number a class's place among `points.classes` */
export const labelOf = (number) => number || -1;

/** @param {Pick<PointsData, "classes"> | undefined} points */
export const hasManyClasses = (points) => (points?.classes.length ?? 0) > 2;

/** The labels that these points can have: just 0, if they have no classes. @param {PointsData} points */
export const labelsOf = ({ classes }) => (classes.length ? classes.map((_, k) => labelOf(k)) : [0]);

/** @param {PointsData} points @param {number} label */
export const className = (points, label) => points.classes[classNumber(label)] ?? "points";

/** @param {Palette} colours @param {number} label */
export const classColour = (colours, label) =>
  label ? colours.classes[classNumber(label)] : colours.ink;

/** The label on one side of the shown model, or 0 for all the other classes.
 * @param {PointsData} points @param {number} f any number with that side's sign */
export const sideLabel = ({ pair = [-1, 1] }, f) => pair[f > 0 ? 1 : 0];

/** @param {PointsData} points @param {number} f any number with that side's sign */
export const sideName = (points, f) =>
  sideLabel(points, f) ? className(points, sideLabel(points, f)) : "the rest";

/** As in "Setosa against Virginica", or "Setosa against the rest". @param {PointsData} points */
export function pairTitle(points) {
  const [first, second] = sideLabel(points, -1) ? [-1, 1] : [1, -1];
  return `${sideName(points, first)} against ${sideName(points, second)}`;
}

/** Whether a class takes part in the shown model. @param {PointsData} points @param {number} label */
export const isInPair = ({ pair }, label) => !pair?.[0] || pair.includes(label);

/** The palette for what is coloured by the sign of f. Points keep the usual one.
 * @param {Palette} colours @param {PointsData} points @returns {Palette} */
export function pairColours(colours, { pair }) {
  if (!pair) return colours;
  const [negative, positive] = pair.map((side) =>
    side ? classColour(colours, side) : colours.soft,
  );
  return { ...colours, negative, positive };
}

/** Filters a list of numbers for every point down to those of the pair's points.
 * @param {PointsData} points @param {Numbers} values @param {number} [stride] numbers for each point */
const ofPair = (points, values, stride = 1) =>
  Array.from(values).filter((_, k) => isInPair(points, points.labels[Math.floor(k / stride)]));

/** Only the training points of the pair, as its lift and its solver have them.
 * @param {PointsData} points @returns {PointsData} */
export function pairPoints(points) {
  if (!points.pair) return points;
  const { ids, labels, xy, items } = points;
  return {
    ...points,
    ids: ofPair(points, ids),
    labels: ofPair(points, labels),
    xy: ofPair(points, xy, 2),
    items: items && {
      side: items.side,
      texts: items.texts?.filter((_, row) => isInPair(points, labels[row])),
      pixels: items.pixels && ofPair(points, items.pixels, (items.side ?? 0) ** 2),
    },
  };
}

/** The model that goes with `pairPoints`. @param {PointsData} points @param {ModelData} model @returns {ModelData} */
export function pairModel(points, model) {
  if (!points.pair) return model;
  const [f, alpha, roles] = [model.f, model.alpha, model.roles].map((all) => ofPair(points, all));
  return {
    ...model,
    f,
    alpha,
    roles,
    field: model.field && { ...model.field, regions: undefined },
  };
}

/** The label that the model gives a training point or a test point.
 * @param {FitData} model @param {number} row @param {boolean} [isTest] */
export function predictedLabel(model, row, isTest) {
  const [labels, f] = isTest ? [model.test_predicted, model.test_f] : [model.predicted, model.f];
  return labels?.[row] ?? ((f?.[row] ?? 0) > 0 ? 1 : -1);
}
