/**
 * The current exercise: the student's code, and its last run.
 *
 * Code comes from the editor, from this device's copy of what was typed there, or from the starter
 * that was built with the site. Links, scenarios and records name an exercise, and no more.
 */

import { computed, effect, signal, untracked } from "@preact/signals";
import { putAside } from "../rules/earlier.js";
import { passed, storeAnswer, workKey } from "./answers.js";
import { LIMITS } from "./catalogue.js";
import { answer, asked, hasData, homework, needsIdentifier, ownSeed, question } from "./lesson.js";
import { route } from "./place.js";
import { kept, load, save } from "./storage.js";

/**
 * @import { RunMessage, PythonStatus } from "../homework/exercise/later/runner.js"
 * @typedef {object} Run
 * @property {string} code
 * @property {Record<string, string>} options
 * @property {boolean} isBusy
 * @property {string} printed
 * @property {Verdicts} [report]
 * @property {Plotted} [picture]
 * @property {string} [undrawn]
 */

/** The second Python takes as much memory as the first, so it goes soon after the exercises do. */
const LINGER_MS = 30_000;

export const exerciseName = computed(() =>
  needsIdentifier.value ? "" : route.value.exercise || question.value?.exercise || "",
);

/** Undefined until it has arrived, and null if it could not. */
export const tools = signal(
  /** @type {typeof import("../homework/exercise/later/index.js") | null | undefined} */ (
    undefined
  ),
);
export const brief = computed(() => tools.value?.BRIEFS[exerciseName.value]);
export const isOpening = computed(() => !!exerciseName.value && tools.value === undefined);
export const python = signal(/** @type {PythonStatus} */ ({ state: "off" }));
const runner = computed(() => tools.value?.createRunner((status) => (python.value = status)));

let tries = 0;
export function fetchTools() {
  tools.value = undefined;
  // A browser remembers that a module failed, so a second try needs another address.
  import(new URL(`${EXERCISES_URL}${tries++ ? `#${tries}` : ""}`, location.href).href)
    .catch(() => null)
    .then((module) => (tools.value = module));
}

export const startPython = () => runner.value?.open();

export const draftKey = computed(() => workKey("code", homework.value, exerciseName.value));

/** The code in the editor, the versions that it replaced, and how many hints have been shown. */
export const draft = computed(() => {
  // Release 22570c0 kept one earlier version, as `aside`.
  const { code, aside, earlier = [aside], hints } = load(draftKey.value) ?? {};
  return {
    code: typeof code === "string" ? code : (brief.value?.starter ?? ""),
    earlier: /** @type {string[]} */ ([earlier].flat().filter((one) => typeof one === "string")),
    hints: Number(hints) || 0,
  };
});

/** @param {Partial<typeof draft.value>} part */
export const updateDraft = (part) => save(draftKey.value, { ...draft.value, ...part });

/** @param {string} code */
const isStarter = (code) => code.replace(/\s/g, "") === brief.value?.starter.replace(/\s/g, "");

/** Puts other code in the editor. What the student wrote there is put aside. @param {string} code */
export function replaceCode(code) {
  const { code: before, earlier } = draft.value;
  updateDraft({ code, earlier: putAside(earlier, isStarter(before) ? undefined : before, code) });
}

export const reset = () => replaceCode(brief.value?.starter ?? "");

export const chosen = kept("exercise-options", /** @type {Record<string, string>} */ ({}));
export const options = computed(() =>
  Object.fromEntries(
    Object.entries(brief.value?.options ?? {}).map(([key, values]) => [
      key,
      values.includes(chosen.value[key]) ? chosen.value[key] : values[0],
    ]),
  ),
);

export const lastRun = signal(/** @type {Run | undefined} */ (undefined));
export const isForOtherOptions = computed(() =>
  Object.entries(options.value).some(([key, value]) => lastRun.value?.options[key] !== value),
);
export const isStale = computed(
  () => !!lastRun.value && (lastRun.value.code !== draft.value.code || isForOtherOptions.value),
);
export const canRun = computed(() => !!brief.value && hasData.value && !lastRun.value?.isBusy);

/** Whether the answer on record passed, if there is one. */
export const recordPassed = computed(() => passed(answer.value?.answer));

/** The record keeps the last run, but never a failure in place of a pass.
 * @param {string} code @param {Verdicts} report */
function record(code, { checks, finding }) {
  if (!asked.value || (finding && recordPassed.value)) return;
  storeAnswer(homework.value, asked.value, {
    scenario: asked.value.id,
    source: asked.value.source,
    seed: ownSeed.value,
    answer: { code, checks, ...(finding?.slips.length && { slips: finding.slips }) },
    reflection: answer.value?.reflection,
  });
}

/** The report of a run that failed every check, for this reason. @param {string} text @returns {Verdicts} */
const failure = (text) => ({
  checks: Object.fromEntries((brief.value?.checks ?? []).map((name) => [name, false])),
  finding: { text, case: [], seen: [], traceback: "", line: 0, slips: [] },
});

/** Adds a message from the running code to the last run. @param {RunMessage} news */
function receive({ printed = "", stopped, is_spent: isSpent, ...news }) {
  const before = /** @type {Run} */ (lastRun.value);
  if (stopped && before.report) news.undrawn = stopped;
  else if (stopped) news.report = failure(stopped);
  const next = { ...before, ...news, printed: (before.printed + printed).slice(0, 20_000) };
  if (stopped || isSpent !== undefined) next.isBusy = false;
  lastRun.value = next;
  if (news.report) record(next.code, news.report);
}

/** Only the Run button and its key call this. */
export function run() {
  if (!canRun.value) return;
  const started = { code: draft.value.code, options: options.value, printed: "" };
  if (started.code.length > LIMITS.code) {
    const text = `Your code is longer than the limit of ${LIMITS.code.toLocaleString("en")} characters.`;
    lastRun.value = { ...started, isBusy: false, report: failure(text) };
    return;
  }
  lastRun.value = { ...started, isBusy: true };
  runner.value?.run(
    { name: exerciseName.value, code: started.code, options: started.options },
    receive,
  );
}

export function stop() {
  runner.value?.stop();
  const now = lastRun.value;
  if (now?.isBusy) lastRun.value = { ...now, isBusy: false, undrawn: "You stopped it." };
}

effect(() => {
  draftKey.value;
  untracked(stop);
  lastRun.value = undefined;
});

effect(() => {
  if (exerciseName.value && !tries) return untracked(fetchTools);
  const present = runner.value;
  if (exerciseName.value) return untracked(startPython);
  const timer = setTimeout(() => present?.close(), LINGER_MS);
  return () => clearTimeout(timer);
});
