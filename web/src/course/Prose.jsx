/** A chapter's text. Its terms share a colour with a part of the figure, and light it up. */

import { effect, signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FIGURES } from "../state/catalogue.js";
import { lit, scene } from "../state/lesson.js";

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
function light({ type, target }) {
  const term = target instanceof Element ? target.closest("[data-part]") : null;
  if (term) lit.value = type.endsWith("out") ? "" : (term.getAttribute("data-part") ?? "");
}

/** For whatever holds terms or parts. A finger cannot hover, so a tap lights them too. */
export const LIGHTING = {
  onPointerOver: light,
  onPointerOut: light,
  onFocusIn: light,
  onFocusOut: light,
  onClick: light,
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
    if (isDisplayed && box.parentElement) observer.observe(box.parentElement);
    const stop = effect(() => {
      for (const term of terms) {
        const part = term.getAttribute("data-part") ?? "";
        term.setAttribute("data-tone", toneOf(part));
        term.classList.toggle("lit", lit.value === part);
      }
    });
    return () => {
      stop();
      observer.disconnect();
    };
  }, [tex, module]);
  return <span ref={ref} class={isDisplayed ? "displayed" : "maths"} />;
}

/** A formula that is wider than its column is set smaller, and not cut off. @param {HTMLElement} box */
function fit(box) {
  requestAnimationFrame(() => {
    box.style.fontSize = "";
    const excess = (box.firstElementChild?.scrollWidth ?? 0) / box.clientWidth;
    if (excess > 1) box.style.fontSize = `${Math.floor(98 / excess)}%`;
  });
}

/** @param {{span: Span}} props */
function Piece({ span: { kind, text, part } }) {
  if (kind === "maths") return <Maths tex={text} isDisplayed={false} />;
  if (kind === "strong") return <strong>{text}</strong>;
  if (kind === "words") return text;
  return (
    <span
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the focus lights its part, as a pointer does
      tabIndex={0}
      data-part={part}
      data-tone={toneOf(part)}
      class={lit.value === part ? "lit" : ""}
    >
      {text}
    </span>
  );
}

/** Text that runs on within a line of something else. @param {{text: Block[]}} props */
export const Phrase = ({ text }) =>
  text.flatMap(({ spans }) => spans).map((span, k) => <Piece key={k} span={span} />);

/** @param {{text: Block[]}} props */
export function Prose({ text }) {
  return text.map((block, k) => {
    if (block.kind === "formula") return <Maths key={k} tex={block.spans[0].text} isDisplayed />;
    if (block.kind === "paragraph")
      return (
        <p key={k}>
          <Phrase text={[block]} />
        </p>
      );
    if (text[k - 1]?.kind === "item") return null;
    const end = text.findIndex(({ kind }, at) => at > k && kind !== "item");
    return (
      <ul key={k}>
        {text.slice(k, end < 0 ? undefined : end).map((item, at) => (
          <li key={at}>
            <Phrase text={[item]} />
          </li>
        ))}
      </ul>
    );
  });
}
