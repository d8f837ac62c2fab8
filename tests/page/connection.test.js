import assert from "node:assert/strict";
import { test } from "node:test";
import { connect } from "../../web/src/notebook/connection.js";

/** A connection to a kernel that replies only when it is told to, on a clock that stands still. */
function widget(context, first = { readouts: ["first"] }) {
  const [sent, listeners] = [[], {}];
  let [frame, now] = [first, 10_000];
  context.mock.timers.enable({ apis: ["setTimeout"] });
  context.mock.method(performance, "now", () => now);
  const connection = connect({
    get: () => frame,
    send: (request) => sent.push(request),
    on: (event, listener) => (listeners[event] = listener),
  });
  return {
    connection,
    sent,
    slide: (parameters) => connection.change({ parameters }, true),
    wait(milliseconds) {
      now += milliseconds;
      context.mock.timers.tick(milliseconds);
    },
    reply(position, more = {}) {
      const { id, is_brief } = sent[position];
      frame = { reply_to: id, is_brief, readouts: is_brief ? [] : [position], ...more };
      listeners["change:_frame"]();
    },
  };
}

test("two drafts are in flight at once, and later changes are merged into a third", (context) => {
  const { connection, sent, slide, reply } = widget(context);
  for (const parameters of [{ C: 1 }, { C: 2 }, { C: 3, gamma: 5 }, { C: 4 }]) slide(parameters);
  assert.equal(sent.length, 2);
  reply(0);
  assert.deepEqual(
    sent.map(({ changes }) => changes.parameters),
    [{ C: 1 }, { C: 2 }, { C: 4, gamma: 5 }],
  );
  reply(1);
  assert.deepEqual(connection.asked.value.parameters, { C: 4, gamma: 5 });
  reply(2);
  assert.deepEqual(connection.asked.value, {});
});

test("a change that is not a draft waits for every reply", (context) => {
  const { connection, sent, slide, reply } = widget(context);
  slide({ C: 1 });
  slide({ C: 2 });
  connection.change({ reset: true });
  reply(0);
  assert.equal(sent.length, 2);
  reply(1);
  assert.deepEqual([sent[2].changes, sent[2].is_brief], [{ reset: true }, false]);
});

test("a reply also settles an earlier request, whose frame the host has dropped", (context) => {
  const { connection, slide, reply, wait } = widget(context);
  slide({ C: 1 });
  slide({ C: 2 });
  wait(1500);
  assert.equal(connection.isWaiting.value, true);
  reply(1);
  assert.deepEqual([connection.asked.value, connection.isWaiting.value], [{}, false]);
});

test("a drag gets a whole frame twice a second, and keeps it through the brief ones", (context) => {
  const { connection, sent, slide, reply, wait } = widget(context);
  const shown = [];
  for (let k = 0; k < 5; k++) {
    slide({ C: k });
    reply(k);
    assert.equal(connection.frame.value.reply_to, sent[k].id);
    shown.push(...connection.whole.value.readouts);
    wait(200);
  }
  assert.deepEqual(
    sent.map(({ is_brief }) => is_brief),
    [false, true, true, false, true],
  );
  assert.deepEqual(shown, [0, 0, 0, 3, 3]);
});

test("a pause brings the full picture, unless that would hide a refusal", (context) => {
  const { sent, slide, reply, wait } = widget(context);
  slide({ nu: 0.1 });
  wait(250);
  assert.equal(sent.length, 1);
  reply(0);
  wait(50);
  assert.deepEqual([sent[1].is_draft, sent[1].is_brief], [false, false]);
  reply(1);
  slide({ nu: 0.9 });
  reply(2, { problem: "infeasible" });
  wait(1000);
  assert.equal(sent.length, 3);
});

test("a frame's arrays, infinities and nulls are decoded", (context) => {
  const unaligned = new Uint8Array([9, ...new Uint8Array(Float64Array.of(1.5, -2).buffer)]);
  const f = { $array: "float64", bytes: new DataView(unaligned.buffer, 1) };
  const { connection } = widget(context, { f, ends: [{ $number: "-Infinity" }, null] });
  const expected = { f: Float64Array.of(1.5, -2), ends: [-Infinity, undefined] };
  assert.deepEqual(connection.frame.value, expected);
});
