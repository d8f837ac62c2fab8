/** The licence notices for everything that the site carries and this project did not write. */

import fs from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import spdx from "spdx-license-list/full.js";
import { CHECKED_AGAINST, LINKED, PUBLIC_DOMAIN } from "./linked.js";
import { RUN_IN_BROWSER, readWheel } from "./runtime.js";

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
    filter: (file) => /\.dist-info\/.*(LICEN[CS]E|COPYING)/.test(file.name),
  });
  return Object.entries(texts).map(([name, data]) => section(name, strFromU8(data)));
}

/** SPDX's text, less its blank for a copyright line. @param {string} id */
const licenceText = (id) => spdx[id].licenseText.replace(/^Copyright \(c\) <year>.*\n+/m, "");

/** Each licence once, under everything in the runtime that it covers. */
function runtimeNotices() {
  if (manifest("pyodide").version !== CHECKED_AGAINST) {
    throw new Error("Pyodide has changed. Check build/linked.js against what it now links.");
  }
  const licences = new Set(LINKED.map(([, id]) => id));
  const sections = [...licences].map((id) => {
    const covered = LINKED.filter(([, licence]) => licence === id);
    const titles = covered.map(([name, , ...lines]) => [`${name} (${id})`, ...lines].join("\n  "));
    return section(titles.join("\n"), licenceText(id));
  });
  return [...sections, section("In the public domain", PUBLIC_DOMAIN)];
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
    section("Other public data", fs.readFileSync("../kernellab/data/README.md", "utf8")),
    ...runtimeNotices(),
    ...RUN_IN_BROWSER.flatMap(wheelNotices),
    ...packages.map(npmNotice),
    section("kernellab itself (MIT)", fs.readFileSync("../LICENSE", "utf8")),
  ].join("\n");
}
