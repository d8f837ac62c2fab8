/** The class's answer records, marked afresh: a chart and a CSV. */

import { useLayoutEffect } from "preact/hooks";
import { openRecords, records } from "../files/open.js";
import { saveFile } from "../files/save.js";
import { plural } from "../format.js";
import { SCENARIOS } from "../state/catalogue.js";
import { scenario } from "../state/lesson.js";
import { Dialog } from "../widgets/Dialog.jsx";
import { FileButton, Problem, Row, Table, Working } from "../widgets/fields.jsx";
import { useTask } from "../widgets/task.js";

/** @typedef {{title: string, answers: number, bars: {label: string, count: number, right: number}[]}} Tally */

/** @param {{tally: Tally}} props */
function Bars({ tally: { title, answers, bars } }) {
  return (
    <figure class="tally">
      <figcaption>
        <strong>{title}</strong>: {plural(answers, "answer")}
      </figcaption>
      {bars.map(({ label, count, right }, k) => (
        <div key={k}>
          <span>{label}</span>
          <span class="bar" aria-hidden="true">
            <span class="right" style={{ width: `${(100 * right) / answers}%` }} />
            <span style={{ width: `${(100 * (count - right)) / answers}%` }} />
          </span>
          <span>
            {count}
            {right > 0 && (right === count ? " ✓ right" : `, ${right} right`)}
          </span>
        </div>
      ))}
    </figure>
  );
}

/** @param {{roll: {student: string, answered: number, right: number}[]}} props */
const Roll = ({ roll }) => (
  <Table label="Students" head={["Student", "Answered", "Right"]}>
    {roll.map(({ student, answered, right }) => (
      <Row key={student} head={student} cells={[answered, right]} />
    ))}
  </Table>
);

export function Grade() {
  const { result, error, busy, progress, run, stop } = useTask("grade");
  const files = records.value;
  useLayoutEffect(() => {
    if (!files.length) return stop(true);
    const known = Object.fromEntries(
      [...SCENARIOS, scenario.value ?? []].flat().map(({ id, source }) => [id, source]),
    );
    run(
      { type: "scenario.grade", names: files.map(({ name }) => name), known },
      files.map(({ data }) => data),
    );
  }, [files]);
  return (
    <Dialog title="Grade answers">
      <p class="soft">
        Drop the students’ answer records here. Each one’s right answers are worked out again from
        that student’s own data.
      </p>
      <div class="row">
        <FileButton multiple onFiles={openRecords}>
          Add records
        </FileButton>
        <button
          type="button"
          class="primary"
          disabled={busy || !result?.students}
          onClick={() => saveFile("grades.csv", result.csv)}
        >
          Download the CSV
        </button>
        <button type="button" disabled={!files.length} onClick={() => (records.value = [])}>
          Start again
        </button>
        <span role="status">
          {busy ? (
            <Working label="Grading" progress={progress} />
          ) : (
            result && `${plural(result.students, "student")} in ${plural(files.length, "file")}.`
          )}
        </span>
      </div>
      <Problem text={error} />
      {result?.problems.map((/** @type {string} */ text, /** @type {number} */ k) => (
        <p key={k} class="notice">
          {text}
        </p>
      ))}
      {result?.charts.map((/** @type {Tally} */ tally, /** @type {number} */ k) => (
        <Bars key={k} tally={tally} />
      ))}
      {result?.students > 0 && <Roll roll={result.roll} />}
    </Dialog>
  );
}
