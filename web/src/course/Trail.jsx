/** In a chapter, the top line says where this is: in the course, and among the steps. */

import { isReachable } from "../rules/chapters.js";
import { CHAPTERS } from "../state/catalogue.js";
import { homework, reading, stepIndex } from "../state/lesson.js";
import { progressIn } from "../state/progress.js";
import { goToStep } from "../state/steps.js";

/** @param {{chapter: ScenarioData}} props */
export function Trail({ chapter }) {
  const [place, now] = [CHAPTERS.indexOf(chapter) + 1, stepIndex.value];
  const { seen } = progressIn(homework.value, chapter.id);
  return (
    <nav class="trail" aria-label="Steps">
      <p>
        {CHAPTERS.length > 0 && !homework.value && (
          <>
            <a href="#course">Course</a> <span aria-hidden="true">›</span>{" "}
          </>
        )}
        <strong>
          {place > 0 && `${place}. `}
          {chapter.title}
        </strong>
      </p>
      <ol>
        {chapter.chapter.map(({ id, title }, index) => (
          <li key={id}>
            <button
              type="button"
              class={seen.includes(id) ? "seen" : ""}
              aria-label={`Step ${index + 1}: ${title}`}
              title={title}
              aria-current={index === now && "step"}
              disabled={!isReachable(reading.value, now, index)}
              onClick={() => index !== now && goToStep(index)}
            />
          </li>
        ))}
      </ol>
    </nav>
  );
}
