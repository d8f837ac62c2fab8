/** The browser's storage, which may be full or blocked. What it refuses lasts until the page closes. */

import { batch, signal } from "@preact/signals";
import { fromJson, toJson } from "../rules/json.js";
import { refile } from "../rules/moved-steps.js";
import { STEP_HISTORY } from "./catalogue.js";
import { IS_EMBEDDED } from "./embedding.js";
import { dismiss, showMessage } from "./messages.js";
import { LAUNCH } from "./package.js";

/** Each attempt at a SCORM package has storage of its own. */
const SCOPE = LAUNCH?.attempt ? `attempt-${LAUNCH.attempt}.` : "";
/** The version of everything stored. A later format takes a new prefix and reads this one too. */
const PREFIX = `kernellab.${SCOPE}v1.`;
const WARNING =
  "This browser’s storage is full or blocked, so your work lasts only until you close or " +
  "reload this page. Download your answers before you do.";

/**
 * One of the browser's two storage areas, with values kept as JSON.
 * @param {() => Pick<Storage, "getItem" | "setItem" | "removeItem">} area a function, because even naming it throws where it is blocked
 * @param {() => void} refused called when a value could not be stored
 */
function store(area, refused) {
  /** @type {Map<string, string | undefined>} */
  const unsaved = new Map();
  return {
    /** @param {string} key @returns {any} undefined where there is nothing readable */
    load(key) {
      try {
        const text = unsaved.has(key) ? unsaved.get(key) : area().getItem(PREFIX + key);
        return fromJson(text ?? "null") ?? undefined;
      } catch {
        return undefined;
      }
    },
    /** @param {string} key @param {unknown} value undefined removes it */
    save(key, value) {
      unsaved.set(key, toJson(value));
      return this.flush();
    },
    keys() {
      try {
        const ours = Object.keys(area()).filter((key) => key.startsWith(PREFIX));
        return ours.map((key) => key.slice(PREFIX.length));
      } catch {
        return [];
      }
    },
    flush() {
      try {
        for (const [key, text] of unsaved) {
          if (text === undefined) area().removeItem(PREFIX + key);
          else area().setItem(PREFIX + key, text);
          unsaved.delete(key);
        }
        return true;
      } catch {
        refused();
        return false;
      }
    },
  };
}

/** An embedded figure keeps nothing. It is the same for each reader, and overwrites no one's work. */
function inMemory() {
  /** @type {Map<string, string>} */
  const items = new Map();
  return {
    getItem: (/** @type {string} */ key) => items.get(key) ?? null,
    setItem: items.set.bind(items),
    removeItem: items.delete.bind(items),
  };
}
const [memoryForDevice, memoryForTab] = IS_EMBEDDED ? [inMemory(), inMemory()] : [];

const retry = { label: "Retry", run: () => void device.flush() };
const device = store(
  () => memoryForDevice ?? (LAUNCH?.mode === "preview" ? sessionStorage : localStorage),
  () => showMessage("storage", WARNING, { action: retry, lasting: true, at: "" }),
);
// What a tab keeps is a convenience beside the link, so its refusal is not worth a warning.
const tab = store(
  () => memoryForTab ?? sessionStorage,
  () => {},
);

// This comes before anything reads the storage, so the rest of the page knows only today's names.
for (const [key, value] of refile(STEP_HISTORY.moved, device.keys(), device.load))
  device.save(key, value);

/** For each key that has been read, a signal that changes whenever its value may have.
 * @type {Map<string, import("@preact/signals").Signal<object>>} */
const revisions = new Map();
addEventListener("storage", () => batch(() => revisions.forEach(invalidate)));

/** @param {import("@preact/signals").Signal<object> | undefined} revision */
function invalidate(revision) {
  if (revision) revision.value = {};
}

/**
 * Reads a value that is kept on this device, for every tab and every later visit. A view, an effect
 * or a computed signal that calls this runs again when the key is saved, here or in another tab.
 * @param {string} key @returns {any} undefined where there is nothing readable
 */
export function load(key) {
  if (!revisions.has(key)) revisions.set(key, signal({}));
  revisions.get(key)?.value;
  return device.load(key);
}

/** @param {string} key @param {unknown} value undefined removes it */
export function save(key, value) {
  if (device.save(key, value)) dismiss("storage");
  invalidate(revisions.get(key));
}

export const storedKeys = device.keys;

/**
 * A signal that survives a reload of this tab. It is stored as the page is left, and not sooner,
 * because it may be large and change with every frame of a drag.
 * @template T @param {string} key @param {T} initial
 */
export function kept(key, initial) {
  const value = signal(/** @type {T} */ (tab.load(key) ?? initial));
  const keep = () => tab.save(key, value.peek());
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
  return value;
}
