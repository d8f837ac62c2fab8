/** The model for the current settings: asks Python whenever they change, and says when it is shown. */

import { computed, effect, signal } from "@preact/signals";
import { engine, isCatchingUp } from "../worker/engine.js";
import { query } from "../worker/query.js";
import { DEFAULTS, relevant } from "./catalogue.js";
import { figureName, figurePending } from "./figure.js";
import { trial } from "./formula.js";
import { base, hasData, lessonPending, scenario, veiled } from "./lesson.js";
import { dragging, settings, tableForm } from "./settings.js";
import { kept } from "./storage.js";

const MEASURE = "kernellab:compute";
const SKIP_MS = 250;

/** @param {Settings} all */
const ofAnUpdate = (all) => relevant(all, "data", "model", "lift");

/** @param {import("../worker/query.js").Heard<"update"> | undefined} heard @returns {Snapshot | undefined} */
function snapshotOf(heard) {
  if (!heard) return undefined;
  const { request, result, error } = heard;
  return { problem: error, ...result, ...request, settings: { ...DEFAULTS, ...request.settings } };
}

const update = query(
  "update",
  () =>
    figureName.value
      ? undefined
      : { settings: ofAnUpdate(settings.value), dragging: dragging.value },
  { urgent: true },
);
const heard = computed(() => update.value.last);
const latest = computed(() => snapshotOf(heard.value));
export const isCurrent = computed(() => !update.value.pending);
/** How far a slow update has come. */
export const progress = computed(() => update.value.progress);

/** The last snapshot that was not part of a drag. The tabs work from this one. */
export const settled = signal(/** @type {Snapshot | undefined} */ (undefined));
let measures = 0;
effect(() => {
  if (!heard.value) return;
  const { points } = heard.value.result ?? {};
  if (points && heard.value.request.settings.table) tableForm.value = points.form;
  if (!heard.value.request.dragging) settled.value = latest.value;
  if (!heard.value.result || heard.value.result.draft || heard.value.isPrepared) return;
  if (++measures % 10_000 === 0) performance.clearMeasures(MEASURE);
  performance.measure(MEASURE, heard.value.span);
});

/** The settings of a model that is kept beside the live one. */
export const pinnedSettings = kept("pinned", /** @type {Settings | undefined} */ (undefined));
const pin = query(
  "update",
  () => pinnedSettings.value && { settings: ofAnUpdate(pinnedSettings.value) },
);
export const pinned = computed(() => (pin.value.pending ? undefined : snapshotOf(pin.value.last)));

/** What the panels may show. Behind the veil that is the scenario's training points alone. */
export const snapshot = computed(
  /** @returns {Snapshot | undefined} */
  () => {
    const live = latest.value;
    if (!hasData.value) return undefined;
    if (live && !veiled.value) return live;
    const builtIn =
      base.value.seed === (scenario.value?.settings.seed ?? 0) && scenario.value?.points;
    const points = live && isCurrent.value ? live.points : builtIn;
    return points
      ? { settings: base.value, points: { ...points, test_xy: [], test_labels: [] } }
      : undefined;
  },
);

/** The snapshot for all but the main picture. When a drag outruns the machine, this skips some. */
export const unhurried = signal(snapshot.peek());
let [arrived, passedOn] = [0, 0];
effect(() => {
  const [shown, now] = [snapshot.value, performance.now()];
  const keepsUp = now - arrived < 1000 / 55;
  arrived = now;
  function passOn() {
    passedOn = performance.now();
    unhurried.value = shown;
  }
  if (!shown?.dragging || keepsUp || now - passedOn >= SKIP_MS) return passOn();
  // The pointer may come to rest on this one.
  const timer = setTimeout(passOn, SKIP_MS);
  return () => clearTimeout(timer);
});

export const pageState = computed(() => {
  if (engine.value.state !== "live") return engine.value.state === "failed" ? "error" : "loading";
  if (isCatchingUp.value) return "loading";
  const isWaiting =
    lessonPending.value || figurePending.value || trial.value.pending || pin.value.pending;
  const isShown = isCurrent.value && unhurried.value === snapshot.value;
  if (isShown && !isWaiting) return "ready";
  return latest.value || figureName.value ? "training" : "loading";
});
