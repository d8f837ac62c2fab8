/** Turns the events on a picture into presses, drags and taps for its `Handlers`. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { within } from "../../widgets/canvas.js";

/** @import { Gesture, Handlers, Surface } from "./editing.js" */
/** @typedef {{at: Point, since: number, begun?: boolean, gesture?: Gesture, panned?: Point}} Press */

const HOLD_MS = 200;
const TAP_PIXELS = 10;
const DOUBLE_TAP_MS = 400;

/**
 * @param {import("preact").RefObject<any>} box @param {Handlers | undefined} handlers
 * @param {() => Surface} surface @param {(frame?: Frame) => void} freezeAxes holds the axes at a frame, or frees them
 * @returns {import("../../widgets/PictureBox.jsx").Controls | undefined}
 */
export function useGestures(box, handlers, surface, freezeAxes) {
  const press = useRef(/** @type {Press | undefined} */ (undefined));
  const lastTap = useRef(/** @type {{at: Point, time: number} | undefined} */ (undefined));

  // Only a finger that has started a gesture keeps the page from scrolling.
  useLayoutEffect(() => {
    /** @param {TouchEvent} event */
    const claim = (event) => {
      const alone = event.touches.length === 1 && event.cancelable;
      if (alone && press.current?.gesture) event.preventDefault();
    };
    box.current.addEventListener("touchstart", claim, { passive: false });
    box.current.addEventListener("touchmove", claim, { passive: false });
  }, []);
  useLayoutEffect(() => () => void press.current?.gesture?.end(), []);
  if (!handlers) return undefined;

  /** @param {PointerEvent} event */
  function begin(event) {
    if (!press.current || press.current.begun) return;
    const gesture = handlers?.press(surface(), press.current.at, event.pointerType !== "mouse");
    press.current = { ...press.current, begun: true, gesture };
    if (gesture) freezeAxes(surface().frame);
  }

  /** A double click counts once, or it would add or delete two points.
   * @param {Point} at @param {number} time */
  function tap(at, time) {
    const last = lastTap.current;
    const isNear = last && Math.hypot(at[0] - last.at[0], at[1] - last.at[1]) < TAP_PIXELS;
    lastTap.current = isNear && time - last.time < DOUBLE_TAP_MS ? undefined : { at, time };
    if (lastTap.current) handlers?.tap?.(surface(), at);
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (!event.isPrimary || !press.current) return;
    const [at, start] = [within(event, box.current), press.current.at];
    const isNear = Math.hypot(at[0] - start[0], at[1] - start[1]) < TAP_PIXELS;
    const still = event.type === "pointerup" && isNear && !press.current.panned;
    if (still) begin(event);
    const { gesture } = press.current;
    press.current = undefined;
    freezeAxes();
    if (gesture) gesture.end();
    else if (still) tap(at, event.timeStamp);
  }

  /** A second finger means a pinch, so the first must not go on to drag or tap. */
  function abandon() {
    press.current?.gesture?.end();
    press.current = undefined;
    freezeAxes();
  }

  return {
    hints: handlers.keys,
    onKey: (event) => handlers.key(surface(), event),
    onPointerDown(event) {
      if (!event.isPrimary) return abandon();
      if (event.button) return;
      const at = within(event, box.current);
      press.current = { at, since: event.timeStamp };
      box.current.setPointerCapture(event.pointerId);
      if (event.pointerType === "mouse" || handlers.grabs(surface(), at)) begin(event);
    },
    onPointerMove(event) {
      const at = within(event, box.current);
      if (!press.current || !event.isPrimary) return handlers.hover?.(surface(), at);
      const { at: start, since, begun } = press.current;
      const [across, down] = at.map((value, axis) => Math.abs(value - start[axis]));
      // Points are everywhere, so a finger that sets off up or down at once is scrolling.
      if (!begun && Math.hypot(across, down) > 6) {
        if (across > down || event.timeStamp - since > HOLD_MS) begin(event);
        else press.current.begun = true;
      }
      const { gesture, panned } = press.current;
      gesture?.move(at);
      if (gesture || !handlers.pan || event.pointerType === "touch") return;
      if (!panned && Math.hypot(across, down) < TAP_PIXELS) return;
      handlers.pan(panned ?? start, at);
      press.current.panned = at;
    },
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave(event) {
      if (event.pointerType === "mouse") lastTap.current = undefined;
      handlers.hover?.(surface());
    },
  };
}
