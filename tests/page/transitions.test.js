import assert from "node:assert/strict";
import { test } from "node:test";
import { arrive, transition } from "../../web/src/rules/transitions.js";

const ROUTE = { scenario: "b", custom: "", lesson: "a,b,c", homework: "", step: 0 };
const reveal = { opening: { kernel: "poly" }, steps: [{ set: { lift: 1 } }, { set: { C: 9 } }] };
const LESSON = {
  id: "b",
  sequence: ["a", "b", "c"],
  unfinished: [],
  shownUnanswered: false,
  reveal,
};
const at = (step, changes = {}, route = {}) => arrive({ ...ROUTE, ...route, step }, changes);
const move = (place, type, lesson = {}) => transition(place, { ...LESSON, ...lesson }, { type });
const after = (place, ...types) =>
  types.reduce((now, type) => move(now, type)?.place ?? now, place);
const brief = ({ route, changes, awaiting }) => [route.scenario, route.step, changes, awaiting];

test("an answer opens on the reveal's settings, in place of the question for Back", () => {
  const answered = move(at(0), "answer", { reveal: undefined });
  assert.deepEqual([brief(answered.place), answered.replaces], [["b", 0, {}, 0], true]);
  assert.equal(move(answered.place, "revealed", { reveal: undefined }), undefined);
  const revealed = move(answered.place, "revealed");
  assert.deepEqual(
    [brief(revealed.place), revealed.replaces],
    [["b", 0, reveal.opening, undefined], true],
  );
  assert.equal(move(revealed.place, "revealed"), undefined);
});

test("a link with no settings opens on its step's, and one with settings keeps them", () => {
  assert.deepEqual(after(at(0), "revealed").changes, reveal.opening);
  assert.deepEqual(brief(after(at(99), "revealed")), ["b", 2, { C: 9 }, undefined]);
  assert.deepEqual(after(at(0, { C: 2 }), "answer", "revealed").changes, { C: 2 });
});

test("a link to a step shows the verdict first, and then all that it held", () => {
  const verdict = after(at(2, { C: 7 }), "answer", "revealed");
  assert.deepEqual(brief(verdict), ["b", 0, reveal.opening, undefined]);
  assert.deepEqual(after(verdict, "forward"), at(2, { C: 7 }));
  assert.deepEqual(after(at(2), "answer", "revealed", "forward").changes, { C: 9 });
});

test("forward runs through the steps to the next scenario, and backward to the last step before", () => {
  assert.deepEqual(brief(after(at(0, { C: 2 }), "forward")), ["b", 1, { lift: 1 }, undefined]);
  assert.deepEqual(brief(after(at(2, { C: 9 }), "forward")), ["c", 0, {}, 0]);
  assert.deepEqual(brief(after(at(1, { lift: 1 }), "backward")), [
    "b",
    0,
    reveal.opening,
    undefined,
  ]);
  assert.deepEqual(brief(after(at(0), "backward", "revealed")), ["a", 2, { C: 9 }, undefined]);
  assert.equal(after(at(0), "backward", "answer", "revealed").route.step, 0);
  assert.equal(move(at(0), "backward", { id: "a" }), undefined);
  assert.equal(move(at(0), "forward", { reveal: undefined }), undefined);
});

test("homework ends only when nothing is unfinished", () => {
  assert.equal(move(at(2), "forward", { id: "c" }), undefined);
  assert.equal(move(at(2), "forward", { id: "c", unfinished: ["a"] }).place.route.scenario, "a");
});

test("stepping back from a reveal to a class hides it, and leaves a real answer alone", () => {
  assert.ok(move(at(0, { C: 2 }), "backward", { shownUnanswered: true }).forgets);
  assert.ok(!move(at(0, { C: 2 }), "backward").forgets);
  assert.deepEqual(move(at(2, { C: 2 }), "askAgain"), { place: at(0), forgets: true });
});

test("a second student starts at the beginning, and takes nothing from the first", () => {
  const next = move(at(2, { C: 9 }), "switchStudent");
  assert.deepEqual([brief(next.place), next.forgets], [["a", 0, {}, 0], undefined]);
  assert.deepEqual(
    after(at(2, { C: 9 }, { lesson: "" }), "switchStudent"),
    at(0, {}, { lesson: "" }),
  );
});

test("setting everything back to the scenario's own is a place that a link can name", () => {
  const event = { type: "set", changes: {}, anchor: { kernel: "rbf" } };
  const { route, changes } = transition(at(0, reveal.opening), LESSON, event).place;
  assert.deepEqual(after(arrive(route, changes), "revealed").changes, { kernel: "rbf" });
});
