/** Sets TeX as MathML. It is a bundle of its own, fetched when a chapter first shows maths. */

import temml from "temml";

/** Python has let through only commands that set signs, and `\term`. @param {string} tex @param {HTMLElement} into @param {boolean} displayMode */
export function typeset(tex, into, displayMode) {
  temml.render(tex.replace(/\\term\{([\w-]+)\}/g, "\\class{points-at-$1}"), into, {
    displayMode,
    wrap: "none",
    maxExpand: 500,
    maxSize: [4, 40],
    trust: (/** @type {{command: string, class?: string}} */ asked) =>
      asked.command === "\\class" && /^points-at-[\w-]+$/.test(asked.class ?? ""),
  });
}
