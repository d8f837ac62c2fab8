/** The right panel: feature space, the Lift slider, and what this view leaves out. */

import { computed } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { pairTitle } from "../../draw/classes.js";
import { hasClasses } from "../../draw/graph.js";
import { percent } from "../../format.js";
import { IN_FEATURE_PANEL } from "../../rules/staging.js";
import { SETTINGS } from "../../state/catalogue.js";
import { isHidden, isLocked, spotlight, veiled } from "../../state/lesson.js";
import { snapshot } from "../../state/live.js";
import { canLower, lifted, playFrom, playing, togglePlay } from "../../state/morph.js";
import { isDrawnFlat, isEdgeOn } from "../../state/picture.js";
import { endGesture } from "../../state/place.js";
import { camera, hasWebGL } from "../../state/screen.js";
import { change, learner, offered, setting } from "../../state/settings.js";
import { isStaged } from "../../state/stage.js";
import { resetApproach } from "../../state/zoom.js";
import { Check, Select, Working } from "../../widgets/fields.jsx";
import { IconButton } from "../../widgets/Icon.jsx";
import { Slider } from "../../widgets/Slider.jsx";
import { Term } from "../../widgets/Term.jsx";
import { engine } from "../../worker/engine.js";
import { Components } from "./Components.jsx";
import { exactness } from "./describe.js";
import { FeaturePlot, turnBy, zoomFeatureSpace } from "./FeaturePlot.jsx";
import { Maximise } from "./Maximise.jsx";
import { spotlightProps } from "./spotlight.js";
import { ZoomButtons, ZoomReset } from "./Zoom.jsx";

const NO_WEBGL = "The 3-D view needs WebGL, which is not available here.";

function LiftSlider() {
  const action = lifted.value < 1 ? "Play the lift" : "Lower the points";
  return (
    <fieldset aria-label="Lift" disabled={isLocked("lift")} {...spotlightProps("lift", "lift")}>
      <IconButton
        icon={playing.value ? "pause" : "play"}
        class="tool primary"
        label={playing.value ? "Pause the lift" : action}
        onClick={togglePlay}
      />
      <Term help={SETTINGS.lift.help}>Lift</Term>
      <span aria-hidden="true">0</span>
      <Slider
        name="lift"
        aria-label="Lift"
        aria-valuetext={percent(setting("lift"))}
        min={0}
        max={1}
        step={0.01}
        value={lifted.value}
        onSlide={(lift) => change({ lift }, { ongoing: true })}
        onRelease={endGesture}
      />
      <span aria-hidden="true">1</span>
    </fieldset>
  );
}

/** Axes must be at right angles, so those that clash with the others are not offered. @param {{lift: LiftData}} props */
function AxisChoice({ lift: { keys, options } }) {
  /** @param {number} axis @param {string} key */
  const choose = (axis, key) =>
    change({
      axes: keys.map((old, k) => (k === axis ? key : old === key ? keys[axis] : old)).join(),
    });
  return (
    <fieldset
      aria-label="Named axes"
      disabled={isLocked("axes")}
      {...spotlightProps("axes", "axes")}
    >
      {keys.map((key, axis) => {
        const others = keys.filter((other) => other !== key);
        const open = options.filter(
          (o) => keys.includes(o.key) || !others.some((k) => o.clashes.includes(k)),
        );
        const label = ["First axis", "Second axis", "Vertical axis"][axis];
        return (
          <Select
            key={label}
            bare
            label={label}
            value={key}
            options={open.map((o) => [o.key, o.label])}
            onChange={(next) => choose(axis, next)}
          />
        );
      })}
    </fieldset>
  );
}

/** Unlifted, the edge-on view is only the input space again. @param {boolean} edge */
function lookEdgeOn(edge) {
  const from = lifted.value;
  const lifts = edge && !from && !isLocked("lift") && !isHidden("lift");
  change(lifts ? { edge, lift: 1 } : { edge });
  if (lifts) playFrom(from);
}

const TurnButtons = () => (
  <fieldset class="turning" aria-label="Turn the view">
    <IconButton icon="left" label="Turn left" onClick={() => turnBy(-15, 0)} />
    <IconButton icon="right" label="Turn right" onClick={() => turnBy(15, 0)} />
    <IconButton icon="up" label="Look from higher" onClick={() => turnBy(0, 8)} />
    <IconButton icon="down" label="Look from lower" onClick={() => turnBy(0, -8)} />
  </fieldset>
);

/** Only a kernel with at most two features that vary leaves an axis for y. */
function OfferDegreeTwo() {
  const plane = { kernel: "poly", degree: 2, lift: 1 };
  function press() {
    change(plane);
    playFrom(0);
    focusWithin();
  }
  return (
    <>
      <p>This kernel has too many features to draw. With degree 2 the curve lifts to a plane.</p>
      <button type="button" disabled={Object.keys(plane).some(isLocked)} onClick={press}>
        Try degree 2
      </button>
    </>
  );
}

/** Keeps the focus in this panel when the button that was pressed is removed. */
function focusWithin() {
  requestAnimationFrame(() => {
    const first = document.querySelector("#feature-space :is(.picture, select, button)");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  });
}

