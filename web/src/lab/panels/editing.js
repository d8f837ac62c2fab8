/** What the pointer and the keyboard do on a picture of input space. */

import { isInside } from "../../draw/frame.js";
import { isOnLine } from "../../draw/graph.js";
import { nearestMark } from "../../draw/marks.js";
import { clamp } from "../../format.js";
import {
  addedLabel,
  addPoint,
  deletePoint,
  findPoint,
  movePoint,
  relabelPoint,
  tool,
} from "../../state/edits.js";
import { scene } from "../../state/lesson.js";
import { snapshot } from "../../state/live.js";
import { announcement } from "../../state/messages.js";
import { annotations, hover, probe, select, selected } from "../../state/selection.js";
import { form, learner } from "../../state/settings.js";
import { canEdit } from "../../state/work.js";
import { ARROWS } from "../../widgets/PictureBox.jsx";
import { describePoint } from "./describe.js";

/**
 * @typedef {{frame: Frame, marks: import("../../draw/marks.js").Mark[]}} Surface
 * @typedef {{move: (at: Point) => void, end: () => void}} Gesture
 * @typedef {object} Handlers
 * @property {string} keys what the keys do, in words
 * @property {(surface: Surface, at: Point) => boolean} grabs whether a touch here starts a gesture at once, and so cannot scroll
 * @property {(surface: Surface, at: Point, isTouch: boolean) => Gesture | undefined} press
 * @property {(surface: Surface, at: Point) => void} [tap] a press that started no gesture
 * @property {(from: Point, to: Point) => void} [pan] a mouse drag that started no gesture
 * @property {(surface: Surface, at?: Point) => void} [hover]
 * @property {(surface: Surface, event: KeyboardEvent) => boolean} key whether it was used
 */

const REACH = { mouse: 9, finger: 16 };

/** The position under a pixel, with no more digits than a pixel warrants, to keep links short.
 * @param {Frame} frame @param {Point} at @returns {Point} */
export function positionAt(frame, at) {
  const [x1, x2] = [frame.x, frame.y].map((scale, axis) => {
    const [low, high] = scale.domain();
    const value = clamp(scale.invert(at[axis]), low, high);
    const digits = Math.ceil(Math.log10(Math.abs(value) / (high - low))) + 4;
    return Number(value.toPrecision(clamp(digits, 1, 17)));
  });
  return [x1, x2];
}

/** A position after one press of an arrow key.
 * @param {Frame} frame @param {Point} position @param {KeyboardEvent} event */
export function nudged(frame, position, event) {
  const [dx, dy] = ARROWS[event.key].map(
    (sign) => sign * frame.height * (event.shiftKey ? 0.1 : 0.02),
  );
  const next = positionAt(frame, [frame.x(position[0]) + dx, frame.y(position[1]) + dy]);
  return /** @type {Point} */ ([dx ? next[0] : position[0], dy ? next[1] : position[1]]);
}

/** @param {Frame} frame */
export const middleOf = (frame) =>
  positionAt(frame, [frame.left + frame.width / 2, frame.top + frame.height / 2]);

/** A zoom leaves marks outside the frame, unseen. @param {Surface} surface @param {Point} at @param {number} reach */
const markAt = ({ frame, marks }, at, reach) =>
  nearestMark(
    marks.filter(({ x, y }) => isInside(frame, [Math.round(x), Math.round(y)])),
    ...at,
    reach,
  );

/** @param {Surface} surface @param {import("../../draw/marks.js").Mark} mark @param {Point} start @returns {Gesture} */
function drag({ frame }, { id = -1, x, y }, start) {
  /** @type {Point | undefined} */
  let position;
  return {
    move([px, py]) {
      if (!canEdit.value || (!position && Math.hypot(px - start[0], py - start[1]) < 4)) return;
      position = positionAt(frame, [x + px - start[0], y + py - start[1]]);
      movePoint(id, position, true);
    },
    end: () => position && movePoint(id, position, false),
  };
}

/** Chooses a point in place of the last one, and has a screen reader describe it. @param {number} id */
export function chooseAndAnnounce(id) {
  selected.value = [...selected.value.slice(0, -1), id];
  announcement.value = describePoint(snapshot.value, id);
}

/** @param {Surface} surface @param {number} by 1 for the right, −1 for the left @param {boolean} supportOnly */
function chooseNext({ marks }, by, supportOnly) {
  const order = marks.toSorted((a, b) => by * (a.x - b.x));
  const after = order.findIndex((mark) => mark.id === selected.value.at(-1)) + 1;
  const id = [...order.slice(after), ...order].find((mark) => mark.role || !supportOnly)?.id;
  if (id !== undefined) chooseAndAnnounce(id);
}

/** @param {() => string} activeTool @returns {Handlers} */
const pointHandlers = (activeTool) => ({
  get keys() {
    const { marked, target } = learner.value;
    const choice = `N and P choose the next and previous point${marked && `, and S the next ${marked.toLowerCase()}`}. `;
    if (form.value !== "plane") return `${choice}Enter keeps it chosen as one of a pair.`;
    return (
      choice +
      `Arrows move it, ${target === "numbers" ? "" : "R relabels it, "}Delete removes it, and ` +
      "Enter keeps it chosen as one of a pair. A adds a point."
    );
  },

  grabs(surface, at) {
    const id = markAt(surface, at, REACH.finger)?.id;
    // A chapter lets its few points be moved only where that is the task.
    return canEdit.value && id !== undefined && (!!scene.value || selected.value.includes(id));
  },

  press(surface, at, isTouch) {
    const mark = markAt(surface, at, isTouch ? REACH.finger : REACH.mouse);
    if (activeTool() !== "move" || mark?.id === undefined) return undefined;
    select(mark.id);
    if (annotations.value.probe) probe.value = findPoint(mark.id)?.position;
    return drag(surface, mark, at);
  },

  tap(surface, at) {
    const [{ frame }, active, id] = [surface, activeTool(), markAt(surface, at, REACH.finger)?.id];
    if (!isInside(frame, at)) return;
    if (active === "add") addPoint(positionAt(frame, at), addedLabel.value);
    else if (active === "move" && annotations.value.probe) probe.value = positionAt(frame, at);
    else if (id === undefined) selected.value = [];
    else if (active === "relabel") relabelPoint(id);
    else if (active === "delete") deletePoint(id);
  },

  hover: (surface, at) => hover(at && markAt(surface, at, REACH.mouse)?.id),

  key(surface, event) {
    const [key, id = -1] = [event.key.toLowerCase(), selected.value.at(-1)];
    const point = findPoint(id);
    if (["n", "p", "s"].includes(key)) chooseNext(surface, key === "p" ? -1 : 1, key === "s");
    else if (key === "a")
      addPoint(middleOf(surface.frame), activeTool() === "add" ? addedLabel.value : -1);
    else if (!point && event.key in ARROWS) chooseNext(surface, 1, false);
    else if (!point) return false;
    else if (ARROWS[event.key]?.[1] && isOnLine(snapshot.value?.points)) return true;
    else if (event.key in ARROWS)
      movePoint(id, nudged(surface.frame, point.position, event), false);
    else if (key === "r") relabelPoint(id);
    else if (key === "delete" || key === "backspace") deletePoint(id);
    else if (key === "enter") selected.value = [id, id];
    else if (key === "escape") selected.value = [];
    else return false;
    return true;
  },
});

export const editing = pointHandlers(() => (canEdit.value ? tool.value : "move"));
/** For a picture with no tools of its own, where a click must only ever choose. */
export const choosing = pointHandlers(() => "move");
