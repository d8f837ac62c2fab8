/** The left panel: input space, its tools and its legend. */

import { className, labelsOf } from "../../draw/classes.js";
import { hasClasses } from "../../draw/graph.js";
import { pictureKind } from "../../draw/input-space.js";
import { legendKeys } from "../../draw/legend.js";
import { shortened } from "../../draw/lettering.js";
import { LABELS } from "../../rules/edit-text.js";
import { addedLabel, tool } from "../../state/edits.js";
import { isAsking, isHidden, isLocked, question, scene, veiled } from "../../state/lesson.js";
import { isCurrent, progress, snapshot } from "../../state/live.js";
import { livePicture, steadyPicture } from "../../state/picture.js";
import { hovered } from "../../state/selection.js";
import { change, setting } from "../../state/settings.js";
import { canEdit, canRedo, canUndo, redo, undo } from "../../state/work.js";
import { isRedrawing, resetZoom, zoom, zoomProblem } from "../../state/zoom.js";
import { Awaited } from "../../widgets/Awaited.jsx";
import { Check, Working } from "../../widgets/fields.jsx";
import { ClassMark, IconButton } from "../../widgets/Icon.jsx";
import { LegendKey } from "../../widgets/LegendKey.jsx";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { engine, isAhead } from "../../worker/engine.js";
import { describePoint, unseenInputs } from "./describe.js";
import { editing } from "./editing.js";
import { InputPlot } from "./InputPlot.jsx";
import { zoomBy } from "./input-zoom.js";
import { Maximise } from "./Maximise.jsx";
import { KeyReadouts } from "./Readouts.jsx";
import { clearSketch, cursor, sketching } from "./sketching.js";
import { spotlightProps } from "./spotlight.js";
import { WideTools } from "./WideTools.jsx";
import { ZoomButtons, ZoomReset } from "./Zoom.jsx";

const MAX_NAME_LENGTH = 16; // ems

/** How many classes have a button among the tools. The others' are in the legend. */
const CLASSES_AMONG_TOOLS = 3;

/** The label of a class that the points could gain, if they can. @param {PointsData} points */
export const newLabel = ({ classes }) =>
  classes.length > 1 && !scene.value ? LABELS[classes.length] : undefined;

/** Picks the tool that adds points of one class. @param {{points: PointsData, label: number}} props */
function AddTool({ points, label }) {
  const isNew = label === newLabel(points);
  const text = label
    ? `Add points: ${isNew ? "new class" : className(points, label)}`
    : "Add points";
  function pick() {
    addedLabel.value = label || -1;
    tool.value = "add";
  }
  return (
    <button
      type="button"
      class="tool"
      aria-label={text}
      title={text}
      aria-pressed={tool.value === "add" && addedLabel.value === (label || -1)}
      onClick={pick}
    >
      +<ClassMark label={label} />
      {isNew && " new class"}
    </button>
  );
}

/** The other classes' tools. They show only while points are being added, to keep the first screen simple.
 * @param {{points: PointsData}} props */
function MoreAddTools({ points }) {
  if (tool.value !== "add" || !canEdit.value || points.form !== "plane" || isHidden("edits"))
    return null;
  const labels = [...labelsOf(points).slice(CLASSES_AMONG_TOOLS), newLabel(points) ?? 0];
  return labels.filter(Boolean).map((label) => (
    <li key={label}>
      <AddTool points={points} label={label} />
    </li>
  ));
}

/** @param {{points: PointsData}} props */
function Tools({ points }) {
  /** @param {string} name */
  const picks = (name) => ({ pressed: tool.value === name, onClick: () => (tool.value = name) });
  return (
    <fieldset
      aria-label="Point tools"
      disabled={!canEdit.value}
      {...spotlightProps("edits", "tools")}
    >
      <IconButton icon="move" label="Choose and move points" {...picks("move")} />
      {labelsOf(points)
        .slice(0, CLASSES_AMONG_TOOLS)
        .map((label) => (
          <AddTool key={label} points={points} label={label} />
        ))}
      {hasClasses(points) && (
        <IconButton icon="relabel" label="Relabel points" {...picks("relabel")} />
      )}
      <IconButton icon="delete" label="Delete points" {...picks("delete")} />
      <IconButton icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
      <IconButton icon="redo" label="Redo" disabled={!canRedo.value} onClick={redo} />
    </fieldset>
  );
}

