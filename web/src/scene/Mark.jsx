/** One batch of marks as SVG. All of its look is in attributes, so that it can be saved. */

import { Component } from "preact";
import { circle, polyline, thinned } from "../draw/marks.js";
import { CLASS_SHAPES } from "../generated/palette.js";
import { Raster } from "./Raster.jsx";

/**
 * @typedef {object} Look
 * @property {number} em
 * @property {import("../draw/palette.js").Palette} colours
 * @property {number} [pointed] the row under the pointer, for points that have twins
 * @property {(row?: number) => void} [point]
 */
/** @template M @typedef {Omit<import("./layout.js").PlacedMark, "mark" | "key"> & Look & {mark: M, colour: string}} Props */

const SHAPES = Object.values(CLASS_SHAPES);
const SMALLEST_TEXT = 0.35;
/** A radius, in pixels. Smaller symbols come in hundreds, and their edges are slow to paint. */
const SMALLEST_EDGED = 3;

/** @param {Look["colours"]} colours @param {string} name @returns {string} */
export const colourOf = (colours, name) => /** @type {any} */ (colours)[name];

/** @param {Float64Array} pixels @returns {Point[]} */
function pairs(pixels, start = 0, count = pixels.length / 2) {
  const points = new Array(count);
  for (let k = 0; k < count; k++)
    points[k] = [pixels[2 * (start + k)], pixels[2 * (start + k) + 1]];
  return points;
}

/** The shaft and the head of an arrow. A short one has a head to match.
 * @param {Point[]} ends @param {number} em */
function arrowOf([from, to], em) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < 1) return ["", ""];
  const [ux, uy] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const head = Math.min(0.85 * em, length);
  /** @param {number} aside */
  const base = (aside) => [to[0] - head * (ux + aside * uy), to[1] - head * (uy - aside * ux)];
  return [polyline([from, base(0)]), polyline([to, base(0.42), base(-0.42)])];
}

/** @param {Props<PathMark>} props */
function Path({ mark: { lengths, weight, fill, dashed, arrow, opacity }, pixels, em, colour }) {
  let [d, heads, start] = ["", "", 0];
  for (const length of lengths) {
    const corners = pairs(pixels, start, length);
    const [line, head] = arrow
      ? arrowOf(corners, em)
      : [(length > 9 ? thinned : polyline)(corners), ""];
    [d, heads, start] = [d + line, heads + head, start + length];
  }
  return (
    <>
      <path
        d={d}
        fill={fill ? colour : undefined}
        fill-opacity={fill}
        stroke={weight ? colour : undefined}
        stroke-width={(weight * em) / 8}
        stroke-opacity={opacity}
        stroke-dasharray={dashed ? `${0.6 * em} ${0.35 * em}` : undefined}
      />
      {heads && <path d={heads} fill={colour} />}
    </>
  );
}

/** @param {SymbolMark["symbol"] | number} symbol or a class @param {Point} at @param {number} r */
function outlineOf(symbol, [x, y], r) {
  /** @param {number[][]} corners */
  const through = (corners) => polyline(corners.map(([dx, dy]) => [x + r * dx, y - r * dy]));
  if (symbol === "frame") return `M${x - r} ${y - r}h${2 * r}v${2 * r}h${-2 * r}z`;
  if (symbol === "cross")
    return `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;
  return typeof symbol === "number" && symbol ? `${through(SHAPES[symbol])}z` : circle(x, y, r);
}

/** @param {Props<SymbolMark>} props */
function Symbols({ mark, pixels, size, em, colours, colour, pointed, point }) {
  const [{ symbol, classes, chosen, opacity }, places] = [mark, pairs(pixels)];
  const edge = { stroke: size > SMALLEST_EDGED ? colours.paper : undefined, "stroke-width": 0.7 };
  const opacities = { "fill-opacity": opacity, "stroke-opacity": opacity };
  if (classes) {
    const paths = SHAPES.map(() => "");
    for (const [k, at] of places.entries()) paths[classes[k]] += outlineOf(classes[k], at, size);
    return paths.map(
      (d, k) => d && <path key={k} d={d} fill={colours.classes[k]} {...edge} {...opacities} />,
    );
  }
  const drawn = chosen === undefined ? places : [places[pointed ?? chosen] ?? places[chosen]];
  const d = drawn.map((at) => outlineOf(symbol, at, size)).join("");
  if (symbol === "dot") return <path d={d} fill={colour} {...edge} {...opacities} />;
  return (
    <>
      <path
        d={d}
        stroke={colour}
        stroke-width={symbol === "cross" ? Math.max(size / 4.5, em / 9) : em / 8}
        stroke-dasharray={symbol === "dashed ring" ? `${0.45 * em} ${0.26 * em}` : undefined}
      />
      {chosen !== undefined &&
        point &&
        places.map(([x, y], row) => (
          <circle
            key={row}
            cx={x}
            cy={y}
            r={0.7 * em}
            fill="transparent"
            onPointerEnter={() => point(row)}
            onPointerLeave={({ pointerType }) => pointerType !== "touch" && point()}
          />
        ))}
    </>
  );
}

/** @param {Props<TextMark>} props */
function Texts({ mark: { texts, bold, fit, angle, align }, pixels, size, em, colours, colour }) {
  if (size < SMALLEST_TEXT * em) return null;
  // A halo keeps text legible over other marks. Text that is fitted into a cell needs none.
  const halo = !fit && { stroke: colours.paper, "stroke-width": em / 4, "paint-order": "stroke" };
  return (
    <g
      font-size={size}
      font-weight={bold ? 600 : 400}
      fill={colour}
      text-anchor={align ?? "middle"}
      {...halo}
    >
      {pairs(pixels).map(([x, y], k) => (
        <text
          key={k}
          x={x}
          y={y + 0.35 * size}
          transform={angle ? `rotate(${-angle} ${x} ${y})` : undefined}
        >
          {texts[k]}
        </text>
      ))}
    </g>
  );
}

/** Whether two pieces of plain data hold the same values. @param {any} a @param {any} b @returns {boolean} */
export function isSame(a, b) {
  if (a === b) return true;
  if (!a || !b || typeof a !== "object" || a.length !== b.length) return false;
  if (ArrayBuffer.isView(a)) return /** @type {Float64Array} */ (a).every((v, k) => v === b[k]);
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

const KINDS = { path: Path, symbols: Symbols, text: Texts, raster: Raster };

/** Most marks stand still under a drag, and those are not drawn again.
 * @extends {Component<Omit<Props<SceneMark>, "colour">>} */
export class Mark extends Component {
  /** @param {Mark["props"]} next */
  shouldComponentUpdate(next) {
    return !isSame(this.props, next);
  }

  render() {
    const { mark, colours, opacity } = this.props;
    const Kind = /** @type {import("preact").FunctionComponent<any>} */ (KINDS[mark.kind]);
    return (
      <g opacity={opacity}>
        <Kind {...this.props} colour={colourOf(colours, mark.colour)} />
      </g>
    );
  }
}
