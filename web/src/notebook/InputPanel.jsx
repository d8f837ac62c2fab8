/** The flat picture. Its points can be dragged, and pointing at a place shows the votes there. */

import { useMemo, useRef, useState } from "preact/hooks";
import { className, labelsOf } from "../draw/classes.js";
import { fitFrame, isInside } from "../draw/frame.js";
import { hasClasses, isOnLine } from "../draw/graph.js";
import { drawInputOverlay, drawInputSpace, placePoints } from "../draw/input-space.js";
import { legendKeys } from "../draw/legend.js";
import { nearestMark } from "../draw/marks.js";
import { palette } from "../draw/palette.js";
import { clamp } from "../format.js";
import { useDrawing, useSize, within } from "../widgets/canvas.js";
import { ClassMark } from "../widgets/Icon.jsx";
import { LegendKey } from "../widgets/LegendKey.jsx";
import { ARROWS } from "../widgets/PictureBox.jsx";

/** In pixels: how near a pointer must be to a point, and how far an arrow key moves one. */
const [REACH, KEY_STEP] = [9, 6];
/** How near to the edge of the picture a point can be dragged, in pixels. */
const EDGE = 4;
/** @type {Record<string, number>} */
const NEXT = { PageDown: 1, PageUp: -1, "]": 1, "[": -1 };

/** The points with those that are being dragged already in their new places.
 * @param {PointsData} points @param {Record<number, Point>} [moves] */
function withMoves(points, moves = {}) {
  if (!Object.keys(moves).length) return points;
  const xy = points.xy.slice();
  for (const [row, id] of Array.from(points.ids).entries())
    if (id in moves) [xy[2 * row], xy[2 * row + 1]] = moves[id];
  return { ...points, xy };
}

/** It lists only the classes and the rings that are there. @param {{points: PointsData, model: FitData}} props */
function Legend({ points, model }) {
  const keys = legendKeys({ points, model }).filter(
    ({ shape, look }) => shape !== "ring" || model.roles.includes(look ? 2 : 1),
  );
  const labels = points.classes.length > 1 ? labelsOf(points) : [];
  return (
    <ul class="legend" aria-label="Legend">
      {labels
        .filter((label) => points.labels.includes(label))
        .map((label) => (
          <li key={label}>
            <ClassMark label={label} />
            {className(points, label)}
          </li>
        ))}
      {keys.map((key) => (
        <LegendKey key={key.name} {...key} />
      ))}
      {points.test_labels.length > 0 && <li>pale: test points</li>}
    </ul>
  );
}

/** @param {import("./Widget.jsx").Connected} props */
export function InputPanel({ connection }) {
  const { title, model, can_drag: canDrag, columns, points: fitted } = connection.frame.value;
  const [votes, colours] = [connection.votes.value, palette.value];
  const points = withMoves(fitted, connection.asked.value.moves);
  const [box, size] = useSize();
  const [chosen, choose] = useState(/** @type {number | undefined} */ (undefined));
  const held = useRef(/** @type {{id: number, offset: Point} | undefined} */ (undefined));
  const frame = useMemo(
    () => fitFrame(fitted, size.width, size.height, size.lettering),
    [fitted, size],
  );
  const picture = { points, model, testPoints: true };
  const marks = placePoints(frame, picture);
  // A place in a projection stands for no row of X, so only its points have votes.
  const hasPlaces = !columns || columns.shown.length > 0;

  const base = useDrawing(
    size,
    (pen) => drawInputSpace(pen, frame, picture, size.lettering, colours),
    [points, model, colours],
  );
  const overlay = useDrawing(
    size,
    (pen) => {
      const highlighted = chosen === undefined ? [] : [chosen];
      drawInputOverlay(
        pen,
        frame,
        { ...picture, highlighted, probe: votes?.place, pulls: votes },
        colours,
      );
    },
    [votes, chosen, colours, (votes || chosen !== undefined) && points],
  );

  /** @param {Point} at in pixels @returns {Point} */
  const placeOf = ([x, y]) => [frame.x.invert(x), isOnLine(points) ? 0 : frame.y.invert(y)];

  /** @param {number} id @param {Point} to in pixels */
  function move(id, to) {
    const { left, top, width, height } = frame;
    const place = placeOf([
      clamp(to[0], left + EDGE, left + width - EDGE),
      clamp(to[1], top + EDGE, top + height - EDGE),
    ]);
    connection.point();
    connection.change({ moves: { [id]: place } }, true);
  }

  /** @param {import("../draw/marks.js").Mark} mark */
  function pointAt({ id, x, y }) {
    choose(id);
    connection.point({ place: placeOf([x, y]), row: id });
  }

  function leave() {
    choose(undefined);
    connection.point();
  }

  /** @param {PointerEvent} event */
  function hover(event) {
    const at = within(event, box.current);
    if (held.current) {
      const { id, offset } = held.current;
      return move(id, [at[0] + offset[0], at[1] + offset[1]]);
    }
    const mark = nearestMark(marks, ...at, REACH);
    if (mark) return pointAt(mark);
    choose(undefined);
    connection.point(hasPlaces && isInside(frame, at) ? { place: placeOf(at) } : undefined);
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const at = within(event, box.current);
    const mark = nearestMark(marks, ...at, event.pointerType === "touch" ? 2 * REACH : REACH);
    hover(event);
    if (event.button || !canDrag || mark?.id === undefined) return;
    held.current = { id: mark.id, offset: [mark.x - at[0], mark.y - at[1]] };
    choose(mark.id);
    box.current.setPointerCapture(event.pointerId);
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const [row, arrow] = [marks.findIndex(({ id }) => id === chosen), ARROWS[event.key]];
    if (event.key in NEXT)
      pointAt(marks[(Math.max(row, -1) + NEXT[event.key] + 2 * marks.length) % marks.length]);
    else if (event.key === "Escape") leave();
    else if (!arrow || !canDrag || chosen === undefined || row < 0) return;
    else move(chosen, [marks[row].x + KEY_STEP * arrow[0], marks[row].y + KEY_STEP * arrow[1]]);
    event.preventDefault();
  }

  const hints = [
    `${hasPlaces ? "Point at a place" : "Hover over a point"} to see ${model.roles.some(Boolean) ? "which support vectors vote there" : "what is predicted there"}.`,
    canDrag ? "Drag a point to refit." : "",
  ];
  const keys = `Page Up and Page Down choose a point${canDrag ? ", and the arrows move it" : ""}.`;
  const axes = hasClasses(points)
    ? points.axes.join(" and ")
    : points.axes.toReversed().join(" against ");
  return (
    <div class="panel">
      <div class="heading">
        <b>{title}</b>
      </div>
      <div
        ref={box}
        class={canDrag && chosen !== undefined ? "picture graspable" : "picture"}
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it answers keys
        tabIndex={0}
        aria-label={`${title}: ${points.ids.length} points, by ${axes}. ${keys}`}
        onPointerDown={press}
        onPointerMove={hover}
        onLostPointerCapture={() => (held.current = undefined)}
        onPointerLeave={({ pointerType }) => pointerType !== "touch" && leave()}
        onTouchMove={(event) => held.current && event.preventDefault()}
        onBlur={leave}
        onKeyDown={key}
      >
        <canvas ref={base} />
        <canvas ref={overlay} />
      </div>
      <Legend points={points} model={model} />
      <p class="note votes" role="status">
        {votes?.text ?? hints.join(" ")}
        <span class="keys"> {keys}</span>
      </p>
    </div>
  );
}
