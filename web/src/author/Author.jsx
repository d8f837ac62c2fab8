/** Writing a scenario, beside the live lab. Python checks the draft as it is typed. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { saveFile } from "../files/save.js";
import { storeAnswer } from "../state/answers.js";
import { address, FREE_PLAY, LONGEST_LINK, writeLink } from "../state/link.js";
import { go, route } from "../state/place.js";
import { authoring } from "../state/screen.js";
import { Copyable } from "../widgets/Copyable.jsx";
import { Working } from "../widgets/fields.jsx";
import { IconButton } from "../widgets/Icon.jsx";
import { useAnswer, useTask } from "../widgets/task.js";
import { caseSettings, draft, newDraft, showInLab } from "./draft.js";
import {
  About,
  Assertions,
  Explanation,
  Question,
  Restrictions,
  SetUp,
  Steps,
} from "./sections.jsx";

/** @type {[string, import("preact").FunctionComponent<{words: import("./sections.jsx").Words}>][]} */
const SECTIONS = [
  ["1. Title, set-up and cases", SetUp],
  ["2. The question", Question],
  ["3. The reveal", Explanation],
  ["Goal, notes and short name", About],
  ["Claims to test", Assertions],
  ["Guided steps", Steps],
  ["Hidden and locked controls", Restrictions],
];

/** @param {{claims: {claim: string, passes: boolean, on_own_seed: boolean, on_others: number}[]}} props */
function Checked({ claims }) {
  if (!claims.length)
    return <p>There is nothing to test: add a claim, or a condition to an option.</p>;
  return (
    <ul class="checked">
      {claims.map(({ claim, passes, on_own_seed: own, on_others: others }) => (
        <li key={claim}>
          <strong>{passes ? "✓ Holds" : "✗ Fails"}:</strong> {claim}. It is {own ? "true" : "false"}{" "}
          on this seed, and true on {others} of 50 others.
        </li>
      ))}
    </ul>
  );
}

/** @type {Record<string, string>} */
const FORM_WORDS = {
  prompt: "",
  options: "option",
  when: "condition",
  cases: "case",
  claims: "claim",
  steps: "step",
  id: "short name",
};

/** Python names a field as the file does, such as prompt.options[2].text. @param {string} error */
function inFormWords(error) {
  return error.replace(/^Field (\S+):/, (_, /** @type {string} */ path) => {
    const parts = path
      .split(".")
      .map((part) =>
        part
          .replace(/^\w+/, (key) => FORM_WORDS[key] ?? key.replace("_", " "))
          .replace(/\[(\d+)]/, " $1"),
      );
    return `Look at ${parts.filter(Boolean).join(" › ")}:`;
  });
}

function Finish() {
  const { aside, ...written } = draft.value ?? {};
  const { result, error, busy } = useAnswer("draft", { type: "scenario.open", draft: written });
  const check = useTask("check");
  useLayoutEffect(() => check.stop(true), [result]);
  const link = result && address(writeLink({ ...FREE_PLAY, custom: result.packed }, {}));
  function preview() {
    storeAnswer("", result.id);
    go({ ...FREE_PLAY, custom: result.packed });
  }
  return (
    <div class="finish">
      {error && <p class="notice">Not ready yet. {inFormWords(error)}</p>}
      <fieldset class="row" aria-label="Finish" disabled={!result || busy}>
        <button type="button" class="primary" onClick={preview}>
          Preview as a student
        </button>
        <button
          type="button"
          onClick={() => check.run({ type: "scenario.check", source: result.source })}
        >
          Test the claims
        </button>
        <button type="button" onClick={() => saveFile(`${result.id}.toml`, result.source)}>
          Save the file
        </button>
      </fieldset>
      {route.value.custom && (
        <button type="button" onClick={() => showInLab(caseSettings())}>
          Leave the preview
        </button>
      )}
      <div role="status">
        {check.busy ? (
          <Working label="Checking" progress={check.progress} />
        ) : (
          (check.error ?? (check.result && <Checked claims={check.result.claims} />))
        )}
      </div>
      {link &&
        (link.length > LONGEST_LINK ? (
          <p class="soft">This scenario is too large for a link. Share its file.</p>
        ) : (
          <Copyable label="Link with the whole scenario" text={link} />
        ))}
    </div>
  );
}

export function Author() {
  const { result: words } = useAnswer("vocabulary", { type: "scenario.vocabulary" });
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => queueMicrotask(() => heading.current?.focus()), []);
  return (
    <aside class="author" aria-labelledby="author-title">
      <div class="heading">
        <h2 ref={heading} id="author-title" tabIndex={-1}>
          Write a scenario
        </h2>
        <button type="button" class="quiet" onClick={newDraft}>
          Start afresh
        </button>
        <IconButton
          icon="close"
          label="Close the editor"
          onClick={() => (authoring.value = false)}
        />
      </div>
      <div class="sections">
        {words ? (
          SECTIONS.map(([title, Section], k) => (
            <details key={title} open={k < 3}>
              <summary>{title}</summary>
              <Section words={words} />
            </details>
          ))
        ) : (
          <Working label="Waiting for Python" />
        )}
      </div>
      <Finish />
    </aside>
  );
}
