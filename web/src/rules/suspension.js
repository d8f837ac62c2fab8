/** A student's answers in the 4,096 characters that a SCORM 1.2 course keeps for them. */

const VERSION = 2;
/** One fewer than the course keeps, because `slightlyChanged` adds a space. */
const MAX_LENGTH = 4095;
/** How many vertices of a sketch to keep, tried in turn. Its mark is kept beside it, so thinning it changes no score. */
const VERTICES = [60, 24, 8, 2];
const CONFIDENCES = ["", "low", "medium", "high"];
export const ELSEWHERE = "# This was written on another device, and is kept there.";

/**
 * @typedef {Omit<Answer, "scenario" | "step" | "source" | "problem"> & {earned?: boolean}} SavedAnswer
 * `earned` is undefined until Python has marked it.
 */

/** A short name that outlasts a rewording, by FNV-1a. @param {Asked} asked */
export function shortName({ id, questions }) {
  let hash = 0x811c9dc5;
  for (const sign of `${id} ${questions[0].identity}`)
    hash = Math.imul(hash ^ sign.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** @param {string} time */
export const inSeconds = (time) => Math.floor(Date.parse(time) / 1000) || 0;

/** @param {Point[][]} sketch @param {number} maxVertices */
function thinned(sketch, maxVertices) {
  const step = Math.ceil(sketch.flat().length / maxVertices);
  return sketch
    .slice(0, maxVertices / 2)
    .map((stroke) =>
      stroke
        .filter((_, k) => k % step === 0 || k === stroke.length - 1)
        .map((point) => point.map((value) => Number(value.toPrecision(4)))),
    );
}

/** Code is never kept: only which checks it passed. @param {SavedAnswer} saved @param {number} vertices */
const row = ({ seed, answer, earned, answered, confidence, sketch }, vertices) => [
  seed,
  answer && typeof answer === "object" ? Object.values(answer.checks).map(Number) : answer,
  earned === undefined ? null : Number(earned),
  inSeconds(answered),
  CONFIDENCES.indexOf(confidence),
  thinned(sketch, vertices),
];

/** The standard allows only ASCII. @param {unknown} rows @param {string} attempt */
const written = (rows, attempt) =>
  JSON.stringify([VERSION, rows, attempt]).replace(
    /[^ -~]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/**
 * The text for the course to keep. Every answer goes in, and then as many reflections as fit.
 * @param {Record<string, SavedAnswer>} answers by short name
 * @param {string} attempt its name
 * @returns {{text: string, isWhole: boolean} | undefined} unless the answers alone are too long
 */
export function suspend(answers, attempt) {
  const entries = Object.entries(answers);
  const tries = VERTICES.map((maxVertices) =>
    Object.fromEntries(
      entries.map(([name, saved]) => [name, /** @type {unknown[]} */ (row(saved, maxVertices))]),
    ),
  );
  const rows = tries.find((one) => written(one, attempt).length <= MAX_LENGTH);
  if (!rows) return undefined;
  let isWhole = true;
  for (const [name, { reflection }] of entries.filter(([, saved]) => saved.reflection)) {
    rows[name].push(reflection);
    if (written(rows, attempt).length <= MAX_LENGTH) continue;
    rows[name].pop();
    isWhole = false;
  }
  return { text: written(rows, attempt), isWhole };
}

/** @param {any[]} row @returns {SavedAnswer} */
function readRow([seed, answer, earned, seconds, confidence, sketch, reflection = ""]) {
  const checks = Array.isArray(answer) && answer.map((passed, k) => [`Check ${k + 1}`, !!passed]);
  return {
    seed: Number(seed),
    answer: checks ? { code: ELSEWHERE, checks: Object.fromEntries(checks) } : answer,
    earned: earned === null ? undefined : !!earned,
    answered: new Date(1000 * seconds).toISOString(),
    confidence: CONFIDENCES[confidence] ?? "",
    sketch: [...sketch],
    reflection: `${reflection}`,
  };
}

/**
 * The answers and the attempt's name. Format 1 had no name, and reads as an empty one. What is not
 * ours, as from the package that this one replaced, is no attempt at all.
 * @param {string} text
 * @returns {{answers: Record<string, SavedAnswer>, attempt?: string} | undefined} unless a later release wrote it
 */
export function resume(text) {
  try {
    const [version, rows, attempt = ""] = JSON.parse(text);
    if (version > VERSION) return undefined;
    const answers = Object.entries(rows).map(([name, one]) => [name, readRow(one)]);
    return { answers: Object.fromEntries(answers), attempt: `${attempt}` };
  } catch {
    return { answers: {} };
  }
}
