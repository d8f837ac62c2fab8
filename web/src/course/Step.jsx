/** The words of a chapter's step, its question or its verdict, and the way on. */

import { useState } from "preact/hooks";
import { Offers } from "../homework/exercise/Offers.jsx";
import { Practice } from "../homework/problems/Practice.jsx";
import { markerForStep } from "../state/glossary.js";
import { answer, homework, isAsking, question, scenario, stepText } from "../state/lesson.js";
import { isPaged, pageCount, showPage } from "../state/pages.js";
import { projector } from "../state/screen.js";
import { atLastStep, canSkip, skipOptional } from "../state/steps.js";
import { Working } from "../widgets/fields.jsx";
import { engine } from "../worker/engine.js";
import { OpenDefinition } from "./Glossary.jsx";
import { OwnAnswer } from "./lesson/OwnAnswer.jsx";
import { Prompt } from "./lesson/Prompt.jsx";
import { usePages } from "./Paged.jsx";
import { HIGHLIGHT_HANDLERS, Phrase, Prose } from "./Prose.jsx";
import { Stepper } from "./Stepper.jsx";
import { Outcome } from "./votes/Outcome.jsx";

/** @import { Block } from "./Prose.jsx" */

/** @param {{step: ChapterStepData, explanation: Block[]}} props */
function Verdict({ step, explanation }) {
  const answered = stepText.value?.answered;
  if (!answered) return <Working label="Checking your answer" progress={engine.value.progress} />;
  return (
    <>
      <p class="asked">
        <Phrase text={step.question} />
      </p>
      <h3 id="verdict" tabIndex={-1} data-correct={`${answered.correct ?? ""}`}>
        <Phrase text={answered.heading} />
      </h3>
      <Outcome />
      <OwnAnswer />
      <Prose text={explanation} />
    </>
  );
}

/** @param {{summary: string, text: Block[]}} props */
const Fold = ({ summary, text }) =>
  text.length ? (
    <details
      onToggle={({ currentTarget: fold }) => fold.open && fold.scrollIntoView({ block: "nearest" })}
    >
      <summary>{summary}</summary>
      <Prose text={text} />
    </details>
  ) : null;

/** Homework may set a question in an optional step, and then it is not optional. The projector has no
 * room for this line, and puts Skip beside Next. */
const Optional = () =>
  canSkip.value || !homework.value ? (
    <p class="optional">
      <span class="eyebrow">Optional step</span>
      {canSkip.value && (
        <button type="button" onClick={skipOptional}>
          Skip
        </button>
      )}
    </p>
  ) : null;

/** @param {{step: ChapterStepData}} props */
export function Step({ step }) {
  const [words, answered] = [stepText.value ?? step, stepText.value?.answered];
  const isDone = !question.value || !!answered;
  const name = `${scenario.value?.id} ${step.id} ${!answer.value}`;
  const column = usePages(name);
  // The texts are marked in the order in which they are read, so that each term's first use is.
  const mark = markerForStep();
  const main = mark(answered ? [...answered.reply, ...answered.text] : words.text);
  const [task, derivation] = [mark(words.task), mark(words.derivation)];
  // On the projector, a derivation is further pages, which a clicker passes over unless they are asked for.
  const [derivedStep, setDerivedStep] = useState("");
  const [canDerive, isDerived] = [
    isDone && isPaged.value && derivation.length > 0,
    derivedStep === name,
  ];
  function toggleDerivation() {
    setDerivedStep(isDerived ? "" : name);
    showPage(isDerived ? 0 : pageCount.value);
  }
  return (
    <div class="chapter" {...HIGHLIGHT_HANDLERS}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll */}
      <div key={name} ref={column} class="step-text paged" tabIndex={0}>
        <h2 class="guide" tabIndex={-1}>
          {step.title}
        </h2>
        {step.optional && !projector.value && <Optional />}
        {answer.value ? <Verdict step={step} explanation={main} /> : <Prose text={main} />}
        {question.value && isAsking.value && <Prompt question={question.value} step={step} />}
        {isDone && task.length > 0 && (
          <div class="task">
            <p class="eyebrow">Try it</p>
            <Prose text={task} />
          </div>
        )}
        {atLastStep.value && !homework.value && <Practice chapter={scenario.value?.id} />}
        {atLastStep.value && !homework.value && <Offers chapter={scenario.value?.id} />}
        {isDone && answer.value && !projector.value && (
          <Fold summary="Read the step again" text={mark(words.text)} />
        )}
        {isDone && !isPaged.value && <Fold summary="Show the derivation" text={derivation} />}
        {canDerive && isDerived && (
          <div class="derivation">
            <h3>Derivation</h3>
            <Prose text={derivation} />
          </div>
        )}
      </div>
      <OpenDefinition />
      <Stepper>
        {canDerive && (
          <button type="button" class="quiet" aria-pressed={isDerived} onClick={toggleDerivation}>
            Derivation
          </button>
        )}
      </Stepper>
    </div>
  );
}
