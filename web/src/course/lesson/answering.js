/** How a class gets past a question: with the answer that the teacher entered, or with none. */

import { question } from "../../state/lesson.js";
import { route } from "../../state/place.js";
import { attempt, submitAnswer } from "../../state/steps.js";
import { kindOf } from "./Prompt.jsx";

/** A clicker cannot choose an answer, so in class it may reveal without one. */
export function showAnswer() {
  const { typed, sketch } = attempt.value;
  const isEntered = typed || "answer" in kindOf(question.value?.kind ?? "").read(typed, sketch);
  if (isEntered) document.forms.namedItem("prediction")?.querySelector("button")?.click();
  else if (!route.value.homework) submitAnswer(null, []);
}
