/**
 * A class's votes on a question, as pure functions.
 *
 * @typedef {Record<string, number>} Round the count for each option, by its id
 *
 * @typedef {object} Vote one class's votes on one question, in version 1 of the stored format
 * @property {number} started when the first count was typed, in ms since 1970. It names the vote.
 * @property {number} used when it was last changed or brought back, or 0 once it is put aside
 * @property {string} key the question's, which outlasts a rewording
 * @property {string} title of the scenario or chapter
 * @property {string} question
 * @property {{id: string, letter: string, text: string}[]} options
 * @property {string[]} right the ids of the right options, known from the reveal on
 * @property {Round[]} rounds the first vote and the second
 */

/** Shorter than a class, so that the next class does not find this one's bars on the screen. */
const CURRENT_FOR_MS = 40 * 60_000;
export const MAX_COUNT = 9999;

/** Whether something read from storage has the form of a vote. @param {any} one @returns {one is Vote} */
export const isVote = (one) =>
  [one?.started, one?.used].every(Number.isFinite) &&
  [one.key, one.title, one.question].every((text) => typeof text === "string") &&
  [one.options, one.right, one.rounds].every(Array.isArray);

/** The vote of the class that is in the room. @param {Vote[]} votes @param {string} key @param {number} now */
export const currentVote = (votes, key, now) =>
  votes.find((one) => one.key === key && now - one.used < CURRENT_FOR_MS);

/** A typed count: undefined if nothing is typed, and NaN if it is not a count. @param {string} typed */
export function readCount(typed) {
  const digits = typed.normalize("NFKC").trim();
  if (!digits) return undefined;
  return /^\d+$/.test(digits) && Number(digits) <= MAX_COUNT ? Number(digits) : Number.NaN;
}

/** An id may be any word, such as "constructor". @param {Round} round @param {string} id */
export const countOf = (round, id) => (Object.hasOwn(round, id) ? round[id] : undefined);

/** @param {Round} round */
export const totalOf = (round) => Object.values(round).reduce((sum, count) => sum + count, 0);

/** @param {Round} round @param {string} id */
export const shareOf = (round, id) => (countOf(round, id) ?? 0) / (totalOf(round) || 1);

/**
 * The options, of those given, that most students chose: several if they tie. It is the latest round
 * that decides, unless nobody chose any of them in it.
 * @param {Round[]} rounds @param {string[]} ids @returns {{round: number, ids: string[]} | undefined}
 */
export function mostChosen(rounds, ids) {
  for (let round = rounds.length - 1; round >= 0; round--) {
    const counts = ids.map((id) => countOf(rounds[round], id) ?? 0);
    const most = Math.max(0, ...counts);
    if (most) return { round, ids: ids.filter((_, k) => counts[k] === most) };
  }
}
