/** In a SCORM 1.2 package: takes the student from the course, and keeps their answers and score there. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { inSeconds, shortName, suspend } from "../rules/suspension.js";
import { query } from "../worker/query.js";
import {
  answerRecord,
  answersTo,
  eachQuestion,
  identifyFromCourse,
  passed,
  storeAnswer,
} from "./answers.js";
import { findScenario, STEP_HISTORY } from "./catalogue.js";
import { arrivalOf, inFull } from "./course-files.js";
import { FREE_PLAY, readStep, writeStep } from "./link.js";
import { ASSIGNMENT, courseStatus, LAUNCH, noteAttemptSaved } from "./package.js";
import { go, route } from "./place.js";
import { findAsSet, partsOf, releasedAmong } from "./released.js";
import { call, canTrustCommit, commit, slightlyChanged, timespan } from "./scorm-api.js";

/** @import { SavedAnswer } from "../rules/suspension.js" */
/** @import { Launch } from "./package.js" */

const TYPING_MS = 2000;
const {
  lesson = [],
  homework = "",
  predictions = "made",
  calculations = "right",
} = ASSIGNMENT ?? {};
// An attempt that began in 22570c0 goes on with the questions that it had.
const released = LAUNCH?.attempt === "" && releasedAmong(lesson);
const planned = { lesson: lesson.join(), ...(released && { released }) };
const parts = partsOf(planned);
const questions = parts.flatMap((id) => findAsSet(id, planned) ?? []).flatMap(eachQuestion);
const answers = answersTo(
  () => homework,
  () => questions,
);

/** The part and the step that the student was last at. */
let bookmark = LAUNCH?.bookmark ?? "";

export function openAssignment(replaces = false) {
  const [id, step = ""] = bookmark.split(" ");
  const left = readStep(id, step, planned);
  const at = parts.includes(left.scenario) ? left : { scenario: lesson[0] };
  go({ ...FREE_PLAY, ...planned, homework, ...at }, {}, { cause: "lesson", replaces });
}

/** Whether each answer earned its mark, by its question and its time. */
const marks = signal(/** @type {Record<string, boolean>} */ ({}));
/** @param {string} id @param {Pick<Answer, "answered" | "answer">} answer */
const markKey = (id, { answered, answer }) => `${id} ${inSeconds(answered)} ${passed(answer)}`;

const unmarked = computed(() =>
  [...answers.value.found].filter(([id, answer]) => !(markKey(id, answer) in marks.value)),
);
const marking = query("marks.earned", () => {
  const given = unmarked.value.map(([, answer]) => ({ ...answer, reflection: "" }));
  if (!given.length) return undefined;
  return { record: answerRecord(homework, given, []), predictions, calculations };
});

/** Whether this page reports to a course, and Python has yet to mark an answer. */
export const isMarking = computed(() => LAUNCH?.mode === "normal" && marking.value.pending);

/** The first answer to reach the course stands. Code may be run again, until it passes.
 * @param {Asked} asked @param {SavedAnswer} saved */
function restore(asked, { earned, ...theirs }) {
  const ours = answers.value.found.get(asked.id);
  const [scenario, step] = asked.id.split("/");
  if (earned !== undefined) marks.value = { ...marks.value, [markKey(asked.id, theirs)]: earned };
  if (ours && markKey(asked.id, ours) === markKey(asked.id, theirs)) {
    const isLonger = theirs.reflection.length > ours.reflection.length;
    if (isLonger) storeAnswer(homework, asked, { ...ours, reflection: theirs.reflection });
  } else if (
    !ours ||
    passed(ours.answer) === undefined ||
    (passed(theirs.answer) && !passed(ours.answer))
  ) {
    const outline = findScenario(scenario);
    const { problem, source = "" } = outline ? inFull(outline) : {};
    const reflection = theirs.reflection || (ours?.reflection ?? "");
    storeAnswer(homework, asked, { scenario, step, problem, source, ...theirs, reflection });
  }
}

/** All that the course should now have, and the score, which waits until every answer is marked. */
function currentReport() {
  const given = questions.flatMap((asked) => {
    const answer = answers.value.found.get(asked.id);
    return answer
      ? { name: shortName(asked), ...answer, earned: marks.value[markKey(asked.id, answer)] }
      : [];
  });
  const packed = suspend(
    Object.fromEntries(given.map((one) => [one.name, one])),
    LAUNCH?.attempt ?? "",
  );
  const isMarked = !unmarked.value.length;
  const right = given.filter(({ earned }) => earned).length;
  const score = given.length ? Math.round((10_000 * right) / questions.length) / 100 : undefined;
  // A completed attempt reopens only for review, so failing code, which may yet pass, keeps it open.
  const settled = given.filter(({ earned, answer }) => earned || passed(answer) === undefined);
  const isComplete = isMarked && settled.length === questions.length;
  const values = {
    "core.exit": "suspend",
    "core.lesson_location": bookmark,
    "core.lesson_status": isComplete ? "completed" : "incomplete",
    ...(packed && { suspend_data: packed.text }),
    ...(isMarked &&
      score !== undefined && {
        "core.score.min": "0",
        "core.score.max": "100",
        "core.score.raw": `${score}`,
      }),
  };
  return { values, packed, isMarked, score };
}

/** Whether a value may have been lost on its way. One from an earlier visit may have been. */
let mustResend = !!LAUNCH?.isResumed;
/** Counts reports, so that only the latest one sets the status. */
let reports = 0;
let lastCheck = Promise.resolve(true);
/** The answers that the course is known to have. */
let savedText = "";
/** The last answers that it was ever known to have. */
let onceSavedText = "";
/** Whether the last commit was of slightly changed values, so that the next one sends them all. */
let isReadyToResend = false;

