/** Bring your own data: pick, drop or paste a table, then choose from a preview. */

import {
  openTable,
  proposal,
  standardizeTable,
  tableChoice,
  tableFile,
  typedTable,
  typeTable,
} from "../files/table.js";
import { number, plural } from "../format.js";
import { DEFAULTS, differences, relevant } from "../state/catalogue.js";
import { scenario } from "../state/lesson.js";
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

const PARTS = /** @type {const} */ ([
  ["x", "Across"],
  ["y", "Up"],
  ["label", "Label"],
]);

/** @param {Columns} choice */
const choose = (choice) => (tableChoice.value = choice);

/** @param {{preview: Preview, now: Columns}} props */
function Choices({ preview, now }) {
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
                  name || undefined,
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

/** The user's own model carries over. A hard margin does not, since real data seldom has one.
 * @param {string} table */
function accept(table) {
  const own = scenario.value ? {} : differences(relevant(settings.value, "model"), DEFAULTS);
  const model = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== Infinity));
  closeDialog();
  go(FREE_PLAY, {
    dataset: "table",
    ...model,
    ...(!standardizeTable.value && { standardize: false }),
    table,
  });
}

/** Nothing in the lab changes until the table is accepted. @param {{name: string}} props */
function Chooser({ name }) {
  const { result, error, pending, last } = proposal.value;
  // While a choice is tried the same table stays in view. Another table's rows do not.
  const shown = last?.request.files[0] === tableFile.value?.data ? last?.result : undefined;
  const preview = shown?.preview;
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
          <Choices preview={preview} now={shown.choice ?? tableChoice.value} />
        </>
      )}
      <Problem error={error} text={error?.text ?? result?.problem} />
      <p role="status">{pending ? <Working label="Reading the table" /> : result?.note}</p>
      {preview && (
        <div class="row">
          <button
            type="button"
            class="primary"
            disabled={!result?.table}
            onClick={() => result?.table && accept(result.table)}
          >
            Use this data
          </button>
          <Check checked={standardizeTable.value} onChange={(on) => (standardizeTable.value = on)}>
            Standardise both columns
          </Check>
        </div>
      )}
    </>
  );
}

export function Import() {
  const [text, file] = [typedTable.value, tableFile.value];

  /** A large paste would freeze a text box, so it goes straight to the reader. @param {ClipboardEvent} event */
  function paste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length < 50_000) return;
    event.preventDefault();
    openTable(new File([pasted], "Large pasted table"));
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
            onInput={(event) => typeTable(event.currentTarget.value)}
          />
        </Labelled>
        <button type="button" disabled={!text.trim()} onClick={() => typeTable(text)}>
          Read this text
        </button>
      </div>
      <Problem text={file?.problem && `${file.name}: ${file.problem}`} />
      {file?.data && <Chooser name={file.name} />}
    </Dialog>
  );
}
