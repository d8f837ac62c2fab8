/** The left panel: input space, its tools and its legend. */

import { canEdit, done, redo, tool, undo, undone } from "../state/edits.js";
import { answer, base, isHidden, isLocked, scenario, sketch, veiled } from "../state/lesson.js";
import { isCurrent, progress, snapshot, unhurried } from "../state/live.js";
import { dataKey } from "../state/place.js";
import { pinned } from "../state/screen.js";
import { hovered } from "../state/selection.js";
import { change, setting } from "../state/settings.js";
import { Check, Working } from "../widgets/fields.jsx";
import { ClassMark, IconButton } from "../widgets/Icon.jsx";
import { className, describePoint } from "./describe.js";
import { editing } from "./handling.js";
import { InputPlot } from "./InputPlot.jsx";
import { Glance } from "./Readouts.jsx";
import { cursor, sketching } from "./sketching.js";
import { spot } from "./spotlight.js";

/** @param {{points: Points}} props */
function Tools({ points }) {
  /** @param {string} name */
  const picks = (name) => ({
    pressed: tool.value === name,
    onClick: () => {
      tool.value = name;
    },
  });
  return (
    <fieldset aria-label="Point tools" disabled={!canEdit.value} {...spot("edits", "tools")}>
      <IconButton icon="move" label="Choose and move points" {...picks("move")} />
      {[-1, 1].map((label) => {
        const { pressed, onClick } = picks(label < 0 ? "add-negative" : "add-positive");
        const text = `Add points: ${className(points, label)}`;
        return (
          <button
            key={label}
            type="button"
            class="tool"
            aria-label={text}
            title={text}
            aria-pressed={pressed}
            onClick={onClick}
          >
            +<ClassMark label={label} />
          </button>
        );
      })}
      <IconButton icon="relabel" label="Relabel points" {...picks("relabel")} />
      <IconButton icon="delete" label="Delete points" {...picks("delete")} />
      <IconButton icon="undo" label="Undo" disabled={!done.value.length} onClick={undo} />
      <IconButton icon="redo" label="Redo" disabled={!undone.value.length} onClick={redo} />
    </fieldset>
  );
}

/** @param {{shape: "line" | "ring", look?: string, children: Children}} props */
function Key({ shape, look = "", children }) {
  return (
    <li>
      <svg class={`key ${look}`} viewBox="0 0 16 16" aria-hidden="true">
        {shape === "ring" ? <circle cx="8" cy="8" r="6" /> : <path d="M0 8h16" />}
      </svg>
      {children}
    </li>
  );
}

/** @param {{picture: import("../draw/input-space.js").Picture}} props */
function Legend({ picture: { points, model, pinned: other, sketch: strokes } }) {
  return (
    <ul class="legend" aria-label="Legend">
      {[-1, 1].map((label) => (
        <li key={label}>
          <ClassMark label={label} />
          <span class="name">{className(points, label)}</span>
        </li>
      ))}
      {model && (
        <>
          <Key shape="line">boundary</Key>
          {model.psd && (
            <Key shape="line" look="dashed">
              margin
            </Key>
          )}
          <Key shape="ring">support vector</Key>
          <Key shape="ring" look="dashed">
            at C
          </Key>
        </>
      )}
      {other && (
        <Key shape="line" look="accent dashed">
          pinned
        </Key>
      )}
      {!!strokes?.length && (
        <Key shape="line" look="accent">
          your sketch
        </Key>
      )}
      {points.test_labels.length > 0 && !isHidden("test_points") && (
        <li {...spot("test_points")}>
          <Check
            name="test_points"
            title="Pale points that training never saw"
            checked={setting("test_points")}
            disabled={isLocked("test_points")}
            onChange={(on) => change({ test_points: on })}
          >
            test (pale)
          </Check>
        </li>
      )}
    </ul>
  );
}

/** What sits on the picture: a slow update's progress, or the point under the pointer. */
function Badge() {
  if (progress.value && !isCurrent.value && !veiled.value) {
    return (
      <div class="badge slow">
        <Working label="Training" progress={progress.value} />
      </div>
    );
  }
  const text = hovered.value.length === 1 && describePoint(unhurried.value, hovered.value[0]);
  return text ? <div class="badge">{text}</div> : null;
}

/** The main picture as it stands, or undefined while there are no points to show. */
export function livePicture() {
  const shown = snapshot.value;
  if (!shown?.points) return undefined;
  const data = dataKey(shown.settings);
  const other =
    !veiled.value && pinned.value && dataKey(pinned.value.settings) === data
      ? pinned.value
      : undefined;
  const drawn = data === dataKey(base.value) ? answer.value?.sketch : [];
  const picture = { points: shown.points, model: shown.model, testPoints: setting("test_points") };
  return { ...picture, pinned: other?.model?.field, sketch: veiled.value ? sketch.value : drawn };
}

export function InputPanel() {
  const picture = livePicture();
  const isSketching = veiled.value && scenario.value?.prompt.sketch;
  const handling = veiled.value ? (isSketching ? sketching : undefined) : editing;
  const using = veiled.value ? (isSketching ? "sketch" : "") : tool.value;
  return (
    <section
      id="input-space"
      aria-labelledby="input-title"
      data-tool={using}
      {...spot("input-space", "panel")}
    >
      <div class="heading">
        <h2 id="input-title">Input space</h2>
        {picture && !veiled.value && !isHidden("edits") && <Tools points={picture.points} />}
        {isSketching && (
          <div class="tools">
            <span class="soft">Draw the boundary that you expect</span>
            <button
              type="button"
              disabled={!sketch.value.length}
              onClick={() => (sketch.value = [])}
            >
              Clear
            </button>
          </div>
        )}
      </div>
      <div class="canvas">
        {picture && (
          <InputPlot
            label="Input space"
            handling={handling}
            picture={isSketching ? { ...picture, probe: cursor.value } : picture}
          />
        )}
        <Badge />
      </div>
      {picture && <Legend picture={picture} />}
      <Glance />
    </section>
  );
}
