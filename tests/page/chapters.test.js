import assert from "node:assert/strict";
import { test } from "node:test";
import { changesShown, indexIn, moveInChapter, workAt } from "../../web/src/rules/chapters.js";

const scene = (set = {}, controls = []) => ({ set, controls });
const step = (id, more = {}) => ({ id, scene: scene(), revealed: scene(), ...more });
const steps = [
  step("a"),
  step("b", { continues: true, revealed: scene({ C: 9 }, ["shake"]) }),
  step("c", { continues: true, scene: scene({ line: "own", C: 9 }) }),
];
const ROUTE = { scenario: "two", custom: "", lesson: "", homework: "" };
const LESSON = {
  id: "two",
  sequence: ["one", "two", "three"],
  unfinished: [],
  shownUnanswered: false,
};

function move(at, event, { changes = {}, route = {}, lesson = {}, ...reading } = {}) {
  const place = { route: { ...ROUTE, ...route, step: at }, changes };
  const known = { steps, unanswered: [], work: {}, ...reading };
  return moveInChapter(
    place,
    { ...LESSON, ...lesson },
    known,
    event.type ? event : { type: event },
  );
}

test("a link's step is counted from 1, and kept within the chapter", () => {
  assert.equal(indexIn({ step: 1, stepId: "c" }, steps), 2);
  assert.deepEqual(
    [0, 1, 3, 99].map((at) => indexIn({ step: at }, steps)),
    [0, 0, 2, 2],
  );
});

test("work goes on to a step that continues, unless that sets its own or has its own", () => {
  const work = { a: { line: "mine", probe: "here" } };
  assert.deepEqual(workAt({ steps, work }, 1), work.a);
  assert.deepEqual(workAt({ steps, work }, 2), { probe: "here" });
  assert.deepEqual(workAt({ steps, work: { ...work, b: {} } }, 2), {});
  assert.deepEqual(move(1, "forward", { work, changes: { C: 3 } }).place.changes, { C: 3 });
  assert.deepEqual(move(2, "backward", { work }).place.changes, work.a);
});

test("a student may look past an open question, but Next waits for its answer", () => {
  const open = { unanswered: ["b"] };
  assert.equal(move(1, { type: "goTo", index: 2 }, open).place.route.step, 3);
  assert.equal(move(2, "forward", open), undefined);
});

test("Skip passes every optional step in a row, but no question of a homework", () => {
  const optional = (...ids) => steps.map((one) => ({ ...one, optional: ids.includes(one.id) }));
  const open = { steps: optional("a", "b"), unanswered: ["b"] };
  assert.equal(move(1, "skip", open).place.route.step, 3);
  assert.equal(move(1, "skip", { ...open, isHomework: true }), undefined);
  assert.equal(move(2, "skip", { steps: optional("b", "c") }).place.route.scenario, "three");
});

test("in homework no way on goes round an open question, and every way back is free", () => {
  const open = { unanswered: ["b"], isHomework: true };
  assert.equal(move(2, "forward", open), undefined);
  assert.equal(move(1, { type: "goTo", index: 2 }, open), undefined);
  assert.equal(move(1, { type: "goTo", index: 1 }, open).place.route.step, 2);
  assert.equal(move(3, { type: "goTo", index: 0 }, open).place.route.step, 1);
  assert.equal(move(3, "forward", { unanswered: ["c"] }), undefined);
});

test("the last step leads to the next chapter, and the first back to the one before", () => {
  assert.equal(move(3, "forward").place.route.scenario, "three");
  assert.equal(move(1, "backward", { lesson: { id: "one" } }), undefined);
  assert.equal(move(1, "backward").place.route.scenario, "one");
});

test("an open question and its reveal show their own figure, and not earlier work", () => {
  const changes = { line: "solved" };
  const rehearsed = { work: { a: changes, b: changes }, unanswered: ["b"] };
  assert.deepEqual(move(1, "forward", rehearsed).place.changes, {});
  assert.deepEqual(changesShown({ changes }, true), {});
  assert.deepEqual(changesShown({ changes, isPartOfQuestion: true }, true), changes);
  assert.deepEqual(changesShown({ changes }, false), changes);
  assert.deepEqual(move(2, "answer", { ...rehearsed, changes }).place.changes, {});
});

test("a reveal overrides only what it sets, and asking again starts from the question", () => {
  const changes = { C: 2, line: "mine", shake: 1 };
  assert.deepEqual(move(2, "answer", { changes }).place.changes, { line: "mine", shake: 1 });
  const again = move(2, "askAgain", { changes });
  assert.deepEqual([again.place.changes, again.forgets], [{}, true]);
  assert.equal(move(2, "backward", { lesson: { shownUnanswered: true } }).forgets, true);
});
