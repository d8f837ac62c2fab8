/** Predict before you look. */

import { useState } from "preact/hooks";
import KINDS from "../../generated/questions.js";
import { CHAPTERS } from "../../state/catalogue.js";
import { hasData, homework, isFirstScreen } from "../../state/lesson.js";
import { dialog } from "../../state/screen.js";
import { attempt, enter, submitAnswer } from "../../state/steps.js";
import { Problem, Select } from "../../widgets/fields.jsx";
import { submitting } from "../../widgets/submitting.js";
import { Phrase } from "../Prose.jsx";
import { Eyebrow } from "./Eyebrow.jsx";

const CONFIDENCE = { "": "How sure?", low: "Guessing", medium: "Fairly sure", high: "Certain" };

/** @param {string} kind */
export const kindOf = (kind) => /** @type {Record<string, QuestionKind>} */ (KINDS)[kind];

/** The first thing that a newcomer meets, so it says what the picture is and where to begin. */
function Welcome() {
  if (!isFirstScreen.value) return null;
  return (
    <p class="welcome">
      A classifier learns to separate the circles from the triangles by drawing a boundary.{" "}
      {CHAPTERS.length > 0 && <a href="#course">New to this? Start the course.</a>}
      <button type="button" class="quiet" onClick={() => (dialog.value = "table")}>
        Your data
      </button>
    </p>
  );
}

/** @param {{question: QuestionData, step?: ChapterStepData}} props a chapter's step has its words with maths in */
export function Prompt({ question, step }) {
  const [{ Input, read }, now] = [kindOf(question.kind), attempt.value];
  // A refusal is of one attempt, and so goes as soon as that changes.
  const [refusal, refuse] = useState({ of: {}, problem: "" });

  const { onSubmit, onClick } = submitting((form) => {
    const outcome = read(`${form.get("answer") ?? ""}`, attempt.value.sketch);
    if ("answer" in outcome) submitAnswer(outcome.answer);
    else refuse({ of: attempt.value, ...outcome });
  });

  /** @param {Event} event */
  function note({ target }) {
    if (target instanceof HTMLInputElement && target.name === "answer")
      enter({ typed: target.value });
  }

  /** @param {OptionData} option */
  const word = ({ id, text }) =>
    step ? (
      <span>
        <Phrase text={step.options[id]} />
      </span>
    ) : (
      text
    );

  return (
    <form name="prediction" class="prompt" onSubmit={onSubmit} onInput={note}>
      <Welcome />
      <Eyebrow>
        {question.is_authors
          ? "Question"
          : question.is_poll
            ? "A poll: there is no right answer"
            : "Predict before you look"}
      </Eyebrow>
      <h2 id="question" tabIndex={-1}>
        {step ? <Phrase text={step.question} /> : question.text}
      </h2>
      <fieldset class="answers" aria-labelledby="question">
        <Input question={question} typed={now.typed} word={word} />
        {homework.value && (
          <Select
            bare
            name="confidence"
            label="How sure are you?"
            value={now.confidence}
            options={CONFIDENCE}
            onChange={(confidence) => enter({ confidence })}
          />
        )}
        <button type="submit" onClick={onClick} class="primary" disabled={!hasData.value}>
          Submit answer
        </button>
        <Problem text={refusal.of === now ? refusal.problem : ""} />
      </fieldset>
    </form>
  );
}
