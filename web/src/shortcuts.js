/** Keys that work anywhere on the page: undo, and a clicker's stepping. */

import { redo, undo } from "./state/edits.js";
import { lockIn, scenario, veiled } from "./state/lesson.js";
import { route } from "./state/place.js";
import { dialog, projector } from "./state/screen.js";
import { backward, forward } from "./state/steps.js";

/** A clicker cannot choose an answer, so in class it may reveal without one. */
function advance() {
  if (!veiled.value) return forward();
  const form = document.forms.namedItem("prediction");
  if (form && new FormData(form).get("answer")) form.querySelector("button")?.click();
  else if (scenario.value && !route.value.homework) lockIn(null, "");
}

/** @param {KeyboardEvent} event */
function step(event) {
  const arrowsAreFree = !(
    event.target instanceof Element && event.target.matches("input, select, textarea")
  );
  if (event.key === "PageDown" || (arrowsAreFree && event.key === "ArrowRight")) advance();
  else if (event.key === "PageUp" || (arrowsAreFree && event.key === "ArrowLeft")) backward();
  else if (event.key === "Escape") projector.value = false;
  else return;
  event.preventDefault();
}

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.defaultPrevented || event.altKey || dialog.value) return;
  const isTyping =
    event.target instanceof Element && event.target.matches("textarea, input[type=text]");
  const letter = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (!letter && projector.value && !event.repeat) step(event);
  if (isTyping || (letter !== "z" && letter !== "y")) return;
  event.preventDefault();
  (letter === "y" || event.shiftKey ? redo : undo)();
}
