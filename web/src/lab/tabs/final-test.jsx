/** The test points are hidden while a model is chosen, and then used once to score the choice. */

import { plural } from "../../format.js";
import { relevant } from "../../state/catalogue.js";
import { isCurrent, snapshot } from "../../state/live.js";
import { change, learner, setting, settings, sheet } from "../../state/settings.js";
import { kept } from "../../state/storage.js";

const MAX_DATASETS = 8;

/** For each of the last few sets of points, the choices that have been tested on them. */
const tested = kept("tested", /** @type {[string, string[]][]} */ ([]));
const testedHere = () => tested.value.find(([points]) => points === sheet.value)?.[1] ?? [];
const choice = () => JSON.stringify(relevant({ ...settings.value, pair: "" }, "model"));

/** Sets some settings as part of a search, with the test points out of sight. @param {Settings} values */
export function choose(values) {
  const hasTests = setting("hide_test") || !!snapshot.value?.points?.test_labels.length;
  change({ ...values, hide_test: hasTests });
}

function test() {
  const others = tested.value.filter(([points]) => points !== sheet.value);
  tested.value = [[sheet.value, [...new Set([...testedHere(), choice()])]], ...others];
  tested.value = tested.value.slice(0, MAX_DATASETS);
  change({ hide_test: false });
}

/** @param {{hasMap: boolean}} props */
export function FinalTest({ hasMap }) {
  const { points, model } = snapshot.value ?? {};
  const [isHidden, choices] = [setting("hide_test"), testedHere()];
  const isTested = !isHidden && choices.includes(choice());
  if (!isHidden && !isTested) {
    const lacksTests = hasMap && isCurrent.value && points?.test_labels.length === 0;
    return lacksTests ? <p class="soft">There are no test points to test a choice on.</p> : null;
  }
  const name = learner.value.target === "numbers" ? "test_error" : "test_accuracy";
  const count = isTested && isCurrent.value && points?.test_labels.length;
  return (
    <div class="final-test">
      <button type="button" class="primary" aria-disabled={isTested} onClick={test}>
        Test this choice
      </button>
      <div role="status">
        {isHidden && <p>The test score is hidden. Choose a cell first, and then test it once.</p>}
        {!!count && (
          <p>
            <strong>
              {learner.value.readouts[name].label}: {model?.readouts[name]?.text}
            </strong>
            , on {plural(count, "point")} that the search never saw.{" "}
            {choices.length > 1
              ? `You have now tested ${choices.length} choices on these points. To pick among them by this score is to tune on the test set, and it would then flatter the model.`
              : "This is the score to report."}
          </p>
        )}
      </div>
    </div>
  );
}
