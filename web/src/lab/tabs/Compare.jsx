/** A pinned model beside the live one, and a map of cross-validated accuracy. */

import { pinned, pinnedSettings, snapshot } from "../../state/live.js";
import { offerBack } from "../../state/messages.js";
import { learner, settings } from "../../state/settings.js";
import { Row, Table } from "../../widgets/fields.jsx";
import { describeData, headlines } from "../panels/describe.js";
import { InputPlot } from "../panels/InputPlot.jsx";
import { Search } from "./accuracy-map.jsx";

/** @param {Settings | undefined} next */
function pin(next) {
  const before = pinnedSettings.value;
  pinnedSettings.value = next;
  if (before)
    offerBack("pinned", "The earlier model was unpinned.", () => (pinnedSettings.value = before));
}

function SideBySide() {
  const [kept, live] = [pinned.value, snapshot.value];
  const both = Object.entries({ Pinned: kept, Live: live });
  const compared = headlines(settings.value);
  return (
    <div>
      <div class="row">
        <h3>Two models, side by side</h3>
        <button type="button" disabled={!live?.model} onClick={() => pin(live?.settings)}>
          Pin the live model
        </button>
        {pinnedSettings.value && (
          <button type="button" onClick={() => pin(undefined)}>
            Unpin
          </button>
        )}
      </div>
      <div class="pair">
        {both.map(([name, shown]) => (
          <figure key={name}>
            <div class="figure short">
              {shown?.points ? (
                <InputPlot
                  bare
                  label={name}
                  picture={{ points: shown.points, model: shown.model }}
                />
              ) : (
                <p class="placeholder">Pin the model, then change something.</p>
              )}
            </div>
            <figcaption>
              <strong>{name}</strong>{" "}
              {shown?.model && `${shown.model.caption}. ${describeData(shown.settings)}.`}
            </figcaption>
          </figure>
        ))}
      </div>
      {kept && (
        <Table
          label="Both models’ readouts"
          head={["Model", ...compared.map(([, { label }]) => label)]}
        >
          {both.map(([name, shown]) => (
            <Row
              key={name}
              head={name}
              cells={compared.map(([readout]) => shown?.model?.readouts[readout]?.text ?? "–")}
            />
          ))}
        </Table>
      )}
      {kept && settings.value.learner === "svm" && (
        <p class="soft">
          Margins under different kernels, or different gammas, cannot be compared.
        </p>
      )}
    </div>
  );
}

export default function Compare() {
  return (
    <div class="columns halves">
      <SideBySide />
      {learner.value.sweep && <Search />}
    </div>
  );
}
