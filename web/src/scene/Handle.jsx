/** What a student drags in a scene, or moves with the arrow keys. It reports places, not settings. */

import { useRef } from "preact/hooks";
import { scalesOf, within } from "./layout.js";
import { colourOf } from "./Mark.jsx";

/**
 * @typedef {object} Input
 * @property {(handle: string, at: Point, isHeld: boolean) => void} move `isHeld` is false for a key
 * @property {() => void} release
 * @property {(handle: string) => Point | undefined} sent where it is going, if the picture lags
 * @property {boolean} isWaiting whether handles cannot be used yet
 */

/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const CLASSES = { knob: "handle", bare: "handle bare", cells: "cells", turntable: "turntable" };

/**
 * A knob follows the pointer, and cells are chosen where it is. A turntable reports how far the
 * pointer has moved, in ems.
 * @param {object} props
 * @param {SceneHandle} props.handle
 * @param {Point} props.centre in pixels
 * @param {import("./layout.js").PlacedPanel} props.placed
 * @param {Input} props.input
 * @param {number} props.em
 * @param {import("../draw/palette.js").Palette} props.colours
 */
export function Handle({ handle, centre, placed, input, em, colours }) {
  const { id, look, at, by, step } = handle;
  const { frame, box } = placed;
  /** From the pointer's place in the window to the handle's in the picture. */
  const dragOffset = useRef(/** @type {Point | undefined} */ (undefined));
  const colour = colourOf(colours, handle.colour);

  /** @param {Point} pixels @returns {Point} */
  function toData(pixels) {
    const [{ x, y }, [across, down]] = [scalesOf(placed), within(frame, pixels)];
    return [x.invert(across - by[0] * em), y.invert(down + by[1] * em)];
  }

  /** @param {PointerEvent} event */
  function follow({ clientX, clientY }) {
    if (!dragOffset.current) return;
    const [x, y] = [clientX + dragOffset.current[0], clientY + dragOffset.current[1]];
    input.move(id, look === "turntable" ? [x / em, -y / em] : toData([x, y]), true);
  }

  /** @param {import("preact").TargetedPointerEvent<SVGGElement>} event */
  function startDrag(event) {
    if (event.button || input.isWaiting) return;
    const { currentTarget, clientX, clientY } = event;
    const corner = currentTarget.ownerSVGElement?.getBoundingClientRect() ?? { left: 0, top: 0 };
    const [x, y] = look === "turntable" ? [0, 0] : centre;
    dragOffset.current =
      look === "cells" ? [-corner.left, -corner.top] : [x - clientX, y - clientY];
    currentTarget.setPointerCapture(event.pointerId);
    if (look === "cells") follow(event);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (input.isWaiting) return;
    const [x, y] = (input.sent(id) ?? at).map((from, axis) => {
      const length = step || (box[2 * axis + 1] - box[2 * axis]) / 100;
      return from + arrow[axis] * length * (event.shiftKey ? 5 : 1);
    });
    const scales = scalesOf(placed);
    const inside = () => toData([scales.x(x) + by[0] * em, scales.y(y) - by[1] * em]);
    input.move(id, look === "turntable" ? [x, y] : inside(), false);
  }

  const isKnob = look === "knob" || look === "bare";
  return (
    <g
      class={CLASSES[look]}
      transform={isKnob ? `translate(${centre})` : undefined}
      tabindex={0}
      role="slider"
      aria-label={handle.label}
      aria-disabled={input.isWaiting || undefined}
      aria-valuenow={at[0]}
      aria-valuetext={handle.says}
      onKeyDown={press}
      onTouchStart={(event) => isKnob && !input.isWaiting && event.preventDefault()}
      onPointerDown={startDrag}
      onPointerMove={follow}
      onLostPointerCapture={() => {
        dragOffset.current = undefined;
        input.release();
      }}
    >
      {isKnob ? (
        <circle class="halo" r={Math.max(1.15 * em, 16)} fill={colour} />
      ) : (
        <rect
          x={frame.left}
          y={frame.top}
          width={frame.width}
          height={frame.height}
          fill="transparent"
        />
      )}
      {look === "knob" && (
        <circle r={em / 2} fill={colours.paper} stroke={colour} stroke-width={em / 5} />
      )}
    </g>
  );
}
