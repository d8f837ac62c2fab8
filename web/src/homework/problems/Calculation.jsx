/** A generated problem on a page of its own: the question, and then its worked solution. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Eyebrow } from "../../course/lesson/Eyebrow.jsx";
import { PageNumber, usePages } from "../../course/Paged.jsx";
import { Back, Next } from "../../course/Stepper.jsx";
import { plural } from "../../format.js";
import { following } from "../../rules/transitions.js";
import { PROBLEMS } from "../../state/catalogue.js";
import { homework, lesson } from "../../state/lesson.js";
import { hasNextPage, page } from "../../state/pages.js";
import { route } from "../../state/place.js";
import { onward, practise, problemKind, showInLab, solver } from "../../state/problem.js";
import { toReview } from "../../state/review.js";
import { tally } from "../../state/solver.js";
import { askAgain } from "../../state/steps.js";
import { Select } from "../../widgets/fields.jsx";
import { Icon } from "../../widgets/Icon.jsx";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { HomeworkStrip, howToFinish } from "../Homework.jsx";
import { PosedProblem } from "./PosedProblem.jsx";

const { given, key: problemKey, posed, solved } = solver;

/** @param {{practice: string}} props */
function Kinds({ practice }) {
  const own = practice === "all" || practice in PROBLEMS ? [] : [[practice, "These kinds in turn"]];
  const kinds = Object.entries(PROBLEMS).map(([kind, { title }]) => [kind, title]);
  const [right, tried] = [tally.value.filter(Boolean).length, tally.value.length];
  return (
    <div class="row">
      <p class="eyebrow">Practice</p>
      <Select
        bare
        label="Kind of problem"
        value={practice}
        options={[["all", "Every kind in turn"], ...own, ...kinds]}
        onChange={practise}
      />
      {tried > 0 && (
        <span class="soft">
          {right} of {tried} right
        </span>
      )}
    </div>
  );
}

/** A review goes on until the student has got each of its kinds right. */
function ReviewStatus() {
  const left = toReview.value.length;
  return (
    <div class="row">
      <p class="eyebrow">Review</p>
      <span class="soft" role="status">
        {left
          ? `${plural(left, "kind")} of problem still to get right`
          : "Nothing is left to review."}
      </span>
    </div>
  );
}

function Stepper() {
  const [{ practice, review }, solution] = [route.value, solved.value.result];
  const isDone = given.value !== undefined;
  const isReviewOver = review && !toReview.value.length;
  const another = isReviewOver ? "Back to the course" : "Another problem";
  const next = practice ? another : following(lesson.value) && "Next question";
  return (
    <div class="stepper">
      {(!practice || page.value > 0) && <Back />}
      <PageNumber />
      {hasNextPage.value && <Next label="More" onClick={onward} />}
      {next && !hasNextPage.value && (
        <button type="button" class={isDone ? "primary" : ""} onClick={onward}>
          {isDone || isReviewOver ? next : "Skip"}
          <Icon name="right" />
        </button>
      )}
      {solution?.look && (
        <button type="button" onClick={() => showInLab(solution)}>
          Show this in the lab
        </button>
      )}
      {isDone && !practice && !homework.value && (
        <button type="button" class="quiet" onClick={askAgain}>
          Ask again
        </button>
      )}
      {isDone && !next && homework.value && (
        <strong>That was the last question. {howToFinish}</strong>
      )}
    </div>
  );
}

export function Calculation() {
  const [{ result }, { practice, review }] = [posed.value, route.value];
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  const solution = solved.value.result;
  // The keyboard goes on from the verdict or the new question, but not from the list of kinds.
  useLayoutEffect(() => {
    const words = section.current?.querySelector(solution ? "#verdict" : "#question");
    if (!result || !(words instanceof HTMLElement)) return;
    if (!document.activeElement?.matches("select, dialog *")) words.focus();
  }, [problemKey.value, !solution]);
  return (
    <main>
      <MessageSlot name="page" />
      <section ref={section} class="calculation" aria-labelledby="question" data-place="lesson">
        {review && <ReviewStatus />}
        {practice && !review && <Kinds practice={practice} />}
        {!practice && <Eyebrow>Calculate</Eyebrow>}
        <div ref={usePages(problemKey.value)} class="step-text paged">
          <h2 id="question" class="guide" tabIndex={-1}>
            {PROBLEMS[problemKind.value].title}
          </h2>
          <PosedProblem solver={solver} />
        </div>
        <Stepper />
        {homework.value && <HomeworkStrip />}
        <MessageSlot name="lesson" />
      </section>
    </main>
  );
}