/** @param {{picture: Parameters<typeof legendKeys>[0] & {points: PointsData}, children?: Children}} props */
export function Legend({ picture, children }) {
  const { points } = picture;
  return (
    <ul class="legend" aria-label="Legend">
      {labelsOf(points).map((label) => (
        <li key={label}>
          <ClassMark label={label} />
          <span class="name" title={className(points, label)}>
            {shortened(className(points, label), MAX_NAME_LENGTH, 1)}
          </span>
        </li>
      ))}
      {legendKeys(picture).map((key) => (
        <LegendKey key={key.name} {...key} />
      ))}
      {points.test_labels.length > 0 &&
        !(points.items && pictureKind(picture) === "component") &&
        !isHidden("test_points") && (
          <li {...spotlightProps("test_points")}>
            <Check
              name="test_points"
              title={`${points.items ? "Mistakes on" : "Pale"} points that training never saw`}
              checked={setting("test_points")}
              disabled={isLocked("test_points")}
              onChange={(on) => change({ test_points: on })}
            >
              {`${setting("held_out")}${points.items ? "" : " (pale)"}`}
            </Check>
          </li>
        )}
      {children}
    </ul>
  );
}

/** @param {{label: string, progress?: Progress}} props */
const ProgressBadge = (props) => (
  <div class="badge slow">
    <Working {...props} />
  </div>
);

/** What sits on the picture: a slow update's progress, or the point under the pointer. */
function Badge() {
  if (veiled.value && engine.value.state === "loading")
    return <ProgressBadge label="Loading Python" progress={engine.value.progress} />;
  if (isAhead.value) return <Awaited />;
  if (progress.value && !isCurrent.value && !veiled.value)
    return <ProgressBadge label="Training" progress={progress.value} />;
  if (isRedrawing.value) return <div class="badge slow">Redrawing the model for this view</div>;
  if (zoomProblem.value) return <div class="badge">{zoomProblem.value.text}</div>;
  const text = hovered.value.length === 1 && describePoint(snapshot.value, hovered.value[0]);
  const isWithheld = snapshot.value?.model?.convergence === "far";
  return text || isWithheld ? (
    <div class="badge">{text || "No boundary: the solver has not converged"}</div>
  ) : null;
}

/** @param {{isSketching: boolean}} props */
function LivePlot({ isSketching }) {
  const picture = livePicture.value;
  if (!picture) return null;
  return (
    <InputPlot
      label="Input space"
      handlers={veiled.value ? (isSketching ? sketching : undefined) : editing}
      zooms={!veiled.value}
      picture={isSketching ? { ...picture, probe: cursor.value } : picture}
    />
  );
}

export function InputPanel() {
  const picture = steadyPicture.value;
  const isSketching = isAsking.value && question.value?.sketch;
  const activeTool = veiled.value ? (isSketching ? "sketch" : "") : tool.value;
  return (
    <section
      id="input-space"
      aria-labelledby="input-title"
      data-tool={activeTool}
      data-veiled={veiled.value}
      data-place="edits"
      {...spotlightProps("input-space", "panel")}
    >
      <div class="heading">
        <h2 id="input-title">Input space</h2>
        {picture &&
          !veiled.value &&
          (picture.points.form !== "plane" ? (
            <WideTools points={picture.points} />
          ) : (
            !isHidden("edits") && <Tools points={picture.points} />
          ))}
        {isSketching && (
          <div class="tools">
            <span class="soft">Draw the boundary that you expect</span>
            <button type="button" disabled={!picture?.sketch?.length} onClick={clearSketch}>
              Clear
            </button>
          </div>
        )}
        {!veiled.value && (
          <div class="tools viewing">
            {picture && !picture.points.items && (
              <ZoomButtons zoomBy={(factor) => zoomBy(picture.points.box, factor)} />
            )}
            <Maximise name="input" what="the input space" />
          </div>
        )}
      </div>
      <div class="canvas">
        <LivePlot isSketching={!!isSketching} />
        {zoom.value && <ZoomReset scale={zoom.value.scale} reset={resetZoom} />}
        <Badge />
        <MessageSlot name="edits" />
      </div>
      {picture && (
        <Legend picture={picture}>
          <MoreAddTools points={picture.points} />
        </Legend>
      )}
      {picture?.points.columns && <p class="note unseen-inputs">{unseenInputs(picture.points)}</p>}
      <KeyReadouts />
    </section>
  );
}
