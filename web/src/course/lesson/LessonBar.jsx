/** The bar above the lab: the question, and then the reveal. Free play has none. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { HomeworkStrip, Identify } from "../../homework/Homework.jsx";
import {
  answer,
  chapterStep,
  isAsking,
  lessonProblem,
  needsIdentifier,
  question,
  reveal,
  scenario,
  spotlight,
  step,
  stepText,
} from "../../state/lesson.js";
import { FREE_PLAY } from "../../state/link.js";
import { isPaged } from "../../state/pages.js";
import { go, place, route } from "../../state/place.js";
import { projector } from "../../state/screen.js";
import { askAgain } from "../../state/steps.js";
import { Problem, Working } from "../../widgets/fields.jsx";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { engine } from "../../worker/engine.js";
import { Paged } from "../Paged.jsx";
import { Step } from "../Step.jsx";
import { Stepper } from "../Stepper.jsx";
import { Prompt } from "./Prompt.jsx";
import { Reveal } from "./Reveal.jsx";

function Content() {
  if (lessonProblem.value) {
    return (
      <div class="prompt">
        <Problem error={lessonProblem.value} />
        <div class="answers">
          <button type="button" onClick={answer.value ? askAgain : () => go(FREE_PLAY)}>
            {answer.value ? "Ask again" : "Go to free play"}
          </button>
        </div>
      </div>
    );
  }
  if (needsIdentifier.value) return <Identify />;
  if (chapterStep.value) return <Step step={chapterStep.value} />;
  if (question.value && isAsking.value)
    return (
      <>
        <Paged name={question.value.identity}>
          <Prompt key={question.value.identity} question={question.value} />
        </Paged>
        {projector.value && <Stepper />}
      </>
    );
  if (scenario.value && reveal.value)
    return <Reveal scenario={scenario.value} reveal={reveal.value} />;
  return (
    <div class="prompt">
      <h2>{answer.value ? "Your prediction is saved." : "Opening the scenario"}</h2>
      <Working label="Running the model" progress={engine.value.progress} />
    </div>
  );
}

export function LessonBar() {
  const { scenario: id, custom, homework } = route.value;
  const hadFocus = useRef(false);
  const at = chapterStep.value ?? step.value;
  const hasVerdict = !!(reveal.value ?? stepText.value?.answered);
  const stage = [scenario.value, needsIdentifier.value, !answer.value, hasVerdict, at];

  // The button that was pressed has gone, so the keyboard goes on from what took its place.
  useLayoutEffect(() => {
    if (!hadFocus.current && !(chapterStep.peek() && place.peek().cause === "lesson")) return;
    queueMicrotask(() => {
      const words =
        document.querySelector("#verdict") ?? document.querySelector("#question, .guide");
      const isLost = document.activeElement === document.body || chapterStep.peek();
      if (chapterStep.peek() && answer.peek() && !hasVerdict) return;
      if (!isLost || !(words instanceof HTMLElement)) return;
      words.focus({ preventScroll: true });
      if (!isPaged.peek()) words.scrollIntoView({ block: "nearest" });
    });
  }, stage);

  useLayoutEffect(() => {
    queueMicrotask(() => {
      const [pointedAt, sidebar] = [".sidebar .spotlight", ".sidebar"].map((name) =>
        document.querySelector(name),
      );
      if (pointedAt instanceof HTMLElement && sidebar)
        sidebar.scrollTop = pointedAt.offsetTop - sidebar.clientHeight / 2;
    });
  }, [spotlight.value]);

  if (!id && !custom) return null;
  return (
    <section
      class="lesson"
      aria-label="Lesson"
      data-place="lesson"
      onFocusIn={() => (hadFocus.current = true)}
    >
      <Content />
      {homework && !needsIdentifier.value && <HomeworkStrip />}
      <MessageSlot name="lesson" />
    </section>
  );
}
