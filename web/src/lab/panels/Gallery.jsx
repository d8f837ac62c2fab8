/** Input space as a gallery. Where it is `live`, the pointer and the keyboard choose among its points. */

import { isInside } from "../../draw/frame.js";
import { drawGallery, highlightGallery, layOutGallery } from "../../draw/gallery.js";
import { palette } from "../../draw/palette.js";
import { clamp } from "../../format.js";
import { hover, select, selected } from "../../state/selection.js";
import { learner, settings } from "../../state/settings.js";
import { useDrawing, useSize, within } from "../../widgets/canvas.js";
import { ARROWS, PictureBox } from "../../widgets/PictureBox.jsx";
import { describeInput } from "./describe.js";
import { chooseAndAnnounce } from "./editing.js";
import { highlights } from "./highlights.js";

/** @param {import("../../draw/gallery.js").Block} block @param {KeyboardEvent} event
 * @returns {boolean} whether the key was used */
function chooseByKey({ cells, rows }, event) {
  const [key, last] = [event.key.toLowerCase(), selected.value.at(-1)];
  const at = cells.findIndex(({ id }) => id === last);
  const onwards = [...cells.slice(at + 1), ...cells];
  const [dx, dy] = ARROWS[event.key] ?? { n: [0, 1], p: [0, -1] }[key] ?? [0, 0];
  const next =
    dx || dy
      ? cells[at < 0 ? 0 : clamp(at + dx * rows + dy, 0, cells.length - 1)]
      : onwards.find(({ role, isWrong }) => (key === "s" && role) || (key === "m" && isWrong));
  if (next?.id !== undefined) chooseAndAnnounce(next.id);
  else if (last !== undefined && key === "enter") selected.value = [last, last];
  else if (last !== undefined && key === "escape") selected.value = [];
  else return false;
  return true;
}

/** @param {{picture: import("../../draw/input-space.js").Picture, label: string, live: boolean, bare?: boolean}} props */
export function Gallery({ picture: given, label, live, bare }) {
  const [[box, size], colours] = [useSize(), palette.value];
  const picture = bare ? given : { ...given, ...highlights.value };
  const { points, model, testPoints, heldOut } = picture;
  const gallery = layOutGallery(picture, size.width, size.height, size.lettering, bare);
  const canvas = useDrawing(
    size,
    (pen) => drawGallery(pen, gallery, picture, bare ? { ...size, lettering: 0 } : size, colours),
    [points, model, testPoints, heldOut, colours, gallery.main.cells.map(({ row }) => row).join()],
  );
  const overlay = useDrawing(size, (pen) => highlightGallery(pen, gallery, picture, colours));

  /** @param {MouseEvent} event */
  function under(event) {
    const at = within(event, box.current);
    return gallery.main.cells.findLast((cell) => isInside(cell, at))?.id;
  }
  const { marked } = learner.value;
  const jumps = marked && `, S the next ${marked.toLowerCase()} and M the next mistake`;
  /** @type {import("../../widgets/PictureBox.jsx").Controls} */
  const controls = {
    hints: `Arrows choose a point${jumps}. Enter keeps it chosen as one of a pair.`,
    onKey: (event) => chooseByKey(gallery.main, event),
    onPointerMove: (event) => hover(under(event)),
    onPointerLeave: () => hover(),
    onClick(event) {
      const id = under(event);
      if (id === undefined) selected.value = [];
      else select(id);
    },
  };
  const name = `${label}: ${describeInput(picture, settings.peek())}`;
  return (
    <PictureBox
      box={box}
      class="picture gallery"
      label={name}
      controls={live ? controls : undefined}
    >
      <canvas ref={canvas} />
      <canvas ref={overlay} />
    </PictureBox>
  );
}
