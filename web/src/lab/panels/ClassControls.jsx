/** The controls that depend on how many classes the points have. */

import { computed } from "@preact/signals";
import { className, classNumber, hasManyClasses, labelsOf } from "../../draw/classes.js";
import { SETTINGS } from "../../state/catalogue.js";
import { isLocked, scene } from "../../state/lesson.js";
import { settled } from "../../state/live.js";
import { change, setting } from "../../state/settings.js";
import { Select } from "../../widgets/fields.jsx";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { Term } from "../../widgets/Term.jsx";
import { Control } from "./Control.jsx";
import { spotlightProps } from "./spotlight.js";

const areMany = computed(() => hasManyClasses(settled.value?.points));

/** A course figure draws its own points, so its step alone decides which controls it has. */
const suits = (/** @type {boolean} */ many) => !!scene.value?.figure || areMany.value === many;

/** @param {{name: string}} props */
export const ForTwoClasses = ({ name }) => (suits(false) ? <Control name={name} /> : null);

/** @param {{name: string}} props */
export const ForManyClasses = ({ name }) => (suits(true) ? <Control name={name} /> : null);

/** The class numbers of the pair that is shown, in the order in which they were picked.
 * @param {number[]} pair labels @param {string} text the setting, which may be ahead of the picture */
function picked(pair, text) {
  const shown = pair.filter(Boolean).map(classNumber);
  const asked = text.split(",").map(Number);
  return asked.length === shown.length && asked.every((one) => shown.includes(one)) ? asked : shown;
}

/** Which two-class model is shown: two classes, or under one-vs-rest just one. @param {{name: string}} props */
export function PairChoice({ name }) {
  const points = settled.value?.points;
  if (!points?.pair) return null;
  const numbers = picked(points.pair, setting(name));
  const options = labelsOf(points)
    .filter((label) => points.labels.includes(label))
    .map((label) => [`${classNumber(label)}`, className(points, label)]);
  /** Picking the other side's class swaps the two. @param {number} side @param {number} number */
  function pick(side, number) {
    const next = numbers.map((old, k) =>
      k === side ? number : old === number ? numbers[side] : old,
    );
    change({ [name]: next.join() });
  }
  return numbers.map((number, side) => (
    <div key={side} data-place={name} {...spotlightProps(name, "control")}>
      <Term help={SETTINGS[name].help}>{side ? "Against" : "Show"}</Term>
      <Select
        bare
        label={side ? "Against the class" : "Show the class"}
        value={`${number}`}
        options={options}
        disabled={isLocked(name)}
        onChange={(value) => pick(side, Number(value))}
      />
      {!side && <MessageSlot name={name} />}
    </div>
  ));
}
