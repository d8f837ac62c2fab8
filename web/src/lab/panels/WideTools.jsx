/** In the input panel's heading, for points that cannot be moved there. */

import { SETTINGS } from "../../state/catalogue.js";
import { isHidden, isLocked, scene } from "../../state/lesson.js";
import { change, setting } from "../../state/settings.js";
import { isStaged } from "../../state/stage.js";
import { Select } from "../../widgets/fields.jsx";
import { OWN_X_SETTING } from "../tabs/wide/Ballot.jsx";
import { spotlightProps } from "./spotlight.js";

/** @param {{columns: string[], hasClasses: boolean}} props */
const ColumnChoice = ({ columns, hasClasses }) =>
  ["across", ...(hasClasses ? ["up"] : [])]
    .filter((key) => !isHidden(key))
    .map((key) => (
      <span key={key} title={SETTINGS[key].help} {...spotlightProps(key, "column")}>
        <Select
          name={key}
          label={SETTINGS[key].label}
          value={`${Math.min(setting(key), columns.length)}`}
          options={columns.map((name, k) => [`${k + 1}`, name])}
          disabled={isLocked(key)}
          onChange={(value) => change({ [key]: Number(value) })}
        />
      </span>
    ));

function openVotes() {
  change(isStaged.value ? { tab: "why", stage: "why" } : { tab: "why" });
  requestAnimationFrame(() => {
    document.getElementById("tab-view")?.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null} */ (document.querySelector("#pad, [name=word]"))?.focus();
  });
}

/** @param {{points: PointsData}} props */
export function WideTools({ points: { form, columns, classes } }) {
  const needed = ["tab", "stage", OWN_X_SETTING[form]];
  const isUnavailable = needed.some((key) => isHidden(key) || isLocked(key));
  const typed = setting("dataset") === "towns" ? "Type a name" : "Type a string";
  return (
    <div class="tools">
      {columns && <ColumnChoice columns={columns} hasClasses={classes.length > 0} />}
      {!columns && !isUnavailable && !scene.value && (
        <button type="button" onClick={openVotes}>
          {form === "images" ? "Draw a digit" : typed}
        </button>
      )}
    </div>
  );
}
