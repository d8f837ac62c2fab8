/** The numbers under the panels, and what the model needs saying about it. */

import { READOUTS } from "../state/catalogue.js";
import { isLocked, spotlight, veiled } from "../state/lesson.js";
import { unhurried } from "../state/live.js";
import { change } from "../state/settings.js";
import { Term } from "../widgets/Term.jsx";
import { spot } from "./spotlight.js";

const ORDER = [
  "support_vectors",
  "at_bound",
  "margin",
  "train_accuracy",
  "test_accuracy",
  "converged",
  "feature_dimension",
  "kernel_cost",
];

/** @param {{name: string, model?: Model}} props */
function Output({ name, model }) {
  const readout = model?.readouts[name];
  return (
    <output
      name={name}
      aria-label={READOUTS[name].label}
      aria-live="off"
      data-value={`${readout?.value ?? ""}`}
    >
      {readout?.text ?? (veiled.value ? "?" : "–")}
    </output>
  );
}

/** @type {Record<string, string>} */
const SHORT = {
  support_vectors: "support vectors",
  at_bound: "at C",
  margin: "margin",
  train_accuracy: "training",
  test_accuracy: "test",
  feature_dimension: "features",
};

/** On a phone the readouts are far from the sliders, so the picture repeats the main ones. */
export function Glance() {
  const model = unhurried.value?.model;
  if (veiled.value) return null;
  return (
    <p class="glance" aria-hidden="true">
      {Object.entries(SHORT).map(([name, label]) => (
        <span key={name} class={spotlight.value === name ? "pointed-at" : ""}>
          {label} <strong>{model?.readouts[name]?.text ?? "–"}</strong>
        </span>
      ))}
    </p>
  );
}

export function Readouts() {
  const model = unhurried.value?.model;
  return (
    <section class="results" aria-label="Readouts">
      {model?.notices.map(({ text, fix }) => (
        <p key={text} class="notice">
          {text}
          {fix && !Object.keys(fix.set).some(isLocked) && (
            <button type="button" onClick={() => change(fix.set)}>
              {fix.label}
            </button>
          )}
        </p>
      ))}
      <div class="readouts">
        {ORDER.map((name) => (
          <div key={name} {...spot(name, "readout")}>
            <Term
              help={
                name === "converged"
                  ? `The duality gap is ${READOUTS.gap.help}`
                  : READOUTS[name].help
              }
            >
              {READOUTS[name].label}
            </Term>
            <div>
              <Output name={name} model={model} />
              {name === "converged" && model?.psd && (
                <small>
                  gap <Output name="gap" model={model} />
                </small>
              )}
              {name === "kernel_cost" && model && <small>values</small>}
            </div>
          </div>
        ))}
      </div>
    </section>
  );
}
