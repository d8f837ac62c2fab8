/** The class's answer records, marked afresh: the marks, the grade sheet and the report. */

import { batch, computed, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Fetching } from "../course/Fetching.jsx";
import { openRecords, openRoster, records, roster } from "../files/open.js";
import { saveBytes, saveFile } from "../files/save.js";
import { plural } from "../format.js";
import { CHAPTERS, PROBLEM_NOTATIONS, SCENARIOS } from "../state/catalogue.js";
import { arrivalOf, fetchChapters, inFull } from "../state/course-files.js";
import { ownScenario } from "../state/lesson.js";
import { address } from "../state/link.js";
import { Dialog } from "../widgets/Dialog.jsx";
import { Check, FileButton, Problem, Row, Table, Working } from "../widgets/fields.jsx";
import { query } from "../worker/query.js";
import { ClassReportDialog } from "./ClassReport.jsx";
import { Decisions } from "./Decisions.jsx";
import { Marking, policy } from "./Marking.jsx";

/** A longer list starts folded. */
const MAX_UNFOLDED = 6;

/** The teacher's answers to grading's questions, by key, and the grade sheet that they are about. */
const decided = signal({
  sheet: roster.peek(),
  choices: /** @type {Record<string, string[]>} */ ({}),
});
/** Answers given before there was a sheet hold for any. Another sheet starts afresh. */
const choices = computed(() => {
  const { sheet, choices: given } = decided.value;
  return !sheet || sheet === roster.value ? given : {};
});

/** @type {import("./Decisions.jsx").Decide} */
function decide(key, chosen) {
  decided.value = { sheet: roster.value, choices: { ...choices.value, [key]: chosen } };
}

const CHAPTER_IDS = CHAPTERS.map(({ id }) => id);

function handedIn() {
  if (!records.value.length || arrivalOf(CHAPTER_IDS) !== "arrived") return undefined;
  const ours = [...SCENARIOS, ...CHAPTERS.map(inFull), ownScenario.value ?? []]
    .flat()
    .filter((one) => one.source);
  return {
    files: [...records.value, roster.value ?? []].flat().map(({ data }) => data),
    names: records.value.map(({ name }) => name),
    known: Object.fromEntries(ours.map(({ id, source }) => [id, source])),
    sheet_name: roster.value?.name ?? "",
    choices: choices.value,
  };
}

const grades = query("marks.grade", () => {
  const request = handedIn();
  return request && { ...request, ...policy.value };
});

const namesStudents = signal(false);
const report = query("marks.report", () => {
  const request = handedIn();
  if (!request) return undefined;
  return {
    ...request,
    address: address("").slice(0, -1),
    own: ownScenario.value?.id ?? "",
    names_students: namesStudents.value,
    notations: PROBLEM_NOTATIONS,
  };
});

function Report() {
  const [isOpen, setOpen] = useState(false);
  const close = () => {
    setOpen(false);
    namesStudents.value = false; // so that the next opening is safe to project
  };
  return (
    <div class="row">
      <button type="button" onClick={() => setOpen(true)}>
        Open the class report
      </button>
      <Check checked={namesStudents.value} onChange={(isOn) => (namesStudents.value = isOn)}>
        Name the students in it
      </Check>
      {isOpen && <ClassReportDialog outcome={report.value} onClose={close} />}
    </div>
  );
}

/** @param {{roll: Total[]}} props */
function TotalsTable({ roll }) {
  const several = roll.some(({ homework }) => homework !== roll[0].homework);
  const hasNotes = roll.some(({ note }) => note);
  return (
    <Table
      label="Students"
      head={[
        "Student",
        ...(several ? ["Homework"] : []),
        ...["Answered", "Right", "Marks"],
        ...(hasNotes ? ["Note"] : []),
      ]}
    >
      {roll.map((total, k) => (
        <Row
          key={k}
          head={total.name || total.student || total.course_id}
          cells={[
            ...(several ? [total.homework || "in class"] : []),
            total.answered,
            total.right,
            total.out_of ? `${total.marks} of ${total.out_of}` : "none",
            ...(hasNotes ? [total.note] : []),
          ]}
        />
      ))}
    </Table>
  );
}

