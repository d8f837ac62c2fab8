/** Canvases that follow their element's size and the screen's density. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { canvasPen } from "../draw/pens.js";

/** @typedef {{width: number, height: number, lettering: number, density: number}} Size */

/** A ref for an element, and that element's size as it changes.
 * @returns {[import("preact").RefObject<any>, Size]} */
export function useSize() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0, lettering: 12, density: 1 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (ref.current);
    const measure = () => {
      const lettering = 0.88 * Number.parseFloat(getComputedStyle(element).fontSize) || 12;
      const next = {
        width: element.clientWidth,
        height: element.clientHeight,
        lettering,
        density: devicePixelRatio,
      };
      setSize((old) => (JSON.stringify(old) === JSON.stringify(next) ? old : next));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    addEventListener("resize", measure); // moving to a projector changes only the density
    return () => {
      observer.disconnect();
      removeEventListener("resize", measure);
    };
  }, []);
  return [ref, size];
}

/** @param {HTMLCanvasElement} canvas @param {Size} size */
export function resize(canvas, { width, height, density }) {
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width === across && canvas.height === down) return;
  Object.assign(canvas, { width: across, height: down });
  // Stretched over its box by part of a pixel, it would be blurred, and slow to put on the screen.
  Object.assign(canvas.style, { width: `${across / density}px`, height: `${down / density}px` });
}

/** Clears a canvas, and gives a pen for it in CSS pixels. @param {HTMLCanvasElement} canvas @param {Size} size */
export function freshPen(canvas, size) {
  resize(canvas, size);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(size.density, 0, 0, size.density, 0, 0);
  context.clearRect(0, 0, size.width + 1, size.height + 1);
  return canvasPen(context);
}

/** A ref for a canvas that is redrawn when its size or any of `inputs` changes.
 * @param {Size} size @param {(pen: Pen) => void} draw @param {unknown[]} [inputs] none means always */
export function useDrawing(size, draw, inputs) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(
    () => {
      if (ref.current && size.width > 20 && size.height > 20) draw(freshPen(ref.current, size));
    },
    inputs && [size, ...inputs],
  );
  return ref;
}

/** A pointer's position within an element, in pixels. @param {MouseEvent | Touch} event @param {Element} element */
export function within(event, element) {
  const { left, top } = element.getBoundingClientRect();
  return /** @type {Point} */ ([event.clientX - left, event.clientY - top]);
}
