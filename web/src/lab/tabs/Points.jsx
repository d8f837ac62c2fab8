/** The points as a table, where everything that a drag does can be typed. */

import { useLayoutEffect, useState } from "preact/hooks";
import { className, isInPair, labelsOf, pairTitle } from "../../draw/classes.js";
import { hasClasses } from "../../draw/graph.js";
import { coordinate, date, digitsAlong, number, plural } from "../../format.js";
import { FURTHEST } from "../../rules/edit-text.js";
import { addPoint, deletePoint, findPoint, movePoint, relabelPoint } from "../../state/edits.js";
import { settled } from "../../state/live.js";
import { select, selected } from "../../state/selection.js";
import { learner } from "../../state/settings.js";
import { canEdit } from "../../state/work.js";
import { Check, Row, Table } from "../../widgets/fields.jsx";
import { ClassMark, IconButton, RemoveButton } from "../../widgets/Icon.jsx";
import { Item } from "../../widgets/Item.jsx";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { NumberField } from "../../widgets/NumberField.jsx";
import {
  describeScores,
  ranked,
  scoresName,
  valueAt,
  writeProbability,
  writeScore,
  writeValue,
} from "../panels/describe.js";
import { newLabel } from "../panels/InputPanel.jsx";
import { ClassLabel, LinkedPlot, linkedRow } from "./linked.jsx";

const ROWS_PER_PAGE = 8;

/** @param {PointsData} points @param {ModelData} model @param {number} row */
function residual(points, model, row) {
  const y = model.predictions?.actual[row] ?? points.xy[2 * row + 1];
  const difference = y - model.f[row];
  return number(Math.abs(difference) > 1e-12 * Math.abs(y) ? difference : 0);
}

/** Of many classes, the one that a point is given, with its votes.
 * @param {{points: PointsData, scores: Scores, row: number}} props */
function Predicted({ points, scores, row }) {
  const [{ label, score }] = ranked(scores, row);
  return (
    <span title={`${scoresName(scores)}: ${describeScores(points, scores, row)}`}>
      <ClassLabel points={points} label={label} />
      {scores.kind === "votes" && `, ${plural(score, "vote")}`}
      {scores.kind === "probabilities" && `, ${writeScore(scores, score)}`}
    </span>
  );
}

/** @param {{points: PointsData, row: number, axis: number}} props */
function Coordinate({ points, row, axis }) {
  const [id, value] = [points.ids[row], points.xy[2 * row + axis]];
  // A table has room for five digits.
  if (points.form !== "plane")
    return points.dates?.includes(axis) ? date(value) : coordinate(value, Math.abs(value) / 100);
  /** @param {number} typed */
  function move(typed) {
    if (Math.abs(typed) > FURTHEST)
      return `A point can be at most ${number(FURTHEST)} from the origin.`;
    const position = findPoint(id)?.position.with(axis, typed);
    if (position) movePoint(id, /** @type {Point} */ (position), false);
  }
  const label = `${points.axes[axis]} of point ${id}`;
  return (
    <NumberField key={id} label={label} value={value} disabled={!canEdit.value} onCommit={move} />
  );
}

/** @param {{points: PointsData, row: number}} props */
function ClassCell({ points, row }) {
  const [id, label] = [points.ids[row], points.labels[row]];
  if (points.form !== "plane") return <ClassLabel points={points} label={label} />;
  return (
    <button
      type="button"
      title="Relabel"
      aria-label={`${className(points, label)}: relabel point ${id}`}
      disabled={!canEdit.value}
      onClick={() => relabelPoint(id)}
    >
      <ClassLabel points={points} label={label} />
    </button>
  );
}

/** @param {{id: number}} props */
const Choose = ({ id }) => (
  <button
    type="button"
    class="quiet"
    aria-label={`Choose point ${id}`}
    aria-pressed={selected.value.includes(id)}
    onClick={() => select(id)}
  >
    {id}
  </button>
);

/** @param {{id: number}} props */
const Delete = ({ id }) => (
  <RemoveButton
    label={`Delete point ${id}`}
    disabled={!canEdit.value}
    onClick={() => deletePoint(id)}
  />
);

/** The columns that these points and this model have: each heading, and its cell for a row.
 * @param {PointsData} points @param {ModelData} [model] */