/** @param {{title: string, lines: string[]}} props */
function Lines({ title, lines }) {
  if (!lines.length) return null;
  return (
    <details class="grading-lines" open={lines.length <= MAX_UNFOLDED}>
      <summary>{title}</summary>
      <ul>
        {lines.map((text, k) => (
          <li key={k}>{text}</li>
        ))}
      </ul>
    </details>
  );
}

/** @param {{result: Grades, isStale: boolean}} props */
function Downloads({ result: { csv, totals, sheet, decisions }, isStale }) {
  const name = roster.value?.name ?? "";
  const waiting = decisions.filter(({ state }) => state === "open").length;
  const saveSheet = () =>
    sheet?.data && saveBytes(name.replace(/(-marked)?(\.\w+)?$/, "-marked.csv"), sheet.data);
  return (
    <>
      <div class="row">
        <Marking />
      </div>
      <Decisions decisions={decisions} rows={sheet?.rows ?? []} decide={decide} />
      <Problem text={sheet?.problem && `${name}: ${sheet.problem}`} />
      <div class="row">
        {sheet && (
          <button
            type="button"
            class="primary"
            disabled={isStale || !sheet.data}
            onClick={saveSheet}
          >
            Download the grade sheet
          </button>
        )}
        <button
          type="button"
          class={sheet ? "" : "primary"}
          disabled={isStale}
          onClick={() => saveFile("totals.csv", totals)}
        >
          Download the totals
        </button>
        <button type="button" disabled={isStale} onClick={() => saveFile("grades.csv", csv)}>
          Download the CSV
        </button>
        <FileButton accept=".csv,.tsv,.txt" onFiles={openRoster}>
          {sheet ? "Choose another grade sheet" : "Fill in the course’s grade sheet"}
        </FileButton>
      </div>
      <p aria-live="polite">
        {sheet?.data && `${plural(sheet.entered, "grade")} entered in ${name}. `}
        {waiting > 0 && (
          <strong>Some marks wait for {plural(waiting, "decision")} of yours.</strong>
        )}
      </p>
    </>
  );
}

const startAgain = () =>
  batch(() => {
    records.value = [];
    roster.value = undefined;
    decided.value = { sheet: undefined, choices: {} };
  });

export function Grade() {
  const { last, error, pending, progress } = grades.value;
  const [files, result] = [records.value, last?.result];
  const arrival = arrivalOf(CHAPTER_IDS);
  return (
    <Dialog title="Grade answers">
      <p class="soft">
        Drop the students’ answer records here, a folder of them, or the zip from Moodle or Canvas.
        Each one’s right answers are worked out again from that student’s own data.
      </p>
      <div class="row">
        <FileButton multiple onFiles={openRecords}>
          Add records
        </FileButton>
        <button type="button" disabled={!files.length && !roster.value} onClick={startAgain}>
          Start again
        </button>
        <span role="status">
          {pending && <Working label="Grading" progress={progress} />}
          {!pending &&
            result &&
            `${plural(result.students, "student")} in ${plural(result.files, "file")}.`}
          {!files.length && roster.value && `${roster.value.name} is taken as the grade sheet.`}
        </span>
      </div>
      {arrival !== "arrived" && files.length > 0 && (
        <Fetching
          what="course"
          hasFailed={arrival === "failed"}
          retry={() => fetchChapters(CHAPTER_IDS)}
        />
      )}
      <Problem error={error} />
      {!!result?.students && <Downloads result={result} isStale={pending} />}
      {!!result?.students && <Report />}
      {result && (
        <>
          <Lines
            title={`${plural(result.left_out.length, "file")} left out`}
            lines={result.left_out}
          />
          <Lines title={`${plural(result.notes.length, "note")} to read`} lines={result.notes} />
        </>
      )}
      {!!result?.students && <TotalsTable roll={result.roll} />}
    </Dialog>
  );
}
