/** A generated problem: its statement, the form for an answer, and then its worked solution. */

import { Option } from "../../course/lesson/Option.jsx";
import { Phrase, Prose } from "../../course/Prose.jsx";
import { homework } from "../../state/lesson.js";
import { Problem, Working } from "../../widgets/fields.jsx";
import { submitting } from "../../widgets/submitting.js";
import { engine } from "../../worker/engine.js";

/** @import { Solver } from "../../state/solver.js" */

/** @param {string} svg */
const urlOf = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @param {{diagram: DiagramData}} props */
const Diagram = ({ diagram: { light, dark, words } }) => (
  <picture>
    <source media="screen and (prefers-color-scheme: dark)" srcset={urlOf(dark)} />
    <img src={urlOf(light)} alt={words} />
  </picture>
);

/** @param {{solver: Solver, suffix: string, options: Posed["options"]}} props */
function Answer({ solver: { thisTry, offer, note, settle, refusal }, suffix, options }) {
  const [{ typed = "" }, { onSubmit, onClick }] = [thisTry.value, submitting(offer)];
  const isTyped = !options.length;
  /** @param {{currentTarget: {value: string}}} event */
  const onInput = (event) => note({ typed: event.currentTarget.value });
  return (
    <form name="calculation" onSubmit={onSubmit}>
      <fieldset class="answers" aria-labelledby={`question${suffix}`}>
        {options.map(({ id, letter, text }) => (
          <Option key={id} id={id} letter={letter} checked={id === typed} onInput={onInput}>
            <span>
              <Phrase text={text} />
            </span>
          </Option>
        ))}
        {isTyped && (
          <label class="option typed">
            Your answer{" "}
            <input
              type="text"
              name="answer"
              autocomplete="off"
              maxLength={60}
              aria-describedby={`rounding${suffix}`}
              value={typed}
              onInput={onInput}
            />
          </label>
        )}
        <button type="submit" class="primary" onClick={onClick}>
          {homework.value ? "Submit answer" : "Check"}
        </button>
        {!homework.value && (
          <button type="button" class="quiet" onClick={() => settle(null)}>
            Show the solution
          </button>
        )}
      </fieldset>
      <Problem error={refusal.value} />
      <p id={`rounding${suffix}`} class="note">
        {isTyped && "Give it exactly, as in 1/2, 2/√5 or exp(-1), or else to two decimal places. "}
        {homework.value && "You have one try."}
      </p>
    </form>
  );
}

/** @param {{solution: Solved, suffix: string, Heading: "h3" | "h5"}} props */
const Solution = ({ solution, suffix, Heading }) => (
  <div class="solution">
    <Heading id={`verdict${suffix}`} tabIndex={-1} data-correct={`${solution.correct ?? ""}`}>
      {solution.heading}
    </Heading>
    {solution.reply.length > 0 && (
      <p class="reply">
        <Phrase text={solution.reply} />
      </p>
    )}
    <Prose text={solution.solution} />
  </div>
);

/**
 * Its heading is the caller's, and has the id "question" with the suffix.
 * @param {object} props
 * @param {Solver} props.solver
 * @param {string} [props.suffix] for its ids, where a page has several problems
 * @param {"h3" | "h5"} [props.verdictAs]
 */
export function PosedProblem({ solver, suffix = "", verdictAs = "h3" }) {
  const [{ result, error, progress }, solved] = [solver.posed.value, solver.solved.value];
  return (
    <>
      {result && (
        <div class="posed">
          <div>
            <Prose text={result.statement} />
            <p class="asked">
              Convention: <Phrase text={result.convention} />
            </p>
          </div>
          {result.diagram && <Diagram diagram={result.diagram} />}
          {solver.given.value === undefined && (
            <Answer solver={solver} suffix={suffix} options={result.options} />
          )}
          {solved.result && (
            <Solution solution={solved.result} suffix={suffix} Heading={verdictAs} />
          )}
        </div>
      )}
      {!result && !error && (
        <Working label="Making a problem" progress={progress ?? engine.value.progress} />
      )}
      <Problem error={error ?? solved.error} />
    </>
  );
}
