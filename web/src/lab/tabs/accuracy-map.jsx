/** A map of cross-validated accuracy, or error. Maps are kept, since they take a while to fill. */

import { effect, signal, untracked } from "@preact/signals";
import { number, percent } from "../../format.js";
import { differences, relevant, SETTINGS } from "../../state/catalogue.js";
import { isLocked } from "../../state/lesson.js";
import { learner, settings } from "../../state/settings.js";
import { kept } from "../../state/storage.js";
import { Problem, Row, Table, Working } from "../../widgets/fields.jsx";
import { query } from "../../worker/query.js";
import { choose, FinalTest } from "./final-test.jsx";

const MAX_MAPS = 8;

/** @typedef {{settings: Settings, map?: AccuracyMap}} Entry */

const maps = kept("maps", /** @type {Entry[]} */ ([]));
/** The settings whose map is being filled. */
const filling = signal(/** @type {Settings | undefined} */ (undefined));
const search = query("tab.search", () => filling.value && { settings: filling.value });
const currentSettings = () => relevant(settings.value, "data", "model");
const searchedKey = query("tab.searched_key", () => ({
  settings: relevant(settings.value, "model"),
}));

/** A map stays while its own cells are loaded, and goes when anything else changes. @param {Entry} entry */
const fits = ({ settings: then, map }) =>
  Object.keys(differences(currentSettings(), then)).every((key) =>
    [learner.value.sweep, "solver", "pair", map?.key].includes(key),
  );

effect(() => {
  const [asked, { result, progress }] = [filling.value, search.value];
  /** @type {AccuracyMap | undefined} */
  const map = result ?? progress?.partial;
  if (!asked) return;
  if (result || !fits({ settings: asked, map })) filling.value = undefined;
  if (!map) return;
  untracked(() => {
    const others = maps.value.filter((entry) => entry.settings !== asked);
    maps.value = [{ settings: asked, map }, ...others].slice(0, MAX_MAPS);
  });
});

/** @param {{map: AccuracyMap}} props */
function Cells({ map: { key, columns, rows, scores, best: star, folds, used, total, caution } }) {
  const known = scores.filter((score) => typeof score === "number");
  const isComplete = scores.length === rows.length * columns.length;
  const { sweep, target } = learner.value;
  const [isError, name] = [target === "numbers", SETTINGS[sweep].symbol || sweep];
  const ends = [Math.min(...known), Math.max(...known)];
  const [worst, best] = isError ? ends.reverse() : ends;
  const write = isError ? number : percent;
  /** Errors span orders of magnitude, so each is shaded by its ratio to the best. @param {number} score */
  const merit = (score) => (isError ? (best / score) ** 2 : (score - worst) / (best - worst)) || 0;
  /** @param {number} down @param {number} across @param {number} place among the scores */
  function cell(down, across, place) {
    const score = scores[place];
    if (typeof score !== "number") return "·";
    const text = write(score).replace("%", "") + (place === star ? "★" : "");
    const values = { [sweep]: down, ...(key && { [key]: across }) };
    const entries = Object.entries(values);
    return (
      <button
        type="button"
        class="cell"
        style={{ "--heat": `${Math.round(45 * merit(score) ** 2)}%` }}
        aria-label={`${text} ${isError ? "" : "per cent "}at ${entries.map((entry) => entry.join(" = ")).join(", ")}`}
        aria-pressed={entries.every(([name, value]) => settings.value[name] === value)}
        disabled={entries.some(([name]) => isLocked(name))}
        onClick={() => choose(values)}
      >
        {text}
      </button>
    );
  }
  return (
    <div class="map">
      <Table
        label={`Cross-validated ${isError ? "error" : "accuracy"}`}
        head={[
          key ? `${name} \\ ${key}` : name,
          ...columns.map((value) => (key ? number(value) : isError ? "Error" : "Accuracy")),
        ]}
      >
        {rows.map((down, row) => (
          <Row
            key={down}
            head={number(down)}
            cells={columns.map((across, k) => cell(down, across, row * columns.length + k))}
          />
        ))}
      </Table>
      <p class="soft">
        {isError ? "Root mean squared error" : "Per cent right"} in {folds}-fold cross-validation on{" "}
        {used < total ? `a sample of ${used} of the ${number(total)}` : `the ${total}`} training
        points.
        {isComplete
          ? known.length > 0 && ` ★ is the best, ${write(best)}. A tie goes to the first.`
          : " The map is not finished."}
        {isComplete && known.length < scores.length && " A dot has no model that converged."} Click
        a cell to choose it.
      </p>
      {caution && <p class="soft">{caution}</p>}
    </div>
  );
}

export function Search() {
  const { pending, progress, error } = search.value;
  const map = maps.value.find(fits)?.map;
  const across = searchedKey.value.last?.result;
  function fill() {
    filling.value = pending ? undefined : currentSettings();
    if (!pending) choose({});
  }
  return (
    <div>
      <div class="row">
        <h3>
          Search {SETTINGS[learner.value.sweep].symbol || learner.value.sweep}
          {across && ` and ${across}`}
        </h3>
        <button type="button" onClick={fill}>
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
          times over. Any scaling is measured afresh each time. The test points play no part, and
          are hidden until you have chosen.
        </p>
      )}
      <FinalTest hasMap={!!map} />
    </div>
  );
}
