/** Replies that were worked out when the site was built, by kernellab/desktop/prepared.py. */

import { ARRAY_TYPES, decoded } from "../rules/decoding.js";
import { fromJson, toJson } from "../rules/json.js";
import { DEFAULTS, differences, relevant } from "../state/catalogue.js";

/** @typedef {[keyof typeof ARRAY_TYPES, string]} Stored an array's type, and its bytes in base 64 */

/** The same for any two messages that ask the same thing. @param {string} message */
function cacheKey(message) {
  const { settings, ...fields } = fromJson(message);
  const all = relevant({ ...DEFAULTS, ...settings }, "data", "model", "lift", "figure");
  return toJson([Object.entries(fields).sort(), differences(all, DEFAULTS)]);
}

/** It holds the first byte of every number, then the second, and so on.
 * @param {Stored} stored */
function readArray([type, text]) {
  const [planes, width] = [atob(text), ARRAY_TYPES[type].BYTES_PER_ELEMENT];
  const [bytes, count] = [new Uint8Array(planes.length), planes.length / width];
  for (let k = 0; k < bytes.length; k++)
    bytes[k] = planes.charCodeAt((k % width) * count + Math.floor(k / width));
  return new ARRAY_TYPES[type](bytes.buffer);
}

/** The value in a file that `packed` wrote. @param {{value: unknown, arrays: Stored[]}} file */
export const readPacked = ({ value, arrays }) =>
  decoded(value, ({ $array }) => readArray(arrays[$array]));

/** @param {{replies: [string, unknown][], arrays: Stored[]}} file
 * @returns {(message: string) => unknown} gives the result, if there is one */
export function readPrepared({ replies, arrays }) {
  const results = new Map(replies.map(([message, result]) => [cacheKey(message), result]));
  return (message) => readPacked({ value: results.get(cacheKey(message)), arrays });
}
