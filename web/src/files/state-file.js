/** The saved state: a link's fragment in a file, for states too large to travel as a link. */

import { readLink } from "../state/link.js";
import { showMessage } from "../state/messages.js";
import { fragment, go } from "../state/place.js";
import { saveFile } from "./save.js";

export const STATE_FORMAT = "kernellab-state";
const VERSION = 1;

export function saveState() {
  saveFile(
    "kernellab-state.json",
    JSON.stringify({ format: STATE_FORMAT, version: VERSION, link: fragment() }),
  );
}

/** @param {{version?: unknown, link?: unknown}} state @returns {string | undefined} what is wrong with it */
export function restoreState({ version, link }) {
  if (Number(version) > VERSION) return "It was saved by a newer kernellab.";
  if (version !== VERSION || typeof link !== "string") return "This saved state is damaged.";
  const { route, changes, problems } = readLink(link);
  go(route, changes);
  showMessage("link", problems.join(" "));
}
