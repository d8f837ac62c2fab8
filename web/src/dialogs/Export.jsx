/** Take the result away: pictures, data, code, the whole state, and the answers. */

import { useState } from "preact/hooks";
import { openFiles } from "../files/open.js";
import { savePng, saveSvg } from "../files/pictures.js";
import { saveFile } from "../files/save.js";
import { saveState } from "../files/state-file.js";
import { answersTo, downloadAnswers } from "../lesson/Homework.jsx";
import { identify, student } from "../state/answers.js";
import { sequence } from "../state/lesson.js";
import { snapshot } from "../state/live.js";
import { route } from "../state/place.js";
import { settings } from "../state/settings.js";
import { Dialog } from "../widgets/Dialog.jsx";
import { FileButton, Problem, TextField } from "../widgets/fields.jsx";
import { ask } from "../worker/engine.js";

const TEXTS = [
  ["csv", "points.csv", "Points, α and f (CSV)"],
  ["script", "kernel_svm.py", "scikit-learn script"],
  ["notebook", "kernel_svm.ipynb", "Notebook"],
];

function Answers() {
  const [typed, setTyped] = useState(student.value);
  const answers = answersTo(sequence.value);
  if (!answers.length) return null;
  function download() {
    identify(typed);
    downloadAnswers(answers);
  }
  return (
    <>
      <h3>Your predictions</h3>
      <div class="row">
        {!route.value.homework && (
          <TextField label="Your identifier" value={typed} maxLength={100} onChange={setTyped} />
        )}
        <button type="button" disabled={!typed.trim()} onClick={download}>
          Download my answers
        </button>
      </div>
    </>
  );
}

export function Export() {
  const [problem, setProblem] = useState("");
  const { points, model } = snapshot.value ?? {};
  /** @param {string} kind @param {string} name */
  const saveText = (kind, name) =>
    ask(`export.${kind}`, { type: `export.${kind}`, settings: settings.value }).then(
      ({ text }) => saveFile(name, text),
      (error) => setProblem(error.message),
    );
  return (
    <Dialog title="Export">
      <h3>Pictures</h3>
      <div class="row">
        <button type="button" disabled={!points} onClick={() => savePng("input")}>
          Input space (PNG)
        </button>
        <button type="button" disabled={!points} onClick={saveSvg}>
          Input space (SVG)
        </button>
        <button type="button" disabled={!model} onClick={() => savePng("feature")}>
          Feature space (PNG)
        </button>
      </div>
      <h3>This model</h3>
      <div class="row">
        {TEXTS.map(([kind, name, label]) => (
          <button key={kind} type="button" disabled={!model} onClick={() => saveText(kind, name)}>
            {label}
          </button>
        ))}
      </div>
      <Problem text={problem} />
      <h3>The whole state</h3>
      <div class="row">
        <button type="button" onClick={saveState}>
          Save as a file
        </button>
        <FileButton accept=".json" onFiles={(files) => openFiles(files, "state")}>
          Open a saved state
        </FileButton>
      </div>
      <Answers />
    </Dialog>
  );
}
