/** The controls, built from the table of settings. Only those that have an effect are shown. */

import { computed } from "@preact/signals";
import { FigureVersions } from "../../course/FigureVersions.jsx";
import { holds, SETTINGS } from "../../state/catalogue.js";
import { chooseLearner } from "../../state/learners.js";
import { isHidden, isLocked, scene, spotlight } from "../../state/lesson.js";
import { snapshot } from "../../state/live.js";
import { layout, projector } from "../../state/screen.js";
import { change, form, setting } from "../../state/settings.js";
import { isStaged } from "../../state/stage.js";
import { Formula } from "../../widgets/Formula.jsx";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { Builder } from "./Builder.jsx";
import { ForManyClasses, ForTwoClasses, PairChoice } from "./ClassControls.jsx";
import { Control } from "./Control.jsx";
import { Epsilon, Threshold } from "./DataScaled.jsx";
import { Datasets, EarlierWork } from "./Datasets.jsx";
import { FormulaBox } from "./FormulaBox.jsx";
import { Player } from "./Player.jsx";

const GAMMA_FOR_ALL_INPUTS = 0.1;

/** @param {{name: string}} props */
const KernelChoice = ({ name }) => (
  <>
    <Control name={name} />
    {setting(name) in FORMULAS && !isStaged.value && <Formula name={setting(name)} />}
  </>
);

/** @param {{name: string}} props */
const LearnerChoice = ({ name }) => <Control name={name} set={chooseLearner} />;

/** Distances grow with the number of inputs, so a γ that was left alone follows them.
 * @param {{name: string}} props */
function AllInputs({ name }) {
  /** @param {boolean} all */
  function set(all) {
    const gammas = [SETTINGS.gamma.default, GAMMA_FOR_ALL_INPUTS];
    const follows = setting("gamma") === gammas[+!all] && !isLocked("gamma") && !isHidden("gamma");
    change({ [name]: all, ...(follows && { gamma: gammas[+all] }) });
  }
  return <Control name={name} set={set} />;
}

/** By a setting's `control`. @type {Record<string, import("preact").FunctionComponent<{name: string}>>} */
const CUSTOM_CONTROLS = {
  thumbnails: Datasets,
  kernel: KernelChoice,
  learner: LearnerChoice,
  formula: FormulaBox,
  parts: Builder,
  player: Player,
  pair: PairChoice,
  epsilon: Epsilon,
  threshold: Threshold,
  "two-classes": ForTwoClasses,
  "many-classes": ForManyClasses,
  "all-inputs": AllInputs,
};

const OF_A_CURVE = ["bumps", "samples", "sample_seed", "ridge_curve"];
/** The settings that have no effect on each form of points. @type {Record<string, string[]>} */
const NOT_FOR_FORM = { strings: ["standardize", ...OF_A_CURVE], columns: OF_A_CURVE };

/** @param {{stage: Setting["stage"], only?: (key: string) => boolean}} props */
const Controls = ({ stage, only = () => true }) =>
  Object.values(SETTINGS)
    .filter((one) => one.stage === stage && one.control && Object.keys(one.choices).length !== 1)
    .filter(({ key, when }) => only(key) && !isHidden(key) && holds(when, setting))
    .filter(({ key }) => !NOT_FOR_FORM[form.value]?.includes(key))
    .map(({ key, control }) => {
      const Component = CUSTOM_CONTROLS[control] ?? Control;
      return <Component key={key} name={key} />;
    });

const credit = computed(() => snapshot.value?.points?.credit);
const Credit = () => (credit.value ? <p class="note">{credit.value}</p> : null);

/** @param {string} key */
const isPointedAt = (key) => key === spotlight.value;

/** Those that a chapter's step lists. The panels hold the rest themselves. */
export const StepControls = () =>
  /** @type {const} */ (["data", "model", "lift", "figure"]).map((stage) => (
    <Controls key={stage} stage={stage} />
  ));

const RARELY_USED = ["solver", "learner", "sample_seed"];

/** @param {string} key */
const isOnStage = (key) => !RARELY_USED.includes(key) || isPointedAt(key);

/** On the stage: what shapes the model, and whatever else the step points at. */
const ControlRow = () => (
  <section class="sidebar" aria-label="Controls">
    <Controls stage="data" only={isPointedAt} />
    <Controls stage="model" only={isOnStage} />
    <Controls stage="lift" only={isOnStage} />
    <Credit />
  </section>
);

export function Sidebar() {
  if (scene.value)
    return (
      <section class="sidebar" aria-label="Controls">
        <StepControls />
        <FigureVersions />
        <Credit />
        <MessageSlot name="figure" />
      </section>
    );
  if (isStaged.value) return <ControlRow />;
  const sections = [
    <details key="data" open={!projector.value || SETTINGS[spotlight.value]?.stage === "data"}>
      <summary>Data</summary>
      <Controls stage="data" />
      <Credit />
      <EarlierWork />
    </details>,
    <details key="model" open>
      <summary>Model</summary>
      <Controls stage="model" />
      <Controls stage="lift" />
    </details>,
  ];
  return (
    <section class="sidebar" aria-label="Controls">
      {layout.value === "phone" ? sections.reverse() : sections}
    </section>
  );
}
