/** Homework: who is answering, their reflection, and the record to hand in. */

import { computed } from "@preact/signals";
import { isFramed, saveFile } from "../files/save.js";
import { answerRecord, identify, student } from "../state/answers.js";
import { allQuestions, answer, predictions } from "../state/lesson.js";
import { LAUNCH } from "../state/package.js";
import { route } from "../state/place.js";
import { reflect, switchStudent } from "../state/steps.js";
import { TextField } from "../widgets/fields.jsx";
import { submitting } from "../widgets/submitting.js";
import { CourseStatus, endingInTheCourse, isInTheCourse } from "./CourseStatus.jsx";

export const howToFinish = computed(() =>
  isInTheCourse.value ? endingInTheCourse.value : "Download your answers, and hand the file in.",
);

const isComplete = computed(() => predictions.value.length === allQuestions.value.length);

/** Says that the homework is over, on a last part that may be left unanswered. */
export const LastPart = () => (
  <strong>This is the last part. {isComplete.value && howToFinish.value}</strong>
);

/** Returns a few letters that differ between two links with one homework name.
 * @param {Asked[]} questions all that the link sets */
function linkTag(questions) {
  const names = Array.from(questions.map(({ id }) => id).join());
  const hash = names.reduce((sum, letter) => (sum * 37 + letter.charCodeAt(0)) % 1_679_609, 0);
  return hash.toString(36).padStart(4, "0");
}

export function downloadAnswers() {
  const { homework } = route.value;
  saveFile(
    `${homework || "kernellab"}-${student.value}-${linkTag(allQuestions.value)}.json`,
    answerRecord(homework, predictions.value, allQuestions.value),
  );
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
  const answers = predictions.value;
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
        <strong>{student.value}</strong>: {answers.length} of {allQuestions.value.length} answered
      </span>
      <CourseStatus />
      {!LAUNCH && (
        <button type="button" class="quiet" onClick={switchStudent}>
          Not you?
        </button>
      )}
      <button
        type="button"
        class={isComplete.value && !isInTheCourse.value ? "primary" : ""}
        disabled={!answers.length}
        onClick={downloadAnswers}
      >
        Download my answers
      </button>
      {isFramed && !isInTheCourse.value && (
        <p class="note">
          Inside another site’s page, some browsers (Safari among them) forget your answers when you
          leave. Download them before you go.
        </p>
      )}
    </div>
  );
}
