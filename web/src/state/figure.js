/** The course's figure that has the stage: asks Python for its scene, and carries its drags. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { query } from "../worker/query.js";
import { differences, FIGURES, relevant } from "./catalogue.js";
import { hasData, scene } from "./lesson.js";
import { notation } from "./notation.js";
import { endGesture } from "./place.js";
import { change, settings } from "./settings.js";

/**
 * Handles on the move. Python turns each place into a setting, starting from the settings `from`,
 * and draws the result in the same reply. So a drag takes one request for each picture.
 * @typedef {object} Gesture
 * @property {StepViewData | undefined} step
 * @property {Settings} from
 * @property {HandleMove[]} moves
 * @property {boolean} isDrag false for the keys
 * @property {boolean} isHeld whether the pointer is still down
 */
const gesture = signal(/** @type {Gesture | undefined} */ (undefined));

export const figureName = computed(() => scene.value?.figure ?? "");

const reply = query(
  "figure.draw",
  () => {
    const step = scene.value;
    if (!step?.figure || !hasData.value) return undefined;
    const moving = gesture.value?.step === step ? gesture.value : undefined;
    const all = moving?.from ?? settings.value;
    return {
      settings: relevant(all, "data", "model", "lift"),
      name: step.figure,
      own: Object.fromEntries(FIGURES[step.figure].settings.map((key) => [key, all[key]])),
      show: step.show,
      controls: step.controls,
      moves: moving?.moves ?? [],
      notation: notation.value,
    };
  },
  { urgent: true },
);

/** The settings as the gesture last left them, and the reply that did so. */
let [expected, applied] = [settings.peek(), /** @type {unknown} */ (undefined)];

effect(() => {
  const moving = gesture.value;
  if (!moving) return;
  const [{ last, pending }, now, step] = [reply.value, settings.value, scene.value];
  untracked(() => {
    const isOvertaken = step !== moving.step || Object.keys(differences(now, expected)).length > 0;
    if (!isOvertaken && last !== applied && last?.result && last.request.moves.length) {
      const { changes } = last.result;
      applied = last;
      change(changes, { ongoing: moving.isDrag, cause: "edits" in changes ? "edit" : "change" });
      expected = settings.value;
    }
    if (isOvertaken || !(pending || moving.isHeld)) {
      gesture.value = undefined;
      endGesture();
    }
  });
});

/** @type {Omit<import("../scene/Handle.jsx").Input, "isWaiting">} */
export const HANDLE_INPUT = {
  move(handle, at, isHeld) {
    const before = gesture.peek();
    if (!before) [expected, applied] = [settings.peek(), reply.peek().last];
    const moves = before?.moves ?? [];
    const goesOn = moves.at(-1)?.handle === handle && (before?.isHeld || !isHeld);
    gesture.value = {
      step: scene.peek(),
      from: before?.from ?? settings.peek(),
      moves: [...(goesOn ? moves.slice(0, -1) : moves), { handle, at }],
      isDrag: isHeld,
      isHeld,
    };
  },
  release() {
    const before = gesture.peek();
    if (before) gesture.value = { ...before, isHeld: false };
  },
  sent(handle) {
    const last = gesture.peek()?.moves.at(-1);
    return last?.handle === handle ? last.at : undefined;
  },
};

/** @type {typeof reply.value.last} */
let lastDrawable;
/** The latest reply for this step. A handle does not go where the figure cannot be drawn. */
const shownReply = computed(() => {
  const [{ last }, step] = [reply.value, scene.value];
  if (!(last?.error && !last.error.fault && last.request.moves.length)) lastDrawable = last;
  const asked = lastDrawable?.request;
  return asked?.name === step?.figure && `${asked?.show}` === `${step?.show}`
    ? lastDrawable
    : undefined;
});

export const figurePending = computed(() => reply.value.pending);
export const figureProgress = computed(() => reply.value.progress);
export const figureProblem = computed(() => shownReply.value?.error);
export const drawn = computed(() => shownReply.value?.result?.scene);

/** What the figure now says, for a screen reader and for a caption. */
export const figureInWords = computed(() => {
  const { readings = [], remarks = [] } = drawn.value ?? {};
  return [...readings.map(({ label, text }) => `${label}: ${text}.`), ...remarks].join(" ");
});
