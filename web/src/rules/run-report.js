/** Reads what the second worker sends. A student's code ran there, so none of it is taken on trust. */

const MAX_CHARACTERS = 2_000_000;

/** @typedef {(value: any) => boolean} Test */
/** @type {Test} */
const text = (value) => typeof value === "string" && value.length <= 20_000;
/** @type {Test} */
const boolean = (value) => typeof value === "boolean";
/** @param {Test} test @param {number} maxLength @returns {Test} */
const list = (test, maxLength) => (value) =>
  Array.isArray(value) && value.length <= maxLength && value.every(test);
/** @param {Test} test @returns {Test} */
const table = (test) => (value) =>
  value?.constructor === Object && list(test, 20)(Object.values(value));
/** @param {Record<string, Test>} tests @returns {Test} */
const record = (tests) => (value) =>
  Object.entries(tests).every(([key, test]) => test(value?.[key]));

const pairs = list(list(text, 2), 20);
const finding = record({
  text,
  case: pairs,
  seen: pairs,
  traceback: text,
  line: Number.isInteger,
  slips: list(text, 2),
});
const numbers = list(Number.isFinite, 100_000);
/** @type {Record<string, Test>} */
const FIELDS = {
  printed: text,
  report: record({ checks: table(boolean), finding: (value) => value === null || finding(value) }),
  picture: record({
    values: numbers,
    right: numbers,
    reach: numbers,
    right_reach: numbers,
    ringed: list(Number.isInteger, 1000),
    readings: table(text),
    note: text,
  }),
  undrawn: text,
  is_spent: boolean,
};

/** @param {unknown} message @returns {RunReport | undefined} nothing, if it is not of its declared type */
export function readRunReport(message) {
  if (typeof message !== "string" || message.length > MAX_CHARACTERS) return undefined;
  try {
    const [[key, value]] = Object.entries(JSON.parse(message));
    return Object.hasOwn(FIELDS, key) && FIELDS[key](value) ? { [key]: value } : undefined;
  } catch {
    return undefined;
  }
}
