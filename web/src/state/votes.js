/** The votes that a teacher counts in class. Each class's are kept in the browser, apart from the rest. */

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { countOf, currentVote, isVote, totalOf } from "../rules/votes.js";
import { query } from "../worker/query.js";
import { keyOf } from "./answers.js";
import { answer, asked, homework, isAsking, question, scenario } from "./lesson.js";
import { offerBack } from "./messages.js";
import { projector } from "./screen.js";
import { load, save } from "./storage.js";

/** @import { Round, Vote } from "../rules/votes.js" */

/** A list of Vote. A later format takes a new name, and reads this one too. */
const STORED = "votes.v1";
/** @type {Round[]} */
const NO_COUNTS = [{}, {}];

/** @returns {Vote[]} */
const read = () => [load(STORED)].flat().filter(isVote);
/** Every vote, the oldest first. */
export const votes = computed(read);

/** It starts from what is stored, which another tab may have changed. @param {(all: Vote[]) => Vote[]} change */
function update(change) {
  const all = change(read()).sort((a, b) => a.started - b.started);
  save(STORED, all.length ? all : undefined);
}

/** The key of the current question, if a class can vote on it. */
export const voteKey = computed(() =>
  projector.value && !homework.value && asked.value && question.value?.options.length
    ? keyOf("", asked.value)
    : "",
);
export const canVote = computed(() => !!voteKey.value && isAsking.value);

/** What the teacher has asked of the tally: to hide it, or to type one round's counts. A new object
 * moves the focus again. */
export const request = signal(/** @type {{hidden?: true, round?: number}} */ ({}));
effect(() => {
  voteKey.value;
  canVote.value;
  request.value = {};
});

export const vote = computed(() => {
  request.value; // the clock is read again, for the page may have stood open since the last class
  return currentVote(votes.value, voteKey.value, Date.now());
});
export const rounds = computed(() => vote.value?.rounds ?? NO_COUNTS);
export const hasCounts = computed(() => rounds.value.some(totalOf));
export const earlierVotes = computed(() =>
  votes.value.filter((one) => one.key === voteKey.value && one !== vote.value).reverse(),
);

/** @param {number} round @param {string} id @param {number | undefined} count */
export function setCount(round, id, count) {
  const [shown, now] = [question.value, Date.now()];
  if (!shown || count === countOf(rounds.value[round], id)) return;
  const { [id]: _replaced, ...others } = rounds.value[round];
  /** @type {Vote} */
  const changed = {
    started: vote.value?.started ?? now,
    used: now,
    key: voteKey.value,
    title: scenario.value?.title ?? "",
    question: shown.text,
    options: shown.options,
    right: vote.value?.right ?? [],
    rounds: rounds.value.with(round, count === undefined ? others : { ...others, [id]: count }),
  };
  const isEmpty = changed.rounds.every((one) => !Object.keys(one).length);
  update((all) => [
    ...all.filter(({ started }) => started !== changed.started),
    ...(isEmpty ? [] : [changed]),
  ]);
}

/** Makes way for another class. Nothing is deleted.
 * @param {string} [key] of one question, or else it is all @returns {() => void} undoes it */
export function putVotesAside(key) {
  const aside = read().filter((one) => one.used && (key === undefined || one.key === key));
  /** @param {(one: Vote) => number} usedOf */
  const mark = (usedOf) =>
    update((all) =>
      all.map((one) => {
        const before = aside.find(({ started }) => started === one.started);
        return before ? { ...one, used: usedOf(before) } : one;
      }),
    );
  if (aside.length) mark(() => 0);
  return () => void (aside.length && mark(({ used }) => used));
}

/** Shows an earlier vote in place of the present one. @param {Vote} chosen */
export const bringBack = ({ key, started }) =>
  update((all) =>
    all.map((one) =>
      one.key === key ? { ...one, used: one.started === started ? Date.now() : 0 } : one,
    ),
  );

export function deleteVotes() {
  const deleted = read();
  update(() => []);
  offerBack("votes", "The votes were deleted.", () => update((all) => [...deleted, ...all]));
}

export const isTallyShown = computed(
  () =>
    canVote.value && !request.value.hidden && (!!vote.value || request.value.round !== undefined),
);

/** Goes to the first vote's counts or, once there are some, to the second's. Hidden bars come back first. */
export function countVotes() {
  const isReturning = request.value.hidden && hasCounts.value;
  request.value = isReturning ? {} : { round: totalOf(rounds.value[0]) ? 1 : 0 };
}

export function hideTally() {
  request.value = { hidden: true };
}

export const startNewVote = () =>
  batch(() => {
    putVotesAside(voteKey.value);
    request.value = { round: 0 };
  });

/** Which options are right, and the reply to each. Python is not asked until the reveal. */
export const judged = query("vote.options", () =>
  hasCounts.value && answer.value && scenario.value && question.value
    ? { source: scenario.value.source, seed: answer.value.seed, step: question.value.step }
    : undefined,
);

// The CSV marks the right option.
effect(() => {
  const right = judged.value.result?.filter((one) => one.correct).map(({ id }) => id);
  const shown = vote.value;
  if (!right || !shown || `${right}` === `${shown.right}`) return;
  untracked(() =>
    update((all) => all.map((one) => (one.started === shown.started ? { ...one, right } : one))),
  );
});
