/** The learner's numbers under the panels, and any warnings about the model. */

import { guided, isHidden, isLocked, scene, spotlight, veiled } from "../../state/lesson.js";
import { snapshot } from "../../state/live.js";
import { remarks } from "../../state/remarks.js";
import { change, learner, setting } from "../../state/settings.js";
import { isStaged, stage } from "../../state/stage.js";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { Term } from "../../widgets/Term.jsx";
import { Confusion } from "./Confusion.jsx";
import { spotlightProps } from "./spotlight.js";

/** @param {{name: string, model?: ModelData}} props */
function Output({ name, model }) {
  const reading = model?.readouts[name];
  return (
    <output
      name={name}
      aria-label={learner.value.readouts[name].label}
      aria-live="off"
      data-value={`${reading?.value ?? ""}`}
    >
      {reading?.text ?? (veiled.value ? "?" : "–")}
    </output>
  );
}

/** The numbers of a fit that is far from converged would mislead, so a button to the cause replaces them. */
function Unsolved() {
  const show = () =>
    document.querySelector(".messages:has(.notice)")?.scrollIntoView({ block: "end" });
  return (
    <p class="glance unsolved">
      Training did not finish.
      <button type="button" onClick={show}>
        Why, and what to do
      </button>
    </p>
  );
}

/** Compare hides the test score, so from any other tab there is a way back to it. */
function ToCompare() {
  if (setting("tab") === "compare" || isHidden("tab") || isLocked("tab")) return null;
  return (
    <button type="button" class="quiet" onClick={() => change({ tab: "compare" })}>
      <small>see Compare</small>
    </button>
  );
}

/** On a phone the readouts are far from the sliders, so the picture repeats the main ones. */
export function KeyReadouts() {
  const model = snapshot.value?.model;
  if (veiled.value) return null;
  if (model?.convergence === "far") return <Unsolved />;
  const repeated = Object.entries(learner.value.readouts).filter(([, { short }]) => short);
  return (
    <p class="glance" aria-hidden="true">
      {repeated.map(([name, { short }]) => (
        <span key={name} class={spotlight.value === name ? "pointed-at" : ""}>
          {short} <strong>{model?.readouts[name]?.text ?? "–"}</strong>
        </span>
      ))}
    </p>
  );
}

/** @param {{about?: string}} props names the live model, where several are in sight */
export function Readouts({ about }) {
  const { points, model } = snapshot.value ?? {};
  const all = Object.entries(learner.value.readouts);
  const mentioned = [spotlight.value, ...(guided.value?.readouts ?? [])].map(
    (name) => learner.value.readouts[name]?.beside || name,
  );
  const shown = all.filter(
    ([name, { beside, headline }]) =>
      !beside &&
      (scene.value?.show.includes(name) ??
        (!isStaged.value || headline || mentioned.includes(name))),
  );
  // The cases bring their own numbers, and a veiled stage has none.
  const isBare = isStaged.value && (veiled.value || stage.value === "cases");
  /** The readouts that are shown in small print beside one. @param {string} name */
  const companions = (name) =>
    all.filter(
      ([other, { beside }]) => beside === name && model?.readouts[other]?.value !== undefined,
    );
  return (
    <section class="results" aria-label="Readouts" data-place="readouts">
      {about && remarks.value.length > 0 && <p class="about">{about}:</p>}
      <MessageSlot name="readouts" />
      {!isBare && (
        <div class={model && model.convergence !== "finished" ? "readouts unfinished" : "readouts"}>
          {shown.map(([name, { label, help, headline }]) => (
            <div key={name} {...spotlightProps(name, "readout")}>
              <Term help={help}>{label}</Term>
              <div>
                <Output name={name} model={model} />
                {companions(name).map(([other]) => (
                  <small key={other}>
                    {other} <Output name={other} model={model} />
                  </small>
                ))}
                {headline && model?.readouts[name]?.text === "hidden" && <ToCompare />}
                {model?.readouts[name]?.detail && <small>{model.readouts[name].detail}</small>}
              </div>
            </div>
          ))}
          {points && model?.confusion && <Confusion points={points} counts={model.confusion} />}
        </div>
      )}
    </section>
  );
}
