/** The lifted points, in 3-D or edge-on. The morph and the orbit are drawing alone. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { drawEdgeOn } from "../draw/edge-on.js";
import { drawFeatureSpace } from "../draw/feature-space.js";
import { drawHighlights, nearestMark } from "../draw/marks.js";
import { palette } from "../draw/palette.js";
import { aim, buildScene } from "../draw/scene.js";
import { sheetPainter } from "../draw/sheet.js";
import { clamp } from "../format.js";
import { lifted, playing } from "../state/morph.js";
import { isEdgeOn } from "../state/picture.js";
import { camera, HOME_VIEW, hasWebGL } from "../state/screen.js";
import { annotations, hover, lit, select } from "../state/selection.js";
import { setting } from "../state/settings.js";
import { resize, useDrawing, useSize, within } from "../widgets/canvas.js";
import { KeyHints } from "../widgets/KeyHints.jsx";
import { describeLift } from "./describe.js";
import { ARROWS } from "./handling.js";
import { useMagnifying, ZOOM_KEYS } from "./magnifying.js";

/** @param {number} across @param {number} down in degrees */
export function turnBy(across, down) {
  const { turn, tilt, scale } = camera.value;
  camera.value = { turn: (turn + across) % 360, tilt: clamp(tilt + down, -60, 89), scale };
}

/** Closer than this, the cells of the sheet would show. */
const MOST_SCALE = 4;

/** @param {number} factor */
export function approachBy(factor) {
  const scale = clamp(camera.value.scale * factor, 1, MOST_SCALE);
  camera.value = { ...camera.value, scale: scale < 1.001 ? 1 : scale };
}

export const stepBack = () => approachBy(0);

/** @param {{scene: import("../draw/scene.js").Scene, view: import("../draw/scene.js").View, size: import("../widgets/canvas.js").Size}} props */
function Sheet({ scene, view, size }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const paint = useRef(/** @type {ReturnType<typeof sheetPainter>} */ (undefined));
  const [colours, nodes] = [palette.value, scene.size];

  useLayoutEffect(() => {
    const element = /** @type {HTMLCanvasElement} */ (canvas.current);
    const giveUp = () => (hasWebGL.value = false);
    paint.current = sheetPainter(element, nodes);
    if (!paint.current) giveUp();
    element.addEventListener("webglcontextlost", giveUp);
    return () => {
      element.removeEventListener("webglcontextlost", giveUp);
      // Browsers allow only a few contexts at once, and are slow to collect old ones.
      if (paint.current)
        element.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
    };
  }, [nodes]);

  useLayoutEffect(() => {
    if (!canvas.current || !size.width) return;
    resize(canvas.current, { ...size, density: Math.min(size.density, 2) });
    paint.current?.(scene, view, colours);
  }, [scene, view, size, colours]);
  return <canvas ref={canvas} />;
}

/** @param {{points: PointsData, model: ModelData, lift: LiftData}} props */
export function FeaturePlot({ points, model, lift }) {
  const [box, size] = useSize();
  const [t, angles, colours, edgeOn] = [lifted.value, camera.value, palette.value, isEdgeOn()];
  const scene = useMemo(() => buildScene(points, model, lift), [points, model, lift]);
  const view = useMemo(
    () => aim(angles, t, size.width, size.height, size.lettering),
    [angles, t, size],
  );
  const marks = useRef(/** @type {import("../draw/marks.js").Mark[]} */ ([]));
  const press = useRef(/** @type {{at: Spot, travelled: number} | undefined} */ (undefined));
  const { names, lit: chosen = [] } = annotations.value;
  const ids = [...lit.value, ...chosen];

  const canvas = useDrawing(size, (pen) => {
    const drawn = (edgeOn ? drawEdgeOn : drawFeatureSpace)(
      pen,
      scene,
      view,
      size.lettering,
      colours,
    );
    marks.current = drawn.marks;
    drawHighlights(pen, drawn.marks, drawn.r, colours, ids, names);
  });
  useMagnifying(box, edgeOn ? undefined : approachBy);
  const described = playing.value ? setting("lift") : t;
  const description = useMemo(
    () => describeLift(points, lift, described),
    [points, lift, described],
  );

  /** @param {PointerEvent} event */
  function move(event) {
    const [at, last] = [within(event, box.current), press.current];
    if (!last) return hover(nearestMark(marks.current, ...at, 8)?.id);
    const [dx, dy] = [at[0] - last.at[0], at[1] - last.at[1]];
    press.current = { at, travelled: last.travelled + Math.hypot(dx, dy) };
    if (!edgeOn) turnBy(dx * 0.5, dy * 0.4);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    const id = nearestMark(marks.current, ...within(event, box.current), 14)?.id;
    const isTap = event.type === "pointerup" && press.current && press.current.travelled < 5;
    if (isTap && id !== undefined) select(id);
    press.current = undefined;
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    if (edgeOn || event.altKey || event.metaKey || event.ctrlKey) return;
    if (event.key === "Home") camera.value = HOME_VIEW;
    else if (event.key === "0") stepBack();
    else if (event.key in ZOOM_KEYS) approachBy(ZOOM_KEYS[event.key]);
    else if (event.key in ARROWS) turnBy(8 * ARROWS[event.key][0], 6 * ARROWS[event.key][1]);
    else return;
    event.preventDefault();
  }

  return (
    <div
      ref={box}
      class={edgeOn ? "picture" : "picture turnable zooms"}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it answers the arrow keys
      tabIndex={0}
      aria-label={`Feature space${edgeOn ? ", edge-on" : ""}: ${description}`}
      aria-describedby={edgeOn ? undefined : "turning-keys"}
      onPointerDown={(event) => {
        if (!event.isPrimary) press.current = undefined; // a pinch does not turn the view
        if (event.button || !event.isPrimary) return;
        press.current = { at: within(event, box.current), travelled: 0 };
        box.current.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => event.isPrimary && move(event)}
      onPointerUp={release}
      onPointerCancel={release}
      onPointerLeave={() => hover()}
      onKeyDown={key}
    >
      {!edgeOn && scene.size > 0 && <Sheet key="sheet" scene={scene} view={view} size={size} />}
      <canvas key="points" ref={canvas} />
      {!edgeOn && (
        <KeyHints id="turning-keys">
          Arrows turn the view, and Home resets it. + and − zoom, and 0 resets that.
        </KeyHints>
      )}
    </div>
  );
}
