/** Take the result away: pictures, data, code, the whole state, and the answers. */

import { useState } from "preact/hooks";
import { saveFigurePng, saveFigureSvg } from "../../files/figure-picture.jsx";
import { openFiles } from "../../files/open.js";
import { saveCurve, savePng, savePredictions, saveSvg } from "../../files/pictures.js";
import { saveFile } from "../../files/save.js";
import { saveState } from "../../files/state-file.js";
import { downloadAnswers } from "../../homework/Homework.jsx";
import { identify, student } from "../../state/answers.js";
import { SETTINGS } from "../../state/catalogue.js";
import { hasPredictions, roc } from "../../state/evaluation.js";
import { drawn, figureName, figurePending } from "../../state/figure.js";
import { predictions } from "../../state/lesson.js";
import { isCurrent, snapshot } from "../../state/live.js";
import { route } from "../../state/place.js";
import { hasViews, learner, offered, settings } from "../../state/settings.js";
import { Dialog } from "../../widgets/Dialog.jsx";
import { FileButton, Problem, TextField, Working } from "../../widgets/fields.jsx";
import { query } from "../../worker/query.js";

/** The file that each request writes. A star stands for the learner. */
const FILE_NAMES = {
  "export.csv": "points.csv",
  "export.script": "kernel_*.py",
  "export.notebook": "kernel_*.ipynb",
};

/** @param {{label: string, isReady: unknown, save: () => void}} props */
const Save = ({ label, isReady, save }) => (
  <button type="button" disabled={!isReady} onClick={save}>
    {label}
  </button>
);

function Answers() {
  const [typed, setTyped] = useState(student.value);
  if (!predictions.value.length) return null;
  function download() {
    identify(typed);
    downloadAnswers();
  }
  return (
    <>
      <h3>Your predictions</h3>
      <div class="row">
        {!route.value.homework && (
          <TextField label="Your identifier" value={typed} maxLength={100} onChange={setTyped} />
        )}
        <Save label="Download my answers" isReady={typed.trim()} save={download} />
      </div>
    </>
  );
}

function FigureExports() {
  const isReady = drawn.value && !figurePending.value;
  return (
    <>
      <h3>This figure, for a slide</h3>
      <div class="row">
        <Save label="Figure (PNG)" isReady={isReady} save={saveFigurePng} />
        <Save label="Figure (SVG)" isReady={isReady} save={saveFigureSvg} />
      </div>
    </>
  );
}

function LabExports() {
  const [problem, setProblem] = useState(/** @type {Failure | undefined} */ (undefined));
  const [writing, setWriting] = useState(0);
  // Until the model is there, the panels still show the one before it.
  const { points, model, lift } = (isCurrent.value && snapshot.value) || {};

  /** @param {keyof typeof FILE_NAMES} kind */
  async function saveText(kind) {
    const asked = Object.fromEntries(
      Object.entries(settings.value).filter(([key]) => SETTINGS[key].stage !== "figure"),
    );
    setWriting((count) => count + 1);
    const { result, error } = await query(kind, () => ({ settings: asked })).settled();
    setWriting((count) => count - 1);
    setProblem(error);
    if (result) saveFile(FILE_NAMES[kind].replace("*", asked.learner), result);
  }

  const space = learner.value.picture === "component" ? "Component" : "Feature";
  const hasCurves = settings.value.tab === "roc" && "roc" in offered("tab");
  const hasRoc = hasCurves && model && roc.value.result;
  const library = settings.value.learner === "svm" ? "scikit-learn" : "Python";
  return (
    <>
      <h3>Pictures</h3>
      <div class="row">
        <Save label="Input space (PNG)" isReady={points} save={() => savePng("input")} />
        <Save label="Input space (SVG)" isReady={points} save={saveSvg} />
        {hasViews.value && (
          <Save label={`${space} space (PNG)`} isReady={lift} save={() => savePng("feature")} />
        )}
        {hasPredictions.value && (
          <Save label="Predicted against actual (PNG)" isReady={model} save={savePredictions} />
        )}
        {hasCurves && (
          <Save label="ROC curve (PNG)" isReady={hasRoc} save={() => saveCurve("roc")} />
        )}
        {hasCurves && (
          <Save
            label="Precision and recall (PNG)"
            isReady={hasRoc}
            save={() => saveCurve("precision")}
          />
        )}
      </div>
      <h3>This model</h3>
      <div class="row">
        <Save label="Points, α and f (CSV)" isReady={model} save={() => saveText("export.csv")} />
        <Save label={`${library} script`} isReady={model} save={() => saveText("export.script")} />
        <Save label="Notebook" isReady={model} save={() => saveText("export.notebook")} />
      </div>
      <Problem error={problem} />
      <p role="status">
        {!isCurrent.value && <Working label="Waiting for the model" />}
        {writing > 0 && <Working label="Writing the file" />}
      </p>
    </>
  );
}

export function Export() {
  return (
    <Dialog title="Export">
      {figureName.value ? <FigureExports /> : <LabExports />}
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
