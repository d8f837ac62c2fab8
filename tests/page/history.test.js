import assert from "node:assert/strict";
import { test } from "node:test";
import {
  chosenEdits,
  displaced,
  earlier,
  NO_HISTORY,
  neighbour,
  record,
} from "../../web/src/rules/history.js";

/** The history, driven as the page drives it, with a browser's Back and Forward. */
class Tab {
  history = NO_HISTORY;
  entries = [];
  index = -1;

  constructor() {
    this.go("travel", { sheet: "a", edits: "" });
  }
  get shown() {
    return this.entries[this.index];
  }
  get offered() {
    return earlier(this.history).map((one) => `${one.sheet}/${chosenEdits(one)}`);
  }
  note(cause, continues) {
    const before = this.history;
    this.history = record(before, { settings: {}, scenario: "", ...this.shown }, cause, continues);
    this.lost = displaced(before, this.history);
    return this;
  }
  go(cause, place, continues = false) {
    const next = { ...this.shown, ...place };
    this.index += Number(!continues);
    this.entries = [...this.entries.slice(0, this.index), next];
    return this.note(cause, continues);
  }
  add(...names) {
    for (const name of names) this.go("edit", { edits: this.shown.edits + name });
    return this;
  }
  step(by) {
    const edits = neighbour(this.history, by);
    return edits === undefined ? this : this.go(by < 0 ? "undo" : "redo", { edits });
  }
  travel(by) {
    this.index = Math.min(Math.max(this.index + by, 0), this.entries.length - 1);
    return this.note("travel");
  }
  reload() {
    this.history = JSON.parse(JSON.stringify(this.history));
    return this.note("travel");
  }
}

test("after Back, Undo takes one more point away and Redo brings them all", () => {
  const tab = new Tab().add("1", "2", "3").travel(-1).travel(-1);
  assert.deepEqual([tab.shown.edits, tab.offered], ["1", ["a/123"]]);
  assert.equal(tab.step(-1).shown.edits, "");
  assert.equal(tab.step(1).step(1).step(1).shown.edits, "123");
  assert.deepEqual(tab.offered, []);
});

test("an edit after Back keeps the newer version on offer, and one after Undo does not", () => {
  assert.deepEqual(new Tab().add("1", "2").travel(-1).add("x").offered, ["a/12"]);
  assert.deepEqual(new Tab().add("1", "2").step(-1).add("x").offered, []);
});

test("a drag is one step", () => {
  const tab = new Tab().add("1").go("edit", { edits: "1p" });
  for (const edits of ["1q", "1r", "1r"]) tab.go("edit", { edits }, true);
  assert.equal(tab.step(-1).shown.edits, "1");
});

test("new data puts a drawing aside, and it comes back with its Undo", () => {
  const tab = new Tab().add("1", "2").go("change", { sheet: "b", edits: "" });
  assert.equal(chosenEdits(tab.lost), "12");
  tab.add("x").reload().go("change", { sheet: "a", edits: "12" });
  assert.deepEqual(tab.offered, ["b/x"]);
  assert.equal(tab.step(-1).shown.edits, "1");
});

test("a step on the same points puts it aside too, but a scenario's own edits are nobody's work", () => {
  const tab = new Tab()
    .go("lesson", { scenario: "s", sheet: "b" })
    .add("1")
    .go("lesson", { edits: "step" });
  assert.equal(chosenEdits(tab.lost), "1");
  assert.equal(tab.go("lesson", { edits: "" }).lost, undefined);
  assert.deepEqual(tab.offered, ["b/1"]);
});

test("a table is work until the same table is shown again", () => {
  const table = (name, seed) => ({ sheet: name + seed, settings: { table: name }, edits: "" });
  const tab = new Tab().go("change", table("t", 0)).go("change", table("t", 1));
  assert.deepEqual([tab.lost, tab.offered], [undefined, []]);
  assert.equal(tab.go("change", table("u", 0)).lost.settings.table, "t");
  assert.deepEqual(tab.go("change", table("t", 2)).offered, ["u0/"]);
});

test("it stays small enough to store, and drops the oldest first", () => {
  const tab = new Tab();
  for (let sheet = 0; sheet < 40; sheet++) {
    tab.go("change", { sheet: `${sheet}`, edits: "" });
    for (let k = 0; k < 30; k++) tab.go("edit", { edits: `${k}`.padEnd(20_000, "x") });
  }
  assert.ok(JSON.stringify(tab.history).length < 2_000_000);
  assert.equal(earlier(tab.history)[0].sheet, "38");
  assert.ok(tab.step(-1).shown.edits.startsWith("28x"));
});

test("on any walk, what was drawn is shown or on offer until the user changes it", () => {
  for (let seed = 1; seed <= 300; seed++) {
    let state = seed * 7919;
    const oneOf = (items) => {
      state = (state * 48271) % 2147483647;
      return items[state % items.length];
    };
    const tab = new Tab();
    const name = () => `${tab.shown.sheet}/${tab.shown.edits}`;
    // The model: an edit, Undo or Redo replaces the drawing that is shown. Nothing else touches any.
    const wanted = new Set();
    const own = (action) => () => {
      const before = name();
      action();
      if (name() === before) return;
      wanted.delete(before);
      if (tab.shown.edits) wanted.add(name());
    };
    const actions = [
      ...Array(3).fill(own(() => tab.add(`${state % 997},`))),
      own(() => tab.step(-1)),
      own(() => tab.step(1)),
      () => tab.travel(-1),
      () => tab.travel(oneOf([-3, -1, 1, 2])),
      () => tab.reload(),
      () => tab.go(oneOf(["change", "lesson"]), { sheet: oneOf(["a", "b", "c"]), edits: "" }),
      () => {
        const [sheet, edits] = oneOf([...tab.offered, name()]).split("/");
        tab.go("change", { sheet, edits });
      },
    ];
    for (let k = 0; k < 60; k++) {
      oneOf(actions)();
      const { versions, at } = tab.history.current;
      assert.equal(versions[at], tab.shown.edits);
      const missing = [...wanted].filter((one) => one !== name() && !tab.offered.includes(one));
      assert.deepEqual(missing, [], `seed ${seed}, action ${k}`);
    }
  }
});
