/** The parts of a scene that are real HTML: its table, its text box and its drawing pad. */

import { useEffect, useRef, useState } from "preact/hooks";
import { Marked } from "../lab/panels/FormulaBox.jsx";
import { clearPad, Pad } from "../lab/tabs/wide/Pad.jsx";
import { SETTINGS } from "../state/catalogue.js";
import { drawn } from "../state/figure.js";
import { highlighted } from "../state/lesson.js";
import { change, setting } from "../state/settings.js";
import { Row, Table } from "../widgets/fields.jsx";
import { ClassMark } from "../widgets/Icon.jsx";
import { isAhead } from "../worker/engine.js";
import { toneOf } from "./Prose.jsx";

/** Half of a formula is not a mistake, so it is left alone until the typing pauses. */
const PAUSE_MS = 700;

/** Text after a line break is a note under the cell's value. @param {string} text */
function cell(text) {
  const [value, note] = text.split("\n");
  return note ? (
    <>
      <strong>{value}</strong> <span>{note}</span>
    </>
  ) : (
    value
  );
}

export function FigureTable() {
  const table = drawn.value?.table;
  if (!table) return null;
  return (
    <div class="scene-table">
      <p>{table.title}</p>
      <Table label={table.title} head={table.head}>
        {table.rows.map(({ part, cells: [first, ...cells], label }) => (
          <Row
            key={first}
            data-part={part || undefined}
            data-tone={part ? toneOf(part) : undefined}
            class={part && highlighted.value === part ? "highlighted" : ""}
            head={
              <>
                {first} {label !== undefined && <ClassMark label={label} />}
              </>
            }
            cells={cells.map(cell)}
          />
        ))}
      </Table>
    </div>
  );
}

/** @param {{box: SceneTextBox}} props */
function TextBox({ box }) {
  const [draft, setDraft] = useState(/** @type {string | undefined} */ (undefined));
  const [isHelped, help] = useState(false);
  const timer = useRef(0);
  useEffect(() => () => clearTimeout(timer.current), []);
  const text = draft ?? setting(box.setting);
  const error = text === box.text ? box.error : "";

  /** @param {string} typed */
  function apply(typed) {
    clearTimeout(timer.current);
    if (typed !== setting(box.setting)) change({ [box.setting]: typed });
    setDraft(undefined);
  }

  return (
    <div class="text-box">
      <label>
        {SETTINGS[box.setting].label} =
        <input
          type="text"
          name={box.setting}
          aria-describedby="text-box-error"
          aria-invalid={!!error}
          maxLength={SETTINGS[box.setting].high}
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={text}
          onInput={({ currentTarget: { value } }) => {
            setDraft(value);
            clearTimeout(timer.current);
            timer.current = window.setTimeout(() => apply(value), PAUSE_MS);
          }}
          onKeyDown={(event) => event.key === "Enter" && apply(event.currentTarget.value)}
          onBlur={(event) => apply(event.currentTarget.value)}
        />
      </label>
      <div class="suggestions">
        <button type="button" aria-expanded={isHelped} onClick={() => help(!isHelped)}>
          Ideas
        </button>
        {isHelped &&
          box.suggestions.map((one) => (
            <button key={one} type="button" onClick={() => apply(one)}>
              <code>{one}</code>
            </button>
          ))}
      </div>
      <div id="text-box-error" class="problem" role="status">
        {error && <Marked text={text} at={box.position} />}
        {error && ` ${error}`}
      </div>
    </div>
  );
}

/** @param {{pad: ScenePad | undefined}} props */
export function FigurePad({ pad }) {
  if (!pad) return null;
  const { setting: name, example } = pad;
  return (
    <div class="scene-pad">
      <div class="pad-heading">
        <p>Draw here</p>
        <button type="button" disabled={!setting(name)} onClick={() => clearPad(name)}>
          Clear
        </button>
      </div>
      <Pad
        name={name}
        side={Math.sqrt(example.length)}
        example={example}
        disabled={isAhead.value}
      />
    </div>
  );
}

export function FigureTextBox() {
  const box = drawn.value?.text_box;
  return box ? <TextBox key={box.setting} box={box} /> : null;
}
