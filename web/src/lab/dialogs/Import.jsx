/** Bring your own data: pick, drop or paste a table, then choose from a preview. */

import { openFiles } from "../../files/open.js";
import {
  earlierTables,
  inUse,
  isAccepted,
  openTable,
  proposal,
  putTextAside,
  restoreTable,
  standardizeTable,
  tableChoice,
  tableFile,
  typedTable,
  typeTable,
} from "../../files/table.js";
import { number, plural } from "../../format.js";
import {
  boundToData,
  DEFAULTS,
  differences,
  FIRST_CURVE,
  fitsNumbers,
  LEARNERS,
  relevant,
} from "../../state/catalogue.js";
import { scenario } from "../../state/lesson.js";
import { FREE_PLAY } from "../../state/link.js";
import { go } from "../../state/place.js";
import { form, settings } from "../../state/settings.js";
import { closeDialog, Dialog } from "../../widgets/Dialog.jsx";
import { Earlier } from "../../widgets/Earlier.jsx";
import { Check, FileButton, Labelled, Problem, Table, Working } from "../../widgets/fields.jsx";
import { Choices, Reading, TargetQuestion } from "./table-choices.jsx";

/** More letters than this would freeze a text box, so they go straight to the reader. */
const MAX_TYPED = 50_000;

/** For a table with nothing to predict, when the learner in use needs something. */
const UNSUPERVISED = "pca";

/** The learner in use, unless it cannot learn from this table. @param {Columns["target"]} target */
function learnerFor(target) {
  const learner = scenario.value ? DEFAULTS.learner : settings.value.learner;
  if (target === "none") return LEARNERS[learner].target === "none" ? learner : UNSUPERVISED;
  if (fitsNumbers(learner) === (target === "numbers")) return learner;
  return target === "numbers" ? FIRST_CURVE.learner : DEFAULTS.learner;
}

/** The user's changes to how the table in use is split, scaled and flipped. */
function ownDataSettings() {
  if (scenario.value || settings.value.dataset !== "table") return {};
  const { table, edits, dataset, ...data } = relevant(settings.value, "data");
  return differences(data, { ...DEFAULTS, ...inUse.value.startedWith });
}

/** The user's own model carries over. A hard margin does not, since real data seldom has one;
 * nor does what was fitted to other data: a class's weight, a pair, ε, and a γ for many inputs.
 * @param {Proposal | undefined} proposed @returns {Settings} */
function settingsFor(proposed) {
  const learner = learnerFor(proposed?.choice?.target);
  const suited = proposed?.settings ?? {};
  const own = scenario.value ? {} : relevant({ ...settings.value, learner }, "model");
  const model = Object.fromEntries(Object.entries(own).filter(([, value]) => value !== Infinity));
  if (model.kernel === "spectrum" && !suited.kernel) delete model.kernel;
  if (form.value !== "plane") delete model.gamma;
  delete model.class_weight;
  // Choosing again from the same table keeps all that the user set. For another, its proposal wins.
  const { standardize, ...split } = ownDataSettings();
  const data = isAccepted.value ? { ...suited, ...ownDataSettings() } : { ...split, ...suited };
  /** @type {Settings} */
  const next = {
    ...DEFAULTS,
    ...model,
    ...boundToData(DEFAULTS),
    learner,
    ...data,
    dataset: "table",
  };
  return { ...next, standardize: standardizeTable.value ?? next.standardize };
}

/** Which of many inputs are drawn. Those that the user turned to in the lab stay, unless the
 * dialog has since been given others. @param {Proposal} proposed */
function drawnInputs({ axes = [], choice }) {
  const { axes: oldAxes = [], inputs: oldInputs = [] } = isAccepted.value ? inUse.value : {};
  /** @param {"across" | "up"} key @param {number} place */
  function position(key, place) {
    const column = choice?.inputs?.[place];
    const turnedTo = column === oldInputs[place] ? oldAxes[settings.value[key] - 1] : undefined;
    const kept = settings.value.dataset === "table" ? axes.indexOf(turnedTo ?? "") : -1;
    const first = axes.findIndex((axis) => axis === column || axis.startsWith(`${column} = `));
    return 1 + ([kept, first].find((index) => index >= 0) ?? place);
  }
  return axes.length > 1 ? { across: position("across", 0), up: position("up", 1) } : {};
}

