import { useRef, useState } from "preact/hooks";

/** Text with a Copy button. Plain HTTP has no clipboard, so there it is selected for the user.
 * @param {{label: string, text: string}} props */
export function Copyable({ label, text }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [outcome, setOutcome] = useState({ text: "", says: "" });
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, says: "Copied." });
    } catch {
      setOutcome({ text, says: "Selected: now press Ctrl+C, or ⌘C." });
    }
  }
  return (
    <div class="copyable">
      <label class="field">
        <span>{label}</span>
        <input ref={field} type="text" readOnly value={text} />
      </label>
      <button type="button" aria-label={`Copy ${label}`} onClick={copy}>
        Copy
      </button>
      <span class="soft" role="status">
        {outcome.text === text && outcome.says}
      </span>
    </div>
  );
}
