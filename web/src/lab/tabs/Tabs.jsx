/** The tabs under the panels. Only the open one exists, so only it asks Python for anything. */

import { useRef } from "preact/hooks";
import VIEWS from "../../generated/tabs.js";
import { DEFAULTS, TABS } from "../../state/catalogue.js";
import { base, guided, isHidden, isLocked, spoils, spotlight, veiled } from "../../state/lesson.js";
import { route } from "../../state/place.js";
import { projector } from "../../state/screen.js";
import { change, offered, setting } from "../../state/settings.js";
import { isScripted, isStaged, stagedTab } from "../../state/stage.js";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { Maximise } from "../panels/Maximise.jsx";
import { spotlightProps } from "../panels/spotlight.js";

const HeldBack = () => (
  <p class="soft">
    This tab would give away a question that is still to come. It opens once that is answered, and
    in free play.
  </p>
);

/** Only a planned lesson holds a tab back, and never one that its scenario opens. @param {string} tab */
function viewOf(tab) {
  const isAsked = [guided.value?.set, base.value].some(
    (set) => set?.tab === tab || set?.stage === tab,
  );
  if (route.value.lesson && !isAsked && spoils(TABS[tab].reveals)) return HeldBack;
  return /** @type {Record<string, import("preact").FunctionComponent>} */ (VIEWS)[tab];
}

export function Tabs() {
  const section = useRef(/** @type {HTMLElement | null} */ (null));
  const staged = stagedTab.value;
  if (veiled.value || (!staged && (isStaged.value || isHidden("tab")))) return null;
  const names = Object.keys(offered("tab"));
  const open = staged || (names.includes(setting("tab")) ? setting("tab") : DEFAULTS.tab);
  const hasStrip = !staged || !(projector.value || isScripted.value);
  const View = viewOf(open);

  /** @param {string} tab */
  function show(tab) {
    change(staged ? { tab, stage: tab } : { tab });
    document.getElementById(`tab-${tab}`)?.focus({ preventScroll: true });
    section.current?.scrollIntoView({ block: "nearest" });
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const at = names.indexOf(open);
    const next = { ArrowRight: at + 1, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey || isLocked("tab")) return;
    event.preventDefault();
    show(names[(next + names.length) % names.length]);
  }

  return (
    <section ref={section} class="tabs" aria-label="Look closer">
      <div class="strip">
        {hasStrip ? (
          <div role="tablist" aria-label="Look closer" onKeyDown={key}>
            {names.map((tab) => (
              <button
                key={tab}
                {...(tab === open &&
                  spotlightProps(spotlight.value === "inputs" ? "inputs" : "tab"))}
                id={`tab-${tab}`}
                type="button"
                role="tab"
                aria-selected={tab === open}
                aria-controls="tab-view"
                tabIndex={tab === open ? 0 : -1}
                disabled={tab !== open && isLocked("tab")}
                onClick={() => show(tab)}
              >
                {TABS[tab].label}
              </button>
            ))}
          </div>
        ) : (
          <h2 id={`tab-${open}`} class="unseen">
            {TABS[open].label}
          </h2>
        )}
        <Maximise name={open} what="this tab" />
      </div>
      <div
        id="tab-view"
        role="tabpanel"
        aria-labelledby={`tab-${open}`}
        data-place="tab"
        tabIndex={staged ? 0 : undefined}
      >
        {hasStrip && <h2 class="unseen">{TABS[open].label}</h2>}
        <MessageSlot name="tab" />
        <View />
      </div>
    </section>
  );
}
