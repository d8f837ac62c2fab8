/** Bring your own data: pick, drop or paste a table, then choose from a preview. */

import { useLayoutEffect, useState } from "preact/hooks";
import { openTable, tableFile } from "../files/open.js";
import { number, plural } from "../format.js";
import { DEFAULTS, differences, relevant } from "../state/catalogue.js";
import { FREE_PLAY } from "../state/link.js";
import { go } from "../state/place.js";
import { settings } from "../state/settings.js";
import { closeDialog, Dialog } from "../widgets/Dialog.jsx";
import {
  Check,
  FileButton,
  Labelled,
  Problem,
  Select,
  Table,
  Working,
} from "../widgets/fields.jsx";
import { useTask } from "../widgets/task.js";

/**
 * @typedef {{x?: string, y?: string, label?: string, classes?: (string | null | undefined)[]}} Choice
 * @typedef {{columns: {name: string, numeric: boolean}[], rows: string[][], row_count: number,
 *   classes: {name: string, count: number}[], notes: string[], choice?: Choice, note?: string,
 *   table?: string, problem?: string}} Preview
 */

const PARTS = /** @type {const} */ ([
  ["x", "Across"],
  ["y", "Up"],
  ["label", "Label"],
]);

/** @param {{preview: Preview, wanted: Choice, choose: (choice: Choice) => void}} props */
function Choices({ preview, wanted, choose }) {
  const now = preview.choice ?? wanted;
  const columns = preview.columns.map(({ name }) => [name, name]);
  const classes = preview.classes.map(({ name, count }) => [name, `${name} (${number(count)})`]);
  const [negative, positive] = now.classes ?? [];

  /** A column that is in use swaps places. @param {"x" | "y" | "label"} part @param {string} name */
  function chooseColumn(part, name) {
    const next = { ...now };
    for (const [other] of PARTS) if (now[other] === name) next[other] = now[part];
    next[part] = name || undefined;
    choose(next.label === now.label ? next : { ...next, classes: undefined });
  }

  return (
    <div class="row">
      {PARTS.map(([part, label]) => (
        <Select
          key={part}
          label={label}
          value={now[part] ?? ""}
          options={now[part] ? columns : [["", "Choose…"], ...columns]}
          onChange={(name) => chooseColumn(part, name)}
        />
      ))}
      {positive && (
        <>
          <Select
            label="Blue circles"
            value={negative ?? ""}
            options={[...classes, ["", "All the rest"]]}
            onChange={(name) =>
              choose({
                ...now,
                classes: [
                  name || null,
                  name === positive
                    ? (negative ?? classes.find(([other]) => other !== name)?.[0])
                    : positive,
                ],
              })
            }
          />
          <Select
            label="Orange triangles"
            value={positive}
            options={classes}
            onChange={(name) =>
              choose({ ...now, classes: [name === negative ? positive : negative, name] })
            }
          />
        </>
      )}
    </div>
  );
}

/** Nothing in the lab changes until the table is accepted. @param {{name: string, data: Uint8Array}} props */
function Chooser({ name, data }) {
  const [wanted, choose] = useState(/** @type {Choice} */ ({}));
  const [standardize, setStandardize] = useState(true);
  const { result, error, busy, run, stop } = useTask("table");
  useLayoutEffect(() => {
    stop(true);
    choose({});
  }, [data]);
  useLayoutEffect(() => run({ type: "table", choice: wanted }, [data]), [wanted]);
  /** @type {Preview | undefined} */
  const preview = result;

  function accept() {
    const model = differences(relevant(settings.value, "model"), DEFAULTS);
    go(FREE_PLAY, {
      dataset: "table",
      ...model,
      ...(!standardize && { standardize }),
      table: preview?.table,
    });
    closeDialog();
  }

  return (
    <>
      <h3>
        {name}
        {preview && `: ${plural(preview.row_count, "row")}`}
      </h3>
      {preview && (
        <>
          <Table label="The first rows" head={preview.columns.map((column) => column.name)}>
            {preview.rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </Table>
          {preview.notes.length > 0 && <p class="soft">{preview.notes.join(" ")}</p>}
          <Choices preview={preview} wanted={wanted} choose={choose} />
        </>
      )}
      <Problem text={error ?? preview?.problem} />
      <p role="status">{busy ? <Working label="Reading the table" /> : preview?.note}</p>
      {preview && (
        <div class="row">
          <button type="button" class="primary" disabled={busy || !preview.table} onClick={accept}>
            Use this data
          </button>
          <Check checked={standardize} onChange={setStandardize}>
            Standardise both columns
          </Check>
        </div>
      )}
    </>
  );
}

export function Import() {
  const [text, setText] = useState("");
  const file = tableFile.value;
  /** @param {string} pasted */
  const read = (pasted) => openTable(new File([pasted], "Pasted table"));

  /** A large paste would freeze a text box, so it goes straight to the reader. @param {ClipboardEvent} event */
  function paste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (text || !pasted.trim().includes("\n")) return;
    if (pasted.length > 50_000) event.preventDefault();
    read(pasted);
  }

  return (
    <Dialog title="Your data">
      <p class="soft">
        A row for each point, with two columns of numbers and one of labels: CSV, TSV, spaces or
        LIBSVM, up to 20 MB. It never leaves this browser.
      </p>
      <div class="row sources">
        <FileButton onFiles={([picked]) => picked && openTable(picked)}>Choose a file</FileButton>
        <Labelled label="or drop one anywhere, or paste cells here">
          <textarea
            rows={2}
            value={text}
            spellcheck={false}
            onPaste={paste}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </Labelled>
        <button type="button" disabled={!text.trim()} onClick={() => read(text)}>
          Read this text
        </button>
      </div>
      <Problem text={file?.problem && `${file.name}: ${file.problem}`} />
      {file?.data && <Chooser name={file.name} data={file.data} />}
    </Dialog>
  );
}
