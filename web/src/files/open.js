/** Opens what the user picks or drops: a scenario, a saved state, answer records or a table. */

import { signal } from "@preact/signals";
import { bytes } from "../format.js";
import { MOST_TABLE_BYTES } from "../state/catalogue.js";
import { FREE_PLAY } from "../state/link.js";
import { dismiss, tell } from "../state/messages.js";
import { go } from "../state/place.js";
import { dialog } from "../state/screen.js";
import { ask } from "../worker/engine.js";
import { restoreState, STATE_FORMAT } from "./state-file.js";

/** Past what any scenario, record or state can be. Python states each one's own limit. */
const MOST_BYTES = 2_000_000;

export const tableFile = signal(
  /** @type {{name: string, data?: Uint8Array, problem?: string} | undefined} */ (undefined),
);
export const records = signal(/** @type {{name: string, data: Uint8Array}[]} */ ([]));

/** @param {File} file */
const start = async (file) => new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());

/** @param {File} file */
export async function openTable(file) {
  const { name, size } = file;
  dialog.value = "table";
  if (size > MOST_TABLE_BYTES) {
    tableFile.value = {
      name,
      problem: `This file is ${bytes(size)}, and the limit is 20 MB. Save fewer rows or columns.`,
    };
  } else {
    const unreadable = () => ({ name, problem: "This could not be read. Is it a folder?" });
    tableFile.value = await file
      .arrayBuffer()
      .then((data) => ({ name, data: new Uint8Array(data) }), unreadable);
  }
}

/** @param {File[]} files */
export async function openRecords(files) {
  const read = files.map(async (file) => ({
    name: file.name,
    data: await start(file).catch(() => new Uint8Array()),
  }));
  const added = await Promise.all(read);
  records.value = [...records.value, ...added];
  dialog.value = "grade";
}

/** @param {File} file */
async function openScenario(file) {
  const opened = await ask("file", { type: "scenario.open" }, { files: [await start(file)] });
  go({ ...FREE_PLAY, custom: opened.packed });
}

/** @param {File} file */
async function openJson(file) {
  if (file.size > MOST_BYTES)
    throw new Error(`It is larger than the limit of ${bytes(MOST_BYTES)}.`);
  const contents = await new Response(file).json().catch(() => undefined);
  if (contents?.format === STATE_FORMAT) restoreState(contents);
  else if (contents?.format === "kernellab-answers") await openRecords([file]);
  else throw new Error("It is damaged, or is neither a saved state nor an answer record.");
}

/** @param {File[]} files @param {"scenario" | "state"} [kind] what the user said it is */
export async function openFiles(files, kind) {
  const [file] = files;
  if (!file) return;
  /** @param {File} one */
  const isJson = (one) => /\.json(\.txt)?$/i.test(one.name);
  dismiss("file");
  if (dialog.value === "grade" || (files.length > 1 && files.some(isJson)))
    return openRecords(files);
  const isScenario = kind === "scenario" || /\.toml(\.txt)?$/i.test(file.name);
  if (!isScenario && !kind && !isJson(file)) return openTable(file);
  dialog.value = "";
  try {
    await (isScenario ? openScenario(file) : openJson(file));
  } catch (error) {
    tell("file", `${file.name}: ${/** @type {Error} */ (error).message}`);
  }
}

export function acceptDrops() {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    openFiles([...event.dataTransfer.files]);
  });
}
