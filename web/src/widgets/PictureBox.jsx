/** The element round a picture, which names it and may give it the keyboard. */

import { useId, useLayoutEffect, useRef } from "preact/hooks";

/** The direction of each arrow key on the screen. @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Such keys belong to the browser, or to the whole page. @param {KeyboardEvent} event */
export const isShortcut = (event) => event.altKey || event.ctrlKey || event.metaKey;

/** Shown, and scrolled into view, when the keyboard reaches the picture.
 * @param {{id: string, children: Children}} props */
function KeyHints({ id, children }) {
  const ref = useRef(/** @type {HTMLParagraphElement | null} */ (null));
  useLayoutEffect(() => {
    const listening = new AbortController();
    const show = () =>
      requestAnimationFrame(() => ref.current?.scrollIntoView({ block: "nearest" }));
    ref.current?.parentElement?.addEventListener("focus", show, listening);
    return () => listening.abort();
  }, []);
  return (
    <p ref={ref} id={id} class="keys">
      {children}
    </p>
  );
}

/**
 * @typedef {object} Interaction
 * @property {(event: KeyboardEvent) => boolean} onKey returns whether it used the key
 * @property {string} [hints] what the keys do
 * @typedef {Interaction & import("preact").HTMLAttributes<HTMLDivElement>} Controls with any other listeners
 */

/** Without `controls` it is a plain image.
 * @param {{label: string, class: string, id?: string, box?: import("preact").RefObject<any>,
 *   controls?: Controls, children: Children}} props */
export function PictureBox({ label, box, controls, children, ...rest }) {
  const hintsId = useId();
  const { onKey, hints, ...listeners } = controls ?? {};
  /** @type {import("preact").HTMLAttributes<HTMLDivElement>} */
  const interactive = {
    role: "application",
    tabIndex: 0,
    "aria-describedby": hints && hintsId,
    onKeyDown(event) {
      if (!isShortcut(event) && onKey?.(event)) event.preventDefault();
    },
    ...listeners,
  };
  return (
    <div ref={box} role="img" aria-label={label} {...rest} {...(controls && interactive)}>
      {children}
      {hints && <KeyHints id={hintsId}>{hints}</KeyHints>}
    </div>
  );
}
