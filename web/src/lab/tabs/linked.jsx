/** What the tabs share: the settled model, its picture, and their marks on the panels. */

import { useLayoutEffect } from "preact/hooks";
import { className, pairTitle } from "../../draw/classes.js";
import { number } from "../../format.js";
import { relevant } from "../../state/catalogue.js";
import { newest, settled } from "../../state/live.js";
import { annotations, highlighted, hover, select } from "../../state/selection.js";
import { ClassMark } from "../../widgets/Icon.jsx";
import { choosing } from "../panels/editing.js";
import { InputPlot } from "../panels/InputPlot.jsx";

/** A request about the settled model. @template {object} T @param {T} details */
export function about(details) {
  const settings = settled.value?.settings;
  if (!settings) return undefined;
  const hidden = settings.hide_test && { hide_test: true };
  return { settings: { ...relevant(settings, "data", "model"), ...hidden }, ...details };
}

/** @param {typeof annotations.value} marks @param {unknown} source what they were made from */
export function useAnnotations(marks, source) {
  useLayoutEffect(() => {
    annotations.value = marks;
    return () => (annotations.value = {});
  }, [source]);
}

/** The input space again, since the panels may have scrolled out of view.
 * @param {{testPoints?: boolean}} props */
export function LinkedPlot({ testPoints }) {
  const { points, model } = newest.value ?? {};
  return (
    <div class="figure">
      {points && (
        <InputPlot
          label="Input space, repeated"
          picture={{ points, model, testPoints }}
          handlers={choosing}
        />
      )}
    </div>
  );
}

/** For a tab that is about one two-class model among many. */
export function PairNote() {
  const points = settled.value?.points;
  if (!points?.pair) return null;
  return (
    <p class="soft pair-note">
      This is one of the two-class models: <strong>{pairTitle(points)}</strong>.
    </p>
  );
}

/** A class's mark and name. @param {{points: PointsData, label: number}} props */
export const ClassLabel = ({ points, label }) => (
  <>
    <ClassMark label={label} /> {className(points, label)}
  </>
);

/** A rounded number, with its exact value in the markup.
 * @param {{id: string, value: number, digits?: number}} props */
export const Rounded = ({ id, value, digits = 5 }) => (
  <data id={id} value={value}>
    {number(value, digits)}
  </data>
);

/** The props that link a table's row to its point. @param {number} id */
export const linkedRow = (id) => ({
  class: highlighted.value.includes(id) ? "highlighted" : "",
  onPointerEnter: () => hover(id),
  onPointerLeave: () => hover(),
  onClick: () => select(id),
});
