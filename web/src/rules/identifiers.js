/** When two typed identifiers are one student. Grading is held to the same tests/vectors.json. */

/** JavaScript has no case folding. A round trip through capitals is the same, but for Turkish ı.
 * @param {string} letter */
const fold = (letter) =>
  letter === "ı" ? letter : letter.toLowerCase().toUpperCase().toLowerCase();

/** @param {string} identifier */
export const normalForm = (identifier) =>
  Array.from(identifier.normalize("NFKC"), fold).join("").trim().replace(/\s+/g, " ");
