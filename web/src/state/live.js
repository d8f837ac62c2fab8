/** The model for the current settings: asks Python whenever they change, and says when it is shown. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { engine, request } from "../worker/engine.js";
import { relevant } from "./catalogue.js";
import { base, hasData, lessonPending, scenario, veiled } from "./lesson.js";
import { dragging, settings } from "./settings.js";

const STAGES = ["data", "model", "lift"];
const wanted = computed(() =>
  JSON.stringify([relevant(settings.value, ...STAGES), dragging.value]),
);
const latest = signal({ key: "", snapshot: /** @type {Snapshot | undefined} */ (undefined) });

/** How far a slow update has come. */
export const progress = signal(/** @type {Progress | undefined} */ (undefined));
/** The last snapshot that was not part of a drag. The tabs work from this one. */
export const settled = signal(/** @type {Snapshot | undefined} */ (undefined));

effect(() => {
  const key = wanted.value;
  const asked = { settings: settings.peek(), dragging: dragging.peek() };
  /** @param {Partial<Snapshot>} result */
  const show = (result) =>
    batch(() => {
      const snapshot = { ...result, ...asked };
      latest.value = { key, snapshot };
      progress.value = undefined;
      if (!asked.dragging) settled.value = snapshot;
    });
  untracked(() =>
    request("update", {
      message: { type: "update", ...asked, settings: relevant(asked.settings, ...STAGES) },
      onResult: show,
      onError: (problem) => show({ problem }),
      onProgress: (report) => {
        progress.value = report;
      },
    }),
  );
});

export const isCurrent = computed(() => latest.value.key === wanted.value);

/** What the panels may show. Behind the veil that is the scenario's training points alone. */
export const snapshot = computed(
  /** @returns {Snapshot | undefined} */
  () => {
    const live = latest.value.snapshot;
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
  if (shown?.dragging && !keepsUp && now - passedOn < 200) return;
  passedOn = now;
  unhurried.value = shown;
});

export const pageState = computed(() => {
  if (engine.value.state !== "live") return engine.value.state === "failed" ? "error" : "loading";
  if (isCurrent.value && !lessonPending.value) return "ready";
  return latest.value.snapshot ? "training" : "loading";
});
