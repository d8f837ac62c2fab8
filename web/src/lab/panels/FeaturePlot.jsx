/** The lifted points, in 3-D or flat. The morph and the orbit are drawing alone. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawFeatureSpace } from "../../draw/feature-space.js";
import { drawFlat } from "../../draw/flat.js";
import { hasClasses } from "../../draw/graph.js";
import { drawGraphLift } from "../../draw/graph-lift.js";
import { aim, HOME_VIEW, liftGeometry, turned } from "../../draw/lift-geometry.js";
import { drawHighlights, nearestMark } from "../../draw/marks.js";
import { palette } from "../../draw/palette.js";
import { approached } from "../../rules/zooming.js";
import { lifted, playing } from "../../state/morph.js";
import { isDrawnFlat } from "../../state/picture.js";
import { camera, hasWebGL } from "../../state/screen.js";
import { hover, select } from "../../state/selection.js";
import { setting } from "../../state/settings.js";
import { resetApproach } from "../../state/zoom.js";
import { useDrawing, useSize, within } from "../../widgets/canvas.js";
import { ARROWS, PictureBox } from "../../widgets/PictureBox.jsx";
import { Sheet } from "../../widgets/Sheet.jsx";
import { describeLift } from "./describe.js";
import { highlights } from "./highlights.js";
import { useZoomGestures, ZOOM_KEYS } from "./zoom-gestures.js";

/** @param {number} across @param {number} down in degrees */
export function turnBy(across, down) {
  camera.value = turned(camera.value, across, down);
}

/** @param {import("../../draw/lift-geometry.js").LiftGeometry} geometry @param {boolean} isFlat */
export const painterOf = ({ points }, isFlat) =>
  hasClasses(points) ? (isFlat ? drawFlat : drawFeatureSpace) : drawGraphLift;

const dropWebGL = () => (hasWebGL.value = false);

/** In 3-D, any closer would show the cells of the sheet. */
const MAX_SCALE = { solid: 4, flat: 32 };
/** The middle button's bit in a pointer's `buttons`. */
const MIDDLE = 4;

/** @param {LiftData} lift @param {number} factor
 * @param {number[]} from @param {number[]} to from the middle, in widths and heights of the picture */
export function zoomFeatureSpace(lift, factor, from = [0, 0], to = [0, 0]) {
  const maxScale = MAX_SCALE[isDrawnFlat(lift) ? "flat" : "solid"];
  camera.value = { ...camera.value, ...approached(camera.value, maxScale, factor, from, to) };
}

/** @param {{points: PointsData, model: ModelData, lift: LiftData}} props */
export function FeaturePlot({ points, model, lift }) {
  const [box, size] = useSize();
  const [t, angles, colours] = [lifted.value, camera.value, palette.value];
  const isFlat = isDrawnFlat(lift);
  const geometry = useMemo(() => liftGeometry(points, model, lift), [points, model, lift]);
  const view = useMemo(
    () => aim(angles, t, size.width, size.height, size.lettering),
    [angles, t, size],
  );
  const marks = useRef(/** @type {import("../../draw/marks.js").Mark[]} */ ([]));
  const press = useRef(/** @type {{at: Point, travelled: number} | undefined} */ (undefined));
  const highlighted = highlights.value;

  const canvas = useDrawing(size, (pen) => {
    const drawn = painterOf(geometry, isFlat)(pen, geometry, view, size.lettering, colours);
    marks.current = drawn.marks;
    drawHighlights(pen, drawn.marks, drawn.r, colours, highlighted);
  });
  /** @param {number} factor @param {Point} from @param {Point} to in pixels */
  function onZoom(factor, from, to) {
    const [start, end] = [from, to].map(([x, y]) => [x / size.width - 0.5, y / size.height - 0.5]);
    zoomFeatureSpace(lift, factor, start, end);
  }
  useZoomGestures(box, onZoom);
  // What was in the middle of one kind of view is somewhere else in the other.
  useLayoutEffect(() => resetApproach, [isFlat]);
  const described = playing.value ? setting("lift") : t;
  const description = useMemo(
    () => describeLift(geometry.points, lift, described),
    [geometry, described],
  );

  /** @param {PointerEvent} event */
  function move(event) {
    const [at, last] = [within(event, box.current), press.current];
    if (!last) return hover(nearestMark(marks.current, ...at, 8)?.id);
    const [dx, dy] = [at[0] - last.at[0], at[1] - last.at[1]];
    press.current = { at, travelled: last.travelled + Math.hypot(dx, dy) };
    // A finger that moves up or down is scrolling, so it takes two to pan in every direction.
    if (isFlat || event.shiftKey || event.buttons & MIDDLE) onZoom(1, last.at, at);
    else turnBy(dx * 0.5, dy * 0.4);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    const id = nearestMark(marks.current, ...within(event, box.current), 14)?.id;
    const isTap = event.type === "pointerup" && press.current && press.current.travelled < 5;
    if (isTap && id !== undefined) select(id);
    press.current = undefined;
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, shiftKey }) {
    const [arrow, pans] = [ARROWS[key], isFlat || shiftKey];
    if (key === "Home") camera.value = HOME_VIEW;
    else if (key === "0") resetApproach();
    else if (key in ZOOM_KEYS) zoomFeatureSpace(lift, ZOOM_KEYS[key]);
    else if (!arrow || (pans && angles.scale === 1)) return false;
    else if (pans) zoomFeatureSpace(lift, 1, [arrow[0] / 8, arrow[1] / 8]);
    else turnBy(8 * arrow[0], 6 * arrow[1]);
    return true;
  }

  /** @type {import("../../widgets/PictureBox.jsx").Controls} */
  const controls = {
    hints: isFlat
      ? "+ and − zoom, arrows then pan, and 0 resets."
      : "Arrows turn the view, and Home resets it. + and − zoom, Shift with an arrow or a drag then pans, and 0 resets that.",
    onKey,
    onPointerDown(event) {
      if (!event.isPrimary) press.current = undefined; // a pinch does not turn the view
      if (event.button > 1 || !event.isPrimary) return;
      if (event.button) event.preventDefault(); // or the middle button would scroll the page
      press.current = { at: within(event, box.current), travelled: 0 };
      box.current.setPointerCapture(event.pointerId);
    },
    onPointerMove: (event) => event.isPrimary && move(event),
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave: () => hover(),
  };
  return (
    <PictureBox
      box={box}
      class={isFlat && angles.scale === 1 ? "picture zooms" : "picture turnable zooms"}
      label={`${lift.components.length ? "Component" : "Feature"} space${isFlat && !lift.flat.length ? ", edge-on" : ""}: ${description}`}
      controls={controls}
    >
      {!isFlat && geometry.size > 0 && (
        <Sheet key="sheet" geometry={geometry} view={view} size={size} onLost={dropWebGL} />
      )}
      <canvas key="points" ref={canvas} />
    </PictureBox>
  );
}
