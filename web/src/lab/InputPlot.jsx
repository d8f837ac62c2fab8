/** A picture of input space. Given a `handling`, it answers the pointer and the keyboard. */

import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { fitFrame } from "../draw/frame.js";
import { drawInputOverlay, drawInputSpace, placePoints } from "../draw/input-space.js";
import { palette } from "../draw/palette.js";
import { annotations, lit } from "../state/selection.js";
import { useDrawing, useSize, within } from "../widgets/canvas.js";
import { describeInput } from "./describe.js";

/** @import { Picture } from "../draw/input-space.js" */
/** @import { Gesture, Handling, Surface } from "./handling.js" */

/** @param {{picture: Picture, frame: Frame, size: import("../widgets/canvas.js").Size, linked: boolean}} props */
function Overlay({ picture, frame, size, linked }) {
  const shared = linked ? annotations.value : {};
  const ids = linked ? [...lit.value, ...(shared.lit ?? []), ...(picture.lit ?? [])] : [];
  const colours = palette.value;
  const canvas = useDrawing(size, (pen) =>
    drawInputOverlay(pen, frame, { ...shared, ...picture, lit: ids }, colours),
  );
  return <canvas ref={canvas} />;
}

/**
 * @param {import("preact").RefObject<any>} box @param {Handling | undefined} handling
 * @param {() => Surface} surface @param {(frame?: Frame) => void} hold keeps the axes still
 */
function useHandling(box, handling, surface, hold) {
  const press = useRef(/** @type {{gesture?: Gesture, at: Spot} | undefined} */ (undefined));

  // Only a finger that lands on something keeps the page from scrolling.
  useLayoutEffect(() => {
    const element = box.current;
    /** @param {TouchEvent} event */
    const claim = (event) => {
      const alone = event.touches.length === 1 && event.cancelable;
      if (alone && handling?.grabs(surface(), within(event.touches[0], element)))
        event.preventDefault();
    };
    element.addEventListener("touchstart", claim, { passive: false });
    return () => element.removeEventListener("touchstart", claim);
  });
  useLayoutEffect(() => () => void press.current?.gesture?.end(), []);
  if (!handling) return {};

  /** @param {PointerEvent} event */
  function release(event) {
    const ended = event.isPrimary && press.current;
    if (!ended) return;
    press.current = undefined;
    hold();
    const at = within(event, box.current);
    const still =
      event.type === "pointerup" && Math.hypot(at[0] - ended.at[0], at[1] - ended.at[1]) < 10;
    if (ended.gesture) ended.gesture.end();
    else if (still) handling?.tap?.(surface(), at);
  }

  return {
    /** @param {PointerEvent} event */
    onPointerDown(event) {
      if (event.button || !event.isPrimary) return;
      const at = within(event, box.current);
      press.current = { at, gesture: handling.press(surface(), at, event.pointerType !== "mouse") };
      box.current.setPointerCapture(event.pointerId);
      if (press.current.gesture) hold(surface().frame);
    },
    /** @param {PointerEvent} event */
    onPointerMove(event) {
      const at = within(event, box.current);
      if (press.current && event.isPrimary) press.current.gesture?.move(at);
      else handling.point?.(surface(), at);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave: () => handling.point?.(surface()),
    /** @param {KeyboardEvent} event */
    onKeyDown(event) {
      const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
      if (plain && handling.key(surface(), event)) event.preventDefault();
    },
  };
}

/** @param {{picture: Picture, label: string, handling?: Handling, bare?: boolean}} props bare has no axes */
export function InputPlot({ picture, label, handling, bare }) {
  const [box, size] = useSize();
  const [held, hold] = useState(/** @type {Frame | undefined} */ (undefined));
  const { points, model, testPoints, pinned } = picture;
  const [lettering, colours, id] = [bare ? 0 : size.lettering, palette.value, useId()];
  const frame = useMemo(
    () => held ?? fitFrame(points, size.width, size.height, lettering),
    [held, points, size, lettering],
  );
  const canvas = useDrawing(
    size,
    (pen) => drawInputSpace(pen, frame, picture, lettering, colours),
    [frame, points, model, testPoints, pinned, colours],
  );
  const listeners = useHandling(
    box,
    handling,
    () => ({ frame, marks: placePoints(frame, picture) }),
    hold,
  );
  const description = useMemo(
    () => (held ? "" : describeInput({ points, model })),
    [held, points, model],
  );
  /** @type {import("preact").HTMLAttributes<HTMLDivElement>} */
  const role = handling
    ? { role: "application", tabIndex: 0, "aria-describedby": id }
    : { role: "img" };

  return (
    // biome-ignore lint/a11y/useAriaPropsSupportedByRole: its role is spread in
    <div ref={box} class="picture" aria-label={`${label}: ${description}`} {...role} {...listeners}>
      <canvas ref={canvas} />
      <Overlay picture={picture} frame={frame} size={size} linked={!bare} />
      {handling && (
        <p id={id} class="keys">
          {handling.keys}
        </p>
      )}
    </div>
  );
}
