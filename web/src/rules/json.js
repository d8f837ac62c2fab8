/** JSON has no infinity, so the hard margin is spelt as a word wherever settings are written. */

/** @param {unknown} value */
export const toJson = (value) =>
  JSON.stringify(value, (_, item) => (item === Infinity ? "inf" : item));

/** @param {string} text @returns {any} */
export const fromJson = (text) =>
  JSON.parse(text, (key, item) => (key === "C" && item === "inf" ? Infinity : item));
