/** After the prediction: the verdict, the evidence, and the guided steps. */

import { askAgain, step } from "../state/lesson.js";
import { route } from "../state/place.js";
import {
  atLastStep,
  backward,
  canGoBack,
  forward,
  nextScenario,
  playFreely,
} from "../state/steps.js";
import { Icon } from "../widgets/Icon.jsx";
import { EvidenceCards } from "./Evidence.jsx";
import { Eyebrow } from "./Eyebrow.jsx";

/** @param {Reveal["verdict"]} verdict */
export function verdictWords({ correct, given, expected }) {
  if (!given) return expected ? `The answer: ${expected}` : "Here is what happens";
  if (correct === undefined) return `You said: ${given}`;
  if (given.startsWith("a sketch")) return `${correct ? "✓ Close" : "✗ Not quite"}: ${given}`;
  return correct ? `✓ Right: ${expected}` : `✗ You said: ${given}. The answer: ${expected}`;
}

/** @param {{reveal: Reveal}} props */
function Stepper({ reveal }) {
  const ends = atLastStep.value && !nextScenario.value;
  const onward = atLastStep.value ? "Next question" : step.value ? "Next step" : "Show me why";
  return (
    <div class="stepper">
      <button type="button" disabled={!canGoBack.value} onClick={backward}>
        Back
      </button>
      {ends && route.value.homework ? (
        <strong>That was the last question. Download your answers, and hand the file in.</strong>
      ) : (
        <button type="button" class="primary" onClick={ends ? playFreely : forward}>
          {ends ? "Finish, and play freely" : onward}
          <Icon name="right" />
        </button>
      )}
      {!route.value.homework && (
        <button type="button" class="quiet" onClick={askAgain}>
          Ask again
        </button>
      )}
      {step.value > 0 && (
        <span class="soft">
          Step {step.value} of {reveal.steps.length}
        </span>
      )}
    </div>
  );
}

/** @param {{scenario: Scenario, reveal: Reveal}} props */
export function Reveal({ scenario, reveal }) {
  const { verdict, failed_claims: failed } = reveal;
  const guided = reveal.steps[step.value - 1];
  return (
    <div class="reveal">
      <div class="story">
        {guided ? (
          <>
            <Eyebrow>{scenario.title}</Eyebrow>
            <p class="guide" tabIndex={-1}>
              {guided.text}
            </p>
          </>
        ) : (
          <>
            <h2
              id="verdict"
              tabIndex={-1}
              data-correct={`${verdict.correct ?? ""}`}
              title={scenario.prompt.question}
            >
              {verdictWords(verdict)}
            </h2>
            <p>
              {verdict.reply && <span class="reply">{verdict.reply} </span>}
              {reveal.text}
            </p>
          </>
        )}
        {failed.length > 0 && (
          <p class="problem">
            This scenario claims what this data does not show: {failed.join("; ")}.
          </p>
        )}
        <Stepper reveal={reveal} />
      </div>
      <EvidenceCards cases={reveal.cases} />
    </div>
  );
}