/** @param {Proposal} proposed */
function accept(proposed) {
  const next = settingsFor(proposed);
  const chosen = {
    ...relevant(next, "data", "model"),
    ...boundToData(next),
    ...drawnInputs(proposed),
  };
  const { settings: startedWith, axes, choice } = proposed;
  inUse.value = { startedWith, axes, inputs: choice?.inputs?.slice(0, 2) };
  standardizeTable.value = undefined; // from now on the sidebar's switch decides
  isAccepted.value = true;
  closeDialog();
  go(FREE_PLAY, { ...differences(chosen, DEFAULTS), table: proposed.table });
}

/** What becomes of the rows, and of any setting that accepting would change. @param {Proposal} proposed */
function outcome(proposed) {
  const { note, choice, settings: suited } = proposed;
  if (!note) return "";
  const next = settingsFor(proposed);
  const hasGamma = "gamma" in relevant(next, "model");
  return [
    note,
    hasGamma &&
      (suited?.gamma || next.gamma !== settings.value.gamma) &&
      `γ starts at ${number(next.gamma)}.`,
    suited?.kernel && "Capitals count as small letters, unless you untick End marks.",
    next.test_share === 0 &&
      (choice?.target === "none" || suited?.test_share !== 0
        ? "None is held out."
        : "With so few, none is held out."),
    next.learner !== settings.value.learner &&
      `The learner will be: ${LEARNERS[next.learner].label}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Nothing in the lab changes until the table is accepted. @param {{name: string}} props */
function Chooser({ name }) {
  const { result, error, pending, progress, last } = proposal.value;
  // While a choice is tried the same table stays in view. Another table's rows do not.
  const shown = last?.request.files[0] === tableFile.value?.data ? last?.result : undefined;
  const [preview, wanted] = [shown?.preview, tableChoice.value];
  // A tick shows at once, and the next one builds on it, although Python has not yet replied.
  const isAhead = pending && wanted.label === shown?.choice?.label;
  const now = isAhead ? { ...shown?.choice, ...wanted } : (shown?.choice ?? wanted);
  return (
    <>
      <h3>
        {name}
        {preview && `: ${plural(preview.row_count, "row")}`}
      </h3>
      <Reading proposed={shown} now={error ? tableChoice.value : now} />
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
          {preview.notes.length > 0 && (
            <ul class="soft table-notes" aria-label="What was decided">
              {preview.notes.map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          )}
          <Choices preview={preview} now={now} />
        </>
      )}
      <div class="accepting">
        {result?.candidates ? (
          <TargetQuestion candidates={result.candidates} now={now} />
        ) : (
          <Problem error={error} text={error?.text ?? result?.problem} />
        )}
        <p role="status">
          {pending ? (
            <Working progress={progress} label="Reading the table" />
          ) : (
            result && outcome(result)
          )}
        </p>
        {preview && !result?.candidates && (
          <div class="row">
            <button
              type="button"
              class="primary"
              disabled={!result?.table}
              onClick={() => result?.table && accept(result)}
            >
              Use this data
            </button>
            {!shown?.settings?.kernel && (
              <Check
                checked={settingsFor(shown).standardize}
                onChange={(on) => (standardizeTable.value = on)}
              >
                Standardise the columns
              </Check>
            )}
          </div>
        )}
      </div>
    </>
  );
}

export function Import() {
  const [text, file] = [typedTable.value, tableFile.value];

  /** Several rows are a new table, and replace the text. A cell or a row goes where the cursor is.
   * @param {ClipboardEvent & {currentTarget: HTMLTextAreaElement}} event */
  function paste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length > MAX_TYPED) {
      event.preventDefault();
      openTable(new File([pasted], "Large pasted table"));
    } else if (/[\r\n]/.test(pasted.trim())) {
      putTextAside();
      event.currentTarget.select(); // the browser then replaces it, so its own undo still works
    }
  }

  return (
    <Dialog title="Your data">
      <p class="soft">
        A row for each point: its numbers, categories, dates or string, and what to predict. CSV,
        TSV, .xlsx, ARFF or LIBSVM, up to 20 MB. It never leaves this browser.
      </p>
      <div class="row sources">
        <FileButton onFiles={(picked) => openFiles(picked)}>Choose a file</FileButton>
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
        <Earlier
          label="Your earlier tables"
          versions={earlierTables.value}
          describe={(earlier) => earlier.text.trim().replace(/\n/g, " / ")}
          onChoose={restoreTable}
        />
      </div>
      <Problem text={file?.problem && `${file.name}: ${file.problem}`} />
      {file?.data && <Chooser name={file.name} />}
    </Dialog>
  );
}
