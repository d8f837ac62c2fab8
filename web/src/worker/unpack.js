import { unzipSync } from "fflate";

/** Writes a zip's files into Pyodide's file system.
 * @param {any} FS @param {string} folder @param {Uint8Array} zip */
export function unpack(FS, folder, zip) {
  for (const [name, data] of Object.entries(unzipSync(zip))) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    if (!name.endsWith("/")) FS.writeFile(path, data, { canOwn: true });
  }
}
