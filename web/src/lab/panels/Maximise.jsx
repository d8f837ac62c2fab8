/** The button that gives one figure the stage, and gives the whole lab back. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { TABS } from "../../state/catalogue.js";
import { place } from "../../state/place.js";
import { change } from "../../state/settings.js";
import { canRestage, isStaged, showWholeLab, stage } from "../../state/stage.js";
import { IconButton } from "../../widgets/Icon.jsx";
import { spotlightProps } from "./spotlight.js";

/** @param {string} name of a stage */
const idOf = (name) => `maximise-${name in TABS ? "tab" : name}`;

/** @param {{name: string, what: string}} props the stage, and its figure in words */
export function Maximise({ name, what }) {
  if (!canRestage.value) return null;
  const isAlone = stage.value === name;
  const label = isAlone ? "Show the whole lab" : `Maximise ${what}`;
  return (
    <IconButton
      id={idOf(name)}
      icon={isAlone ? "restore" : "maximise"}
      label={label}
      onClick={isAlone ? showWholeLab : () => change({ stage: name })}
      {...spotlightProps("stage", "tool quiet maximise")}
    />
  );
}

/** Keeps the scroll position and the focus with the figure that takes the stage, or leaves it. */
export function useStageFocus() {
  const [now, last] = [stage.value, useRef(stage.peek())];
  const hadFocus = document.activeElement !== document.body;
  useLayoutEffect(() => {
    const before = last.current;
    last.current = now;
    if (before === now) return;
    if (isStaged.peek()) scrollTo(0, 0);
    // In a lesson, the lesson bar moves the focus to its own text.
    if (place.peek().cause === "lesson" && before !== "cases") return;
    queueMicrotask(() => {
      if (hadFocus && document.activeElement === document.body) {
        const button = document.getElementById(idOf(now === "lab" ? before : now));
        (button ?? document.querySelector(".maximise"))?.focus();
      } else if (now === "lab") {
        document.activeElement?.closest("section")?.scrollIntoView({ block: "nearest" });
      }
    });
  }, [now]);
}
