/** Generated problems, as a question bank for Moodle or Canvas. */

import { computed, signal } from "@preact/signals";
import { saveBytes } from "../files/save.js";
import { plural, readNumber } from "../format.js";
import { PROBLEM_NOTATIONS, PROBLEMS } from "../state/catalogue.js";
import { kept } from "../state/storage.js";
import { Dialog } from "../widgets/Dialog.jsx";
import { Check, Problem, Select, TextField, Working } from "../widgets/fields.jsx";
import { query } from "../worker/query.js";

const FILES = { moodle: "kernellab-moodle.xml", qti: "kernellab-canvas.zip" };
const SIZES = ["5", "10", "20", "50", "100", "200"];
const HOW_TO_IMPORT = {
  moodle:
    "Import it into the question bank as Moodle XML. Then add a random question from each category to a quiz.",
  qti: "Import it as course content, as a QTI .zip file. It becomes a quiz that draws one problem of each kind.",
};

const wanted = kept("bank", {
  kinds: Object.keys(PROBLEMS),
  system: "moodle",
  variants: 20,
  // Anyone with the lab can make a bank again from its seed.
  seed: `${Math.floor(Math.random() * 1e9)}`,
});
const MAX_SEED = 2 ** 32 - 1;
const SEED_PROBLEM = `Type a seed: a whole number from 0 to ${MAX_SEED.toLocaleString("en")}.`;
const typedSeed = computed(() => {
  const seed = readNumber(wanted.value.seed, true);
  return Number.isInteger(seed) && seed >= 0 && seed <= MAX_SEED ? seed : undefined;
});
const asked = signal(/** @type {typeof wanted.value | undefined} */ (undefined));
const bank = query("lms.bank", () =>
  asked.value === wanted.value && typedSeed.value !== undefined
    ? { ...asked.value, seed: typedSeed.value, notations: PROBLEM_NOTATIONS }
    : undefined,
);

/** @param {Partial<typeof wanted.value>} part */
const change = (part) => (wanted.value = { ...wanted.value, ...part });
const system = () => /** @type {keyof typeof FILES} */ (wanted.value.system);

async function download() {
  asked.value = wanted.value;
  if (bank.value.error) bank.again();
  const { result } = await bank.settled();
  if (result) saveBytes(FILES[system()], result);
}

export function Bank() {
  const [{ kinds, variants, seed }, { pending, progress, error }] = [wanted.value, bank.value];
  const isSeedRefused = asked.value === wanted.value && typedSeed.value === undefined;
  const all = Object.keys(PROBLEMS);
  return (
    <Dialog title="Question bank">
      <p class="soft">
        Each student gets their own variant of each kind, and the course system marks it. The
        answers and worked solutions stay on its server.
      </p>
      <fieldset class="plan" aria-label="Kinds of problem">
        {all.map((kind) => (
          <Check
            key={kind}
            checked={kinds.includes(kind)}
            onChange={(on) =>
              change({ kinds: all.filter((one) => (one === kind ? on : kinds.includes(one))) })
            }
          >
            {PROBLEMS[kind].title}
          </Check>
        ))}
      </fieldset>
      <div class="row">
        <button type="button" onClick={() => change({ kinds: kinds.length ? [] : all })}>
          {kinds.length ? "Untick all" : "Tick all"}
        </button>
        <Select
          label="For"
          value={system()}
          options={{ moodle: "Moodle", qti: "Canvas" }}
          onChange={(name) => change({ system: name })}
        />
        <Select
          label="Variants of each"
          value={`${variants}`}
          options={SIZES.map((size) => [size, size])}
          onChange={(count) => change({ variants: Number(count) })}
        />
        <TextField
          label="Seed, to keep to yourself"
          value={seed}
          maxLength={10}
          onChange={(typed) => change({ seed: typed })}
        />
        <button
          type="button"
          class="primary"
          disabled={!kinds.length || pending}
          onClick={download}
        >
          Download the bank
        </button>
      </div>
      <p role="status" class="soft">
        {pending ? (
          <Working label="Making problems" progress={progress} />
        ) : (
          `${plural(kinds.length * variants, "question")}. ${HOW_TO_IMPORT[system()]}`
        )}
      </p>
      <Problem error={error} text={isSeedRefused ? SEED_PROBLEM : error?.text} />
    </Dialog>
  );
}
