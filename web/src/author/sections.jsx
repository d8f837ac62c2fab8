/** The parts of the scenario form. docs/scenarios.md explains each field. */

import { DEFAULTS, SETTINGS } from "../state/catalogue.js";
import { Select, TextField } from "../widgets/fields.jsx";
import { capture, caseSettings, read, retitle, write } from "./draft.js";
import { Amount, Captured, freeLetter, List, Pick, Several, Text } from "./inputs.jsx";

/**
 * @typedef {{readouts: Record<string, string>, comparisons: Record<string, string>,
 *   thresholds: Record<string, string>, spotlights: string[]}} Words
 * @import { Path } from "./draft.js"
 */

const KINDS = { choice: "A choice", number: "A number", sketch: "A sketch of the boundary" };
const CONTROLS = Object.values(SETTINGS)
  .filter(({ key }) => key !== "table")
  .map(({ key, label }) => [key, label]);

/** @returns {string[][]} */
function cases() {
  /** @type {{id: string, label?: string}[]} */
  const written = read(["cases"]) ?? [];
  return [["base", "As set up"], ...written.map(({ id, label }) => [id, label ?? id])];
}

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

/** @param {{path: Path, noun: string, words: Words}} props */
function Claims({ path, noun, words }) {
  /** @param {Path} at @param {string} relation */
  function relate(at, relation) {
    const { by, value = 0, ...claim } = read(at);
    write(at, { ...claim, is: relation, ...(relation in words.thresholds && { value }) });
  }
  return (
    <List
      path={path}
      noun={noun}
      make={() => ({ readout: "support_vectors", is: "falls", cases: cases().map(([id]) => id) })}
    >
      {(at) => (
        <>
          <Pick path={[...at, "readout"]} label="Readout" options={words.readouts} />
          <Select
            label="Relation"
            value={read([...at, "is"])}
            options={{ ...words.comparisons, ...words.thresholds }}
            onChange={(relation) => relate(at, relation)}
          />
          {read([...at, "is"]) in words.thresholds && (
            <Amount path={[...at, "value"]} label="Value (a share is 0 to 1)" usual={0} />
          )}
          <Several
            path={[...at, "cases"]}
            label="Cases, in the order ticked"
            options={cases()}
            numbered
          />
        </>
      )}
    </List>
  );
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

/** @param {{words: Words}} props */
export function Question({ words }) {
  const kind = read(["prompt", "kind"]) ?? "choice";
  /** The other kinds' fields are kept aside, so that looking at another kind loses nothing. @param {string} next */
  function changeKind(next) {
    const { question, ...fields } = read(["prompt"]);
    const fresh = { number: { readout: "support_vectors" }, choice: { options: [] } }[next];
    write(["aside", kind], fields);
    write(["prompt"], { ...(read(["aside", next]) ?? fresh), question, kind: next });
  }
  return (
    <>
      <Text path={["prompt", "question"]} label="Question" rows={2} />
      <Select label="Students answer with" value={kind} options={KINDS} onChange={changeKind} />
      {kind === "choice" ? (
        <List
          path={["prompt", "options"]}
          noun="Option"
          make={(taken) => ({ id: freeLetter(taken), text: "" })}
        >
          {(at) => (
            <>
              <Text path={[...at, "text"]} label="Text" />
              <Text path={[...at, "reply"]} label="Reply to those who choose it" rows={2} />
              <p class="soft">It is right when the model meets all its conditions.</p>
              <Claims path={[...at, "when"]} noun="Condition" words={words} />
            </>
          )}
        </List>
      ) : (
        <Pick
          path={["prompt", "case"]}
          label="The answer comes from"
          options={cases()}
          usual="base"
        />
      )}
      {kind === "number" && (
        <>
          <Pick path={["prompt", "readout"]} label="Readout" options={words.readouts} />
          <Amount path={["prompt", "tolerance"]} label="Tolerance" usual={0} />
          <Text path={["prompt", "reply_low"]} label="Reply to a low answer" rows={2} />
          <Text path={["prompt", "reply_high"]} label="Reply to a high answer" rows={2} />
        </>
      )}
      {kind === "sketch" && (
        <Text path={["prompt", "reply_miss"]} label="Reply to a miss" rows={2} />
      )}
    </>
  );
}

/** @param {{words: Words}} props */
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

/** @param {{words: Words}} props */
export const Assertions = ({ words }) => <Claims path={["claims"]} noun="Claim" words={words} />;

/** @param {{words: Words}} props */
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

export function Restrictions() {
  return (
    <>
      <Several path={["hide"]} label="Hide" options={CONTROLS} />
      <Several path={["lock"]} label="Lock" options={CONTROLS} />
    </>
  );
}
