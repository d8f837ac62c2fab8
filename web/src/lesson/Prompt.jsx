/** Predict before you look. */

import { useState } from "preact/hooks";
import { readNumber, whyNotNumber } from "../format.js";
import { hasData, lockIn, sketch } from "../state/lesson.js";
import { route } from "../state/place.js";
import { Problem } from "../widgets/fields.jsx";
import { submitting } from "../widgets/submitting.js";
import { Eyebrow } from "./Eyebrow.jsx";

const CONFIDENCE = { "": "How sure?", low: "Guessing", medium: "Fairly sure", high: "Certain" };

/** @param {{scenario: Scenario}} props */
export function Prompt({ scenario: { prompt } }) {
  const [problem, setProblem] = useState("");

  const { onSubmit, onClick } = submitting((form) => {
    const [typed, confidence] = ["answer", "confidence"].map((name) => `${form.get(name) ?? ""}`);
    const number = readNumber(typed.replace(/%\s*$/, ""));
    if (prompt.kind === "choice") {
      if (typed) lockIn(typed, confidence);
      else setProblem("Choose an answer first.");
    } else if (prompt.kind === "sketch") {
      if (sketch.value.flat().length > 1) lockIn(null, confidence);
      else setProblem("Draw your boundary on the input space first.");
    } else if (Math.abs(number) < 1e300) {
      lockIn(number, confidence);
    } else if (number === Infinity || /^\s*(an )?infinit/i.test(typed)) {
      lockIn("inf", confidence);
    } else {
      setProblem(typed.trim() ? whyNotNumber(typed) : "Type a number first.");
    }
  });

  return (
    <form name="prediction" class="prompt" onSubmit={onSubmit} onInput={() => setProblem("")}>
      <Eyebrow>Predict before you look</Eyebrow>
      <h2 id="question" tabIndex={-1}>
        {prompt.question}
      </h2>
      <fieldset class="answers" aria-labelledby="question">
        {prompt.options.map(({ id, text }) => (
          <label key={id} class="option">
            <input type="radio" name="answer" value={id} />
            {text}
          </label>
        ))}
        {prompt.kind === "number" && (
          <label class="option">
            Your number <input type="text" name="answer" autocomplete="off" /> {prompt.unit}
          </label>
        )}
        {prompt.kind === "sketch" && (
          <span class="soft">Drag on the input space to draw, or tap corner by corner.</span>
        )}
        {route.value.homework && (
          <select name="confidence" aria-label="How sure are you?">
            {Object.entries(CONFIDENCE).map(([value, text]) => (
              <option key={value} value={value}>
                {text}
              </option>
            ))}
          </select>
        )}
        <button type="submit" onClick={onClick} class="primary" disabled={!hasData.value}>
          Lock it in
        </button>
        <Problem text={problem} />
      </fieldset>
    </form>
  );
}
