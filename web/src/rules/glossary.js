/** Finds the glossary's terms in a step's text, as pure functions. */

/**
 * @typedef {{kind: "defined", text: string, entry: TermData}} DefinedSpan words that open a definition
 * @typedef {(text: string) => {index: number, text: string, entry: TermData}[]} Finder
 */

/** Where these words begin a phrase of ordinary English, they are not the term. */
const EVERYDAY = /^(recall (that|from|how|the|what)|prior to)\b/i;

/** Case does not matter, and a hyphen or a dash counts as a space. @param {string} words */
const normalised = (words) => words.toLowerCase().replace(/[\s\-–]+/g, " ");

/**
 * Returns a function that lists the terms in some words. The longest spelling wins, so "kernel
 * matrix" is never taken for "kernel". Of two entries with one spelling, the first wins.
 * @param {TermData[]} entries @returns {Finder}
 */
export function termFinder(entries) {
  const bySpelling = new Map(
    entries.toReversed().flatMap((entry) => entry.spellings.map((one) => [normalised(one), entry])),
  );
  if (!bySpelling.size) return () => [];
  const patterns = [...bySpelling.keys()]
    .sort((one, other) => other.length - one.length)
    .map((one) => one.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&").replaceAll(" ", "[\\s\\-–]+"));
  const pattern = new RegExp(`(?<![\\p{L}\\d])(?:${patterns.join("|")})(?![\\p{L}\\d])`, "giu");
  return (words) =>
    [...words.matchAll(pattern)].flatMap(({ 0: text, index }) => {
      const entry = bySpelling.get(normalised(text));
      return entry && !EVERYDAY.test(words.slice(index)) ? { index, text, entry } : [];
    });
}

/**
 * Returns a function that marks the first use of each term in the texts that it is given in turn.
 * Code, maths, links and the words that point at a figure are left alone.
 * @param {Finder} find @param {(entry: TermData) => boolean} isOffered
 * @returns {(text: ChapterStepData["text"]) => ChapterStepData["text"]}
 */
export function termMarker(find, isOffered) {
  const seen = new Set();
  /** @param {string} words */
  function split(words) {
    const spans = [];
    let from = 0;
    for (const { index, text, entry } of find(words)) {
      if (seen.has(entry) || !isOffered(entry)) continue;
      seen.add(entry);
      spans.push(
        { kind: "words", text: words.slice(from, index) },
        { kind: "defined", text, entry },
      );
      from = index + text.length;
    }
    return [...spans, { kind: "words", text: words.slice(from) }].filter(({ text }) => text);
  }
  /** @param {any[]} nodes blocks or spans @returns {any[]} */
  const mark = (nodes) =>
    nodes.flatMap((node) => {
      if (node.kind === "words") return split(node.text);
      if (node.items) return { ...node, items: node.items.map(mark) };
      return node.spans && !node.target ? { ...node, spans: mark(node.spans) } : node;
    });
  return mark;
}

/**
 * Whether a step may offer a term's definition. Only what has been taught is offered. A definition
 * is written with hindsight, so an open question offers none from its own chapter.
 * @param {Pick<TermData, "chapter" | "step">} entry
 * @param {{chapter: string, stepsSoFar: string[], earlierChapters: string[], isAsking: boolean}} here
 */
export const isTaught = (entry, { chapter, stepsSoFar, earlierChapters, isAsking }) =>
  entry.chapter === chapter
    ? !isAsking && stepsSoFar.includes(entry.step)
    : earlierChapters.includes(entry.chapter);
