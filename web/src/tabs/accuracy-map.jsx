/** A map of cross-validated accuracy. Maps are kept, since they take a while to fill. */

import { effect, signal, untracked } from "@preact/signals";
import { number, percent } from "../format.js";
import { differences, relevant } from "../state/catalogue.js";
import { isLocked } from "../state/lesson.js";
import { change, settings } from "../state/settings.js";
import { kept } from "../state/storage.js";
import { Problem, Row, Table, Working } from "../widgets/fields.jsx";
import { query } from "../worker/query.js";

const MOST_MAPS = 8;

/** @typedef {{settings: Settings, map?: AccuracyMap}} Entry */

const maps = kept("maps", /** @type {Entry[]} */ ([]));
/** The settings whose map is being filled. */
const filling = signal(/** @type {Settings | undefined} */ (undefined));
const search = query("tab.search", () => filling.value && { settings: filling.value });
const inHand = () => relevant(settings.value, "data", "model");

/** A map stays while its own cells are loaded, and goes when anything else changes. @param {Entry} entry */
const fits = ({ settings: then, map }) =>
  Object.keys(differences(inHand(), then)).every((key) => ["C", "solver", map?.key].includes(key));

effect(() => {
  const [asked, { result, progress }] = [filling.value, search.value];
  /** @type {AccuracyMap | undefined} */
  const map = result ?? progress?.partial;
  if (!asked) return;
  if (result || !fits({ settings: asked, map })) filling.value = undefined;
  if (!map) return;
  untracked(() => {
    const others = maps.value.filter((entry) => entry.settings !== asked);
    maps.value = [{ settings: asked, map }, ...others].slice(0, MOST_MAPS);
  });
});

/** @param {{map: AccuracyMap}} props */
function Cells({ map: { key, columns, rows, scores, folds, used, total } }) {
  const known = scores.filter((score) => typeof score === "number");
  const isWhole = scores.length === rows.length * columns.length;
  const [worst, best] = [Math.min(...known), Math.max(...known)];
  /** @param {number} C @param {number} across @param {number | undefined} score */
  function cell(C, across, score) {
    if (typeof score !== "number") return "·";
    const text = percent(score).slice(0, -1) + (isWhole && score === best ? "★" : "");
    const values = { C, ...(key && { [key]: across }) };
    const entries = Object.entries(values);
    return (
      <button
        type="button"
        class="cell"
        style={{ "--heat": `${Math.round(45 * ((score - worst) / (best - worst) || 0) ** 2)}%` }}
        aria-label={`${text} per cent at ${entries.map((entry) => entry.join(" = ")).join(", ")}`}
        aria-pressed={entries.every(([name, value]) => settings.value[name] === value)}
        disabled={entries.some(([name]) => isLocked(name))}
        onClick={() => change(values)}
      >
        {text}
      </button>
    );
  }
  return (
    <div class="map">
      <Table
        label="Cross-validated accuracy"
        head={[
          key ? `C \\ ${key}` : "C",
          ...columns.map((value) => (key ? number(value) : "Accuracy")),
        ]}
      >
        {rows.map((C, row) => (
          <Row
            key={C}
            head={number(C)}
            cells={columns.map((across, k) => cell(C, across, scores[row * columns.length + k]))}
          />
        ))}
      </Table>
      <p class="soft">
        Per cent right in {folds}-fold cross-validation on{" "}
        {used < total ? `a sample of ${used} of the ${number(total)}` : `the ${total}`} training
        points.
        {isWhole
          ? known.length > 0 && ` ★ is the best, ${percent(best)}.`
          : " The map is not finished."}
        {isWhole && known.length < scores.length && " A dot has no model that converged."} Click a
        cell to load it.
      </p>
    </div>
  );
}

export function Search() {
  const { pending, progress, error } = search.value;
  const map = maps.value.find(fits)?.map;
  return (
    <div>
      <div class="row">
        <h3>Search C and gamma</h3>
        <button type="button" onClick={() => (filling.value = pending ? undefined : inHand())}>
          {pending ? "Cancel" : "Fill in the map"}
        </button>
        {pending && <Working label="Cross-validating" progress={{ share: progress?.share ?? 0 }} />}
      </div>
      <Problem error={error} />
      {map ? (
        <Cells map={map} />
      ) : (
        <p class="soft">
          Each cell trains on four fifths of the training points and is scored on the rest, five
          times over. The test points play no part.
        </p>
      )}
    </div>
  );
}
