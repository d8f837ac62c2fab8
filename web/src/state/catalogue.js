/** What Python declared when the site was built: the settings, the readouts and the scenarios. */

/** @param {string} key @param {unknown} value */
const readInfinity = (key, value) => (key === "C" && value === "inf" ? Infinity : value);
const catalogue = JSON.parse(document.getElementById("catalogue")?.textContent ?? "", readInfinity);

/** @type {Record<string, Setting>} */
export const SETTINGS = catalogue.settings;
/** @type {Record<string, {label: string, help: string}>} */
export const READOUTS = catalogue.readouts;
/** @type {Record<string, number[][]>} */
export const THUMBNAILS = catalogue.thumbnails;
/** @type {Scenario[]} */
export const SCENARIOS = catalogue.scenarios;
/** @type {number} */
export const MOST_TABLE_BYTES = catalogue.most_table_bytes;
/** @type {Settings} */
export const DEFAULTS = Object.fromEntries(Object.values(SETTINGS).map((s) => [s.key, s.default]));
export const LESSON = SCENARIOS.filter((scenario) => scenario.in_lesson);

/** @param {string} id */
export const findScenario = (id) => SCENARIOS.find((scenario) => scenario.id === id);

/** Whether a setting has any effect with this dataset and kernel. @param {string} key @param {Settings} settings */
export function applies(key, settings) {
  const { kernels, datasets } = SETTINGS[key];
  return (
    (!kernels.length || kernels.includes(settings.kernel)) &&
    (!datasets.length || datasets.includes(settings.dataset))
  );
}

/** The settings that matter to these stages of the work. @param {Settings} settings @param {string[]} stages */
export function relevant(settings, ...stages) {
  const entries = Object.entries(settings);
  return Object.fromEntries(
    entries.filter(([key]) => stages.includes(SETTINGS[key].stage) && applies(key, settings)),
  );
}

/** @param {Settings} settings @param {Settings} base */
export function differences(settings, base) {
  return Object.fromEntries(Object.entries(settings).filter(([key, value]) => value !== base[key]));
}
