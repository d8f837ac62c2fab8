/** Homework: who is answering, their reflection, and the record to hand in. */

import { saveFile } from "../files/save.js";
import { answerRecord, findAnswer, identify, isPrediction, student } from "../state/answers.js";
import { answer, reflect, sequence } from "../state/lesson.js";
import { route } from "../state/place.js";
import { TextField } from "../widgets/fields.jsx";
import { submitting } from "../widgets/submitting.js";

/** What has been answered among these scenarios. @param {Scenario[]} scenarios */
export function answersTo(scenarios) {
  const ids = new Set(scenarios.map(({ id }) => id));
  const found = [...ids].flatMap((id) => findAnswer(route.value.homework, id) ?? []);
  return found.filter(isPrediction);
}

/** @param {Answer[]} answers */
export function downloadAnswers(answers) {
  const { homework } = route.value;
  saveFile(`${homework || "kernellab"}-${student.value}.json`, answerRecord(homework, answers));
}

export function Identify() {
  const { onSubmit, onClick } = submitting((form) => identify(`${form.get("student")}`));
  return (
    <form class="prompt" onSubmit={onSubmit}>
      <p class="eyebrow">Homework: {route.value.homework}</p>
      <h2 id="question" tabIndex={-1}>
        Type your student identifier to get your own data.
      </h2>
      <div class="answers">
        <label class="option">
          Identifier{" "}
          <input
            type="text"
            name="student"
            required
            pattern=".*\S.*"
            maxLength={100}
            autocomplete="off"
          />
        </label>
        <button type="submit" onClick={onClick} class="primary">
          Start
        </button>
        <span class="soft">It stays in this browser, and in the file that you hand in.</span>
      </div>
    </form>
  );
}

export function HomeworkStrip() {
  const answers = answersTo(sequence.value);
  return (
    <div class="homework">
      {answer.value && (
        <TextField
          label="What did you learn?"
          value={answer.value.reflection}
          maxLength={1000}
          onChange={reflect}
        />
      )}
      <span>
        <strong>{student.value}</strong>: {answers.length} of {sequence.value.length} answered
      </span>
      <button type="button" class="quiet" onClick={() => identify("")}>
        Not you?
      </button>
      <button
        type="button"
        class={answers.length === sequence.value.length ? "primary" : ""}
        disabled={!answers.length}
        onClick={() => downloadAnswers(answers)}
      >
        Download my answers
      </button>
    </div>
  );
}
