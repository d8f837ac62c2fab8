/** The scenario being written, in the shape of its TOML file. It survives a reload. */

import { signal } from "@preact/signals";
import { applies, DEFAULTS, differences } from "../state/catalogue.js";
import { FREE_PLAY } from "../state/link.js";
import { tell } from "../state/messages.js";
import { go } from "../state/place.js";
import { authoring, dialog } from "../state/screen.js";
import { settings } from "../state/settings.js";
import { load, save } from "../state/storage.js";
import { ask } from "../worker/engine.js";

/** @typedef {(string | number)[]} Path */

/** What the lab has set differently from `from`, where it has any effect. @param {Settings} from */
export function capture(from) {
  const now = settings.value;
  return Object.fromEntries(
    Object.entries(differences(now, from)).filter(([key]) => applies(key, now)),
  );
}

const blank = () => ({
  format: 1,
  id: "my-scenario",
  title: "My scenario",
  settings: capture(DEFAULTS),
  prompt: {
    question: "",
    options: [
      { id: "a", text: "" },
      { id: "b", text: "" },
    ],
  },
  reveal: { text: "" },
});

export const draft = signal(/** @type {Record<string, any> | undefined} */ (load("draft")));

/** @param {Path} path @returns {any} */
export const read = (path) =>
  path.reduce((/** @type {any} */ part, key) => part?.[key], draft.value);

/** @param {any} whole @param {Path} path @param {unknown} value @returns {any} */
function replaced(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  const part = replaced(whole?.[key], rest, value);
  return typeof key === "number" ? whole.with(key, part) : { ...whole, [key]: part };
}

/** @param {Path} path @param {unknown} value undefined leaves the field out */
export function write(path, value) {
  draft.value = replaced(draft.value, path, value);
  save("draft", draft.value);
}

/** @param {string} [title] */
const shortName = (title = "") =>
  (
    title
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? ["my-scenario"]
  )
    .join("-")
    .slice(0, 60);

/** The id follows the title until it is given a name of its own. @param {string} title */
export function retitle(title) {
  if (read(["id"]) === shortName(read(["title"]))) write(["id"], shortName(title));
  write(["title"], title);
}

/** The settings of one of the draft's cases. @param {string} [id] */
export function caseSettings(id) {
  const found = read(["cases"])?.find((/** @type {{id: string}} */ one) => one.id === id);
  return withInfinity({ ...DEFAULTS, ...read(["settings"]), ...found?.set });
}

/** JSON spells the hard margin as a word. @param {Settings} values @returns {Settings} */
const withInfinity = (values) => (values.C === "inf" ? { ...values, C: Infinity } : values);

/** @param {Settings} values */
export const showInLab = (values) => go(FREE_PLAY, differences(withInfinity(values), DEFAULTS));

/** @param {Record<string, any>} next */
function replaceDraft(next) {
  const before = draft.value;
  write([], next);
  if (before)
    tell("draft", "Your earlier draft was replaced.", {
      label: "Bring it back",
      run: () => write([], before),
    });
}

export const newDraft = () => replaceDraft(blank());

export function resumeDraft() {
  if (!draft.value) newDraft();
  showInLab(caseSettings());
  dialog.value = "";
  authoring.value = true;
}

/** @param {Scenario} scenario */
export async function editScenario({ source }) {
  replaceDraft(await ask("file", { type: "scenario.draft", source }));
  resumeDraft();
}
