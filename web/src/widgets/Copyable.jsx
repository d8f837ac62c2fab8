import { useRef, useState } from "preact/hooks";
import { Labelled } from "./fields.jsx";

/** Text with a Copy button. Plain HTTP has no clipboard, so there it is selected for the user.
 * @param {{label: string, text: string, rows?: number}} props */
export function Copyable({ label, text, rows }) {
  const field = useRef(/** @type {any} */ (null));
  const [outcome, setOutcome] = useState({ text: "", status: "" });
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, status: "Copied." });
    } catch {
      setOutcome({ text, status: "Selected: now press Ctrl+C, or ⌘C." });
    }
  }
  return (
    <div class="copyable">
      <Labelled label={label}>
        {rows ? (
          <textarea ref={field} rows={rows} readOnly value={text} />
        ) : (
          <input ref={field} type="text" readOnly value={text} />
        )}
      </Labelled>
      <button type="button" aria-label={`Copy ${label}`} onClick={copy}>
        Copy
      </button>
      <span class="soft" role="status">
        {outcome.text === text && outcome.status}
      </span>
    </div>
  );
}
