/** The choice of dataset, and the way back to points that were put aside. */

import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { classColour } from "../../draw/classes.js";
import { classShape } from "../../draw/marks.js";
import { palette } from "../../draw/palette.js";
import { plural } from "../../format.js";
import { readEdits } from "../../rules/edit-text.js";
import { chosenEdits } from "../../rules/history.js";
import { SETTINGS, THUMBNAILS } from "../../state/catalogue.js";
import { chooseDataset } from "../../state/datasets.js";
import { isLocked } from "../../state/lesson.js";
import { dialog } from "../../state/screen.js";
import { offered, setting } from "../../state/settings.js";
import { bringBack, earlierWork } from "../../state/work.js";
import { Earlier } from "../../widgets/Earlier.jsx";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { describeData } from "./describe.js";
import { spotlightProps } from "./spotlight.js";

/** These are behind “More”, to keep the first screen simple. */
const SPECIAL = ["interval", "unbalanced", "iris", "wine", "digits", "ten-digits", "towns"];

/** @type {Record<string, string>} */
const GLYPHS = {
  blank: "M25 78l4-18 38-38 14 14-38 38zM59 30l14 14",
  "blank-line": "M8 80h84M30 68l4-16 32-32 12 12-32 32z",
  "blank-graph": "M25 78l4-18 38-38 14 14-38 38zM59 30l14 14",
  digits: "M18 34q4-12 14-10t4 18L18 76h26M58 28q22-8 20 8-2 10-12 12 16 2 14 16-4 16-24 10",
  "ten-digits": "M27 26a13 25 0 1 0 .1 0M84 42a14 15 0 1 0 0 .1q2 32-24 33",
  towns: "M12 74l17-48 17 48M18 58h22M82 46v28M82 60a13 14 0 1 0 0 .1",
  more: "M22 50h10M45 50h10M68 50h10",
  table: "M18 24h64v54H18zM18 42h64M18 60h64M42 24v54",
};

/** @param {{dataset: string}} props */
function Thumbnail({ dataset }) {
  const dots = THUMBNAILS[dataset] ?? [];
  /** @param {number} label */
  const path = (label) =>
    dots
      .filter((dot) => dot[2] === label)
      .map(([x, y]) => classShape(label, 10 + 0.8 * x, 90 - 0.8 * y, 4.5))
      .join("");
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path class="glyph" d={GLYPHS[dataset]} />
      {[0, -1, 1, 2].map((label) => (
        <path key={label} d={path(label)} fill={classColour(palette.value, label)} />
      ))}
    </svg>
  );
}

const earlierTable = computed(() => earlierWork.value.find(({ settings }) => settings.table));

export function Datasets() {
  const current = setting("dataset");
  const lastTable = earlierTable.value;
  const { table, ...builtIn } = offered("dataset");
  const all = current === "table" || lastTable ? { ...builtIn, table: "Table" } : builtIn;
  const [wantsMore, setWantsMore] = useState(false);
  const folded = wantsMore ? [] : SPECIAL.filter((name) => name in all && name !== current);
  // A blank line is reached by typing points.
  const hidden = ["blank-line", ...folded];
  const choices = Object.entries(all).filter(
    ([name]) => name === current || !hidden.includes(name),
  );
  /** The button is about to be removed, so the focus moves first. @param {HTMLElement} button */
  function showMore({ parentElement }) {
    /** @type {HTMLElement | null | undefined} */ (
      parentElement?.querySelector("input:checked")
    )?.focus();
    setWantsMore(true);
  }
  /** @param {string} dataset */
  const choose = (dataset) =>
    dataset === "table" && lastTable ? bringBack(lastTable) : chooseDataset(dataset);
  return (
    <div data-place="dataset">
      <fieldset aria-label={SETTINGS.dataset.label} {...spotlightProps("dataset", "datasets")}>
        {choices.map(([dataset, label]) => (
          <label key={dataset}>
            <input
              type="radio"
              name="dataset"
              value={dataset}
              checked={dataset === current}
              disabled={isLocked("dataset")}
              onChange={() => choose(dataset)}
            />
            <Thumbnail dataset={dataset} />
            {label}
          </label>
        ))}
        <button type="button" onClick={() => (dialog.value = "table")}>
          <Thumbnail dataset="table" />
          {table}
        </button>
        {folded.length > 0 && !isLocked("dataset") && (
          <button
            type="button"
            aria-label="More datasets"
            onClick={(event) => showMore(event.currentTarget)}
          >
            <Thumbnail dataset="more" />
            More
          </button>
        )}
      </fieldset>
      <MessageSlot name="dataset" />
    </div>
  );
}

/** @param {import("../../rules/history.js").Drawing} drawing */
function describeDrawing(drawing) {
  const { size } = readEdits(chosenEdits(drawing)).edits;
  return `${size ? plural(size, "edited point") : "No edits"}: ${describeData(drawing.settings)}`;
}

export const EarlierWork = () => (
  <Earlier
    label="Your earlier points"
    versions={earlierWork.value}
    describe={describeDrawing}
    maxLength={Infinity}
    onChoose={bringBack}
  />
);
