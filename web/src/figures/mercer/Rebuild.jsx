/** K beside a copy made of layers, under the eigenvectors or the features that make the copy. */

import { scaleLinear } from "d3-scale";
import { outline } from "../../draw/marks.js";
import { number } from "../../format.js";
import { Handle } from "../kit/Handle.jsx";
import { Label, Line } from "../kit/marks.jsx";
import { split } from "../kit/Plot.jsx";
import { Part, shows, usePaper } from "../kit/Sheet.jsx";
import { cellOf, largestOf, middleOf, Numbering, Table } from "./tables.jsx";

/** Room for a table, under its title and its numbers. @param {Room} room @param {number} em @returns {Room} */
const within = ({ left, top, width, height }, em) => ({
  left: left + 1.2 * em,
  top: top + 2.7 * em,
  width: Math.max(1, width - 1.2 * em - 2),
  height: Math.max(1, height - 2.7 * em - 2),
});

/** @param {{room: Room, text: string, count?: number, down?: boolean}} props */
function Heading({ room, text, count = 0, down }) {
  const { em } = usePaper();
  return (
    <>
      <Label at={[middleOf(room)[0], room.top - 2 * em]} text={text} bold />
      <Numbering room={{ ...room, top: room.top - 1.3 * em, height: 1.3 * em }} count={count} />
      {down && (
        <Numbering room={{ ...room, left: room.left - 1.2 * em, width: em }} count={count} down />
      )}
    </>
  );
}

/** Each bar ends beside its eigenvector. @param {{room: Room, values: number[], rows: number}} props */
function Eigenvalues({ room, values, rows }) {
  const { em } = usePaper();
  const scale = Math.max(room.width - 3 * em, 0) / largestOf(values);
  return values.map((value, k) => {
    const row = cellOf(room, rows, 1, k, 0);
    const [left, width] = [room.left + room.width - scale * value, scale * value];
    const bar = { left, width, top: row.top + 0.15 * row.height, height: 0.7 * row.height };
    return (
      <g key={k}>
        <path d={outline(bar)} fill="currentColor" fill-opacity={0.6} />
        <Label at={[left - em / 3, middleOf(row)[1]]} text={number(value)} align="end" bold />
      </g>
    );
  });
}

/** One cell of the copy, and the two columns whose dot product it is.
 * @param {{data: RebuildData, copy: Room, columns: Room}} props */
function Chosen({ data: { cell, cells, features }, copy, columns }) {
  const { em } = usePaper();
  const [n, [i, j]] = [cells.length, cell];
  const used = { ...columns, height: (columns.height * features.length) / n };
  const boxes = [cellOf(copy, n, n, i, j), ...cell.map((k) => cellOf(used, 1, n, 0, k))];
  const x = scaleLinear([0.5, n + 0.5], [copy.left, copy.left + copy.width]);
  const y = scaleLinear([-0.5, -n - 0.5], [copy.top, copy.top + copy.height]);
  return (
    <Part name="cell">
      <Line d={boxes.map(outline).join("")} weight={Math.max(1.5, 20 / em)} />
      <Handle
        bare
        frame={{ ...copy, x, y }}
        at={[j + 1, -i - 1]}
        name="layer_cell"
        label="The chosen cell"
        says={`row ${i + 1}, column ${j + 1}`}
        stride={1}
        to={([across, up]) => [-up, across].map(Math.round).join()}
      />
    </Part>
  );
}

export default /** @satisfies {FigureView<RebuildData>} */ ({
  View({ data, room }) {
    const { em } = usePaper();
    const [[values, vectors], [matrix, copy]] = split(room, [1, 1], true).map((half) =>
      split(half, [1, 1], false).map((quarter) => within(quarter, em)),
    );
    const [n, largest] = [data.cells.length, largestOf(data.cells.flat())];
    return (
      <>
        <Part name="eigenvalues">
          <Heading room={values} text="Eigenvalues λ" />
          <Eigenvalues room={values} values={data.eigenvalues} rows={n} />
        </Part>
        {shows("features") ? (
          <Part name="features">
            <Heading room={vectors} text="Features √λ v" count={n} />
            <Table room={vectors} cells={data.features} rows={n} />
          </Part>
        ) : (
          <Part name="eigenvectors">
            <Heading room={vectors} text="Eigenvectors v" count={n} />
            <Table room={vectors} cells={data.eigenvectors} rows={n} largest={1} />
          </Part>
        )}
        <Part name="matrix">
          <Heading room={matrix} text="K" count={n} down />
          <Table room={matrix} cells={data.cells} />
        </Part>
        <Part name="rebuilt">
          <Heading room={copy} text="The copy" count={n} down />
          <Table room={copy} cells={data.rebuilt} largest={largest} />
        </Part>
        <Chosen data={data} copy={copy} columns={vectors} />
      </>
    );
  },
});
