/** An exercise: its task and the editor, beside the figure that the student's code draws. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Eyebrow } from "../../course/lesson/Eyebrow.jsx";
import { Prose } from "../../course/Prose.jsx";
import { saveFile } from "../../files/save.js";
import { plural } from "../../format.js";
import { EXERCISES } from "../../state/catalogue.js";
import {
  brief,
  canRun,
  draft,
  draftKey,
  exerciseName,
  fetchTools,
  isStale,
  lastRun,
  replaceCode,
  reset,
  run,
  stop,
  tools,
  updateDraft,
} from "../../state/exercise.js";
import { homework, lessonProblem, question } from "../../state/lesson.js";
import { route } from "../../state/place.js";
import { backward, canGoBack, nextPart, openScenario } from "../../state/steps.js";
import { Earlier } from "../../widgets/Earlier.jsx";
import { Problem, Working } from "../../widgets/fields.jsx";
import { Icon } from "../../widgets/Icon.jsx";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { HomeworkStrip, LastPart } from "../Homework.jsx";
import { Feedback, FetchFailed } from "./Feedback.jsx";
import { Figure } from "./Figure.jsx";

/** @import { createEditor } from "./later/editor.js" */

const KEYS = /** @type {const} */ ({ indent: "Indent", outdent: "Outdent", undo: "Undo" });

function Editor() {
  const box = useRef(/** @type {HTMLDivElement | null} */ (null));
  const editor = useRef(/** @type {ReturnType<typeof createEditor> | undefined} */ (undefined));
  const { code } = draft.value;
  const finding = isStale.value ? undefined : lastRun.value?.report?.finding;
  useLayoutEffect(() => {
    editor.current = tools.value?.createEditor(/** @type {HTMLElement} */ (box.current), {
      text: code,
      help: "editor-keys",
      onEdit: (text) => updateDraft({ code: text }),
      onRun: run,
    });
    return () => editor.current?.destroy();
  }, []);
  useLayoutEffect(() => editor.current?.show(draft.peek().code), [code]);
  useLayoutEffect(() => editor.current?.markError(finding?.line ?? 0), [finding]);
  return (
    <div class="editor">
      <div ref={box} />
      <p id="editor-keys" class="soft">
        Shift+Enter runs it. Tab indents; to leave the editor, press Esc and then Tab.
      </p>
      <div class="keys">
        {Object.entries(KEYS).map(([key, label]) => (
          <button
            key={key}
            type="button"
            onMouseDown={(event) => event.preventDefault()} // or a tablet's keyboard would close
            onClick={() => editor.current?.press(/** @type {keyof typeof KEYS} */ (key))}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}

/** @param {Brief} shown */
function saveNotebook(shown) {
  const book = JSON.parse(shown.notebook);
  for (const cell of book.cells)
    if (cell.id === "yours") cell.source = draft.value.code.split(/(?<=\n)/);
  saveFile(`${exerciseName.value}.ipynb`, `${JSON.stringify(book, null, 1)}\n`);
}

/** Names a version by its length and by the last line that the student wrote in it.
 * @param {string} code @param {string} starter */
function describeCode(code, starter) {
  const lines = code.trim().split("\n");
  const own = lines.map((line) => line.trim()).findLast((line) => !starter.includes(line));
  return `${plural(lines.length, "line")}${own ? `: ${own}` : ""}`;
}

/** No button is ever `disabled`, which would drop the keyboard's focus. @param {{shown: Brief}} props */
function Actions({ shown }) {
  const { code, earlier, hints } = draft.value;
  const [isFresh, hasMore] = [code === shown.starter, hints < shown.hints.length];
  return (
    <div class="actions">
      <button type="button" class="primary" aria-disabled={!canRun.value} onClick={run}>
        Run
      </button>
      <button
        type="button"
        aria-disabled={!hasMore}
        onClick={() => hasMore && updateDraft({ hints: hints + 1 })}
      >
        {hints ? "Another hint" : "Hint"}
      </button>
      {lastRun.value?.isBusy && (
        <button type="button" class="stop" onClick={stop}>
          Stop
        </button>
      )}
      <span />
      <Earlier
        label="Your earlier code"
        versions={earlier}
        describe={(version) => describeCode(version, shown.starter)}
        onChoose={replaceCode}
      />
      <button
        type="button"
        class="quiet"
        aria-disabled={isFresh}
        onClick={() => isFresh || reset()}
      >
        Reset
      </button>
      <button type="button" class="quiet" onClick={() => saveNotebook(shown)}>
        Save as a notebook
      </button>
    </div>
  );
}

/** An exercise may be left unfinished, and come back to. */
function Stepper() {
  const next = nextPart.value;
  return (
    <div class="stepper">
      <button type="button" disabled={!canGoBack.value} onClick={backward}>
        Back
      </button>
      {next && (
        <button type="button" onClick={() => openScenario(next)}>
          Next part
          <Icon name="right" />
        </button>
      )}
      {!next && homework.value && <LastPart />}
    </div>
  );
}

const EditorLoading = () =>
  tools.value === null ? (
    <FetchFailed problem="The editor could not be fetched." retry={fetchTools} />
  ) : (
    <Working label="Fetching the editor" />
  );

export function Exercise() {
  const [shown, heading] = [brief.value, useRef(/** @type {HTMLHeadingElement | null} */ (null))];
  useLayoutEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) heading.current?.focus();
  }, [draftKey.value]);
  return (
    <main>
      <MessageSlot name="page" />
      <div id="exercise" key={draftKey.value} data-place="exercise">
        <section class="desk" aria-labelledby="exercise-title">
          <div class="step-text">
            {route.value.lesson && <Eyebrow>Write it in Python</Eyebrow>}
            <h2 id="exercise-title" ref={heading} class="guide" tabIndex={-1}>
              {question.value?.text ?? EXERCISES[exerciseName.value].title}
            </h2>
            {shown && <Prose text={shown.task} />}
          </div>
          <Problem error={lessonProblem.value} />
          {shown ? (
            <>
              <Editor />
              <Actions shown={shown} />
              <MessageSlot name="exercise" />
              <Feedback shown={shown} />
            </>
          ) : (
            <EditorLoading />
          )}
        </section>
        {shown && <Figure shown={shown} />}
        {(route.value.lesson || homework.value) && question.value && (
          <div class="course-work">
            <Stepper />
            {homework.value && <HomeworkStrip />}
          </div>
        )}
      </div>
    </main>
  );
}
