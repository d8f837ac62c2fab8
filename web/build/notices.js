/** The licence notices for everything that the site carries and this project did not write. */

import fs from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import spdx from "spdx-license-list/full.js";
import { readWheel } from "./runtime.js";

/** @param {string} title @param {string} text */
const section = (title, text) => `${"=".repeat(78)}\n${title}\n\n${text.trim()}\n`;

/** @param {string} name */
const manifest = (name) => JSON.parse(fs.readFileSync(`node_modules/${name}/package.json`, "utf8"));

/** @param {string} name */
function npmNotice(name) {
  const { version, license } = manifest(name);
  const file = fs.readdirSync(`node_modules/${name}`).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} carries no licence text.`);
  const text = fs.readFileSync(`node_modules/${name}/${file}`, "utf8");
  return section(`${name} ${version} (${license})`, text);
}

/** @param {string} project */
function wheelNotices(project) {
  const texts = unzipSync(readWheel(project), {
    filter: (file) => /\.dist-info\/.*(LICENSE|COPYING)/.test(file.name),
  });
  return Object.entries(texts).map(([name, data]) => section(name, strFromU8(data)));
}

/** Pyodide's npm package holds no licence texts, so these come from the SPDX list. */
function runtimeNotices() {
  return [
    [
      `Pyodide ${manifest("pyodide").version}. Copyright Pyodide contributors and Mozilla.\n` +
        "Its Python files are compiled and otherwise unchanged. Source: github.com/pyodide/pyodide",
      "MPL-2.0",
    ],
    [
      "CPython. Copyright (c) 2001 Python Software Foundation; All Rights Reserved.\n" +
        "The standard library is trimmed and compiled. The notices of the libraries that CPython\n" +
        "incorporates are at docs.python.org/3/license.html",
      "Python-2.0",
    ],
    ["Emscripten and musl. Copyright Emscripten authors; Rich Felker and others.", "MIT"],
  ].map(([title, id]) => section(title, spdx[id].licenseText));
}

/** @param {string[]} sources the paths of everything that was bundled */
export function notices(sources) {
  const names = sources.flatMap(
    (path) => path.match(/(?<=node_modules\/)(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  const packages = [...new Set(names)].sort();
  return [
    "kernellab includes the following work by others.\n",
    section("Palmer penguins (CC0)", "Horst, Hill and Gorman; Palmer Station LTER."),
    ...runtimeNotices(),
    ...["numpy", "tomli_w"].flatMap(wheelNotices),
    ...packages.map(npmNotice),
  ].join("\n");
}
