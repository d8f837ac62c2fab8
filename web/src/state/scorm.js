/** In a SCORM 1.2 package: takes the student from the course, and keeps their answers and score there. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { inSeconds, resume, shortName, suspend } from "../rules/suspension.js";
import { query } from "../worker/query.js";
import { answerRecord, answersTo, eachQuestion, storeAnswer, student } from "./answers.js";
import { findScenario } from "./catalogue.js";
import { FREE_PLAY } from "./link.js";
import { ASSIGNMENT, standing } from "./package.js";
import { go, route } from "./place.js";

/** @import { Held } from "../rules/suspension.js" */
/** @typedef {Record<string, (...words: string[]) => unknown>} Api */

const TYPING_MS = 2000;
const {
  lesson = [],
  homework = "",
  predictions = "made",
  calculations = "right",
} = ASSIGNMENT ?? {};
const questions = lesson.flatMap((id) => findScenario(id) ?? []).flatMap(eachQuestion);
const answers = answersTo(
  () => homework,
  () => questions,
);

/** The part and the step that the student was last at. */
let bookmark = "";

export function openAssignment(replaces = false) {
  const [id, step] = bookmark.split(" ");
  const at = lesson.includes(id)
    ? { scenario: id, step: Number(step) || 0 }
    : { scenario: lesson[0] };
  go({ ...FREE_PLAY, lesson: lesson.join(), homework, ...at }, {}, { cause: "lesson", replaces });
}

/** It is in a frame above this one, or above the window that opened it. @returns {Api | undefined} */
function findApi() {
  for (let frame of [window, top?.opener]) {
    for (; frame; frame = frame === frame.parent ? undefined : frame.parent) {
      try {
        if (frame.API) return frame.API;
      } catch {} // a frame of another origin
    }
  }
}

/** A call that fails says "false", and may throw. @param {Api | undefined} api @param {string} name @param {string[]} words */
function call(api, name, ...words) {
  try {
    return `${api?.[`LMS${name}`](...words) ?? "false"}`;
  } catch {
    return "false";
  }
}

/** Whether each answer earned its mark, by its question and its time. */
const marks = signal(/** @type {Record<string, boolean>} */ ({}));
/** @param {string} id @param {Pick<Answer, "answered" | "answer">} answer */
const markKey = (id, { answered, answer }) => `${id} ${inSeconds(answered)} ${passed(answer)}`;
/** Of code, which may be run again. @param {Answer["answer"]} answer */
const passed = (answer) =>
  answer && typeof answer === "object" ? Object.values(answer.checks).every(Boolean) : undefined;

const unmarked = computed(() =>
  [...answers.value.found].filter(([id, answer]) => !(markKey(id, answer) in marks.value)),
);
const marking = query("marks.earned", () => {
  const given = unmarked.value.map(([, answer]) => ({ ...answer, reflection: "" }));
  if (!given.length) return undefined;
  return { record: answerRecord(homework, given, []), predictions, calculations };
});

/** The first answer to reach the course stands. Code may be run again, until it passes.
 * @param {Asked} asked @param {Held} held */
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
    const { problem } = findScenario(scenario) ?? {};
    const reflection = theirs.reflection || (ours?.reflection ?? "");
    storeAnswer(homework, asked, {
      scenario,
      step,
      problem,
      source: asked.source,
      ...theirs,
      reflection,
    });
  }
}

/** @param {Api} api */
function report(api) {
  const given = questions.flatMap((asked) => {
    const answer = answers.value.found.get(asked.id);
    return answer
      ? { name: shortName(asked), ...answer, earned: marks.value[markKey(asked.id, answer)] }
      : [];
  });
  const packed = suspend(Object.fromEntries(given.map((one) => [one.name, one])));
  const isMarked = given.length > 0 && !unmarked.value.length;
  const right = given.filter(({ earned }) => earned).length;
  const score = Math.round((10_000 * right) / questions.length) / 100;
  const values = {
    "core.exit": "suspend",
    "core.lesson_location": bookmark,
    "core.lesson_status":
      isMarked && given.length === questions.length ? "completed" : "incomplete",
    ...(packed && { suspend_data: packed.text }),
    ...(isMarked && {
      "core.score.min": "0",
      "core.score.max": "100",
      "core.score.raw": `${score}`,
    }),
  };
  const replies = Object.entries(values).map(([key, value]) =>
    call(api, "SetValue", `cmi.${key}`, value),
  );
  const isTaken = [...replies, call(api, "Commit", "")].every((reply) => reply === "true");
  const problem = !(isTaken && packed)
    ? "The course did not accept your latest answers."
    : marking.value.error && `Your score could not be worked out. ${marking.value.error.text}`;
  const retry = () => (marking.value.error ? marking.again() : report(api));
  standing.value = {
    isConnected: true,
    score: isMarked ? score : undefined,
    isWhole: packed?.isWhole,
    ...(problem && { problem, retry }),
  };
}

/** Unloading is unreliable, so each answer is committed as it is given. @param {Api} api */
function keepReporting(api) {
  effect(() => {
    const { result } = marking.value;
    if (!result) return;
    const found = unmarked.peek().map(([id, answer]) => [markKey(id, answer), result[id]]);
    marks.value = { ...marks.peek(), ...Object.fromEntries(found) };
  });
  const news = computed(() => {
    const keys = [...answers.value.found].map(([id, answer]) => markKey(id, answer));
    return `${keys} ${unmarked.value.length} ${!marking.value.error}`;
  });
  effect(() => {
    news.value;
    untracked(() => report(api));
  });
  const rest = computed(() => {
    const { homework: set, scenario, step } = route.value;
    // A scenario's later steps mean nothing until it has been answered.
    if (set === homework)
      bookmark = `${scenario} ${findScenario(scenario)?.chapter.length ? step : 0}`;
    return `${bookmark} ${[...answers.value.found.values()].map((one) => one.reflection)}`;
  });
  effect(() => {
    rest.value;
    const timer = setTimeout(report, TYPING_MS, api);
    return () => clearTimeout(timer);
  });
  addEventListener("pagehide", ({ persisted }) => {
    report(api);
    if (!persisted) call(api, "Finish", "");
  });
}

/** @param {Api} api @returns {string | undefined} why the course cannot be used */
function connect(api) {
  call(api, "Initialize", ""); // it is refused after a reload that did not finish, and does no harm
  /** @param {string} key */
  function read(key) {
    const value = call(api, "GetValue", `cmi.${key}`);
    return call(api, "GetLastError") === "0" ? value : undefined;
  }
  const [id, text] = [read("core.student_id")?.trim(), read("suspend_data")];
  if (!id || text === undefined) return "The course did not answer. Open this again from there.";
  const held = resume(text);
  batch(() => {
    student.value = id.slice(0, 100);
    for (const asked of questions)
      if (held?.[shortName(asked)]) restore(asked, held[shortName(asked)]);
  });
  bookmark = read("core.lesson_location") ?? "";
  standing.value = { isConnected: true };
  if (!held) return "The course holds answers from a newer kernellab, which are left as they are.";
  if (["review", "browse"].includes(read("core.lesson_mode") ?? ""))
    return "The course opened this only to look at, and will record nothing.";
}

export function joinCourse() {
  const api = findApi();
  const problem = api ? connect(api) : "No course system was found round this page.";
  if (route.value.homework !== homework) openAssignment(true);
  if (api && !problem) keepReporting(api);
  else standing.value = { ...standing.value, problem };
}
