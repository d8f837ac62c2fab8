/** Adding, moving, relabelling and deleting points. Edits are text in the settings. */

import { batch, computed, effect, signal } from "@preact/signals";
import { classNumber, labelOf } from "../draw/classes.js";
import { hasClasses, isOnLine } from "../draw/graph.js";
import { readEdits, writeEdits } from "../rules/edit-text.js";
import { dataKey, LIMITS } from "./catalogue.js";
import { scene } from "./lesson.js";
import { snapshot } from "./live.js";
import { showMessage } from "./messages.js";
import { select, selected } from "./selection.js";
import { change, dragging, setting, settings, sheet } from "./settings.js";
import { canEdit } from "./work.js";

/** @import { EditedPoint } from "../rules/edit-text.js" */

/** What a press on the input panel does: move, add, relabel or delete. */
export const tool = signal("move");
/** The class that the tool "add" gives its points. */
export const addedLabel = signal(-1);
// A tab may ask for a click on a point, which must not delete it.
effect(() => {
  sheet.value;
  setting("tab");
  const { dataset } = settings.peek();
  const { edits } = scene.value?.set ?? settings.peek();
  tool.value = dataset.startsWith("blank") && !edits ? "add" : "move";
  addedLabel.value = -1;
});

const edits = computed(() => readEdits(setting("edits")).edits);

/** The points on screen, unless they belong to other data than the edits would. */
function currentPoints() {
  const shown = snapshot.peek();
  return shown && dataKey(shown.settings) === sheet.peek() ? shown.points : undefined;
}

/** A point as last edited, which may be ahead of the picture. @param {number} id @returns {EditedPoint | undefined} */
export function findPoint(id) {
  if (edits.peek().has(id)) return edits.peek().get(id);
  const points = currentPoints();
  const row = points?.ids.indexOf(id) ?? -1;
  if (!points || row < 0) return undefined;
  return { position: [points.xy[2 * row], points.xy[2 * row + 1]], label: points.labels[row] || 1 };
}

/** @param {number} id @param {EditedPoint | undefined} point @param {boolean} [ongoing] */
function put(id, point, ongoing = false) {
  if (!canEdit.peek() || !currentPoints()) return;
  /** @type {EditedPoint | undefined} */
  const placed =
    point && isOnLine(currentPoints()) ? { ...point, position: [point.position[0], 0] } : point;
  batch(() => {
    dragging.value = ongoing;
    change(
      { edits: writeEdits(new Map(edits.peek()).set(id, placed)) },
      { cause: "edit", ongoing },
    );
  });
}

/** @param {number} id @param {Point} position @param {boolean} [ongoing] whether the drag goes on */
export function movePoint(id, position, ongoing) {
  const point = findPoint(id);
  if (point) put(id, { ...point, position }, ongoing);
  else dragging.value = false;
}

/** @param {Point} position @param {number} label */
export function addPoint(position, label) {
  const points = currentPoints();
  if (!points || !canEdit.peek()) return;
  const waiting = [...edits.peek()].filter(([id, edit]) => edit && id >= points.next_id).length;
  if (points.ids.length + waiting >= LIMITS.points) {
    showMessage("edits", `The lab holds at most ${LIMITS.points.toLocaleString("en")} points.`);
    return;
  }
  const id = Math.max(points.next_id - 1, ...edits.peek().keys()) + 1;
  // Undo may have taken classes away since this one was picked, and a new one must come next.
  const next = Math.min(label, points.classes.length);
  put(id, { position, label: hasClasses(points) ? next : 1 });
  select(id);
}

/** Gives a point the next class, and after the last the first. @param {number} id */
export function relabelPoint(id) {
  const [point, count] = [findPoint(id), currentPoints()?.classes.length];
  if (point && count) put(id, { ...point, label: labelOf((classNumber(point.label) + 1) % count) });
}

/** @param {number} id */
export function deletePoint(id) {
  if (!canEdit.peek() || !findPoint(id)) return;
  put(id, undefined);
  selected.value = selected.value.filter((other) => other !== id);
}
