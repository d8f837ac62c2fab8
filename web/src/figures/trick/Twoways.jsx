/** Two points that the student drags, beside φ(x)·φ(z) worked out the long way and the short. */

import { clamp, number } from "../../format.js";
import { Handle, writeNumbers } from "../kit/Handle.jsx";
import { Arrow, Label, Line } from "../kit/marks.jsx";
import { place, split } from "../kit/Plot.jsx";
import { Part, usePaper } from "../kit/Sheet.jsx";
import { SquarePlot } from "../kit/SquarePlot.jsx";

const EXPANSION = ["(x₁z₁)²", "2(x₁z₁)(x₂z₂)", "(x₂z₂)²"];
/** The working is ruled in its own ems: its width and height, and the middles of its columns. */
const [WIDE, TALL, COLUMNS, TOTAL] = [24.5, 16.5, [7.4, 12, 16.6], 19.1];

/** @param {{frame: Frame, data: TwoWaysData}} props */
function Points({ frame, data }) {
  const { em, colours } = usePaper();
  const [origin, { left, top, width, height }] = [place(frame, [0, 0]), frame];
  /** @param {number} value */
  const near = (value) => clamp(value, -data.reach, data.reach);
  return (
    <>
      <Line
        d={`M${left} ${origin[1]}h${width}M${origin[0]} ${top}v${height}`}
        weight={0.5}
        stroke={colours.line}
      />
      {
        /** @type {const} */ (["x", "z"]).map((name, k) => {
          const [spot, other] = k ? [data.z, data.x] : [data.x, data.z];
          const [x, y] = place(frame, spot);
          const text = `${name} = (${spot.map((value) => number(value)).join(", ")})`;
          const half = 0.27 * em * text.length;
          const isAbove = spot[1] === other[1] ? !k : spot[1] > other[1];
          const down = clamp(
            y + (isAbove ? -1.6 : 1.6) * em,
            top + 0.7 * em,
            top + height - 0.7 * em,
          );
          return (
            <Part key={name} name={name}>
              <Arrow from={origin} to={[x, y]} />
              <Label at={[clamp(x, left + half, left + width - half), down]} text={text} bold />
              <Handle
                bare
                frame={frame}
                at={spot}
                name="x_and_z"
                label={`The point ${name}`}
                stride={0.1}
                to={(to) => writeNumbers((k ? [...other, ...to] : [...to, ...other]).map(near), 1)}
              />
            </Part>
          );
        })
      }
    </>
  );
}

/** @param {{room: Room, data: TwoWaysData}} props */
function Working({ room, data }) {
  const { em, colours } = usePaper();
  const unit = Math.min(1.25 * em, room.width / WIDE, room.height / TALL);
  const [left, top] = [
    room.left + (room.width - WIDE * unit) / 2,
    room.top + (room.height - TALL * unit) / 2,
  ];
  /** @param {number} x @param {number} y @param {string} text @param {Partial<Parameters<typeof Label>[0]>} [look] */
  const write = (x, y, text, look) => (
    <Label at={[left + x * unit, top + y * unit]} text={text} size={unit / em} {...look} />
  );
  /** @param {number} y @param {string} text */
  const heading = (y, text) => write(0, y, text, { align: "start", bold: true });
  /** @param {number} y @param {string} name @param {string[]} terms @param {string} [total] */
  const row = (y, name, terms, total) => (
    <>
      {write(0, y, name, { align: "start" })}
      {terms.map((term, k) => write(COLUMNS[k], y, term))}
      {total && terms.slice(1).map((_, k) => write((COLUMNS[k] + COLUMNS[k + 1]) / 2, y, "+"))}
      {total && write(TOTAL, y, `= ${total}`, { align: "start", bold: true })}
    </>
  );
  return (
    <>
      <Part name="long">
        {heading(0.7, "The long way")}
        {["x₁²", "√2 x₁x₂", "x₂²"].map((name, k) =>
          write(COLUMNS[k], 2.1, name, { fill: colours.soft }),
        )}
        <Part name="x">{row(3.6, "φ(x)", data.phi_x)}</Part>
        <Part name="z">{row(5.1, "φ(z)", data.phi_z)}</Part>
        <Line d={`M${left} ${top + 6 * unit}h${WIDE * unit}`} weight={0.5} />
        {row(7, "φ(x)·φ(z)", data.long.terms, data.long.total)}
      </Part>
      <Part name="short">
        {heading(9.6, "The short way")}
        {row(11.2, "x·z", data.dot.terms, data.dot.total)}
        {row(12.9, "(x·z)²", data.short.terms, data.short.total)}
      </Part>
      <Part name="terms">
        {[7, 15.6].flatMap((y) =>
          COLUMNS.map((x) => (
            <rect
              key={`${x} ${y}`}
              x={left + (x - 1.95) * unit}
              y={top + (y - 0.7) * unit}
              width={3.9 * unit}
              height={1.4 * unit}
              rx={unit / 4}
              stroke={colours.soft}
            />
          )),
        )}
        {COLUMNS.map((x, k) =>
          write(x, 14.3, EXPANSION[k], { fill: colours.soft, size: (0.7 * unit) / em }),
        )}
        {row(15.6, "expanded", data.expanded.terms, data.expanded.total)}
      </Part>
    </>
  );
}

export default /** @satisfies {FigureView<TwoWaysData>} */ ({
  View({ data, room }) {
    const [plot, working] = split(room, room.width < room.height ? [1, 1] : [4, 5]);
    const reach = data.reach + 0.6;
    return (
      <>
        <SquarePlot room={plot} box={[-reach, reach, -reach, reach]} axes={["x₁", "x₂"]}>
          {(frame) => <Points frame={frame} data={data} />}
        </SquarePlot>
        <Working room={working} data={data} />
      </>
    );
  },
});
