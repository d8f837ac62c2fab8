/** Feature space, with the Lift slider. Lifting and turning are drawing alone, and need no Python. */

import { useMemo, useRef, useState } from "preact/hooks";
import { drawFeatureSpace } from "../draw/feature-space.js";
import { drawFlat } from "../draw/flat.js";
import { aim, HOME_VIEW, liftGeometry, turned } from "../draw/lift-geometry.js";
import { drawHighlights } from "../draw/marks.js";
import { palette } from "../draw/palette.js";
import { useDrawing, useSize, within } from "../widgets/canvas.js";
import { ARROWS } from "../widgets/PictureBox.jsx";
import { Sheet } from "../widgets/Sheet.jsx";
import { Slider } from "../widgets/Slider.jsx";
import { Select } from "./controls.jsx";

/** @param {import("./Widget.jsx").Connected & {feature: import("./types.js").Feature}} props */
export function FeaturePanel({ connection, feature }) {
  const { lift, floor, roles, views } = feature;
  const [{ model }, colours] = [connection.whole.value, palette.value];
  const [box, size] = useSize();
  const [t, setT] = useState(1);
  const [camera, setCamera] = useState(HOME_VIEW);
  // A browser allows only so many WebGL canvases. Without one, only the sheet's tint is missing.
  const [hasWebGL, setHasWebGL] = useState(true);
  const last = useRef(/** @type {Point | undefined} */ (undefined));
  const isFlat = lift.flat.length > 0;

  const geometry = useMemo(() => {
    const whole = /** @type {ModelData} */ ({ ...model, roles, alpha: roles, f: roles });
    return liftGeometry(floor, whole, lift);
  }, [feature, model]);
  const view = useMemo(
    () => aim(camera, t, size.width, size.height, size.lettering),
    [camera, t, size],
  );
  const row = connection.votes.value?.row;
  const canvas = useDrawing(
    size,
    (pen) => {
      const { marks, r } = (isFlat ? drawFlat : drawFeatureSpace)(
        pen,
        geometry,
        view,
        size.lettering,
        colours,
      );
      drawHighlights(pen, marks, r, colours, { highlighted: row === undefined ? [] : [row] });
    },
    [geometry, view, colours, row],
  );

  /** @param {PointerEvent} event */
  function drag(event) {
    const [from, to] = [last.current, within(event, box.current)];
    if (!from) return;
    last.current = to;
    setCamera((now) => turned(now, 0.5 * (to[0] - from[0]), 0.4 * (to[1] - from[1])));
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== "Home") return;
    setCamera(arrow ? turned(camera, 8 * arrow[0], 6 * arrow[1]) : HOME_VIEW);
    event.preventDefault();
  }

  return (
    <div class="panel">
      <div class="heading">
        <b>Feature space</b>
        {Object.keys(views).length > 1 && (
          <Select
            label="View"
            choices={views}
            value={connection.asked.value.lift_view ?? lift.view}
            onChange={(name) => connection.change({ lift_view: name })}
          />
        )}
      </div>
      <div
        ref={box}
        class={isFlat ? "picture" : "picture graspable"}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it answers the arrow keys
        tabIndex={0}
        aria-label={`Feature space. ${lift.note}${isFlat ? "" : " Arrows turn the view, and Home resets it."}`}
        onPointerDown={(event) => {
          last.current = within(event, box.current);
          box.current.setPointerCapture(event.pointerId);
        }}
        onPointerMove={drag}
        onLostPointerCapture={() => (last.current = undefined)}
        onKeyDown={key}
      >
        {hasWebGL && !isFlat && geometry.size > 0 && (
          <Sheet
            key="sheet"
            geometry={geometry}
            view={view}
            size={size}
            onLost={() => setHasWebGL(false)}
          />
        )}
        <canvas key="points" ref={canvas} />
      </div>
      <div class="control lift">
        <span>Lift</span>
        <Slider aria-label="Lift" min={0} max={1} step={0.01} value={t} onSlide={setT} />
      </div>
      <p class="note">{lift.note}</p>
    </div>
  );
}
