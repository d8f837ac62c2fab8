/** A panel's title, outline, ticks and the names of its axes. */

import { widthOf } from "../draw/lettering.js";
import { outline } from "../draw/marks.js";
import { AXIS_TEXT, scalesOf, ticksOf, tickWidth } from "./layout.js";

/** @param {{placed: import("./layout.js").PlacedPanel, em: number, colours: import("../draw/palette.js").Palette}} props */
export function Axes({ placed, em, colours }) {
  const { panel, frame, box } = placed;
  const { left, top, width, height } = frame;
  const [{ x, y }, bottom, size] = [scalesOf(placed), top + height, AXIS_TEXT * em];
  const hasAxes = panel.axes.length > 0;
  const across = hasAxes ? ticksOf(panel, "x", box, Math.max(2, width / (6.5 * size))) : [];
  const up = hasAxes ? ticksOf(panel, "y", box, 5) : [];
  /** A line from each tick: upright ones of the length `dy`, and level ones of the length `dx`.
   * @param {number} dy @param {number} dx */
  const tickLines = (dy, dx) =>
    across.map(([value]) => `M${x(value)} ${bottom}v${dy}`).join("") +
    up.map(([value]) => `M${left} ${y(value)}h${dx}`).join("");
  /** A long name is set smaller. @param {string} text @param {number} maxWidth @param {number} fontSize */
  const fitted = (text, maxWidth, fontSize) =>
    fontSize * Math.min(1, maxWidth / (widthOf(text, fontSize) || 1));
  return (
    <g text-anchor="middle" fill={colours.ink}>
      {panel.grid && <path d={tickLines(-height, width)} stroke={colours.line} />}
      {panel.framed && <path d={outline(frame)} fill="none" stroke={colours.line} />}
      {panel.title && (
        <text
          x={left + width / 2}
          y={top - (0.65 + panel.pad[3]) * em}
          font-size={fitted(panel.title, width + 2 * em, em)}
          font-weight={600}
        >
          {panel.title}
        </text>
      )}
      {hasAxes && (
        <>
          <path d={tickLines(4, -4)} stroke={colours.soft} />
          <g font-size={0.92 * size} fill={colours.soft}>
            {across.map(([value, text]) => (
              <text key={`x${value}`} x={x(value)} y={bottom + 1.32 * size}>
                {text}
              </text>
            ))}
            {up.map(([value, text]) => (
              <text key={`y${value}`} x={left - 6} y={y(value) + 0.32 * size} text-anchor="end">
                {text}
              </text>
            ))}
          </g>
          <text
            x={left + width / 2}
            y={bottom + 2.65 * size}
            font-size={fitted(panel.axes[0], width, size)}
          >
            {panel.axes[0]}
          </text>
          <text
            transform={`translate(${left - (0.9 + tickWidth(panel)) * em} ${top + height / 2}) rotate(-90)`}
            font-size={fitted(panel.axes[1], height, size)}
          >
            {panel.axes[1]}
          </text>
        </>
      )}
    </g>
  );
}
