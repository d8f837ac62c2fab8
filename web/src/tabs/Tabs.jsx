/** The tabs under the panels. Only the open one exists, so only it asks Python for anything. */

import { useRef } from "preact/hooks";
import { spot } from "../panels/spotlight.js";
import { SETTINGS } from "../state/catalogue.js";
import { isHidden, isLocked, spotlight, veiled } from "../state/lesson.js";
import { change, setting } from "../state/settings.js";
import { Compare } from "./Compare.jsx";
import { Cost } from "./Cost.jsx";
import { Matrix } from "./Matrix.jsx";
import { Notes } from "./Notes.jsx";
import { PointTable } from "./PointTable.jsx";
import { Training } from "./Training.jsx";
import { Trick } from "./Trick.jsx";
import { Why } from "./Why.jsx";

/** @type {Record<string, import("preact").FunctionComponent>} */
const VIEWS = {
  notes: Notes,
  trick: Trick,
  why: Why,
  matrix: Matrix,
  cost: Cost,
  training: Training,
  compare: Compare,
  points: PointTable,
};
const NAMES = Object.keys(VIEWS);

export function Tabs() {
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  if (veiled.value || isHidden("tab")) return null;
  const open = setting("tab");
  const View = VIEWS[open];

  /** @param {string} tab */
  function show(tab) {
    change({ tab });
    document.getElementById(`tab-${tab}`)?.focus({ preventScroll: true });
    section.current?.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const at = NAMES.indexOf(open);
    const next = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey || isLocked("tab")) return;
    event.preventDefault();
    show(NAMES[(next + NAMES.length) % NAMES.length]);
  }

  return (
    <section ref={section} class="tabs" aria-label="Look closer">
      <div role="tablist" aria-label="Look closer" onKeyDown={key}>
        {NAMES.map((tab) => (
          <button
            key={tab}
            {...(tab === open && spot(spotlight.value === "inputs" ? "inputs" : "tab"))}
            id={`tab-${tab}`}
            type="button"
            role="tab"
            aria-selected={tab === open}
            aria-controls="tab-view"
            tabIndex={tab === open ? 0 : -1}
            disabled={tab !== open && isLocked("tab")}
            onClick={() => show(tab)}
          >
            {SETTINGS.tab.choices[tab]}
          </button>
        ))}
      </div>
      <div id="tab-view" role="tabpanel" aria-labelledby={`tab-${open}`}>
        <h2 class="unseen">{SETTINGS.tab.choices[open]}</h2>
        <View />
      </div>
    </section>
  );
}
