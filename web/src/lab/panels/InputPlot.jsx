/** A picture of input space. Given `handlers`, it answers the pointer and the keyboard. */

import { useMemo, useState } from "preact/hooks";
import { fitFrame } from "../../draw/frame.js";
import { drawInputOverlay, drawInputSpace, placePoints } from "../../draw/input-space.js";
import { palette } from "../../draw/palette.js";
import { whole } from "../../rules/zooming.js";
import { settings } from "../../state/settings.js";
import { useDrawing, useSize } from "../../widgets/canvas.js";
import { PictureBox } from "../../widgets/PictureBox.jsx";
import { describeInput } from "./describe.js";
import { Gallery } from "./Gallery.jsx";
import { useGestures } from "./gestures.js";
import { highlights } from "./highlights.js";
import { withZoom, zoomBetween } from "./input-zoom.js";
import { useZoomGestures } from "./zoom-gestures.js";

/** @import { Picture } from "../../draw/input-space.js" */
/** @import { Handlers } from "./editing.js" */

/** @param {{picture: Picture, frame: Frame, size: import("../../widgets/canvas.js").Size, linked: boolean}} props */
function Overlay({ picture, frame, size, linked }) {
  const [shown, colours] = [linked ? { ...highlights.value, ...picture } : picture, palette.value];
  const canvas = useDrawing(size, (pen) => drawInputOverlay(pen, frame, shown, colours));
  return <canvas ref={canvas} />;
}

/** @typedef {{picture: Picture, label: string, handlers?: Handlers, bare?: boolean, zooms?: boolean}} Props
 * bare has no axes */

/** @param {Props} props */
export const InputPlot = (props) =>
  props.picture.points.items ? (
    <Gallery {...props} live={!!props.handlers} />
  ) : (
    <Plane {...props} />
  );

/** @param {Props} props */
function Plane({ picture, label, handlers: given, bare, zooms }) {
  const [box, size] = useSize();
  const [frozen, freezeAxes] = useState(/** @type {Frame | undefined} */ (undefined));
  const { points, model, testPoints, pinned, zoom } = picture;
  const [lettering, colours] = [bare ? 0 : size.lettering, palette.value];
  const frame = useMemo(
    () => frozen ?? fitFrame(points, size.width, size.height, lettering, zoom),
    [frozen, points, size, lettering, zoom],
  );
  /** @param {number} factor @param {Point} from @param {Point} to */
  const onZoom = (factor, from, to) => {
    if (!frozen) zoomBetween(frame, zoom ?? whole(points.box), points.box, factor, from, to);
  };
  const handlers = given && zooms ? withZoom(given, points.box, onZoom) : given;
  useZoomGestures(box, zooms ? onZoom : undefined);
  // In a drag everything changes at once, and one canvas is quicker to show than two.
  const isDragged = picture.dragged !== undefined;
  const canvas = useDrawing(
    size,
    (pen) => {
      drawInputSpace(pen, frame, picture, lettering, colours);
      if (isDragged) drawInputOverlay(pen, frame, { ...highlights.value, ...picture }, colours);
    },
    [frame, points, model, testPoints, pinned, colours, isDragged],
  );
  const surface = () => ({ frame, marks: placePoints(frame, picture) });
  const controls = useGestures(box, handlers, surface, freezeAxes);
  const description = useMemo(
    () => (frozen ? "" : describeInput({ points, model }, settings.peek())),
    [frozen, points, model],
  );
  return (
    <PictureBox
      box={box}
      class={zooms ? "picture zooms" : "picture"}
      label={`${label}: ${description}`}
      controls={controls}
    >
      <canvas ref={canvas} />
      {!isDragged && <Overlay picture={picture} frame={frame} size={size} linked={!bare} />}
    </PictureBox>
  );
}
