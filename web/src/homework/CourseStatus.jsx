/** In a SCORM package: what the course has of the student's work, and what it has not. */

import { computed } from "@preact/signals";
import { courseStatus, LAUNCH } from "../state/package.js";

/** Whether the course looks after the answers, so that there is no file to hand in. */
export const isInTheCourse = computed(() => !!LAUNCH && !courseStatus.value.problem);

/** What to say at the end of the homework, while the course looks after the answers. */
export const endingInTheCourse = computed(() => {
  if (LAUNCH?.mode !== "normal") return "";
  return courseStatus.value.isSaved ? "The course has your answers." : "Sending your answers…";
});

function statusText() {
  const { isSaved, score, isWhole = true } = courseStatus.value;
  if (LAUNCH?.mode === "preview")
    return "This is a preview. Nothing is recorded, and it uses no try.";
  const saved = score === undefined ? "" : `Saved in the course: ${score}%.`;
  if (LAUNCH?.mode === "review")
    return `${saved} This attempt is finished, and is open for review.`;
  if (!isSaved) return score === undefined ? "" : "Saving…";
  return isWhole
    ? saved
    : `${saved} It has no room for all that you wrote, which is kept on this device.`;
}

export function CourseStatus() {
  const { problem, retry } = courseStatus.value;
  if (!problem) return LAUNCH ? <span role="status">{statusText()}</span> : null;
  return (
    <p class="notice" role="alert">
      <span>
        {problem} Your answers are kept on this device.{" "}
        {retry ? "If this goes on, download them" : "Download them"}, and hand the file to your
        teacher.
      </span>{" "}
      {retry && (
        <button type="button" onClick={retry}>
          Try again
        </button>
      )}
    </p>
  );
}
