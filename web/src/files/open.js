/** Opens what the user picks or drops: a scenario, a saved state, answer records or a table. */

import { signal } from "@preact/signals";
import { bytes } from "../format.js";
import { LIMITS } from "../state/catalogue.js";
import { FREE_PLAY } from "../state/link.js";
import { dismiss, showMessage } from "../state/messages.js";
import { go } from "../state/place.js";
import { dialog } from "../state/screen.js";
import { query } from "../worker/query.js";
import { restoreState, STATE_FORMAT } from "./state-file.js";
import { openTable } from "./table.js";

/** Larger than any scenario, record or state. Python states each one's own limit. */
const MAX_BYTES = 2_000_000;

/** @typedef {{name: string, data: Uint8Array}} Opened */
export const records = signal(/** @type {Opened[]} */ ([]));
/** The course's own grade sheet. */
export const roster = signal(/** @type {Opened | undefined} */ (undefined));

/** @param {File} file */
const isZip = (file) => /\.zip$/i.test(file.name);

/** A file's bytes, up to one more than `limit`, so that Python can tell if it is too long.
 * An unreadable file counts as empty. @param {File} file */
async function readStart(file, limit = MAX_BYTES) {
  const buffer = file.slice(0, limit + 1).arrayBuffer();
  return new Uint8Array(await buffer.catch(() => new ArrayBuffer(0)));
}

/** @param {File} file @param {number} limit in bytes */
const readStartAsText = async (file, limit) =>
  new TextDecoder().decode(await readStart(file, limit));

/** @param {File[]} files */
export async function openRoster([file]) {
  if (file) roster.value = { name: file.name, data: await readStart(file, LIMITS.zip_bytes) };
}

/** Files from a dropped folder, with their paths: Moodle names the student in the folder's name.
 * @type {WeakMap<File, string>} */
const droppedPaths = new WeakMap();
/** @param {File} file */
const pathOf = (file) => droppedPaths.get(file) || file.webkitRelativePath || file.name;

/** @param {File} file @returns {Promise<Opened>} */
async function readSubmission(file) {
  const isPacked = (await readStartAsText(file, 2)).startsWith("PK");
  return {
    name: pathOf(file),
    data: await readStart(file, isPacked ? LIMITS.zip_bytes : MAX_BYTES),
  };
}

/** Whether it is a table, and not a record under a table's name. @param {File} file */
const isTable = async (file) =>
  /^[^/]*\.(csv|tsv|xlsx)$/i.test(pathOf(file)) &&
  !(await readStartAsText(file, 2000)).includes("kernellab-answers");

/** Of several tables none is taken as the grade sheet, and each is listed as left out.
 * @param {File[]} files records, zips and folders of them, and perhaps a grade sheet */
export async function openRecords(files) {
  const areTables = await Promise.all(files.map(isTable));
  const tables = files.filter((_, k) => areTables[k]);
  const sheet = tables.length === 1 ? tables : [];
  const submissions = files.filter((file) => !sheet.includes(file)).map(readSubmission);
  const [added] = await Promise.all([Promise.all(submissions), openRoster(sheet)]);
  records.value = [...records.value, ...added];
  dialog.value = "grade";
}

/** @param {FileSystemEntry} entry @returns {Promise<File[]>} every file in it, at any depth */
async function filesIn(entry) {
  const unreadable = new File([], entry.name);
  if (entry.isFile) {
    /** @type {File} */
    const file = await new Promise((resolve) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, () => resolve(unreadable)),
    );
    droppedPaths.set(file, entry.fullPath.slice(1));
    return [file];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  // A reader gives a long folder in batches, and then an empty one.
  for (;;) {
    /** @type {FileSystemEntry[] | undefined} */
    const batch = await new Promise((resolve) =>
      reader.readEntries(resolve, () => resolve(undefined)),
    );
    if (!batch?.length) return batch ? files : [...files, unreadable];
    files.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}

/** @param {File} file @returns {Promise<Failure | string | undefined>} what is wrong with it */
async function openScenario(file) {
  const files = [await readStart(file)];
  const { result, error } = await query("scenario.open", () => ({ files })).settled();
  if (result) go({ ...FREE_PLAY, custom: result.packed });
  return error;
}

/** @param {File} file @returns {Promise<string | undefined>} what is wrong with it */
async function openJson(file) {
  if (file.size > MAX_BYTES) return `It is larger than the limit of ${bytes(MAX_BYTES)}.`;
  const contents = await new Response(file).json().catch(() => undefined);
  if (contents?.format === STATE_FORMAT) return restoreState(contents);
  if (contents?.format !== "kernellab-answers")
    return "It is damaged, or is neither a saved state nor an answer record.";
  await openRecords([file]);
}

/** @param {File[]} files @param {"scenario" | "state"} [kind] what the user said it is */
export async function openFiles(files, kind) {
  const [file] = files;
  if (!file) return;
  /** @param {File} one */
  const isJson = (one) => /\.json(\.txt)?$/i.test(one.name);
  dismiss("file");
  if (dialog.value === "grade" || files.some(isZip) || (files.length > 1 && files.some(isJson)))
    return openRecords(files);
  const isScenario = kind === "scenario" || /\.toml(\.txt)?$/i.test(file.name);
  if (!isScenario && !kind && !isJson(file)) return openTable(file);
  dialog.value = "";
  const wrong = await (isScenario ? openScenario(file) : openJson(file));
  const { text, fault } = typeof wrong === "object" ? wrong : { text: wrong, fault: undefined };
  if (text) showMessage("file", `${file.name}: ${text}`, { fault, at: "" });
}

export function acceptDrops() {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.some((entry) => entry.isDirectory))
      Promise.all(entries.map(filesIn)).then((files) => openRecords(files.flat()));
    else openFiles([...event.dataTransfer.files]);
  });
}
