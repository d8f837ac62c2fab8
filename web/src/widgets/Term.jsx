/** A name with its one-sentence explanation, shown on hover, focus or tap. */

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../format.js";

/** @param {{help: string, children: Children}} props */
export function Term({ help, children }) {
  const [open, setOpen] = useState(false);
  const tip = useRef(/** @type {HTMLSpanElement | null} */ (null));
  const id = useId();

  useLayoutEffect(() => {
    const element = tip.current;
    if (!open || !element?.parentElement) return;
    const anchor = element.parentElement.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = element;
    element.style.left = `${clamp(anchor.left, 4, innerWidth - width - 4)}px`;
    element.style.top = `${anchor.top > height ? anchor.top - height : anchor.bottom}px`;
    const listening = new AbortController();
    addEventListener("keydown", () => setOpen(false), listening);
    addEventListener("scroll", () => setOpen(false), listening);
    return () => listening.abort();
  }, [open]);

  return (
    <span class="term" onPointerEnter={() => setOpen(true)} onPointerLeave={() => setOpen(false)}>
      <button
        type="button"
        aria-describedby={id}
        onClick={() => setOpen(true)}
        onFocus={() => setOpen(true)}
        onBlur={() => setOpen(false)}
      >
        {children}
      </button>
      <span ref={tip} id={id} role="tooltip" hidden={!open}>
        {help}
      </span>
    </span>
  );
}
