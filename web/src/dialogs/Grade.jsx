/** The class's answer records, marked afresh: a chart and a CSV. */

import { openRecords, records } from "../files/open.js";
import { saveFile } from "../files/save.js";
import { plural } from "../format.js";
import { SCENARIOS } from "../state/catalogue.js";
import { scenario } from "../state/lesson.js";
import { Dialog } from "../widgets/Dialog.jsx";
import { FileButton, Problem, Row, Table, Working } from "../widgets/fields.jsx";
import { query } from "../worker/query.js";

const grades = query("scenario.grade", () => {
  if (!records.value.length) return undefined;
  const ours = [...SCENARIOS, scenario.value ?? []].flat();
  return {
    files: records.value.map(({ data }) => data),
    names: records.value.map(({ name }) => name),
    known: Object.fromEntries(ours.map(({ id, source }) => [id, source])),
  };
});

/** @param {{tally: Tally}} props */
function Bars({ tally: { title, answers, bars, is_poll: isPoll } }) {
  return (
    <figure class="tally">
      <figcaption>
        <strong>{title}</strong>: {plural(answers, "answer")}
        {isPoll && ". It is a poll, with no right answer."}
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

/** @param {{roll: Score[]}} props */
function Roll({ roll }) {
  const several = roll.some(({ homework }) => homework !== roll[0].homework);
  return (
    <Table
      label="Students"
      head={["Student", ...(several ? ["Homework"] : []), "Answered", "Right"]}
    >
      {roll.map(({ student, homework, answered, marked, right }, k) => (
        <Row
          key={k}
          head={student}
          cells={[
            ...(several ? [homework || "in class"] : []),
            answered,
            marked === answered ? right : marked ? `${right} of ${marked} marked` : "not marked",
          ]}
        />
      ))}
    </Table>
  );
}

export function Grade() {
  const { result, error, pending, progress } = grades.value;
  const files = records.value;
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
          disabled={pending || !result?.students}
          onClick={() => result && saveFile("grades.csv", result.csv)}
        >
          Download the CSV
        </button>
        <button type="button" disabled={!files.length} onClick={() => (records.value = [])}>
          Start again
        </button>
        <span role="status">
          {pending ? (
            <Working label="Grading" progress={progress} />
          ) : (
            result && `${plural(result.students, "student")} in ${plural(files.length, "file")}.`
          )}
        </span>
      </div>
      <Problem error={error} />
      {result?.problems.map((text, k) => (
        <p key={k} class="notice">
          {text}
        </p>
      ))}
      {result?.charts.map((tally, k) => (
        <Bars key={k} tally={tally} />
      ))}
      {!!result?.students && <Roll roll={result.roll} />}
    </Dialog>
  );
}
