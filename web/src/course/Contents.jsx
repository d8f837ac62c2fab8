/** The course's contents, with how far the student has come on this device. */

import { batch } from "@preact/signals";
import { palette } from "../draw/palette.js";
import { plural } from "../format.js";
import { Offers } from "../homework/exercise/Offers.jsx";
import { SceneView } from "../scene/SceneView.jsx";
import { eachQuestion, forgetAnswers } from "../state/answers.js";
import { CHAPTERS, COURSE_FILES, PROBLEMS } from "../state/catalogue.js";
import { completionOf, linkToChapter, linkToStep, nextChapter } from "../state/course.js";
import { picturesFile } from "../state/course-files.js";
import { offerBack } from "../state/messages.js";
import { forgetProgress, progressIn } from "../state/progress.js";
import { forgetReview, toReview } from "../state/review.js";
import { Icon } from "../widgets/Icon.jsx";
import { MessageSlot } from "../widgets/Messages.jsx";
import { usePageHeading } from "./page-heading.js";

/** In pixels. The lettering is only a scale for the marks, since a picture has no words. */
const PICTURE = { width: 120, height: 84, em: 7 };

function startAfresh() {
  const restorers = batch(() => [
    forgetProgress(CHAPTERS.map(({ id }) => id)),
    forgetAnswers("", CHAPTERS.flatMap(eachQuestion)),
    forgetReview(),
  ]);
  offerBack("course", "Your progress and your answers in the course were cleared.", () => {
    for (const restore of restorers) restore();
  });
}

/** The time that some chapters take, to the nearest five minutes. @param {ScenarioData[]} chapters */
function timeFor(chapters) {
  const total = chapters.reduce((sum, { minutes }) => sum + minutes, 0);
  const rounded = total < 20 ? Math.round(total) : 5 * Math.round(total / 5);
  const [hours, minutes] = [Math.floor(rounded / 60), rounded % 60];
  return [hours && plural(hours, "hour"), (minutes || !hours) && plural(minutes, "minute")]
    .filter(Boolean)
    .join(" ");
}

/** The runs of chapters that belong to one part. A teacher's chapters may name none. */
function partsOfCourse() {
  /** @type {ScenarioData[][]} */
  const parts = [];
  for (const chapter of CHAPTERS) {
    const last = parts.at(-1);
    if (last?.[0].part === chapter.part) last.push(chapter);
    else parts.push([chapter]);
  }
  return parts;
}

/** @param {{chapter: ScenarioData}} props */
function Picture({ chapter }) {
  const panel = picturesFile.value.contents?.[chapter.id];
  const layout = { share: 1, panel: 0 };
  return (
    <div class="thumbnail" aria-hidden="true">
      {panel && (
        <SceneView
          scene={{ description: chapter.title, details: "", panels: [panel], layout }}
          colours={palette.value}
          {...PICTURE}
        />
      )}
    </div>
  );
}

/** @param {{chapter: ScenarioData}} props */
function Steps({ chapter }) {
  const { seen } = progressIn("", chapter.id);
  return (
    <details>
      <summary>
        Steps<span class="unseen"> of “{chapter.title}”</span>
      </summary>
      <ol>
        {chapter.chapter.map(({ id, title, optional }, index) => (
          <li key={id}>
            <a href={linkToStep(chapter, index)}>{title}</a>
            {optional && <span class="soft"> (optional)</span>}
            {seen.includes(id) && (
              <span class="seen" role="img" aria-label="seen">
                {" ✓"}
              </span>
            )}
          </li>
        ))}
      </ol>
    </details>
  );
}

/** @param {{chapter: ScenarioData}} props */
function Entry({ chapter }) {
  const { seen, steps, isFinished } = completionOf(chapter);
  return (
    <li>
      <div class="chapter-card">
        <Picture chapter={chapter} />
        <a href={linkToChapter(chapter)}>
          {CHAPTERS.indexOf(chapter) + 1}. {chapter.title}
        </a>
        <p>{chapter.goal}</p>
        <p class="completion">
          {chapter.minutes} min
          {seen > 0 && " · "}
          {isFinished && <span class="finished">✓ Done</span>}
          {seen > 0 && !isFinished && `${seen} of ${steps} steps`}
        </p>
      </div>
      <Steps chapter={chapter} />
    </li>
  );
}

/** @param {{chapters: ScenarioData[], number: number, isShortPath: boolean}} props */
function Part({ chapters, number, isShortPath }) {
  const { part } = chapters[0];
  return (
    <div class="part-of-course">
      <h3>
        {part ? `Part ${number}: ${part}` : "Chapters"}{" "}
        <span class="soft">about {timeFor(chapters)}</span>
      </h3>
      {isShortPath && (
        <p>
          <strong>The short path.</strong> If you have little time, read only this part. It is
          complete in itself.
        </p>
      )}
      <ol class="chapters">
        {chapters.map((chapter) => (
          <Entry key={chapter.id} chapter={chapter} />
        ))}
      </ol>
    </div>
  );
}

function Review() {
  const kinds = toReview.value;
  if (!kinds.length) return null;
  return (
    <p class="review">
      <a href={`#practice=${kinds[0]}&review=true`}>
        Review {kinds.length === 1 ? "the kind" : `the ${kinds.length} kinds`} of problem that you
        got wrong
      </a>
      <span class="soft">{kinds.map((kind) => PROBLEMS[kind].title).join(" · ")}</span>
    </p>
  );
}

/** Whatever accompanies the course, such as a book or files to download, is linked from here. */
const Companions = () => (
  <nav class="companions" aria-label="With this course">
    {COURSE_FILES.book && <a href={`${COURSE_FILES.book}index.html`}>Book</a>}
    <a href="#glossary">Glossary</a>
    <a href="#practice=all">Practice problems</a>
    {COURSE_FILES.book && <a href={`${COURSE_FILES.book}downloads.html`}>Downloads</a>}
  </nav>
);

export function Contents() {
  const [next, parts] = [nextChapter.value, partsOfCourse()];
  const hasBegun = CHAPTERS.some((chapter) => completionOf(chapter).hasBegun);
  const onward = next && completionOf(next).hasBegun ? "Continue with" : "Start";
  return (
    <section class="contents" aria-labelledby="contents" data-place="course">
      <h2 id="contents" ref={usePageHeading()} tabIndex={-1}>
        A course on the kernel trick
      </h2>
      <p class="lead">
        Learn how a classifier that draws straight boundaries can be made to draw curved ones, and
        how to use it on real data. You need to know vectors, dot products and a little calculus.
      </p>
      <div class="ways-in">
        {next && (
          <a class="onward" href={linkToChapter(next)}>
            {hasBegun ? `${onward} “${next.title}”` : "Start the course"}
            <Icon name="right" />
          </a>
        )}
        <Companions />
      </div>
      <Review />
      {parts.map((chapters, k) => (
        <Part
          key={chapters[0].id}
          chapters={chapters}
          number={k + 1}
          isShortPath={!k && parts.length > 1 && !!chapters[0].part}
        />
      ))}
      <Offers />
      <p class="soft">
        The whole course takes about {timeFor(CHAPTERS)}, without the problems and the exercises.
        Your progress is saved in this browser only.{" "}
        {hasBegun && (
          <button type="button" onClick={startAfresh}>
            Clear my progress
          </button>
        )}
      </p>
      <MessageSlot name="course" />
    </section>
  );
}
