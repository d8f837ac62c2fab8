/** By hand: a small exercise with every number written out, to check against pencil and paper. */

import { plural } from "../../format.js";
import { Problem } from "../../widgets/fields.jsx";
import { query } from "../../worker/query.js";
import { Entry } from "./hand/Entry.jsx";
import { Solution } from "./hand/Solution.jsx";
import { about, LinkedPlot, PairNote, useAnnotations } from "./linked.jsx";

const worked = query("tab.hand", () => about({}));

/** @param {{result: ByHand}} props */
const NoExercise = ({ result: { count, limit } }) => (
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
          <Solution exercise={result.exercise} />
        ) : (
          result && <NoExercise result={result} />
        )}
      </div>
    </div>
  );
}
