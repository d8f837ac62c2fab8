import { useLayoutEffect, useRef } from "preact/hooks";

/** What the keys do in a picture. It shows, and comes into view, when the keyboard reaches that.
 * @param {{id: string, children: Children}} props */
export function KeyHints({ id, children }) {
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
