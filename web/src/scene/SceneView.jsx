/** Draws any scene as SVG. It reads none of the page's state, so it serves a saved picture too. */

import { useId, useMemo, useState } from "preact/hooks";
import { widthOf } from "../draw/lettering.js";
import { FONT } from "../draw/palette.js";
import { Axes } from "./Axes.jsx";
import { Handle } from "./Handle.jsx";
import { placeScene } from "./layout.js";
import { colourOf, Mark } from "./Mark.jsx";
import { useTransition } from "./transition.js";

/** @import { PlacedMark, PlacedPanel } from "./layout.js" */

/** Neighbouring marks of one part, which light up together. @param {PlacedMark[]} marks */
function byPart(marks) {
  /** @type {PlacedMark[][]} */
  const runs = [];
  for (const one of marks) {
    const run = runs.at(-1);
    if (run && run[0].mark.parts === one.mark.parts) run.push(one);
    else runs.push([one]);
  }
  return runs;
}

/**
 * @param {object} props
 * @param {Pick<DrawnScene, "description" | "details" | "panels" | "layout" | "narrow">} props.scene
 * @param {number} props.width
 * @param {number} props.height
 * @param {number} props.em the size of its lettering, which marks and lines scale with
 * @param {import("../draw/palette.js").Palette} props.colours
 * @param {string} [props.highlighted] the part that a term is pointing at
 * @param {unknown} [props.step] when this changes, the marks glide to their new places
 * @param {import("./Handle.jsx").Input} [props.input] without it, there are no handles
 */
export function SceneView({ scene, width, height, em, colours, highlighted = "", step, input }) {
  const id = useId();
  const [pointed, point] = useState(/** @type {number | undefined} */ (undefined));
  const target = useMemo(
    () => placeScene(scene, width, height, em, widthOf),
    [scene, width, height, em, colours], // the colours are renewed when a font arrives
  );
  const panels = useTransition(target, step);
  /** @param {string} parts */
  const isHighlighted = (parts) => !!highlighted && parts.split(" ").includes(highlighted);
  /** @param {{parts: string, colour: string}} first of the part's marks */
  const partOf = ({ parts, colour }) =>
    parts && {
      class: isHighlighted(parts) ? "part highlighted" : "part",
      "data-name": parts.split(" ").at(-1),
      color: colourOf(colours, colour),
    };

  /** @param {PlacedMark} placed */
  function draw({ key, ...placed }) {
    const { mark } = placed;
    if ("only_lit" in mark && mark.only_lit && !isHighlighted(mark.parts)) return null;
    const twins = "chosen" in mark && input && { pointed, point };
    return <Mark key={key} {...placed} em={em} colours={colours} {...twins} />;
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a drawing that holds its own handles
    <svg
      width={width}
      height={height}
      role="group"
      aria-label={scene.description}
      fill="none"
      font-family={FONT}
      stroke-linejoin="round"
    >
      <desc>{scene.details}</desc>
      {panels.map((placed, index) => {
        const { left: x, top: y, ...size } = placed.frame;
        return (
          <g key={index}>
            <Axes placed={placed} em={em} colours={colours} />
            <clipPath id={`${id}-${index}`}>
              <rect x={x} y={y} {...size} />
            </clipPath>
            <g clip-path={placed.panel.framed ? `url(#${id}-${index})` : undefined}>
              {byPart(placed.marks).map((run) => (
                <g key={run[0].key} {...partOf(run[0].mark)}>
                  {run.map(draw)}
                </g>
              ))}
            </g>
          </g>
        );
      })}
      {input &&
        target.flatMap((placed) =>
          placed.panel.handles.map((handle, k) => (
            <g key={handle.id} {...partOf(handle)}>
              <Handle centre={placed.handles[k]} {...{ handle, placed, input, em, colours }} />
            </g>
          )),
        )}
    </svg>
  );
}
