/** Writing a scenario, beside the live lab. Python checks the draft as it is typed. */

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { saveFile } from "../../files/save.js";
import { describeData } from "../../lab/panels/describe.js";
import { address, FREE_PLAY, MAX_LINK_LENGTH, writeLink } from "../../state/link.js";
import { route } from "../../state/place.js";
import { authoring } from "../../state/screen.js";
import { Copyable } from "../../widgets/Copyable.jsx";
import { Earlier } from "../../widgets/Earlier.jsx";
import { Problem, Working } from "../../widgets/fields.jsx";
import { IconButton } from "../../widgets/Icon.jsx";
import { MessageSlot } from "../../widgets/Messages.jsx";
import { query } from "../../worker/query.js";
import {
  caseSettings,
  earlierDrafts,
  newDraft,
  opened,
  preview,
  replaceDraft,
  showInLab,
} from "./draft.js";
import { NotationTable } from "./NotationTable.jsx";
import {
  About,
  Explanation,
  Question,
  Restrictions,
  ScenarioClaims,
  SetUp,
  Steps,
} from "./sections.jsx";
import { UnlessFailing } from "./Unfit.jsx";

/** @type {[string, import("preact").FunctionComponent<{words: Vocabulary}>][]} */
const SECTIONS = [
  ["1. Title, set-up and cases", SetUp],
  ["2. The question", Question],
  ["3. The reveal", Explanation],
  ["Goal, notes and short name", About],
  ["Claims to test", ScenarioClaims],
  ["Guided steps", Steps],
  ["Hidden and locked controls", Restrictions],
  ["Your own symbols", NotationTable],
];

/** @param {{claims: Tested[]}} props */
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

const vocabulary = query("scenario.vocabulary", () => ({}));
const failing = query(
  "scenario.failing",
  () => opened.value.result && { source: opened.value.result.source },
);
/** The text whose claims the teacher last asked to have tested. */
const toTest = signal("");
const tested = query("scenario.check", () =>
  opened.value.result?.source === toTest.value ? { source: toTest.value } : undefined,
);

/** @param {{packed: string}} props */
function Link({ packed }) {
  const link = address(writeLink({ ...FREE_PLAY, custom: packed }, {}));
  if (link.length > MAX_LINK_LENGTH)
    return <p class="soft">This scenario is too large for a link. Share its file.</p>;
  return <Copyable label="Link with the whole scenario" text={link} />;
}

function Finish() {
  const [{ result, last }, check] = [opened.value, tested.value];
  const question = last?.result?.questions[0];
  return (
    <div class="finish">
      {last?.error?.fault ? (
        <Problem error={last.error} />
      ) : (
        last?.error && <p class="notice">Not ready yet. {inFormWords(last.error.text)}</p>
      )}
      {question?.is_authors ? (
        <p class="soft">The answer rests on your word. The model does not vouch for it.</p>
      ) : (
        question?.is_poll && (
          <p class="soft">
            No option has a condition or is marked right, so this is a poll: it is counted, but not
            marked.
          </p>
        )
      )}
      <fieldset class="row" aria-label="Finish" disabled={!result}>
        <button type="button" class="primary" onClick={() => result && preview(result)}>
          Preview as a student
        </button>
        <button type="button" onClick={() => (toTest.value = result?.source ?? "")}>
          Test the claims
        </button>
        <button
          type="button"
          onClick={() => result && saveFile(`${result.id}.toml`, result.source)}
        >
          Save the file
        </button>
      </fieldset>
      {route.value.custom && (
        <button type="button" onClick={() => showInLab(caseSettings())}>
          Leave the preview
        </button>
      )}
      <div role="status">
        {check.pending && <Working label="Checking" progress={check.progress} />}
        {check.result && <Checked claims={check.result} />}
      </div>
      <Problem error={check.error} />
      {last?.result && (
        <UnlessFailing outcome={result ? failing.value : { pending: true }}>
          <Link packed={last.result.packed} />
        </UnlessFailing>
      )}
    </div>
  );
}

/** A draft with no question yet is known by its data. @param {import("./draft.js").Draft} draft */
const describeDraft = ({ title, prompt, settings }) =>
  `${title}: ${prompt?.question || describeData(settings ?? {})}`;

export function Author() {
  const words = vocabulary.value.result;
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => queueMicrotask(() => heading.current?.focus()), []);
  return (
    <aside class="author" aria-labelledby="author-title" data-place="author">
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
      <Earlier
        label="Your earlier drafts"
        versions={earlierDrafts.value}
        describe={describeDraft}
        onChoose={replaceDraft}
      />
      <MessageSlot name="author" />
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
