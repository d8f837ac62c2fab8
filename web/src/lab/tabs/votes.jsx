/** f(x) as a table of votes, and their sum. */

import { pairColours, pairTitle, sideLabel, sideName } from "../../draw/classes.js";
import { palette } from "../../draw/palette.js";
import { number, plural, signed } from "../../format.js";
import { settled } from "../../state/live.js";
import { learner, setting } from "../../state/settings.js";
import { Row, Table } from "../../widgets/fields.jsx";
import { ClassMark } from "../../widgets/Icon.jsx";
import { ranked, scoresName, writeProbability, writeScore } from "../panels/describe.js";
import { ClassLabel, linkedRow, Rounded } from "./linked.jsx";

/** How many of the largest contributions get a row of their own. */
export const LISTED = 6;

/** An SVM has a b even where it comes to 0. @param {number} b */
const hasOffset = (b) => b !== 0 || setting("learner") === "svm";

/** @param {{value: number, largest: number, points: PointsData}} props */
function Bar({ value, largest, points }) {
  const length = 30 * Math.min(Math.abs(value) / (largest || 1), 1);
  return (
    <span class="contribution">
      {signed(value, 4)}
      <svg viewBox="-30 0 60 10" aria-hidden="true">
        <rect
          fill={pairColours(palette.value, points)[value < 0 ? "negative" : "positive"]}
          x={value < 0 ? -length : 0}
          width={length}
          height={10}
        />
      </svg>
    </span>
  );
}

/** @param {{result: Votes, points: PointsData, name?: (id: number, k: number) => Children}} props */
export function Contributions({ result, points, name = (id) => `point ${id}` }) {
  const { ids, weights, similarities, contributions, b } = result;
  const others = Array.from(contributions.slice(LISTED));
  const rest = others.reduce((sum, value) => sum + value, 0);
  // For a number, b holds the mean of y, beside which no vote could be seen.
  const offset = learner.value.target === "numbers" ? 0 : b;
  const largest = Math.max(...[contributions[0] ?? 0, rest, offset].map(Math.abs));
  /** @param {number} value */
  const bar = (value) => <Bar key="bar" value={value} largest={largest} points={points} />;
  /** @param {number} id */
  const labelOf = (id) => points.labels[points.ids.indexOf(id)] ?? 0;
  const { marked, target } = learner.value;
  const weight = target === "classes" ? "α y" : "α";
  return (
    <Table label="Contributions" head={[marked || "Point", weight, "× k(xᵢ, x)", "Contribution"]}>
      {Array.from(ids.slice(0, LISTED), (id, k) => (
        <Row
          key={id}
          {...linkedRow(id)}
          head={
            <>
              {target === "classes" && <ClassMark label={labelOf(id)} />} {name(id, k)}
            </>
          }
          cells={[signed(weights[k]), number(similarities[k]), bar(contributions[k])]}
        />
      ))}
      {!ids.length && <Row head="none is like x" cells={["", "", bar(0)]} />}
      {others.length > 0 && (
        <Row head={plural(others.length, "other")} cells={["", "", bar(rest)]} />
      )}
      {hasOffset(b) && <Row head="the offset b" cells={["", "", offset ? bar(b) : signed(b, 4)]} />}
    </Table>
  );
}

/** What f(x) means. @param {{f: number, points: PointsData}} props */
function Verdict({ f, points }) {
  const { target, picture } = learner.value;
  if (picture === "enclosure") return `, so it is ${f < 0 ? "outside" : "inside"}`;
  if (target !== "classes") return null;
  const threshold = points.pair ? 0 : setting("threshold");
  const side = sideLabel(points, f - threshold);
  return (
    <>
      {threshold !== 0 &&
        `, ${f > threshold ? "above" : "not above"} the threshold ${number(threshold)}`}
      , so {points.pair && "it favours "}
      {side !== 0 && <ClassMark label={side} />} {sideName(points, f - threshold)}
      {settled.value?.model?.gives_log_odds &&
        !points.pair &&
        `. P(${sideName(points, 1)}) = ${writeProbability(f)}`}
    </>
  );
}

/** @param {{result: Votes, points: PointsData}} props */
export const Score = ({ result, points }) => (
  <p class="total">
    f(x) = <Rounded id="votes" value={result.sum} /> {result.b < 0 ? "−" : "+"}{" "}
    <data id="offset" value={result.b}>
      {number(Math.abs(result.b), 5)}
    </data>{" "}
    = <Rounded id="score" value={result.f} />
    <Verdict f={result.f} points={points} />
  </p>
);

/** @param {{points: PointsData}} props */
export const SumHeading = ({ points }) => (
  <h3>{points.pair ? `f(x) for ${pairTitle(points)}` : "The votes that add up to f(x)"}</h3>
);

const DECIDED_BY = {
  votes: "Each pair casts one vote",
  probabilities: "The most probable class wins",
  values: "Each class against the rest",
};

/** How the two-class models together choose one of many classes.
 * @param {{decision: Decision, points: PointsData}} props */
export function Decision({ decision: { scores, winner }, points }) {
  const order = ranked(scores, 0);
  const isTie = order[0].score === order[1].score;
  return (
    <div class="votes">
      <h3>{DECIDED_BY[scores.kind]}</h3>
      <Table label="Scores of the classes" head={["Class", scoresName(scores)]}>
        {order.map(({ label, score }) => (
          <Row
            key={label}
            head={<ClassLabel points={points} label={label} />}
            cells={[scores.kind === "values" ? number(score, 4) : writeScore(scores, score)]}
          />
        ))}
      </Table>
      <p id="winner" class="total">
        The model predicts <ClassLabel points={points} label={winner} />
      </p>
      {isTie && <p class="soft">A tie goes to the class that comes first, as in scikit-learn.</p>}
    </div>
  );
}
