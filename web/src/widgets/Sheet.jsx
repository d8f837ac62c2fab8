/** The tinted sheet under the 3-D view. `onLost` is called if WebGL is missing, or is taken away. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { palette } from "../draw/palette.js";
import { releaseWebGL, sheetPainter } from "../draw/sheet.js";
import { resize } from "./canvas.js";

/** @import { LiftGeometry, View } from "../draw/lift-geometry.js" */

/** @param {{geometry: LiftGeometry, view: View, size: import("./canvas.js").Size, onLost: () => void}} props */
export function Sheet({ geometry, view, size, onLost }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const paint = useRef(/** @type {ReturnType<typeof sheetPainter>} */ (undefined));
  const [colours, nodes] = [palette.value, geometry.size];

  useLayoutEffect(() => {
    const element = /** @type {HTMLCanvasElement} */ (canvas.current);
    const giveUp = () => onLost();
    paint.current = sheetPainter(element, nodes);
    if (!paint.current) giveUp();
    element.addEventListener("webglcontextlost", giveUp);
    return () => {
      element.removeEventListener("webglcontextlost", giveUp);
      if (paint.current) releaseWebGL(element);
    };
  }, [nodes]);

  useLayoutEffect(() => {
    if (!canvas.current || !size.width) return;
    resize(canvas.current, { ...size, density: Math.min(size.density, 2) });
    paint.current?.(geometry, view, colours);
  }, [geometry, view, size, colours]);
  return <canvas ref={canvas} />;
}
