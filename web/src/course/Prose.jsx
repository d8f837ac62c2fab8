/** A chapter's text. Its terms share a colour with a part of the figure, and light it up. */

import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FIGURES } from "../state/catalogue.js";
import { highlighted, scene } from "../state/lesson.js";
import { isPaged } from "../state/pages.js";
import { DefinedWords } from "./Definition.jsx";

/** Undefined until it has arrived, and null if it could not. */
const typesetter = signal(
  /** @type {typeof import("./typesetter.js") | null | undefined} */ (undefined),
);
let isFetching = false;
export const isTypesetting = signal(false);

function fetchTypesetter() {
  if (isFetching) return;
  isFetching = isTypesetting.value = true;
  import(new URL(TYPESETTER_URL, location.href).href)
    .catch(() => null)
    .then((module) => {
      typesetter.value = module;
      isTypesetting.value = false;
    });
}

/** @param {string} part @returns {string} */
export const toneOf = (part) => FIGURES[scene.value?.figure ?? ""]?.parts[part] ?? "purple";

/** @param {Event} event */
function highlight({ type, target }) {
  const term = target instanceof Element ? target.closest("[data-part]") : null;
  if (term) highlighted.value = type.endsWith("out") ? "" : (term.getAttribute("data-part") ?? "");
}

/** For whatever holds terms or parts. A finger cannot hover, so a tap highlights them too. */
export const HIGHLIGHT_HANDLERS = {
  onPointerOver: highlight,
  onPointerOut: highlight,
  onFocusIn: highlight,
  onFocusOut: highlight,
  onClick: highlight,
};

/** @param {{tex: string, isDisplayed: boolean}} props */
function Maths({ tex, isDisplayed }) {
  const [ref, module] = [useRef(/** @type {HTMLElement | null} */ (null)), typesetter.value];
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (ref.current);
    if (!module) {
      box.textContent = module === null ? tex : "…";
      return fetchTypesetter();
    }
    module.typeset(tex, box, isDisplayed);
    const terms = [...box.querySelectorAll("[class*=points-at-]")];
    for (const term of terms) {
      term.setAttribute("data-part", /points-at-([\w-]+)/.exec(term.className)?.[1] ?? "");
      term.setAttribute("tabindex", "0");
    }
    const observer = new ResizeObserver(() => fit(box));
    const column = isDisplayed ? box.parentElement : isPaged.value && box.closest(".paged");
    if (column) observer.observe(column);
    const stop = effect(() => {
      for (const term of terms) {
        const part = term.getAttribute("data-part") ?? "";
        term.setAttribute("data-tone", toneOf(part));
        term.classList.toggle("highlighted", highlighted.value === part);
      }
    });
    return () => {
      stop();
      observer.disconnect();
    };
  }, [tex, module, isPaged.value]);
  return <span ref={ref} class={isDisplayed ? "displayed" : "maths"} />;
}

/** A formula that is wider than its column is set smaller, and not cut off. @param {HTMLElement} box */
function fit(box) {
  requestAnimationFrame(() => {
    box.style.fontSize = "";
    const room = box.closest(".displayed, p, li, h2, h3, label")?.clientWidth;
    const excess = room ? (box.firstElementChild?.scrollWidth ?? 0) / room : 0;
    if (excess > 1) box.style.fontSize = `${Math.floor(98 / excess)}%`;
  });
}

/** @typedef {TextSpan | StyledSpan | LinkSpan | import("../rules/glossary.js").DefinedSpan} Span */
/** @typedef {ParagraphBlock | DisplayBlock | ListBlock} Block */

/** @param {Span[]} spans */
const pieces = (spans) => spans.map((span, k) => <Piece key={k} span={span} />);

/** @param {{span: Span}} props @returns {import("preact").ComponentChildren} */
function Piece({ span }) {
  switch (span.kind) {
    case "words":
      return span.text;
    case "defined":
      return <DefinedWords entry={span.entry}>{span.text}</DefinedWords>;
    case "maths":
      return <Maths tex={span.text} isDisplayed={false} />;
    case "code":
      return <code>{span.text}</code>;
    case "unreadable":
      return (
        <code title="This formula cannot be set. “kernellab check” says why.">{span.text}</code>
      );
    case "strong":
      return <strong>{pieces(span.spans)}</strong>;
    case "emphasis":
      return <em>{pieces(span.spans)}</em>;
    case "link":
      return (
        <a href={span.target} target="_blank" rel="noreferrer">
          {pieces(span.spans)}
        </a>
      );
    case "term":
      return (
        <span
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the focus lights its part, as a pointer does
          tabIndex={0}
          data-part={span.target}
          data-tone={toneOf(span.target)}
          class={highlighted.value === span.target ? "highlighted" : ""}
        >
          {pieces(span.spans)}
        </span>
      );
  }
}

/** A block's content as spans, for a place that holds only one line. @param {Block} block @returns {Span[]} */
function spansOf(block) {
  if ("spans" in block) return block.spans;
  if ("items" in block) return inOneLine(block.items.flat());
  return [{ kind: block.kind === "formula" ? "maths" : "code", text: block.text }];
}

/** @param {Block[]} blocks @returns {Span[]} */
const inOneLine = (blocks) =>
  blocks.flatMap((block, k) =>
    k ? [{ kind: "words", text: " " }, ...spansOf(block)] : spansOf(block),
  );

/** Text that runs on within a line of something else. @param {{text: Block[]}} props */
export const Phrase = ({ text }) => pieces(inOneLine(text));

/** @param {{block: ListBlock}} props */
function List({ block }) {
  const items = block.items.map((item, k) => (
    <li key={k}>
      {item.length === 1 && item[0].kind === "paragraph" ? (
        pieces(item[0].spans)
      ) : (
        <Prose text={item} />
      )}
    </li>
  ));
  return block.kind === "numbers" ? (
    <ol class="numbered" start={block.start}>
      {items}
    </ol>
  ) : (
    <ul>{items}</ul>
  );
}

/** The characters of code that fit in the projector's usual column. */
const MAX_SHORT_LINE = 30;

/** @param {{code: string}} props */
function Listing({ code }) {
  const lines = code.split(/(?<=\n)/);
  const hasLongLines = lines.some((line) => line.trimEnd().length > MAX_SHORT_LINE);
  return (
    <pre class={hasLongLines ? "listing long-lines" : "listing"}>
      {lines.map((line, k) => (
        <span key={k}>{line}</span>
      ))}
    </pre>
  );
}

/** @param {{text: Block[]}} props @returns {import("preact").ComponentChildren} */
export function Prose({ text }) {
  return text.map((block, k) => {
    if ("spans" in block) return <p key={k}>{pieces(block.spans)}</p>;
    if ("items" in block) return <List key={k} block={block} />;
    if (block.kind === "formula") return <Maths key={k} tex={block.text} isDisplayed />;
    return <Listing key={k} code={block.text} />;
  });
}
