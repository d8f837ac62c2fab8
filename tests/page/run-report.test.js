import assert from "node:assert/strict";
import test from "node:test";
import { readRunReport } from "../../web/src/rules/run-report.js";

const curves = { values: [1, 2], right: [], reach: [0.5, 0.5], right_reach: [] };
const picture = { ...curves, ringed: [0], readings: { a: "1" }, note: "" };
const finding = { text: "No.", case: [["X", "1"]], seen: [], traceback: "", line: 0, slips: [] };

test("each kind of message from the second worker is read", () => {
  const messages = [
    { printed: "<b>" },
    { picture },
    { report: { checks: { a: true }, finding: null } },
    { report: { checks: { a: false }, finding } },
    { undrawn: "Why." },
    { is_spent: false },
  ];
  for (const message of messages) assert.deepEqual(readRunReport(JSON.stringify(message)), message);
});

test("anything else is refused", () => {
  const messages = [
    null,
    {},
    { code: "print(1)" },
    { constructor: 1 },
    { printed: { type: "script" } },
    { printed: "x".repeat(30_000) },
    { picture: { ...picture, values: [null] } },
    { picture: { ...picture, reach: undefined } },
    { picture: { ...picture, right_reach: ["1"] } },
    { picture: { ...picture, readings: { a: {} } } },
    { report: { checks: { a: "yes" }, finding: null } },
    { report: { checks: {}, finding: { ...finding, case: [[{}]] } } },
  ];
  for (const message of [...messages.map((one) => JSON.stringify(one)), "{", { printed: "" }])
    assert.equal(readRunReport(message), undefined);
});
