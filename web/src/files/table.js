/** The table that is being imported, and what has been chosen from it. Closing the dialog keeps both. */

import { batch, computed, signal } from "@preact/signals";
import { bytes } from "../format.js";
import { putAside } from "../rules/earlier.js";
import { LIMITS } from "../state/catalogue.js";
import { dialog } from "../state/screen.js";
import { learner } from "../state/settings.js";
import { kept } from "../state/storage.js";
import { query } from "../worker/query.js";

const PASTED = "Pasted table";

/** @param {string} text */
const fromText = (text) =>
  text.trim() ? { name: PASTED, data: new TextEncoder().encode(text) } : undefined;

export const typedTable = kept("typed-table", "");
/** A file does not outlast a reload, and an older paste must not then stand in for it. */
const isTyped = kept("table-is-typed", true);
export const tableFile = signal(
  /** @type {{name: string, data?: Uint8Array, problem?: string} | undefined} */ (
    isTyped.value ? fromText(typedTable.value) : undefined
  ),
);
export const tableChoice = kept("table-choice", /** @type {Columns} */ ({}));
/** Undefined until the user chooses, and then the table's proposal applies. */
export const standardizeTable = kept(
  "table-scaled",
  /** @type {boolean | undefined} */ (undefined),
);

/** About the table that was last accepted: the settings that it started with, so that any that differ
 * now are the user's; the model's inputs; and the two columns that the dialog drew. */
export const inUse = kept(
  "table-in-use",
  /** @type {{startedWith?: Partial<Settings>, axes?: string[], inputs?: string[]}} */ ({}),
);
/** Whether the table in the dialog is the one that was last accepted. */
export const isAccepted = kept("table-accepted", false);

/** @typedef {{text: string, choice: Columns}} TypedTable */
/** The texts that a paste took the place of, newest first. */
export const earlierTables = kept("earlier-tables", /** @type {TypedTable[]} */ ([]));

const usualTarget = computed(() => /** @type {Columns["target"]} */ (learner.value.target));

export const proposal = query("table", () => {
  const data = tableFile.value?.data;
  return data && { files: [data], choice: tableChoice.value, usual: usualTarget.value };
});

function forgetChoices() {
  tableChoice.value = {};
  standardizeTable.value = undefined;
  isAccepted.value = false;
}

/** Keeps the typed text among the earlier ones, before another replaces it. @param {TypedTable} [next] */
export function putTextAside(next) {
  const text = typedTable.value;
  const current = text.trim()
    ? { text, choice: isTyped.value ? tableChoice.value : {} }
    : undefined;
  earlierTables.value = putAside(earlierTables.value, current, next);
  forgetChoices();
}

/** @param {TypedTable} earlier */
export function restoreTable(earlier) {
  batch(() => {
    putTextAside(earlier);
    typeTable(earlier.text);
    tableChoice.value = earlier.choice;
  });
}

/** The table is read again at every change, so it is always the text that is used. @param {string} text */
export function typeTable(text) {
  const [header, before] = [text, typedTable.value].map(
    (whole) => whole.trimStart().split("\n", 1)[0],
  );
  if (header !== before || tableFile.value?.name !== PASTED) forgetChoices();
  typedTable.value = text;
  isTyped.value = true;
  tableFile.value = fromText(text);
}

/** @param {File} file */
export async function openTable(file) {
  const { name, size } = file;
  dialog.value = "table";
  forgetChoices();
  isTyped.value = false;
  const reading = { name };
  tableFile.value = reading;
  const tooLarge = `This file is ${bytes(size)}, and the limit is ${Math.floor(LIMITS.table_bytes / 1e6)} MB. Save fewer rows or columns.`;
  const contents =
    size > LIMITS.table_bytes
      ? { problem: tooLarge }
      : await file.arrayBuffer().then(
          (data) => ({ data: new Uint8Array(data) }),
          () => ({ problem: "This could not be read. Is it a folder?" }),
        );
  if (tableFile.value === reading) tableFile.value = { name, ...contents };
}
