/** Adding, moving, relabelling and deleting points, with undo. Edits are text in the settings. */

import { batch, computed, effect, signal } from "@preact/signals";
import { SETTINGS } from "./catalogue.js";
import { isHidden, isLocked } from "./lesson.js";
import { snapshot } from "./live.js";
import { tell } from "./messages.js";
import { dataKey } from "./place.js";
import { select, selected } from "./selection.js";
import { change, dragging, settings } from "./settings.js";

/** @typedef {{spot: Spot, label: number}} Point */

/** What a press on the input panel does: move, add-negative, add-positive, relabel or delete. */
export const tool = signal("move");
export const canEdit = computed(() => !isLocked("edits") && !isHidden("edits"));
export const undone = signal(/** @type {string[]} */ ([]));
export const done = signal(/** @type {string[]} */ ([]));

const data = computed(() => dataKey(settings.value));
effect(() => {
  data.value;
  done.value = [];
  undone.value = [];
  const { dataset, edits } = settings.peek();
  tool.value = dataset === "blank" && !edits ? "add-negative" : "move";
});

/** @returns {Map<number, string>} */
function entries() {
  /** @type {string[]} */
  const edits = settings.peek().edits.split(";").filter(Boolean);
  return new Map(edits.map((edit) => edit.split(":")).map(([id, value]) => [Number(id), value]));
}

/** The points on screen, unless they belong to other data than the edits would. */
function currentPoints() {
  const shown = snapshot.peek();
  return shown && dataKey(shown.settings) === data.peek() ? shown.points : undefined;
}

/** A point as last edited, which may be ahead of the picture. @param {number} id @returns {Point | undefined} */
export function findPoint(id) {
  const edit = entries().get(id);
  if (edit !== undefined) {
    const [x1, x2, label] = edit.split(",").map(Number);
    return edit ? { spot: [x1, x2], label } : undefined;
  }
  const points = currentPoints();
  const row = points?.ids.indexOf(id) ?? -1;
  if (!points || row < 0) return undefined;
  return { spot: [points.xy[2 * row], points.xy[2 * row + 1]], label: points.labels[row] };
}

/** @param {number} id @param {Point | undefined} point @param {boolean} [ongoing] */
function put(id, point, ongoing = false) {
  if (!canEdit.peek() || !currentPoints()) return;
  const all = entries().set(id, point ? [...point.spot, point.label].join() : "");
  const edits = [...all].map((entry) => entry.join(":")).join(";");
  batch(() => {
    if (!dragging.peek()) done.value = [...done.peek().slice(-199), settings.peek().edits];
    if (undone.peek().length) undone.value = [];
    dragging.value = ongoing;
    change({ edits }, ongoing);
  });
}

/** @param {number} id @param {Spot} spot @param {boolean} [ongoing] whether the drag goes on */
export function movePoint(id, spot, ongoing) {
  const point = findPoint(id);
  if (point) put(id, { ...point, spot }, ongoing);
  else dragging.value = false;
}

/** @param {Spot} spot @param {number} label */
export function addPoint(spot, label) {
  const points = currentPoints();
  if (!points) return;
  const most = SETTINGS.n.high + 100;
  const waiting = [...entries()].filter(([id, edit]) => edit && id >= points.next_id).length;
  if (points.ids.length + waiting >= most) {
    tell("edits", `The lab holds at most ${most.toLocaleString("en")} points.`);
    return;
  }
  const id = Math.max(points.next_id - 1, ...entries().keys()) + 1;
  put(id, { spot, label });
  select(id);
}

/** @param {number} id */
export function relabelPoint(id) {
  const point = findPoint(id);
  if (point) put(id, { ...point, label: -point.label });
}

/** @param {number} id */
export function deletePoint(id) {
  if (!canEdit.peek() || !findPoint(id)) return;
  put(id, undefined);
  selected.value = selected.value.filter((other) => other !== id);
}

/** @param {typeof done} from @param {typeof done} to */
function travel(from, to) {
  const edits = from.value.at(-1);
  if (edits === undefined || !canEdit.value) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, settings.value.edits];
    change({ edits });
  });
}

export const undo = () => travel(done, undone);
export const redo = () => travel(undone, done);
