/** Zooming and panning the input space, on top of what its `Handlers` do. */

import { isInside } from "../../draw/frame.js";
import { moved, whole } from "../../rules/zooming.js";
import { findPoint } from "../../state/edits.js";
import { selected } from "../../state/selection.js";
import { resetZoom, zoom, zoomTo } from "../../state/zoom.js";
import { ARROWS } from "../../widgets/PictureBox.jsx";
import { ZOOM_KEYS } from "./zoom-gestures.js";

/** @import { Handlers } from "./editing.js" */

const chosenPosition = () => findPoint(selected.value.at(-1) ?? -1)?.position;

/** Zooms about the chosen point, or else the middle. @param {Box} box @param {number} factor */
export function zoomBy(box, factor) {
  const now = zoom.value ?? whole(box);
  const next = moved(now, box, factor, chosenPosition() ?? now.centre);
  if (Math.abs(next.scale - 1) < 1e-6) resetZoom();
  else zoomTo(next);
}

/** Zooms by a factor, and brings the pixel `from` to `to`.
 * Several events can come between two drawings, so the frame may be for an older zoom than this.
 * @param {Frame} frame @param {import("../../rules/zooming.js").Zoom} drawn what the frame shows
 * @param {Box} box @param {number} factor @param {Point} from @param {Point} to in pixels */
export function zoomBetween(frame, drawn, box, factor, from, to) {
  const now = zoom.value ?? whole(box);
  /** @param {Point} at @returns {Point} */
  const under = (at) => {
    const [x, y] = [frame.x, frame.y].map(
      (scale, k) =>
        now.centre[k] + ((scale.invert(at[k]) - drawn.centre[k]) * drawn.scale) / now.scale,
    );
    return [x, y];
  };
  zoomTo(moved(now, box, factor, under(from), under(to)));
}

/** Pans to the chosen point if it is out of sight, and returns whether it did. @param {Frame} frame */
function followChosen(frame) {
  const position = chosenPosition();
  const isLost = !!position && !isInside(frame, [frame.x(position[0]), frame.y(position[1])]);
  if (!isLost || !zoom.value) return false;
  zoomTo({ ...zoom.value, centre: position });
  return true;
}

/**
 * @param {Handlers} handlers @param {Box} box
 * @param {(factor: number, from: Point, to: Point) => void} onZoom @returns {Handlers}
 */
export const withZoom = (handlers, box, onZoom) => ({
  ...handlers,
  keys: `${handlers.keys} + and − zoom, and 0 resets. With no point chosen, Shift and the arrows pan.`,
  pan: zoom.value && ((from, to) => onZoom(1, from, to)),
  key(surface, event) {
    const { key, shiftKey } = event;
    if (key in ZOOM_KEYS) zoomBy(box, ZOOM_KEYS[key]);
    else if (key === "0") resetZoom();
    else if (key in ARROWS && shiftKey && zoom.value && !chosenPosition()) {
      const [dx, dy] = ARROWS[key].map((sign) => (sign * surface.frame.height) / 8);
      onZoom(1, [dx, dy], [0, 0]);
    } else if (!(key in ARROWS && followChosen(surface.frame))) {
      if (!handlers.key(surface, event)) return false;
      followChosen(surface.frame);
    }
    return true;
  },
});
