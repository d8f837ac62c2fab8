/** The scenario being written, in the shape of its TOML file. It survives a reload. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { putAside } from "../../rules/earlier.js";
import { fromJson, toJson } from "../../rules/json.js";
import { eachQuestion, forgetAnswers } from "../../state/answers.js";
import { applies, DEFAULTS, differences } from "../../state/catalogue.js";
import { FREE_PLAY } from "../../state/link.js";
import { dismiss, messages, offerBack, showMessage } from "../../state/messages.js";
import { go, place, route } from "../../state/place.js";
import { authoring, dialog } from "../../state/screen.js";
import { settings } from "../../state/settings.js";
import { kept, load, save } from "../../state/storage.js";
import { query } from "../../worker/query.js";

/** @typedef {(string | number)[]} Path */
/** @typedef {Record<string, any>} Draft */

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

export const draft = signal(/** @type {Draft | undefined} */ (load("draft")));

/** @param {Path} path @returns {any} */
export const read = (path) =>
  path.reduce((/** @type {any} */ part, key) => part?.[key], draft.value);

/** A copy of `whole` with the value at `path` replaced.
 * @param {any} whole @param {Path} path @param {unknown} value @returns {any} */
function replaced(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  const part = replaced(whole?.[key], rest, value);
  return typeof key === "number" ? whole.with(key, part) : { ...whole, [key]: part };
}

/** @param {Path} path @param {unknown} value undefined leaves the field out */
export function write(path, value) {
  draft.value = replaced(draft.value, path, value);
  save("draft", draft.value);
  save("draft-is-copy", undefined);
  dismiss("removed");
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

/** Each case's id and label. @returns {string[][]} */
export function cases() {
  /** @type {{id: string, label?: string}[]} */
  const written = read(["cases"]) ?? [];
  return [["base", "As set up"], ...written.map(({ id, label }) => [id, label ?? id])];
}

/** The settings of one of the draft's cases. @param {string} [id] */
export function caseSettings(id) {
  const found = read(["cases"])?.find((/** @type {{id: string}} */ one) => one.id === id);
  return fromJson(toJson({ ...DEFAULTS, ...read(["settings"]), ...found?.set }));
}

/** @param {Settings} values */
export const showInLab = (values) => go(FREE_PLAY, differences(values, DEFAULTS));

/** Those that another draft has replaced, newest first. */
export const earlierDrafts = computed(() => /** @type {Draft[]} */ (load("drafts") ?? []));

// Every tab works on the one draft, so that none can save an older text over a newer.
addEventListener("storage", () => {
  if (toJson(load("draft")) !== toJson(draft.value)) draft.value = load("draft");
});

effect(() => void (authoring.value || dismiss("draft")));

/** Whether the current draft holds any text or set-up of the teacher's own. An unchanged copy does not. */
const holdsWork = () =>
  !load("draft-is-copy") && toJson(draft.value) !== toJson({ ...blank(), settings: {} });

/** The current draft joins the earlier ones, so that changing back loses neither. @param {Draft} next */
export function replaceDraft(next) {
  if (toJson(next) === toJson(draft.value)) return;
  const before = holdsWork() ? draft.value : undefined;
  save("drafts", putAside(earlierDrafts.value, before, next));
  previews.value = {};
  write([], next);
  dismiss("draft");
  if (!before) return;
  const action = { label: "Bring it back", run: () => replaceDraft(before) };
  showMessage("draft", `The draft “${before.title}” was put aside.`, {
    action,
    at: "author",
    lasting: true,
  });
}

/** Makes a change that takes something out of the draft. Several in a row can be undone in turn.
 * @param {string} what @param {() => void} change */
export function discard(what, change) {
  const [before, previousOffer] = [draft.value, messages.value.removed];
  change();
  dismiss("draft");
  offerBack("removed", `${what} was removed.`, () => {
    write([], before);
    if (previousOffer) showMessage("removed", previousOffer.text, previousOffer);
  });
}

export const newDraft = () => replaceDraft(blank());

function openEditor() {
  dialog.value = "";
  authoring.value = true;
}

/** A lab that the teacher has set up in free play is left as it is. */
export function resumeDraft() {
  const isSetUp = !route.value.scenario && !route.value.custom && place.value.cause !== "lesson";
  if (!draft.value) newDraft();
  if (!isSetUp) showInLab(caseSettings());
  openEditor();
}

/** @param {ScenarioData} scenario */
export async function editScenario({ source }) {
  const { result, error } = await query("scenario.draft", () => ({ source })).settled();
  if (!result) return showMessage("draft", error?.text ?? "", { fault: error?.fault });
  if (!isPreviewing.value && toJson(result) !== toJson(draft.value)) {
    replaceDraft(result);
    save("draft-is-copy", true);
  }
  showInLab(caseSettings());
  openEditor();
}

/** The draft as Python reads it. */
export const opened = query("scenario.open", () => {
  const { aside, ...written } = draft.value ?? {};
  return draft.value && { files: [], draft: written };
});

/** Enough of a packed scenario to know it again. @param {string} packed */
const fingerprint = (packed) => `${packed.length}:${packed.slice(-24)}`;
/** Each text of this draft that has been previewed, since Back can reach them, with its question's identity. */
const previews = kept("previews", /** @type {Record<string, string>} */ ({}));
export const isPreviewing = computed(() => fingerprint(route.value.custom) in previews.value);
/** Whether the preview, and so the link, is still of an earlier text of the draft. */
export const isPreviewBehind = computed(() => isPreviewing.value && opened.value.pending);

/** @param {Opened} scenario */
function remember({ packed, questions }) {
  previews.value = { ...previews.value, [fingerprint(packed)]: questions[0].identity };
}

/** A rewording keeps the step, and whatever the teacher has done in the lab. @param {Opened} scenario */
function follow(scenario) {
  const { route: here, changes, cause } = place.value;
  const isReworded = previews.value[fingerprint(here.custom)] === scenario.questions[0].identity;
  const isUsed = isReworded && cause !== "lesson";
  const there = { ...here, custom: scenario.packed, step: isReworded ? here.step : 0 };
  remember(scenario);
  go(there, isUsed ? changes : {}, { replaces: true, cause: isUsed ? "travel" : "lesson" });
}

/** @param {Opened} scenario */
export function preview(scenario) {
  forgetAnswers("", eachQuestion(scenario));
  remember(scenario);
  go({ ...FREE_PLAY, custom: scenario.packed }, {}, { cause: "lesson" });
}

// A preview follows the draft, so that no link is ever to an older one.
effect(() => {
  const now = isPreviewing.value && opened.value.result;
  if (now && now.packed !== route.value.custom) untracked(() => batch(() => follow(now)));
});
