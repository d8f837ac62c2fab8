/** The class report, which Python writes. It fills the window, so that no student's name is behind it. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { saveFile } from "../files/save.js";
import { useModal } from "../widgets/Dialog.jsx";
import { Problem, Working } from "../widgets/fields.jsx";
import { IconButton } from "../widgets/Icon.jsx";
import { MessageSlot } from "../widgets/Messages.jsx";

/** A shadow root keeps the report's styles and the lab's apart. @param {{report: ClassReport}} props */
function Contents({ report: { body, styles } }) {
  const host = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (!host.current) return;
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    root.innerHTML = body; // homework/markup.py has escaped every text in it
  }, [body, styles]);
  return <div ref={host} />;
}

/** @param {{outcome: import("../worker/query.js").Outcome<"marks.report">, onClose: () => void}} props */
export function ClassReportDialog({ outcome: { result, error, pending, progress }, onClose }) {
  return (
    <dialog
      ref={useModal()}
      class="class-report"
      aria-label="Class report"
      data-place="report"
      onCancel={onClose}
    >
      <div class="row">
        <span role="status">
          {pending && <Working label="Writing the report" progress={progress} />}
        </span>
        <button
          type="button"
          disabled={!result}
          onClick={() => result && saveFile("class-report.html", result.file)}
        >
          Download the report
        </button>
        <IconButton icon="close" label="Close the report" onClick={onClose} />
      </div>
      <MessageSlot name="report" />
      <Problem error={error} />
      {result && <Contents report={result} />}
    </dialog>
  );
}
