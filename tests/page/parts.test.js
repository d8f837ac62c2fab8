import assert from "node:assert/strict";
import { test } from "node:test";
import { readParts, writeParts } from "../../web/src/rules/parts.js";

const one = { default: 1 };
const PARTS = {
  rbf: { settings: [one] },
  periodic: { settings: [one, one] },
  linear: { settings: [] },
};

test("a kernel is written back as it was read, with its weights gathered", () => {
  for (const [typed, written] of [
    ["2*rbf(0.5)+periodic(1,3)*linear()", "2*rbf(0.5)+periodic(1,3)*linear()"],
    [" RBF * 2 * 3 + Periodic(4) ", "6*rbf(1)+periodic(4,1)"],
    ["1+0.0001*rbf(0.00001)", "1+0.0001*rbf(0.00001)"],
  ])
    assert.equal(writeParts(readParts(typed, PARTS)), written);
});

test("what is not a kernel of parts is not read as one", () => {
  for (const typed of ["", "rbf(1)+", "rbf(x)", "-1*rbf(1)", "0", "constructor", "rbf(1)-linear"])
    assert.equal(readParts(typed, PARTS), undefined, typed);
});
