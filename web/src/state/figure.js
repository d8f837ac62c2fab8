/** The course's figure that has the stage: asks Python for it whenever its settings change. */

import { computed } from "@preact/signals";
import { query } from "../worker/query.js";
import { DEFAULTS, FIGURES, relevant } from "./catalogue.js";
import { hasData, scene } from "./lesson.js";
import { settings } from "./settings.js";

export const figureName = computed(() => scene.value?.figure ?? "");

const replies = Object.fromEntries(
  Object.entries(FIGURES).map(([name, { needs }]) => [
    name,
    query(
      /** @type {FigureRequest} */ (`figure.${name}`),
      () =>
        figureName.value === name && hasData.value
          ? {
              settings: relevant(
                { ...settings.value, ...needs },
                "data",
                "model",
                "lift",
                "figure",
              ),
            }
          : undefined,
      { urgent: true },
    ),
  ]),
);

export const figurePending = computed(() => !!replies[figureName.value]?.value.pending);
export const figureProgress = computed(() => replies[figureName.value]?.value.progress);
const heard = computed(() => replies[figureName.value]?.value.last);
export const figureProblem = computed(() => heard.value?.error);

/** The latest reply with the settings that it is for, so that all of a picture is of one moment. */
export const drawn = computed(
  /** @returns {{data: FigureData, settings: Settings} | undefined} */
  () =>
    heard.value?.result && {
      data: heard.value.result,
      settings: { ...DEFAULTS, ...heard.value.request.settings },
    },
);

/** @param {"readings" | "remarks"} kind */
const partsWith = (kind) =>
  (scene.value?.show ?? []).filter((part) => drawn.value?.data[kind][part]);

export const readings = computed(() =>
  partsWith("readings").flatMap((part) =>
    drawn.value ? { part, ...drawn.value.data.readings[part] } : [],
  ),
);
export const figureRemarks = computed(() =>
  partsWith("remarks").map((part) => drawn.value?.data.remarks[part] ?? ""),
);
/** What the figure now says, for a screen reader and for a caption. */
export const figureInWords = computed(() =>
  [...readings.value.map(({ label, text }) => `${label}: ${text}.`), ...figureRemarks.value].join(
    " ",
  ),
);
