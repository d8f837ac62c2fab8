/** Reads what Python wrote as JSON, with tags for the arrays and numbers that JSON cannot hold. */

export const ARRAY_TYPES = { float32: Float32Array, float64: Float64Array, int32: Int32Array };

/** The value as the worker would have sent it, in which null is undefined.
 * @param {any} value @param {(tagged: any) => unknown} readArray takes an object with `$array`
 * @returns {any} */
export function decoded(value, readArray) {
  if (typeof value !== "object" || value === null) return value ?? undefined;
  if (Array.isArray(value)) return value.map((item) => decoded(item, readArray));
  if ("$array" in value) return readArray(value);
  if ("$number" in value) return Number(value.$number);
  const entries = Object.entries(value).map(([key, item]) => [key, decoded(item, readArray)]);
  return Object.fromEntries(entries);
}