function columnsOf(points, model) {
  const [{ ids, labels, items }, { marked, marks }] = [points, learner.value];
  const scores = model?.scores;
  /** @type {{heading: string, cell: (row: number) => Children}[]} */
  const columns = [];
  /** @param {string} heading @param {(row: number) => Children} cell */
  const add = (heading, cell) => columns.push({ heading, cell });

  if (items) add("x", (row) => <Item items={items} row={row} />);
  for (const [axis, name] of points.axes.entries())
    add(name, (row) => <Coordinate points={points} row={row} axis={axis} />);
  if (hasClasses(points)) add("Class", (row) => <ClassCell points={points} row={row} />);
  if (scores) add("Predicted", (row) => <Predicted points={points} scores={scores} row={row} />);
  add("α", (row) => (model && isInPair(points, labels[row]) ? number(model.alpha[row]) : "–"));
  add("f(x)", (row) => (model ? writeValue(points, valueAt(model, row)) : "–"));
  if (model?.gives_log_odds && !scores)
    add(`P(${className(points, 1)})`, (row) => writeProbability(valueAt(model, row)));
  if (model && !hasClasses(points)) add("y − f(x)", (row) => residual(points, model, row));
  if (marked) add(marked, (row) => (model ? (marks[model.roles[row] - 1]?.listed ?? "no") : "–"));
  if (points.form === "plane") add("Delete", (row) => <Delete id={ids[row]} />);
  return columns;
}

/** The middle of an axis, in no more digits than it needs. @param {number} low @param {number} high */
function middleOf(low, high) {
  const middle = (low + high) / 2;
  return Number(middle.toPrecision(digitsAlong(middle, high - low) + 1));
}

export default function Points() {
  const { points, model } = settled.value ?? {};
  const [supportOnly, setSupportOnly] = useState(false);
  const { marked } = learner.value;
  const [wanted, setPage] = useState(0);
  const rows = [...(points?.ids.keys() ?? [])].filter(
    (row) => !(supportOnly && marked) || model?.roles[row],
  );
  const chosen = rows.findIndex((row) => points?.ids[row] === selected.value.at(-1));
  useLayoutEffect(
    () => void (chosen >= 0 && setPage(Math.floor(chosen / ROWS_PER_PAGE))),
    [chosen],
  );
  if (!points) return null;
  const pages = Math.max(1, Math.ceil(rows.length / ROWS_PER_PAGE));
  const page = Math.min(wanted, pages - 1);
  const unused = newLabel(points);
  const [left, right, bottom, top] = points.box;
  const columns = columnsOf(points, model);
  /** @param {number} label */
  function add(label) {
    setSupportOnly(false);
    addPoint([middleOf(left, right), middleOf(bottom, top)], label);
  }
  return (
    <div class="columns">
      <LinkedPlot />
      <div class="wide points" data-list data-place="points">
        <div class="row">
          <IconButton
            icon="left"
            label="Previous page"
            onClick={() => setPage((page + pages - 1) % pages)}
          />
          <span>
            Page {page + 1} of {pages}
          </span>
          <IconButton icon="right" label="Next page" onClick={() => setPage((page + 1) % pages)} />
          {marked && (
            <Check checked={supportOnly} onChange={setSupportOnly}>
              {marked}s only
            </Check>
          )}
          {points.form === "plane" &&
            [...labelsOf(points), ...(unused ? [unused] : [])].map((label) => (
              <button
                key={label}
                type="button"
                class="add"
                disabled={!canEdit.value}
                onClick={() => add(label)}
              >
                Add <ClassMark label={label} />{" "}
                {label === unused ? "a new class" : label ? className(points, label) : "a point"}
              </button>
            ))}
        </div>
        <Table label="Training points" head={["Point", ...columns.map(({ heading }) => heading)]}>
          {rows.slice(page * ROWS_PER_PAGE, (page + 1) * ROWS_PER_PAGE).map((row, k) => (
            <Row
              key={k}
              {...linkedRow(points.ids[row])}
              onClick={undefined}
              head={<Choose id={points.ids[row]} />}
              cells={columns.map(({ cell }) => cell(row))}
            />
          ))}
        </Table>
        {points.pair && <p class="soft">α and f(x) are those of {pairTitle(points)}.</p>}
        <MessageSlot name="points" />
      </div>
    </div>
  );
}
