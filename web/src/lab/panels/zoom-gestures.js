/** Ctrl+wheel, pinches and keys on a picture that zooms. A plain wheel or one finger still scrolls. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../format.js";
import { within } from "../../widgets/canvas.js";

/** One press of + or −. */
export const ZOOM_STEP = Math.SQRT2;
/** @type {Record<string, number>} */
export const ZOOM_KEYS = { "+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP, _: 1 / ZOOM_STEP };

/**
 * @param {import("preact").RefObject<any>} box
 * @param {((factor: number, from: Point, to: Point) => void) | undefined} onZoom
 *   scales the picture, and brings the pixel `from` to `to`
 */
export function useZoomGestures(box, onZoom) {
  const latest = useRef(onZoom);
  latest.current = onZoom;
  const isOn = !!onZoom;

  useLayoutEffect(() => {
    if (!isOn) return;
    /** @type {{middle: Point, gap: number} | undefined} */
    let pinch;

    /** A trackpad's pinch arrives as this too. @param {WheelEvent} event */
    function wheel(event) {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const [at, pixels] = [within(event, box.current), event.deltaY * (event.deltaMode ? 30 : 1)];
      latest.current?.(ZOOM_STEP ** clamp(-pixels / 35, -1, 1), at, at);
    }

    /** @param {TouchEvent} event */
    function touch(event) {
      const before = pinch;
      pinch = undefined;
      if (event.targetTouches.length !== 2 || !event.cancelable) return;
      event.preventDefault();
      const [a, b] = [...event.targetTouches].map((finger) => within(finger, box.current));
      const gap = Math.max(1, Math.hypot(a[0] - b[0], a[1] - b[1]));
      pinch = { middle: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], gap };
      if (before && event.type === "touchmove")
        latest.current?.(gap / before.gap, before.middle, pinch.middle);
    }

    const listening = new AbortController();
    const options = { passive: false, signal: listening.signal };
    box.current.addEventListener("wheel", wheel, options);
    for (const type of ["touchstart", "touchmove"])
      box.current.addEventListener(type, touch, options);
    return () => listening.abort();
  }, [isOn]);
}
