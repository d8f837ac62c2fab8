/** Hands the user a file. */

import { showMessage } from "../state/messages.js";

export const isFramed = window !== top;

/** A host page can block a frame's downloads without any error, so a frame shows the contents too.
 * @param {string} name @param {Partial<import("../state/messages.js").Message>} contents */
function showContents(name, contents) {
  const how = contents.image
    ? "save the picture below"
    : "copy the text below into a file of that name";
  showMessage(
    "download",
    `If ${name} did not download, the page round this lab forbids it: ${how}.`,
    contents,
  );
}

/** @param {string} name @param {BlobPart} contents */
function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} name */
const safeName = (name) => name.replace(/[^\p{L}\p{N}._-]+/gu, "-");

/** @param {string} wanted @param {string} text */
export function saveFile(wanted, text) {
  const name = safeName(wanted);
  download(name, text);
  if (isFramed) showContents(name, { copy: text });
}

/** For a file whose bytes matter, and so cannot be copied as text. @param {string} name @param {Uint8Array} data */
export function saveBytes(name, data) {
  download(safeName(name), /** @type {Uint8Array<ArrayBuffer>} */ (data));
  if (isFramed)
    showMessage("download", `If ${name} did not download, open the lab in a tab of its own.`);
}

/** @param {string} name @param {HTMLCanvasElement} canvas */
export function savePicture(name, canvas) {
  canvas.toBlob((png) => png && download(name, png));
  if (isFramed) showContents(name, { image: canvas.toDataURL() });
}
