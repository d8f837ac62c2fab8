/** The Teacher dialog: notes, lessons and homework, and the ways in to writing and grading. */

import { batch } from "@preact/signals";
import { openFiles } from "../files/open.js";
import { saveFile } from "../files/save.js";
import { saveVotes } from "../files/votes.js";
import { plural } from "../format.js";
import { Package } from "../homework/Package.jsx";
import { LocalWarning } from "../lab/dialogs/Share.jsx";
import { eachQuestion, forgetAnswers } from "../state/answers.js";
import { CHAPTERS, LESSON, SCENARIOS, SET_EXERCISES, SET_PROBLEMS } from "../state/catalogue.js";
import { ownScenario, scenario, sequence } from "../state/lesson.js";
import { address, FREE_PLAY, writeLink } from "../state/link.js";
import { offerBack } from "../state/messages.js";
import { ASSIGNMENT } from "../state/package.js";
import { go, route } from "../state/place.js";
import { dialog } from "../state/screen.js";
import { kept } from "../state/storage.js";
import { deleteVotes, putVotesAside, votes } from "../state/votes.js";
import { Copyable } from "../widgets/Copyable.jsx";
import { closeDialog, Dialog } from "../widgets/Dialog.jsx";
import { Check, FileButton, TextField } from "../widgets/fields.jsx";
import { editScenario, resumeDraft } from "./author/draft.js";
import { Unfit } from "./author/Unfit.jsx";

/** @param {{shown: ScenarioData}} props */
function TeachersNotes({ shown }) {
  return (
    <details>
      <summary>Notes on “{shown.title}” (they give the answer away)</summary>
      <p>
        <strong>Goal.</strong> {shown.goal}
      </p>
      <p class="paragraphs">{shown.notes}</p>
    </details>
  );
}

/** Those ticked, in order, once the teacher has changed them; the id of their own scenario at the
 * time; and the homework's name. */
const plan = kept(
  "plan",
  /** @type {{ids?: string[], own?: string, homework: string}} */ ({ homework: "" }),
);

/** For after a rehearsal, or for the next class. Homework answers are filed apart, and stay. */
function askAllAgain() {
  const all = [SCENARIOS, CHAPTERS, SET_PROBLEMS, scenario.value ?? []].flat();
  batch(() => {
    const restore = forgetAnswers("", all.flatMap(eachQuestion));
    const restoreVotes = putVotesAside();
    if (scenario.value)
      go({
        ...route.value,
        scenario: route.value.lesson ? sequence.value[0].id : route.value.scenario,
        step: 0,
      });
    offerBack("answer", "Every question will be asked again. Your answers were taken back.", () =>
      batch(() => {
        restore();
        restoreVotes();
      }),
    );
  });
}

function Planner() {
  const own = ownScenario.value;
  // An edited copy of one of ours takes its place.
  const ours = [...SCENARIOS, ...CHAPTERS].filter(({ id }) => id !== own?.id);
  const offered = [own ?? [], ours, SET_PROBLEMS, SET_EXERCISES].flat();
  const usual = (own ? [own] : LESSON.length ? LESSON : ours).map(({ id }) => id);
  const { homework } = plan.value;
  const ids = (plan.value.own === own?.id && plan.value.ids) || usual;
  /** @param {string[]} next */
  const setIds = (next) => (plan.value = { homework, ids: next, own: own?.id });
  const minutes = offered.reduce((sum, one) => sum + (ids.includes(one.id) ? one.minutes : 0), 0);
  const carried = own && ids.includes(own.id) ? own : undefined;
  const lesson = {
    lesson: ids.join(),
    scenario: ids[0],
    ...(carried && { own: `${carried.id}.${carried.packed}` }),
  };
  const planned = {
    ...FREE_PLAY,
    homework: homework.trim(),
    ...(carried && ids.length === 1 ? { custom: carried.packed } : lesson),
  };
  function start() {
    go(planned);
    closeDialog();
  }
  /** @param {ScenarioData} one */
  const tick = ({ id, title, minutes: length, chapter }) => (
    <Check
      key={id}
      checked={ids.includes(id)}
      onChange={(on) => setIds(on ? [...ids, id] : ids.filter((other) => other !== id))}
    >
      {ids.includes(id) && <strong>{ids.indexOf(id) + 1}. </strong>}
      {chapter.length > 0 && "Chapter: "}
      {title} <span class="soft">{length} min</span>
    </Check>
  );
  const ticked = SET_PROBLEMS.filter(({ id }) => ids.includes(id)).length;
  return (
    <>
      <h3>Set a lesson or homework</h3>
      <fieldset class="plan">
        <legend class="soft">
          They run in the order that you tick them: {minutes} minutes in all.
        </legend>
        {offered.filter(({ problem }) => !problem).map(tick)}
      </fieldset>
      <details>
        <summary>
          Calculations, with other numbers for each student{ticked > 0 && `: ${ticked} ticked`}
        </summary>
        <fieldset class="plan" aria-label="Calculations">
          {SET_PROBLEMS.map(tick)}
        </fieldset>
      </details>
      <div class="row">
        <button type="button" disabled={!ids.length} onClick={() => setIds([])}>
          Untick all
        </button>
        <TextField
          label="Homework name (empty for a lesson in class)"
          placeholder="week-5"
          value={homework}
          maxLength={100}
          onChange={(name) => (plan.value = { ...plan.value, homework: name })}
        />
        <button type="button" disabled={!ids.length} onClick={start}>
          Open it here
        </button>
      </div>
      {ids.length > 0 && (
        <Unfit>
          <Copyable
            label={homework.trim() ? "Homework link" : "Lesson link"}
            text={address(writeLink(planned, {}))}
          />
        </Unfit>
      )}
      {homework.trim() && (
        <p class="soft">
          Each student gets their own data. A static page cannot keep answers secret, so this is for
          practice, not exams.
        </p>
      )}
      {homework.trim() && ids.length > 0 && !carried && !ASSIGNMENT && (
        <Package lesson={ids} homework={homework.trim()} />
      )}
      <LocalWarning />
    </>
  );
}

export function Teacher() {
  const shown = scenario.value?.source ? scenario.value : undefined;
  return (
    <Dialog title="Teacher">
      <div class="row">
        <button type="button" onClick={resumeDraft}>
          Write a scenario
        </button>
        {shown?.chapter.length === 0 && (
          <button type="button" onClick={() => editScenario(shown)}>
            Edit this one
          </button>
        )}
        {!!shown?.chapter.length && (
          <button type="button" onClick={() => saveFile(`${shown.id}.toml`, shown.source)}>
            Save this chapter, to edit it
          </button>
        )}
        <FileButton accept=".toml,.txt" onFiles={(files) => openFiles(files, "scenario")}>
          Open a scenario file
        </FileButton>
        <button type="button" onClick={() => (dialog.value = "grade")}>
          Grade answers
        </button>
        <button type="button" onClick={() => (dialog.value = "bank")}>
          Make a question bank
        </button>
        <button type="button" onClick={askAllAgain}>
          Ask every question again
        </button>
      </div>
      {votes.value.length > 0 && (
        <div class="row">
          <span class="soft">
            This browser holds {plural(votes.value.length, "vote")} from class.
          </span>
          <button type="button" onClick={saveVotes}>
            Save the votes (CSV)
          </button>
          <button type="button" onClick={deleteVotes}>
            Delete the votes
          </button>
        </div>
      )}
      {shown && <TeachersNotes shown={shown} />}
      <Planner />
    </Dialog>
  );
}
