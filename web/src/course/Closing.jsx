/** A chapter's closing page: its results, its problems, and what to read next. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Offers } from "../homework/exercise/Offers.jsx";
import { HomeworkStrip } from "../homework/Homework.jsx";
import { PosedProblem } from "../homework/problems/PosedProblem.jsx";
import { Practice } from "../homework/problems/Practice.jsx";
import { findScenario, PROBLEMS } from "../state/catalogue.js";
import { closingProblems } from "../state/closing.js";
import { markerForStep } from "../state/glossary.js";
import { homework, reading } from "../state/lesson.js";
import { goToStep } from "../state/steps.js";
import { MessageSlot } from "../widgets/Messages.jsx";
import { OpenDefinition } from "./Glossary.jsx";
import { usePages } from "./Paged.jsx";
import { Phrase, Prose } from "./Prose.jsx";
import { usePageHeading } from "./page-heading.js";
import { Stepper } from "./Stepper.jsx";

/** @param {{chapter: ScenarioData, number: number} & (typeof closingProblems.value)[number]} props */
function ClosingProblem({ chapter, number, solver, drawAnother }) {
  const [box, wasUsed] = [useRef(/** @type {HTMLLIElement | null} */ (null)), useRef(false)];
  const { title, chapter: taughtIn } = PROBLEMS[solver.kind.value] ?? {};
  const [suffix, solution] = [`-${number}`, solver.solved.value.result];
  const other = taughtIn === chapter.id ? undefined : findScenario(taughtIn);
  // The button that was pressed has gone, so the keyboard goes on from what took its place.
  useLayoutEffect(() => {
    const words = box.current?.querySelector(solution ? "[data-correct]" : "h4");
    const isLost =
      document.activeElement === document.body || box.current?.matches(":focus-within");
    if (wasUsed.current && isLost && words instanceof HTMLElement) words.focus();
  }, [solver.key.value, !solution]);
  return (
    <li ref={box} data-place={`problem${suffix}`} onFocusIn={() => (wasUsed.current = true)}>
      <h4 id={`question${suffix}`} tabIndex={-1}>
        {number}. {title} {other && <span class="soft">from “{other.title}”</span>}
      </h4>
      <PosedProblem solver={solver} suffix={suffix} verdictAs="h5" />
      {solution && (
        <button type="button" onClick={drawAnother}>
          Try it with new numbers
        </button>
      )}
      <MessageSlot name={`problem${suffix}`} />
    </li>
  );
}

/** The questions that the student went past, which the results may answer. */
function Unanswered() {
  const { steps, unanswered } = reading.value;
  if (!unanswered.length) return null;
  return (
    <p class="unanswered">
      This page may give away the answers to questions that you have not tried:{" "}
      {steps.map(
        ({ id, title }, index) =>
          unanswered.includes(id) && (
            <button key={id} type="button" onClick={() => goToStep(index)}>
              {title}
            </button>
          ),
      )}
    </p>
  );
}

/** @param {{chapter: ScenarioData, closing: ClosingData}} props */
export function Closing({ chapter, closing: { results, reading: further, references } }) {
  const [mark, problems] = [markerForStep(), closingProblems.value];
  return (
    <main>
      <MessageSlot name="page" />
      <section class="chapter-end" aria-labelledby="closing" data-place="lesson">
        <div ref={usePages(chapter.id)} class="step-text paged">
          <h2 id="closing" class="guide" ref={usePageHeading()} tabIndex={-1}>
            Summary
          </h2>
          <Unanswered />
          {results.length > 0 && <h3>Results</h3>}
          {results.map(({ title, text }) => (
            <div key={title} class="result">
              <h4>{title}</h4>
              <Prose text={mark(text)} />
            </div>
          ))}
          {problems.length > 0 && (
            <>
              <h3>Problems</h3>
              <ol class="problems">
                {problems.map((slot, k) => (
                  <ClosingProblem key={k} chapter={chapter} number={k + 1} {...slot} />
                ))}
              </ol>
            </>
          )}
          {!homework.value && <Practice chapter={chapter.id} />}
          {!homework.value && <Offers chapter={chapter.id} />}
          {further.length + references.length > 0 && <h3>History and further reading</h3>}
          <Prose text={mark(further)} />
          {references.length > 0 && (
            <ul class="references">
              {references.map((work, k) => (
                <li key={k}>
                  <Phrase text={work} />
                </li>
              ))}
            </ul>
          )}
        </div>
        <OpenDefinition />
        <Stepper />
        {homework.value && <HomeworkStrip />}
        <MessageSlot name="lesson" />
      </section>
    </main>
  );
}
