/** Gathers what the worker downloads: Pyodide, the trimmed standard library, NumPy and the lab. */

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const PYODIDE = "node_modules/pyodide";
const WHEELS = ".cache/wheels";
const SCRIPTS = ["build/pack.py", "build/contract.py"];
const BROWSER_SIDE = /^(__init__\.py|bridge\.py|(core|lab)\/.*\.(py|csv))$/;

/** @param {Uint8Array | string} data */
export const digest = (data) => createHash("sha256").update(data).digest("hex").slice(0, 12);

/** @param {string} project */
export function readWheel(project) {
  const name = fs.readdirSync(WHEELS).find((file) => file.startsWith(`${project}-`));
  return new Uint8Array(fs.readFileSync(`${WHEELS}/${name}`));
}

/** The package's files that run in the browser. @returns {[string, Buffer][]} */
function labSources() {
  const names = fs.readdirSync("../kernellab", { recursive: true, encoding: "utf8" });
  return names
    .map((name) => name.replaceAll(path.sep, "/"))
    .filter((name) => BROWSER_SIDE.test(name))
    .sort()
    .map((name) => [`/packages/kernellab/${name}`, fs.readFileSync(`../kernellab/${name}`)]);
}

/** @param {[string, Buffer][]} sources @param {string} folder */
async function pack(sources, folder) {
  // Bytecode that knows only its line, and not its column, is a tenth smaller.
  const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
  const pyodide = await loadPyodide({ env });
  for (const project of ["numpy", "tomli_w"]) {
    pyodide.unpackArchive(readWheel(project), "zip", { extractDir: "/packages" });
  }
  for (const [name, data] of sources) {
    pyodide.FS.mkdirTree(path.posix.dirname(name));
    pyodide.FS.writeFile(name, data);
  }
  try {
    for (const script of SCRIPTS) pyodide.runPython(fs.readFileSync(script, "utf8"));
  } catch (error) {
    throw new Error(`${error}`); // left as it is, Node would print a megabyte of Pyodide's source
  }
  fs.rmSync(path.dirname(folder), { recursive: true, force: true });
  fs.mkdirSync(`${folder}/generated`, { recursive: true });
  for (const name of pyodide.FS.readdir("/out/generated").slice(2)) {
    fs.writeFileSync(`${folder}/generated/${name}`, pyodide.FS.readFile(`/out/generated/${name}`));
  }
  for (const name of ["stdlib", "packages"]) {
    const zip = pyodide.FS.readFile(`/out/${name}.zip`);
    fs.writeFileSync(`${folder}/${name}`, gzipSync(zip, { level: 9 }));
  }
  fs.writeFileSync(
    `${folder}/wasm`,
    gzipSync(fs.readFileSync(`${PYODIDE}/pyodide.asm.wasm`), { level: 9 }),
  );
}

/**
 * Also writes src/generated, which the page is then bundled with.
 * Hosts disagree about the types of .wasm, .mjs and .gz, so every file is a .js or a plain .bin.
 * @param {(stem: string, suffix: string, data: Uint8Array) => string} emit writes one asset
 * @returns {Promise<Runtime>}
 */
export async function buildRuntime(emit) {
  const sources = labSources();
  const recipe = ["build/runtime.js", ...SCRIPTS, "build/wheels.txt", "package-lock.json"];
  const inputs = [...sources.flat(), ...recipe.map((name) => fs.readFileSync(name))];
  const folder = `.cache/packed/${digest(inputs.join("\0"))}`;
  if (!fs.existsSync(`${folder}/wasm`)) await pack(sources, folder);
  fs.cpSync(`${folder}/generated`, "src/generated", { recursive: true });

  /** @param {string} name @returns {Download} */
  const download = (name) => {
    const data = fs.readFileSync(`${folder}/${name}`);
    return { name: emit(name, "bin", data), bytes: data.length };
  };
  const { info } = JSON.parse(fs.readFileSync(`${PYODIDE}/pyodide-lock.json`, "utf8"));
  return {
    wasm: download("wasm"),
    stdlib: download("stdlib"),
    packages: download("packages"),
    loader: emit("pyodide", "js", fs.readFileSync(`${PYODIDE}/pyodide.mjs`)),
    glue: emit("pyodide-asm", "js", fs.readFileSync(`${PYODIDE}/pyodide.asm.mjs`)),
    lock: { info, packages: {} },
  };
}
