/** The `edits` setting. kernellab/lab/data/edits.py is held to the same tests/vectors.json. */

/** @typedef {{position: Point, label: number}} EditedPoint */
/** @typedef {Map<number, EditedPoint | undefined>} Edits by id; undefined deletes */

const MAX_MAGNITUDE = 1e100;
/** Of the first class, the second, and so on. */
export const LABELS = [-1, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const NUMBER = String.raw`[ \t-\r\xa0]*([-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)[ \t-\r\xa0]*`;
const EDIT = new RegExp(
  String.raw`^[ \t-\r\xa0]*(\d{1,6})[ \t-\r\xa0]*:(?:${NUMBER},${NUMBER},${NUMBER})?$`,
  "i",
);

/** @param {string} text @returns {{edits: Edits, damaged: boolean}} without the damaged entries */
export function readEdits(text) {
  /** @type {Edits} */
  const edits = new Map();
  let damaged = false;
  for (const entry of text.split(";").filter(Boolean)) {
    const match = EDIT.exec(entry);
    const [id, x1, x2, label] = match?.slice(1).map(Number) ?? [];
    if (match && !match[2]) edits.set(id, undefined);
    else if (LABELS.includes(label) && Math.abs(x1) + Math.abs(x2) < MAX_MAGNITUDE)
      edits.set(id, { position: [x1, x2], label });
    else damaged = true;
  }
  return { edits, damaged };
}

/** @param {Edits} edits */
export const writeEdits = (edits) =>
  Array.from(edits, ([id, point]) => `${id}:${point ? [...point.position, point.label] : ""}`).join(
    ";",
  );

/** The largest size of a typed coordinate. */
export const FURTHEST = 1e50;
