/** The parts of the scenario form. docs/scenarios.md explains each field. */

import KINDS from "../../generated/questions.js";
import { DEFAULTS, SETTINGS } from "../../state/catalogue.js";
import { Select, TextField } from "../../widgets/fields.jsx";
import { kindOf } from "../lesson/Prompt.jsx";
import { Claims } from "./Claims.jsx";
import { capture, caseSettings, cases, read, retitle, write } from "./draft.js";
import { Amount, Captured, freeLetter, List, Pick, Several, Text } from "./inputs.jsx";

/** Takes a removed case out of every list that names it. @param {any} part @param {string} id @returns {any} */
function without(part, id) {
  if (Array.isArray(part))
    return part.filter((item) => item !== id).map((item) => without(item, id));
  if (!part || typeof part !== "object") return part;
  const kept = Object.entries(part).filter(
    ([key, value]) => !(["case", "sketch"].includes(key) && value === id),
  );
  return Object.fromEntries(kept.map(([key, value]) => [key, without(value, id)]));
}

export function About() {
  return (
    <>
      <Text path={["id"]} label="Short name, for links and files" />
      <Text path={["goal"]} label="Learning goal" rows={2} />
      <Text path={["notes"]} label="Teacher’s notes" rows={2} />
      <Amount path={["minutes"]} label="Minutes" usual={3} />
    </>
  );
}

export function SetUp() {
  return (
    <>
      <TextField label="Title" value={read(["title"]) ?? ""} onChange={retitle} />
      <p>Set the lab as students should first find it, then copy it here.</p>
      <Captured path={["settings"]} from={DEFAULTS} />
      <p>A case is another run to compare with it. Change the lab, then add one.</p>
      <List
        path={["cases"]}
        noun="Case"
        make={(taken) => ({ id: freeLetter(taken), set: capture(caseSettings()) })}
        onRemove={({ id }) => write([], without(read([]), id))}
      >
        {(at) => (
          <>
            <Text path={[...at, "label"]} label="Label" />
            <p class="soft">
              To quote its results, write {`{${read([...at, "id"])}.margin}`} and the like.
            </p>
            <Captured path={[...at, "set"]} from={caseSettings()} />
          </>
        )}
      </List>
    </>
  );
}

/** @param {{words: Vocabulary}} props */
export function Question({ words }) {
  const kind = read(["prompt", "kind"]) ?? "choice";
  const { Form } = kindOf(kind);
  /** The other kinds' fields are kept aside, so that looking at another kind loses nothing. @param {string} next */
  function changeKind(next) {
    const { question, ...fields } = read(["prompt"]);
    write(["aside", kind], fields);
    write(["prompt"], { ...(read(["aside", next]) ?? kindOf(next).fresh), question, kind: next });
  }
  return (
    <>
      <Text path={["prompt", "question"]} label="Question" rows={2} />
      <Select
        label="Students answer with"
        value={kind}
        options={Object.entries(KINDS).map(([key, { label }]) => [key, label])}
        onChange={changeKind}
      />
      <Form words={words} />
    </>
  );
}

/** @param {{words: Vocabulary}} props */
export function Explanation({ words }) {
  return (
    <>
      <Text path={["reveal", "text"]} label="What happened, and why" rows={3} />
      <p class="soft">
        Never type a result. Write {"{base.support_vectors}"} or {"{a.test_accuracy}"}, and the
        model fills it in.
      </p>
      <Several
        path={["reveal", "cases"]}
        label="Cases to show"
        options={cases()}
        usual={cases()
          .slice(cases().length > 2 ? 1 : 0)
          .map(([id]) => id)}
        numbered
      />
      <Pick
        path={["reveal", "case"]}
        label="The lab then shows"
        options={[["", "The sketched case, or the set-up"], ...cases()]}
      />
      <Several
        path={["reveal", "readouts"]}
        label="Readouts to show"
        options={Object.entries(words.readouts)}
        usual={["support_vectors"]}
      />
    </>
  );
}

/** @param {{words: Vocabulary}} props */
export const ScenarioClaims = ({ words }) => (
  <Claims path={["claims"]} noun="Claim" words={words} />
);

/** @param {{words: Vocabulary}} props */
export function Steps({ words }) {
  const targets = words.spotlights.map((key) => [
    key,
    SETTINGS[key]?.label ?? words.readouts[key] ?? key,
  ]);
  return (
    <List path={["steps"]} noun="Step" make={() => ({ text: "", set: capture(caseSettings()) })}>
      {(at) => (
        <>
          <Text path={[...at, "text"]} label="Text" rows={2} />
          <Pick
            path={[...at, "spotlight"]}
            label="Spotlight"
            options={[["", "Nothing"], ...targets]}
          />
          <Captured path={[...at, "set"]} from={caseSettings(read([...at, "case"]))} />
        </>
      )}
    </List>
  );
}

/** @param {{words: Vocabulary}} props */
export function Restrictions({ words }) {
  const controls = words.controls.map((key) => [key, SETTINGS[key].label]);
  return (
    <>
      <Several path={["hide"]} label="Hide" options={controls} />
      <Several path={["lock"]} label="Lock" options={controls} />
    </>
  );
}
