import assert from "node:assert/strict";
import { test } from "node:test";
import { approached } from "../../web/src/rules/zooming.js";

const WHOLE = { scale: 1, pan: [0, 0] };

test("what is under the pointer stays there as the feature space is magnified", () => {
  const at = [0.25, -0.125];
  const { scale, pan } = approached(approached(WHOLE, 8, 2, at, at), 8, 2, at, at);
  assert.deepEqual([scale, at.map((value, axis) => scale * value + pan[axis])], [4, at]);
});

test("the picture cannot be panned away, and zooming out brings all of it back", () => {
  const panned = approached({ scale: 3, pan: [0, 0] }, 4, 1, [0, 0], [9, -0.5]);
  assert.deepEqual(panned, { scale: 3, pan: [1, -0.5] });
  assert.equal(approached(panned, 4, 10, [0, 0], [0, 0]).scale, 4);
  assert.deepEqual(approached(panned, 4, 0.1, [0, 0], [0, 0]), WHOLE);
});
