/** Keeps rules/history.js told of what is shown, and turns its answers into changes of the link. */

import { computed, effect, untracked } from "@preact/signals";
import {
  chosenEdits,
  displaced,
  earlier,
  NO_HISTORY,
  neighbour,
  record,
} from "../rules/history.js";
import { normalForm } from "../rules/identifiers.js";
import { student } from "./answers.js";
import { DEFAULTS, differences, fitsNumbers, relevant } from "./catalogue.js";
import { chapterStep, hasData, isAsking, isHidden, isLocked, scenario } from "./lesson.js";
import { FREE_PLAY } from "./link.js";
import { dismiss, messages, showMessage } from "./messages.js";
import { go, place } from "./place.js";
import { change, form, settings, sheet } from "./settings.js";
import { kept } from "./storage.js";

/** @import { Drawing } from "../rules/history.js" */

const history = kept("history", NO_HISTORY);
/** What was drawn in homework is offered only to the student who drew it. @param {Drawing} drawing */
const isMine = ({ homework }) => !homework || homework.student === normalForm(student.value);
export const earlierWork = computed(() => earlier(history.value).filter(isMine));
export const canEdit = computed(
  () => form.value === "plane" && !isLocked("edits") && !isHidden("edits"),
);
export const canUndo = computed(() => neighbour(history.value, -1) !== undefined);
export const canRedo = computed(() => neighbour(history.value, 1) !== undefined);

/** @param {"undo" | "redo"} cause */
function travel(cause) {
  const edits = neighbour(history.value, cause === "undo" ? -1 : 1);
  if (edits !== undefined && canEdit.value) change({ edits }, { cause });
}

export const undo = () => travel("undo");
export const redo = () => travel("redo");

/** Only the points come back, unless another scenario has the lab. A table brings its model. @param {Drawing} drawing */
export function bringBack(drawing) {
  /** @type {Settings} */
  const then = { ...DEFAULTS, ...drawing.settings, edits: chosenEdits(drawing) };
  const points = differences(relevant(then, "data"), settings.value);
  if (then.table && then.table !== settings.value.table)
    Object.assign(points, differences(relevant(then, "model"), settings.value));
  if (fitsNumbers(then.learner) !== fitsNumbers(settings.value.learner))
    points.learner = then.learner;
  if (then.kernel === "spectrum") points.kernel = then.kernel;
  const { homework } = drawing;
  const isHere = !scenario.value || scenario.value.id === drawing.scenario;
  if (isHere && !Object.keys(points).some(isLocked)) change({ ...points, edits: then.edits });
  else if (homework) go(homework.route, { ...homework.changes, edits: then.edits });
  else go(FREE_PLAY, differences(then, DEFAULTS));
}

/** @param {Drawing} drawing */
function offer(drawing) {
  const [what, label] = chosenEdits(drawing)
    ? ["The points that you had edited were", "Bring them back"]
    : ["Your earlier table was", "Bring it back"];
  showMessage("work", `${what} put aside.`, {
    action: { label, run: () => bringBack(drawing) },
    lasting: true,
    staysBehind: true,
  });
}

/** @type {Drawing | undefined} */
let onOffer;
let wasInChapter = false;

/** @param {import("../rules/history.js").Shown} shown */
function note(shown) {
  const [before, { cause, continues }] = [history.value, place.value];
  history.value = record(before, shown, cause, continues);
  // What Back or Undo takes away, Forward or Redo returns. Anything else comes with an offer.
  const isAside = cause === "change" || cause === "lesson";
  // A chapter keeps what was done in each of its steps.
  const lost = isAside && !wasInChapter && displaced(before, history.value);
  wasInChapter = !!chapterStep.value;
  // An answer that was taken back returns with its points, so they need no offer of their own.
  if (lost && isMine(lost) && !(isAsking.value && messages.value.answer)) {
    onOffer = lost;
    offer(lost);
  } else if (!isAside || !earlierWork.value.some((one) => one.versions === onOffer?.versions)) {
    dismiss("work");
  }
}

effect(() => {
  if (!hasData.value) return;
  const { edits, ...rest } = settings.value;
  const where = { sheet: sheet.value, scenario: scenario.value?.id ?? "" };
  untracked(() => {
    const { route, changes } = place.value;
    const homework = route.homework
      ? { student: normalForm(student.value), route, changes }
      : undefined;
    note({ ...where, homework, settings: differences(rest, DEFAULTS), edits });
  });
});
