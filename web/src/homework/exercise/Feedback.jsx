/** What came of a run: the verdict, the mistake with one case that shows it, and what was printed. */

import { useRef } from "preact/hooks";
import { ELSEWHERE } from "../../rules/suspension.js";
import { SET_EXERCISES } from "../../state/catalogue.js";
import {
  draft,
  isStale,
  lastRun,
  python,
  recordPassed,
  startPython,
} from "../../state/exercise.js";
import { answer, homework, reveal, scenario } from "../../state/lesson.js";
import { Scroller, useInView, Working } from "../../widgets/fields.jsx";

function whatIsRecorded() {
  const given = answer.value?.answer;
  if (!recordPassed.value)
    return "Your answers hold the code that you last ran, and which checks it passed.";
  return typeof given === "object" && given?.code === ELSEWHERE
    ? "You passed this on another device. The pass counts, and the code stayed there."
    : "Your answers hold the last code that passed.";
}

/** @param {{rows: Finding["case"]}} props */
const Values = ({ rows }) => (
  <dl class="case">
    {rows.map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>
          <pre>{value}</pre>
        </dd>
      </div>
    ))}
  </dl>
);

/** @param {{finding: Finding}} props */
const FindingDetails = ({ finding }) => (
  <>
    {finding.traceback && (
      <Scroller label="Traceback">
        <pre class="traceback">{finding.traceback}</pre>
      </Scroller>
    )}
    {finding.case.length > 0 && (
      <Scroller label="A case that shows it">
        <Values rows={finding.case} />
        {finding.seen.length > 0 && <Values rows={finding.seen} />}
      </Scroller>
    )}
  </>
);

/** @param {{problem: string, retry: () => void}} props */
export const FetchFailed = ({ problem, retry }) => (
  <div class="message" role="alert">
    <p>{problem} Your code is safe. Check the connection.</p>
    <button type="button" class="primary" onClick={retry}>
      Retry
    </button>
  </div>
);

function PythonLoading() {
  const { state, progress } = python.value;
  if (state === "loading") return <Working label="Starting Python" progress={progress} />;
  const problem = "Python could not be fetched for the exercises.";
  return state === "failed" && <FetchFailed problem={problem} retry={startPython} />;
}

/** A scenario of the teacher's own has something to add. */
const teachersWords = () =>
  SET_EXERCISES.some((one) => one === scenario.value) ? "" : (reveal.value?.text ?? "");

/** @param {{shown: Brief}} props */
function Verdict({ shown }) {
  const { report, isBusy } = lastRun.value ?? {};
  if (!report) return isBusy ? "Running…" : null;
  const passed = Object.values(report.checks).filter(Boolean).length;
  return (
    <>
      <strong>
        {report.finding
          ? `✗ ${passed} of ${shown.checks.length} checks passed.`
          : "✓ Every check passed."}
      </strong>{" "}
      {report.finding?.text ?? `${shown.praise} ${teachersWords()}`}
    </>
  );
}

/** @param {{hints: string[]}} props */
function Hints({ hints }) {
  const before = useRef(hints.length);
  const ref = useInView(hints.length > before.current && hints.length);
  return (
    <ol ref={ref} class="hints" aria-label="Hints" aria-live="polite">
      {hints.map((hint) => (
        <li key={hint}>{hint}</li>
      ))}
    </ol>
  );
}

/** @param {{shown: Brief}} props */
export function Feedback({ shown }) {
  const { report, printed, isBusy } = lastRun.value ?? {};
  const outcome = report && !isBusy && !isStale.value ? (report.finding ? "fail" : "pass") : "";
  const ref = useInView(report);
  return (
    <div class="feedback">
      <Hints hints={shown.hints.slice(0, draft.value.hints)} />
      <PythonLoading />
      <output ref={ref} name="checks" aria-label="Checks" data-value={outcome}>
        <Verdict shown={shown} />
      </output>
      {report && isStale.value && (
        <p class="soft">That was before your last change. Run it again.</p>
      )}
      {report?.finding && <FindingDetails finding={report.finding} />}
      {report && (
        <ul class="checks" aria-label="Each check">
          {Object.entries(report.checks).map(([name, passed]) => (
            <li key={name} data-passed={`${passed}`}>
              {passed ? "✓" : "✗"} {name}
            </li>
          ))}
        </ul>
      )}
      {printed && (
        <Scroller label="Printed">
          <pre class="printed">{printed}</pre>
        </Scroller>
      )}
      {homework.value && <p class="soft">{whatIsRecorded()}</p>}
    </div>
  );
}