/** Sends everything to the course at once, and then finds out whether it arrived. @param {Launch} launch */
async function report(launch) {
  const { api, student } = launch;
  const [{ values, packed, isMarked, score }, number] = [currentReport(), ++reports];
  call(api, "SetValue", "cmi.core.session_time", timespan(performance.now()));
  if (mustResend && !isReadyToResend) commit(api, slightlyChanged(values));
  isReadyToResend = false;
  const isAccepted = commit(api, values) && !!packed;
  const wasHidden = document.hidden;
  mustResend = !isAccepted || wasHidden || !navigator.onLine;
  if (packed?.text !== savedText)
    courseStatus.value = { ...courseStatus.value, isSaved: false, score };
  // Checks end in order, so that a later report knows whether an earlier one was lost.
  lastCheck = Promise.all([isAccepted && canTrustCommit(), lastCheck]).then(([isTrue]) => isTrue);
  const hasArrived = await lastCheck;
  if (!hasArrived) mustResend = true;
  // A hidden tab cannot tell, and reports again when it is shown.
  if (number !== reports || (isAccepted && wasHidden)) return;
  // An earlier report failed while this one was being checked, so this one left some values out.
  if (hasArrived && mustResend) return report(launch);
  savedText = hasArrived ? (packed?.text ?? "") : "";
  if (hasArrived) {
    onceSavedText = savedText;
    noteAttemptSaved(student);
  } else if (packed?.text !== onceSavedText && !document.hidden) {
    // Prepare now. The next report may be sent as the page closes, and then two commits would be
    // two beacons, which can arrive in either order.
    commit(api, slightlyChanged(values));
    isReadyToResend = true;
  }
  const { error } = marking.value;
  const problem = hasArrived
    ? error && `Your score could not be worked out. ${error.text}`
    : `Not saved: the course ${isAccepted ? "cannot be reached" : "did not accept your latest answers"}.`;
  courseStatus.value = problem
    ? { problem, retry: () => retry(launch) }
    : { isSaved: isMarked, score, isWhole: packed?.isWhole };
}

/**
 * After a failure, waits for the course to answer before it reports. Otherwise a commit that
 * failed just before the connection returned would pass the check that follows it.
 * @param {Launch} launch
 */
async function reportIfReachable(launch) {
  if (isReadyToResend && !document.hidden) {
    // This offers any new answers, and leaves all values to be sent again if the page now closes.
    commit(launch.api, slightlyChanged(currentReport().values));
    if (!(await canTrustCommit())) return;
  }
  await report(launch);
}

/** Marks and sends again whatever failed. Marking fails if its code could not be fetched.
 * @param {Launch} launch */
function retry(launch) {
  if (marking.value.error) marking.again();
  if (mustResend) reportIfReachable(launch);
}

/** Unloading is unreliable, so each answer is committed as it is given. @param {Launch} launch */
function keepReporting(launch) {
  effect(() => {
    const { result } = marking.value;
    if (!result) return;
    const found = unmarked.peek().map(([id, answer]) => [markKey(id, answer), result[id]]);
    marks.value = { ...marks.peek(), ...Object.fromEntries(found) };
  });
  const answersAndMarks = computed(() => {
    const keys = [...answers.value.found].map(([id, answer]) => markKey(id, answer));
    return `${keys} ${unmarked.value.length} ${!marking.value.error}`;
  });
  effect(() => {
    answersAndMarks.value;
    untracked(() => void reportIfReachable(launch));
  });
  const placeAndReflections = computed(() => {
    const { homework: set, scenario } = route.value;
    // A scenario's later steps mean nothing until it has been answered.
    if (set === homework)
      bookmark = `${scenario} ${findScenario(scenario)?.chapter.length ? writeStep(route.value) : 0}`;
    return `${bookmark} ${[...answers.value.found.values()].map((one) => one.reflection)}`;
  });
  effect(() => {
    placeAndReflections.value;
    const timer = setTimeout(reportIfReachable, TYPING_MS, launch);
    return () => clearTimeout(timer);
  });
  const resend = () => !document.hidden && retry(launch);
  addEventListener("online", resend);
  document.addEventListener("visibilitychange", resend);
  addEventListener("pagehide", ({ persisted }) => {
    report(launch);
    if (!persisted) call(launch.api, "Finish", "");
  });
}

/** Takes the answers that the course holds, and from then on reports to it. @param {Launch} launch */
function resumeAttempt(launch) {
  batch(() => {
    for (const asked of questions) {
      const { moved } = STEP_HISTORY;
      const ids = [asked.id, ...Object.keys(moved).filter((old) => moved[old] === asked.id)];
      const saved = ids.map((id) => launch.answers[shortName({ ...asked, id })]).find(Boolean);
      if (saved) restore(asked, saved);
    }
  });
  // The other modes write nothing. Even LMSFinish would make Moodle call a preview completed.
  if (launch.mode === "normal") keepReporting(launch);
  else courseStatus.value = { score: launch.score };
}

/** Opens the homework where the course says that the student left it. */
export function joinCourse() {
  if (LAUNCH) identifyFromCourse(LAUNCH.student);
  if (route.value.homework !== homework) openAssignment(true);
  // An answer is stored with its chapter's source, so nothing is restored until that is here.
  const hasArrived = computed(() => arrivalOf(parts) === "arrived");
  effect(() => {
    if (hasArrived.value) untracked(() => LAUNCH && resumeAttempt(LAUNCH));
  });
}