function Placeholder() {
  const { state, progress } = engine.value;
  const { problem, points, model } = snapshot.value ?? {};
  const isDrawing = points?.ids.length === 0;
  return (
    <div class="placeholder">
      {isDrawing ? (
        <p>
          There are no points. Click in the input space to add some
          {hasClasses(points) ? " of each class: the two + buttons choose which." : "."}
        </p>
      ) : (
        problem && <p class="problem">{problem.text}</p>
      )}
      {model && (model.convergence === "far" || !canLower.value) && (
        <p>{model.notices.map(({ text }) => text).join(" ")}</p>
      )}
      {model && learner.value.picture === "curve" && canLower.value && <OfferDegreeTwo />}
      {state === "loading" && <Working label="Loading Python" progress={progress} />}
    </div>
  );
}

const scale = computed(() => camera.value.scale);
const isLifted = computed(() => lifted.value === 1);

/** @param {{lift: LiftData, points: PointsData}} props */
const Exactness = ({ lift, points }) => (
  <p class="note">
    {points.pair && <strong>{pairTitle(points)}. </strong>}
    <strong>{exactness(lift, isLifted.value)}</strong> {lift.note}
  </p>
);

/**
 * For the linear kernel the picture would repeat the input space, so the panel folds until something
 * asks for it. It then stays open, or the Lift slider would vanish as it is slid to 0.
 * @returns {[boolean, () => void]} whether it is folded, and how to open it
 */
function useFolding() {
  const [isOpen, [, redraw]] = [useRef(false), useState({})];
  const isAskedFor =
    setting("lift") > 0 ||
    setting("edge") ||
    setting("view") !== "auto" ||
    IN_FEATURE_PANEL.includes(spotlight.value);
  const repeats = setting("kernel") === "linear" && canLower.value;
  isOpen.current = repeats && (isOpen.current || isAskedFor);
  function open() {
    isOpen.current = true;
    redraw({});
  }
  return [repeats && !isOpen.current && !isStaged.value, open];
}

/** @param {{open: () => void}} props */
function Folded({ open }) {
  function press() {
    open();
    focusWithin();
  }
  return (
    <div class="placeholder">
      <p>For the linear kernel it is the input space itself: nothing is lifted.</p>
      <button type="button" onClick={press}>
        Show it anyway
      </button>
    </div>
  );
}

/** Until the student has predicted, it would give the answer away, so the input space takes its place. */
export const FeaturePanel = () => (veiled.value ? null : <Panel />);

function Panel() {
  const [repeats, open] = useFolding();
  const { points, model, lift } = snapshot.value ?? {};
  const { picture } = learner.value;
  const isFolded = repeats || (picture === "curve" && !!model && !lift && !isStaged.value);
  const name = picture === "component" ? "Component space" : "Feature space";
  const views = offered("view");
  if (lift && setting("view") === "auto") views.auto = `${views[lift.view]} (auto)`;
  return (
    <section
      id="feature-space"
      aria-labelledby="feature-title"
      {...spotlightProps("feature-space", isFolded ? "panel folded" : "panel")}
    >
      <div class="heading">
        <h2 id="feature-title">{name}</h2>
        <div class="tools">
          {!isHidden("view") && picture === "boundary" && canLower.value && (
            <span title={SETTINGS.view.help} {...spotlightProps("view")}>
              <Select
                bare
                name="view"
                label="View"
                value={setting("view")}
                options={views}
                disabled={isLocked("view")}
                onChange={(view) => change({ view })}
              />
            </span>
          )}
          {!isHidden("edge") && picture === "boundary" && !lift?.flat.length && (
            <span {...spotlightProps("edge")}>
              <Check
                name="edge"
                title={hasWebGL.value ? SETTINGS.edge.help : NO_WEBGL}
                checked={isEdgeOn()}
                disabled={isLocked("edge") || !hasWebGL.value}
                onChange={lookEdgeOn}
              >
                Edge-on
              </Check>
            </span>
          )}
        </div>
        {lift && <ZoomButtons zoomBy={(factor) => zoomFeatureSpace(lift, factor)} />}
        <Maximise name="feature" what={`the ${name.toLowerCase()}`} />
      </div>
      <div class="canvas">
        {isFolded && lift ? (
          <Folded open={open} />
        ) : points && model && lift ? (
          <FeaturePlot points={points} model={model} lift={lift} />
        ) : (
          <Placeholder />
        )}
        {lift && !isDrawnFlat(lift) && <TurnButtons />}
        {lift && scale.value > 1 && <ZoomReset scale={scale.value} reset={resetApproach} />}
      </div>
      <div class="lifting">
        {picture === "component"
          ? lift && !isHidden("component") && <Components components={lift.components} />
          : canLower.value && !isHidden("lift") && <LiftSlider />}
        {lift && lift.options.length > 2 && !lift.flat.length && !isHidden("axes") && (
          <AxisChoice lift={lift} />
        )}
      </div>
      {lift && points && <Exactness lift={lift} points={points} />}
    </section>
  );
}
