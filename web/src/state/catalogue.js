/** What Python declared when the site was built: the settings, the learners and the scenarios. */

import { fromJson } from "../rules/json.js";

/** @type {Catalogue} */
const catalogue = fromJson(document.getElementById("catalogue")?.textContent ?? "");

export const { settings: SETTINGS, learners: LEARNERS, tabs: TABS, limits: LIMITS } = catalogue;
export const { figures: FIGURES, thumbnails: THUMBNAILS } = catalogue;
export const { parts: PARTS, part_weight: PART_WEIGHT, first_curve: FIRST_CURVE } = catalogue;
export const {
  galleries: GALLERIES,
  kernel_forms: KERNEL_FORMS,
  step_history: STEP_HISTORY,
  course_files: COURSE_FILES,
} = catalogue;
/** Those with one question, and those that make up the course. */
export const SCENARIOS = catalogue.scenarios.filter(({ chapter }) => !chapter.length);
export const CHAPTERS = catalogue.scenarios.filter(({ chapter }) => chapter.length);
/** @type {Settings} */
export const DEFAULTS = Object.fromEntries(Object.values(SETTINGS).map((s) => [s.key, s.default]));
export const LESSON = SCENARIOS.filter((scenario) => scenario.in_lesson);

export const { exercises: EXERCISES, set_exercises: SET_EXERCISES, problems: PROBLEMS } = catalogue;

/** Each kind of problem as it stands in a lesson or a homework: one question, and no data or text. */
export const SET_PROBLEMS = Object.entries(PROBLEMS).map(([problem, { title }]) => {
  const questions = [{ step: "", kind: "problem", identity: "", asks: [] }];
  const bare = { source: "", settings: {}, chapter: [], hide: [], lock: [] };
  const standIn = { id: `problem-${problem}`, problem, title, minutes: 4, questions, ...bare };
  return /** @type {ScenarioData} */ (/** @type {unknown} */ (standIn));
});

/** @param {string} id */
export const findScenario = (id) =>
  [...catalogue.scenarios, ...SET_EXERCISES, ...SET_PROBLEMS].find(
    (scenario) => scenario.id === id,
  );

/** @param {Setting["when"] | undefined} condition @param {(key: string) => string} read */
export const holds = (condition, read) =>
  Object.entries(condition ?? {}).every(([key, values]) => values.includes(read(key)));

/** A label in which the test points have the name that the setting `held_out` gives them.
 * @param {string} text @param {string} heldOut */
export const nameHeldOut = (text, heldOut) =>
  text.replace("Test", SETTINGS.held_out.choices[heldOut]).replace(/^test\b/, heldOut);

/** A learner whose readouts use that name. @param {string} key @param {string} heldOut */
export function describeLearner(key, heldOut = DEFAULTS.held_out) {
  const readouts = Object.entries(LEARNERS[key].readouts).map(([name, one]) => {
    const [label, short] = [one.label, one.short].map((text) => nameHeldOut(text, heldOut));
    return /** @type {const} */ ([name, { ...one, label, short }]);
  });
  return { ...LEARNERS[key], readouts: Object.fromEntries(readouts) };
}

/** @param {string | undefined} learner */
export const fitsNumbers = (learner) => LEARNERS[learner ?? ""]?.target === "numbers";

/** With data for a learner that cannot use the default, or a learner for such data.
 * `paired` in kernellab/lab/settings.py does the same for files and flags. @param {Settings} given */
export function paired(given) {
  if (fitsNumbers(given.learner) && !given.dataset) return { ...FIRST_CURVE, ...given };
  const needsOne = fitsNumbers(SETTINGS.dataset.offered[given.dataset]?.learner[0]);
  if (needsOne && !given.learner) return { learner: FIRST_CURVE.learner, ...given };
  if (given.dataset === "towns") return { kernel: "spectrum", ...given };
  return given.kernel === "spectrum" ? { dataset: "towns", ...given } : given;
}

/** Whether a setting has any effect beside the others. @param {string} key @param {Settings} settings */
export const applies = (key, settings) => holds(SETTINGS[key].when, (other) => settings[other]);

/** The settings that matter to these stages of the work. @param {Settings} settings @param {string[]} stages */
export function relevant(settings, ...stages) {
  const entries = Object.entries(settings);
  return Object.fromEntries(
    entries.filter(([key]) => stages.includes(SETTINGS[key].stage) && applies(key, settings)),
  );
}

/** The model's settings that mean something only on these data, such as an ε in their units. They
 * stay with the data even while the learner has no use for them. @param {Settings} settings */
export function boundToData(settings) {
  const bound = Object.values(SETTINGS).filter(
    ({ stage, follows }) => stage === "model" && follows.includes("dataset"),
  );
  return Object.fromEntries(bound.map(({ key }) => [key, settings[key]]));
}

const OF_DATA = Object.keys(SETTINGS).filter((key) => SETTINGS[key].stage === "data");
/** @type {Settings} */
const UNEDITED = { edits: "", standardize: true };

/** The settings that decide where the points are before any is edited. @param {Settings} settings */
export function dataKey(settings) {
  /** @param {string} key */
  const read = (key) => UNEDITED[key] ?? settings[key] ?? DEFAULTS[key];
  const keys = OF_DATA.filter((key) => holds(SETTINGS[key].when, read));
  return JSON.stringify(Object.fromEntries(keys.map((key) => [key, read(key)])));
}

/** @param {Settings} settings @param {Settings} base */
export function differences(settings, base) {
  return Object.fromEntries(Object.entries(settings).filter(([key, value]) => value !== base[key]));
}

/** The notation in which this site sets each kind of calculation. */
export const PROBLEM_NOTATIONS = Object.fromEntries(
  Object.entries(PROBLEMS).map(([kind, one]) => [kind, one.notation]),
);
