import assert from "node:assert/strict";
import { test } from "node:test";
import { readDrawing, stroke, writeDrawing } from "../../web/src/rules/drawing.js";
import { gridFor, thinned } from "../../web/src/rules/gallery.js";

test("a drawing is written as it was read, without its blank end", () => {
  assert.deepEqual(readDrawing("0g8", 2), [0, 1, 0.5, 0]);
  assert.equal(writeDrawing(readDrawing("0g8a00", 8)), "0g8a");
});

test("a quick stroke leaves no gap, and takes no ink away", () => {
  const pen = stroke(readDrawing("g", 8), 8);
  pen([3.5, -5]);
  const pixels = pen([3.5, 20]);
  assert.ok(pixels.every((ink, k) => (ink === 1) === (k === 0 || k % 8 === 3)));
});

test("a gallery's grid fits its room, and holds every point unless its cells are at their least", () => {
  const cell = { least: 16, most: 60, shape: 1 };
  for (const count of [1, 2, 37, 400, 2000])
    for (const [width, height] of [
      [500, 400],
      [300, 90],
      [40, 700],
    ]) {
      const { rows, columns, tall } = gridFor(count, width, height, cell);
      assert.ok(rows * tall <= height + 1e-9 && (columns * tall <= width + 1e-9 || columns === 1));
      assert.ok(rows * columns >= count || height / (rows + 1) < cell.least);
    }
});

test("a thinned gallery keeps its order, and whatever must be seen", () => {
  const all = Array.from({ length: 12 }, (_, k) => k);
  assert.deepEqual(
    thinned(all, 4, (k) => +(k === 7)),
    [0, 3, 7, 9],
  );
});
