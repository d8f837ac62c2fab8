/** Hands the user a file. @param {string} name @param {BlobPart} contents */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  const download = name.replace(/[^\p{L}\p{N}._-]+/gu, "-");
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
