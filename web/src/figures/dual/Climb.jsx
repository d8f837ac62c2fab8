/** The student's own forces, kept in balance, beside the w that they build or the dual's hill. */

import { split } from "../kit/Plot.jsx";
import { Part, shows } from "../kit/Sheet.jsx";
import { sumOf } from "../kit/Tally.jsx";
import { Stick } from "../slack/Stick.jsx";
import { Chain } from "./Chain.jsx";
import { Hill } from "./Hill.jsx";
import { Pushed } from "./Pushed.jsx";
import { Spokes } from "./Spokes.jsx";

/** The other class grows or shrinks in proportion, to match.
 * @param {ClimbData} data @param {number} row @param {number} force */
function balanced({ alpha, effort, points: { labels } }, row, force) {
  const forces = Array.from(alpha, (old, k) => (k === row ? force : old));
  const own = forces.filter((_, k) => labels[k] === labels[row]);
  return forces.map((old, k) => {
    if (labels[k] === labels[row]) return old;
    return sumOf(own) * (effort ? old / effort : 1 / (forces.length - own.length));
  });
}

/** @param {{frame: Frame, data: ClimbData}} props */
function Marks({ frame, data: { points, line, margins } }) {
  /** @param {(a: number, b: number) => number} keep */
  const sticks = (keep) =>
    line && (
      <Stick
        frame={frame}
        points={points}
        line={line}
        aside
        shortfalls={Array.from(margins, (margin) => keep(0, 1 - margin))}
      />
    );
  return (
    <>
      <Part name="chain">
        <Spokes frame={frame} points={points} />
      </Part>
      <Part name="sticks">{sticks(Math.max)}</Part>
      <Part name="spare">{sticks(Math.min)}</Part>
    </>
  );
}

export default /** @satisfies {FigureView<ClimbData>} */ ({
  isSplit: () => shows("chain") || shows("hill"),
  View({ data, room }) {
    const panels = [...(shows("chain") ? [Chain] : []), ...(shows("hill") ? [Hill] : [])];
    const [plane, ...rooms] = split(room, [4, ...panels.map(() => 3)]);
    return (
      <>
        <Pushed
          room={plane}
          data={data}
          setter={{ notches: 50, forces: (row, force) => balanced(data, row, force) }}
          under={(frame) => <Marks frame={frame} data={data} />}
        />
        {panels.map((Panel, k) => (
          <Panel key={k} room={rooms[k]} data={data} />
        ))}
      </>
    );
  },
});
