/** Starts Python, and draws the page while it loads. */

import { computed, effect } from "@preact/signals";
import { options, render } from "preact";
import { App } from "./App.jsx";
import { isPreviewBehind } from "./course/author/draft.js";
import { isTypesetting } from "./course/Prose.jsx";
import { acceptDrops } from "./files/open.js";
import { keepFocus } from "./focus.js";
import { describePoint, describeResult } from "./lab/panels/describe.js";
import { onClick, onKey } from "./shortcuts.js";
import { closing, isClosingBusy } from "./state/closing.js";
import { IS_EMBEDDED } from "./state/embedding.js";
import { exerciseName, isOpening } from "./state/exercise.js";
import { figureInWords } from "./state/figure.js";
import { reveal, step } from "./state/lesson.js";
import { pageState, snapshot } from "./state/live.js";
import { announcement, showMessage } from "./state/messages.js";
import { followNotation } from "./state/notation.js";
import { storeLab } from "./state/offline.js";
import { ASSIGNMENT } from "./state/package.js";
import { problemKind, solver } from "./state/problem.js";
import { isMarking, joinCourse } from "./state/scorm.js";
import { projector } from "./state/screen.js";
import { selected } from "./state/selection.js";
import { settings } from "./state/settings.js";
import { hasNoModel } from "./state/stage.js";
import { title } from "./state/title.js";
import { judged } from "./state/votes.js";
import { isRedrawing } from "./state/zoom.js";
import { afterUpdate, start } from "./worker/engine.js";
import { FAULT } from "./worker/query.js";

const QUIET_MS = 900;
const root = document.documentElement;

/** A screen reader hears one result, once the changes have stopped. */
function announceResults() {
  let [toldReveal, toldStep] = [reveal.peek(), 0];
  effect(() => {
    const [shown, revealed, at] = [snapshot.value, reveal.value, step.value];
    const figure = figureInWords.value;
    const hasNoPicture =
      exerciseName.value || problemKind.value || closing.value || hasNoModel.value;
    if (pageState.value !== "ready" || shown?.dragging || hasNoPicture) return;
    const timer = setTimeout(() => {
      const isNews = revealed && (revealed !== toldReveal || at !== toldStep);
      const story =
        isNews && (revealed.steps[at - 1]?.text ?? `${revealed.verdict.heading}. ${revealed.text}`);
      const notices = shown?.model?.notices.map(({ text }) => text) ?? [];
      const point = describePoint(shown, selected.peek().at(-1) ?? -1);
      const named = { ...shown?.settings, held_out: settings.peek().held_out };
      const result = shown?.model
        ? [point, describeResult(shown.model, named), ...notices].join(" ")
        : shown?.problem?.text;
      announcement.value = story || figure || result || "";
      [toldReveal, toldStep] = [revealed, at];
    }, QUIET_MS);
    return () => clearTimeout(timer);
  });
}

/** Waits for the lab to be live, so that it does not compete with the first download. */
function keepForOffline() {
  const stop = effect(() => {
    if (pageState.value !== "ready") return;
    queueMicrotask(() => {
      stop();
      storeLab();
    });
  });
}

/** @param {unknown} error */
function reportFault(error) {
  const fault = error instanceof Error ? `${error}\n${error.stack}` : `${error}`;
  showMessage("fault", FAULT, { fault, at: "" });
}

// guard.js has already said why, if the lab cannot run here.
if (root.dataset.state !== "error") {
  const app = /** @type {HTMLElement} */ (document.getElementById("app"));
  start({ first: new URL(app.dataset.prepared ?? "", location.href).href });
  addEventListener("error", ({ error }) => error && reportFault(error));
  addEventListener("unhandledrejection", ({ reason }) => reportFault(reason));
  options.debounceRendering = afterUpdate;
  if (ASSIGNMENT) joinCourse();
  // The page is not called ready while a close-up, maths, a problem, a preview, a mark or an
  // editor is on its way, or rendering is held back.
  const state = computed(() =>
    (isRedrawing.value ||
      isTypesetting.value ||
      isOpening.value ||
      isPreviewBehind.value ||
      isMarking.value ||
      solver.isBusy.value ||
      judged.value.pending ||
      isClosingBusy.value) &&
    pageState.value === "ready"
      ? "training"
      : pageState.value,
  );
  const publish = () => root.setAttribute("data-state", state.peek());
  effect(() => (state.value === "ready" ? afterUpdate(publish) : publish()));
  effect(() => void root.classList.toggle("projector", projector.value));
  // The title waits for the link, or the browser's history would give it to the view just left.
  effect(() => {
    const text = title.value;
    afterUpdate(() => setTimeout(() => (document.title = text)));
  });
  render(<App />, app);
  addEventListener("keydown", onKey);
  addEventListener("click", onClick, true);
  keepFocus();
  followNotation(app);
  if (!IS_EMBEDDED) acceptDrops();
  announceResults();
  if (!ASSIGNMENT && !IS_EMBEDDED) keepForOffline();
}
