/** By hand: a small exercise with every number written out, to check against pencil and paper. */

import { sideName } from "../../draw/classes.js";
import { plural } from "../../format.js";
import { settled } from "../../state/live.js";
import { Problem } from "../../widgets/fields.jsx";
import { query } from "../../worker/query.js";
import { Entry } from "./hand/Entry.jsx";
import {
  Conventions,
  DecisionFunction,
  KernelTable,
  PointTable,
  Totals,
  Weights,
} from "./hand/Working.jsx";
import { about, LinkedPlot, PairNote, useAnnotations } from "./linked.jsx";

const worked = query("tab.hand", () => about({}));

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
function Worked({ exercise }) {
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

/** @param {{result: ByHand}} props */
const Unworked = ({ result: { count, limit } }) => (
  <div>
    <h3>{count ? "Too many points to work by hand" : "No points yet"}</h3>
    <p>
      {count > 0 && `The lab has ${plural(count, "training point")}. `}
      With {limit} or fewer, this tab writes out K, α, b, w and the decision function, in fractions
      where they are exact. Choose a classic exercise, or type your own.
    </p>
  </div>
);

export default function Hand() {
  const { last, pending } = worked.value;
  const { result, error } = last ?? {};
  const ids = result?.exercise?.ids ?? [];
  const names = Object.fromEntries(ids.map((id, row) => [id, `${row + 1}`]));
  useAnnotations({ names }, result);
  return (
    <div class="hand">
      <div class="source">
        <Entry />
        {result?.exercise && <LinkedPlot />}
      </div>
      <div class="worked" aria-busy={pending}>
        <PairNote />
        <Problem error={error} />
        {result?.exercise ? (
          <Worked exercise={result.exercise} />
        ) : (
          result && <Unworked result={result} />
        )}
      </div>
    </div>
  );
}
