/** An exercise's numbers, in the order in which they go on the board. */

import { sideLabel, sideName } from "../../../draw/classes.js";
import { settled } from "../../../state/live.js";
import { Row, Table } from "../../../widgets/fields.jsx";
import { ClassMark } from "../../../widgets/Icon.jsx";
import { linkedRow } from "../linked.jsx";

const BOUNDS = { zero: "α = 0", positive: "α > 0", free: "0 < α < C", C: "α = C" };
const SIDES = {
  beyond: "beyond the margin",
  margin: "on the margin",
  inside: "inside the margin",
  boundary: "on the boundary",
  wrong: "on the wrong side",
};
const UNIQUENESS = {
  unique: "",
  several:
    "α is not unique. Yours may differ and still be right, if it meets the KKT conditions: it " +
    "then gives the same w and the same f.",
  unknown: "α may not be unique. K is rounded, and too nearly singular to tell.",
};

/** @param {{exercise: WorkedExercise}} props */
function PointTable({ exercise: { ids, inputs, points, labels, answer } }) {
  const shown = settled.value?.points;
  const isRenumbered = ids.some((id, row) => id !== row + 1);
  const head = [
    "Point",
    ...inputs,
    "y",
    ...(answer ? ["α", "y f(x)", "Slack ξ", "KKT case"] : []),
    ...(isRenumbered ? ["In other tabs"] : []),
  ];
  return (
    <div class="cases">
      <Table label="The points of the exercise" head={head}>
        {ids.map((id, row) => {
          const found = answer?.rows[row];
          const cells = [
            ...points[row],
            <span key="y">
              <ClassMark label={shown ? sideLabel(shown, labels[row]) : labels[row]} />{" "}
              {labels[row] > 0 ? "+1" : "−1"}
            </span>,
            ...(found ? [found.alpha, found.margin, found.slack] : []),
            ...(found ? [`${BOUNDS[found.bound]}, ${SIDES[found.side]}`] : []),
            ...(isRenumbered ? [`point ${id}`] : []),
          ];
          return <Row key={id} {...linkedRow(id)} head={row + 1} cells={cells} />;
        })}
      </Table>
    </div>
  );
}

/** @param {{exercise: WorkedExercise}} props */
const KernelTable = ({ exercise: { ids, K } }) => (
  <div class="gram">
    <h3>The kernel matrix K</h3>
    <Table label="K, in numbers" head={["Point", ...ids.map((_, row) => `${row + 1}`)]}>
      {ids.map((id, row) => (
        <Row key={id} {...linkedRow(id)} head={row + 1} cells={K[row]} />
      ))}
    </Table>
  </div>
);

/** @param {{answer: WorkedAnswer}} props */
const Totals = ({ answer: { b, b_range: range, uniqueness, squared_norm, objective } }) => (
  <>
    <ul class="totals">
      <li id="worked-b">{b}</li>
      <li>{squared_norm}</li>
      <li>The dual’s maximum, {objective}</li>
    </ul>
    {range.length > 0 && (
      <p class="notice">
        b is not unique. No point has 0 &lt; α &lt; C to fix it, and any b from {range[0]} to{" "}
        {range[1]} is as good. The lab takes the middle. Each y f(x) and slack depends on that
        choice.
      </p>
    )}
    {UNIQUENESS[uniqueness] && <p class="notice">{UNIQUENESS[uniqueness]}</p>}
  </>
);

/** @param {{sum: WrittenSum, id: string}} props */
const Sum = ({ sum: { terms, exact }, id }) => (
  <p id={id} class="sum">
    f(x) {exact ? "=" : "≈"} {terms.flatMap((term, k) => [<span key={k}>{term}</span>, " "])}
  </p>
);

/** @param {{answer: WorkedAnswer}} props */
const DecisionFunction = ({ answer }) => (
  <div>
    <h3>The decision function</h3>
    <p class="soft">Σ αᵢ yᵢ k(xᵢ, x) + b, over the points with α above 0:</p>
    <Sum id="over-points" sum={answer.over_points} />
    {answer.multiplied_out && (
      <>
        <p class="soft">Multiplied out:</p>
        <Sum id="multiplied-out" sum={answer.multiplied_out} />
      </>
    )}
  </div>
);

/** @param {{w: Weight[]}} props */
const Weights = ({ w }) => (
  <div class="weights">
    <h3>w = Σ αᵢ yᵢ φ(xᵢ)</h3>
    {w.length ? (
      <Table label="The coordinates of w" head={["Coordinate of φ", "w"]}>
        {w.map(({ coordinate, value }) => (
          <Row key={coordinate} head={coordinate} cells={[value]} />
        ))}
      </Table>
    ) : (
      <p class="soft">
        The lab has no finite φ for this kernel, so w is not written out. Its length needs only K.
      </p>
    )}
  </div>
);

/** @param {{conventions: Convention[]}} props */
const Conventions = ({ conventions }) => (
  <div class="conventions">
    <h3>If your book’s numbers differ</h3>
    <Table label="Conventions" head={["Term", "In the lab", "In other books"]}>
      {conventions.map(({ term, ours, other }) => (
        <Row
          key={term}
          head={term}
          cells={[ours, other].map(([words, numbers]) => (
            <>
              <p class="soft">{words}</p>
              {numbers}
            </>
          ))}
        />
      ))}
    </Table>
  </div>
);

/** How the table's numbers relate to the picture's, where that is not plain. @param {{inputs: string[]}} props */
function Reading({ inputs }) {
  const points = settled.value?.points;
  if (!points) return null;
  const renamed = inputs.flatMap((name, k) =>
    ["x", "x₁", "x₂"].includes(points.axes[k]) ? [] : `${name} is ${points.axes[k]}.`,
  );
  const parts = [
    inputs.length < points.inputs && "Every point has x₂ = 0, so everything is written in x alone.",
    ...renamed,
    points.standardized && "The inputs are standardised, as the model sees them.",
    !sideName(points, 1).endsWith("+1") && `y = +1 is ${sideName(points, 1)}.`,
    points.test_labels.length > 0 && "Test points take no part.",
  ].filter(Boolean);
  return parts.length ? <p class="note">{parts.join(" ")}</p> : null;
}

/** @param {{exercise: WorkedExercise}} props */
export function Solution({ exercise }) {
  const { answer, problem, inputs } = exercise;
  return (
    <>
      <div>
        <h3>{answer ? "The solution" : "No solution to show"}</h3>
        <p id="worked-caption">{settled.value?.model?.caption}</p>
        {problem && <p class="notice">{problem}</p>}
        <PointTable exercise={exercise} />
        {answer && <Totals answer={answer} />}
        {answer && (
          <p id="exactness" class="note">
            {answer.exact
              ? "Exact: the KKT conditions were checked in fractions. Only what follows ≈ is rounded."
              : "Rounded: the points or K are not all short fractions. A number after ≈ has four significant digits."}
          </p>
        )}
        <Reading inputs={inputs} />
      </div>
      {answer && <DecisionFunction answer={answer} />}
      <div class="matrices">
        <KernelTable exercise={exercise} />
        {answer && <Weights w={answer.w} />}
      </div>
      {answer && <Conventions conventions={answer.conventions} />}
    </>
  );
}
