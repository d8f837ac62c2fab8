/** The buttons that zoom a picture. */

import { number } from "../../format.js";
import { isStaged } from "../../state/stage.js";
import { IconButton } from "../../widgets/Icon.jsx";
import { ZOOM_STEP } from "./zoom-gestures.js";

/** Only the stage has room for these. @param {{zoomBy: (factor: number) => void}} props */
export function ZoomButtons({ zoomBy }) {
  if (!isStaged.value) return null;
  return (
    <div class="zooming">
      <IconButton icon="zoomOut" label="Zoom out" onClick={() => zoomBy(1 / ZOOM_STEP)} />
      <IconButton icon="zoomIn" label="Zoom in" onClick={() => zoomBy(ZOOM_STEP)} />
    </div>
  );
}

/** Lies on a zoomed picture. @param {{scale: number, reset: () => void}} props */
export function ZoomReset({ scale, reset }) {
  /** @param {import("preact").TargetedMouseEvent<HTMLButtonElement>} event */
  function press({ currentTarget: button }) {
    // The button is about to be removed, so the focus moves first.
    const picture = button.closest(".canvas")?.querySelector(".picture");
    if (picture instanceof HTMLElement) picture.focus({ preventScroll: true });
    reset();
  }
  return (
    <div class="zoomed">
      <span class="soft">×{number(scale, 2)}</span>
      <button type="button" onClick={press}>
        Reset zoom
      </button>
    </div>
  );
}
