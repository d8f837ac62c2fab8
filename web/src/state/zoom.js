/** How closely each panel is looked at, and the model redrawn by Python for what is then in view. */

import { computed, effect, signal } from "@preact/signals";
import { query } from "../worker/query.js";
import { relevant } from "./catalogue.js";
import { veiled } from "./lesson.js";
import { pinnedSettings, snapshot } from "./live.js";
import { camera } from "./screen.js";
import { dragging, settings, sheet } from "./settings.js";

/** @import { Zoom } from "../rules/zooming.js" */

/** Undefined while the input space shows its usual box. */
export const zoom = signal(/** @type {Zoom | undefined} */ (undefined));
/** When the usual box was last left. Replies from before then are for some other picture. */
let since = 0;

/** @param {Zoom} next */
export function zoomTo(next) {
  if (!zoom.peek()) since = performance.now();
  zoom.value = next;
}

export function resetZoom() {
  zoom.value = undefined;
}

export function resetApproach() {
  if (camera.peek().scale !== 1) camera.value = { ...camera.peek(), scale: 1, pan: [0, 0] };
}

effect(() => {
  sheet.value;
  veiled.value;
  resetZoom();
  resetApproach();
});

/** @param {Settings | undefined} all */
const inView = (all) =>
  zoom.value && all && { settings: relevant(all, "data", "model", "lift"), ...zoom.value };

const hasField = computed(() => !!snapshot.value?.model?.field);
const live = query(
  "close_up",
  () => {
    const request = hasField.value ? inView(settings.value) : undefined;
    return request && { ...request, dragging: dragging.value };
  },
  { urgent: true },
);
const pin = query("close_up", () => {
  const request = inView(pinnedSettings.value);
  return request && { ...request, pinned: true };
});

export const isRedrawing = computed(() => live.value.pending || pin.value.pending);
export const zoomProblem = computed(() => live.value.error);
export const redrawn = () => Promise.all([live.settled(), pin.settled()]);

/** The field for the box in view. Until the first arrives, it is the usual one, and `isRedrawing` is true.
 * @param {Field | undefined} usual @param {"live" | "pinned"} which */
export function fieldInView(usual, which) {
  const { last } = (which === "live" ? live : pin).value;
  return usual && last && last.span.start >= since ? last.result?.field : usual;
}
