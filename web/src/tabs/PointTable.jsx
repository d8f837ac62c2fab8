/** The points as a table, where everything that a drag does can be typed. */

import { useLayoutEffect, useState } from "preact/hooks";
import { clamp, number } from "../format.js";
import { className } from "../panels/describe.js";
import {
  addPoint,
  canEdit,
  deletePoint,
  findPoint,
  movePoint,
  relabelPoint,
} from "../state/edits.js";
import { settled } from "../state/live.js";
import { select, selected } from "../state/selection.js";
import { Check, Row, Table } from "../widgets/fields.jsx";
import { ClassMark, IconButton } from "../widgets/Icon.jsx";
import { NumberField } from "../widgets/NumberField.jsx";
import { LinkedPlot, linkedRow } from "./linked.jsx";

const PAGE = 8;
const ROLES = ["no", "yes", "yes, at C"];
const FURTHEST = 1e50;

/** @param {{points: Points, model?: Model, row: number}} props */
function PointRow({ points, model, row }) {
  const [id, label] = [points.ids[row], points.labels[row]];
  /** @param {number} axis @param {number} value */
  function move(axis, value) {
    const spot = findPoint(id)?.spot.with(axis, clamp(value, -FURTHEST, FURTHEST));
    if (spot) movePoint(id, /** @type {Spot} */ (spot), false);
  }
  const cells = [
    ...points.axes.map((name, axis) => (
      <NumberField
        key={axis}
        label={`${name} of point ${id}`}
        value={points.xy[2 * row + axis]}
        disabled={!canEdit.value}
        onCommit={(value) => move(axis, value)}
      />
    )),
    <button
      key="class"
      type="button"
      title="Relabel"
      aria-label={`${className(points, label)}: relabel point ${id}`}
      disabled={!canEdit.value}
      onClick={() => relabelPoint(id)}
    >
      <ClassMark label={label} /> {className(points, label)}
    </button>,
    model ? number(model.alpha[row]) : "–",
    model ? number(model.f[row]) : "–",
    model ? ROLES[model.roles[row]] : "–",
    <IconButton
      key="delete"
      icon="delete"
      label={`Delete point ${id}`}
      disabled={!canEdit.value}
      onClick={() => deletePoint(id)}
    />,
  ];
  const head = (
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
  return <Row {...linkedRow(id)} onClick={undefined} head={head} cells={cells} />;
}

export function PointTable() {
  const { points, model } = settled.value ?? {};
  const [supportOnly, setSupportOnly] = useState(false);
  const [wanted, setPage] = useState(0);
  const rows = [...(points?.ids.keys() ?? [])].filter((row) => !supportOnly || model?.roles[row]);
  const chosen = rows.findIndex((row) => points?.ids[row] === selected.value.at(-1));
  useLayoutEffect(() => void (chosen >= 0 && setPage(Math.floor(chosen / PAGE))), [chosen]);
  if (!points) return null;
  const pages = Math.max(1, Math.ceil(rows.length / PAGE));
  const page = Math.min(wanted, pages - 1);
  const [left, right, bottom, top] = points.box;
  const centre = /** @type {Spot} */ (
    [left + right, bottom + top].map((sum) => Number((sum / 2).toPrecision(4)))
  );
  return (
    <div class="columns">
      <LinkedPlot />
      <div class="wide points">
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
          <Check checked={supportOnly} onChange={setSupportOnly}>
            Support vectors only
          </Check>
          {[-1, 1].map((label) => (
            <button
              key={label}
              type="button"
              disabled={!canEdit.value}
              onClick={() => {
                setSupportOnly(false);
                addPoint(centre, label);
              }}
            >
              Add <ClassMark label={label} /> {className(points, label)}
            </button>
          ))}
        </div>
        <Table
          label="Training points"
          head={["Point", ...points.axes, "Class", "α", "f(x)", "Support vector", "Delete"]}
        >
          {rows.slice(page * PAGE, (page + 1) * PAGE).map((row) => (
            <PointRow key={points.ids[row]} points={points} model={model} row={row} />
          ))}
        </Table>
      </div>
    </div>
  );
}
