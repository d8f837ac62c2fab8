/** The model for the current settings: asks Python whenever they change, and says when it is shown. */

import { computed, effect, signal } from "@preact/signals";
import { engine, isCatchingUp } from "../worker/engine.js";
import { query } from "../worker/query.js";
import { DEFAULTS, relevant } from "./catalogue.js";
import { figureName, figurePending } from "./figure.js";
import { trial } from "./formula.js";
import { base, hasData, lessonPending, scenario, veiled } from "./lesson.js";
import { isResting, rest, wakeAfterPause } from "./pacing.js";
import { dragging, setting, settings, tableForm } from "./settings.js";
import { hasNoModel } from "./stage.js";
import { kept } from "./storage.js";

const MEASURE = "kernellab:compute";

/** @param {Settings} all */
const ofAnUpdate = (all) => relevant(all, "data", "model", "lift");

/** @param {import("../worker/query.js").Answered<"update"> | undefined} reply @returns {Snapshot | undefined} */
function snapshotOf(reply) {
  if (!reply) return undefined;
  const { request, result, error } = reply;
  return { problem: error, ...result, ...request, settings: { ...DEFAULTS, ...request.settings } };
}

const update = query(
  "update",
  () => {
    if (figureName.value || hasNoModel.value) return undefined;
    const request = { settings: ofAnUpdate(settings.value), dragging: dragging.value };
    return request.dragging && isResting() ? { ...request, brief: true } : request;
  },
  { urgent: true },
);
const latestReply = computed(() => update.value.last);

const passedOn = signal(/** @type {typeof latestReply.value} */ (undefined));
effect(() => {
  const reply = latestReply.value;
  if (reply === passedOn.peek() || reply?.request.brief) return;
  if (reply?.request.dragging && isResting()) return;
  passedOn.value = reply;
  if (reply?.request.dragging) rest(reply.span.end - reply.span.start);
});
/** The last reply that the whole page shows. */
const whole = computed(() =>
  latestReply.value?.request.dragging ? passedOn.value : latestReply.value,
);
const latest = computed(() => snapshotOf(whole.value));
export const isCurrent = computed(() => !update.value.pending && whole.value === latestReply.value);
effect(() => (!update.value.pending && !isCurrent.value ? wakeAfterPause() : undefined));
/** How far a slow update has come. */
export const progress = computed(() => update.value.progress);

/** The last snapshot that was not part of a drag. The tabs work from this one. */
export const settled = signal(/** @type {Snapshot | undefined} */ (undefined));
let measures = 0;
effect(() => {
  if (!latestReply.value) return;
  const { points } = latestReply.value.result ?? {};
  if (points && latestReply.value.request.settings.table) tableForm.value = points.form;
  if (!latestReply.value.request.dragging) settled.value = latest.value;
  if (!latestReply.value.result || latestReply.value.result.draft || latestReply.value.isPrepared)
    return;
  if (++measures % 10_000 === 0) performance.clearMeasures(MEASURE);
  performance.measure(MEASURE, latestReply.value.span);
});

/** The settings of a model that is kept beside the live one. */
export const pinnedSettings = kept("pinned", /** @type {Settings | undefined} */ (undefined));
const pin = query(
  "update",
  // While a model is being chosen, the pinned one must not give away a test score either.
  () =>
    pinnedSettings.value && {
      settings: ofAnUpdate({ ...pinnedSettings.value, hide_test: setting("hide_test") }),
    },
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

/** For the main picture, which in a drag may be ahead of the snapshot. */
export const newest = computed(
  /** @returns {Omit<Snapshot, "model"> & {model?: FitData} | undefined} */
  () => {
    if (latestReply.value === whole.value || snapshot.value !== latest.value) return snapshot.value;
    const ahead = snapshotOf(latestReply.value);
    return ahead && { ...ahead, model: ahead.model ?? ahead.fit };
  },
);

export const pageState = computed(() => {
  if (engine.value.state !== "live") return engine.value.state === "failed" ? "error" : "loading";
  if (isCatchingUp.value) return "loading";
  const isWaiting =
    lessonPending.value || figurePending.value || trial.value.pending || pin.value.pending;
  if (isCurrent.value && !isWaiting) return "ready";
  return latest.value || figureName.value ? "training" : "loading";
});
