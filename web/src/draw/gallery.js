/** Points that no plane can hold, as pictures or names in order of f, or of the predicted class. */

import { number, plural } from "../format.js";
import { gridFor, thinned } from "../rules/gallery.js";
import { classColour, pairColours, predictedLabel } from "./classes.js";
import { boundaryStroke } from "./field.js";
import { pictureKind } from "./input-space.js";
import { shortened } from "./lettering.js";
import { drawHighlight, drawMarks, outline, polyline } from "./marks.js";
import { channels } from "./palette.js";
import { enlarged } from "./pixels.js";

/** @import { Picture } from "./input-space.js" */

/** @typedef {Rectangle & {row: number, id?: number, label: number, f?: number, predicted?: number, role?: number, isWrong: boolean}} Cell */
/** @typedef {Rectangle & {cells: Cell[], rows: number, items: Items}} Block cells, down each column and then across */
/** @typedef {ReturnType<typeof layOutGallery>} Gallery */

/** A free support vector has |f| = 1 only to within the solver's tolerance. */
const EDGE = 1 + 1e-4;

/** A constant f puts nothing in order. @param {FitData | undefined} model */
const isOrdered = (model) =>
  !!model &&
  model.convergence !== "far" &&
  (!!model.predicted || model.f.some((f) => f !== model.f[0]));

/** @param {Items} items @param {number} size of the lettering */
const cellLimits = ({ texts }, size) =>
  texts
    ? { least: 1.25 * size, most: 2 * size, shape: 6.4 }
    : { least: 1.3 * size, most: 5 * size, shape: 1 };

/** Places as many cells as the grid holds. If some must go, it keeps the `wanted` ones and the mistakes.
 * @param {Omit<Cell, keyof Rectangle>[]} all @param {Items} items @param {Rectangle} room
 * @param {ReturnType<typeof gridFor>} grid @param {number[]} wanted ids @returns {Block} */
function layOutBlock(all, items, room, { rows, columns, tall }, wanted) {
  const width = items.texts ? room.width / columns : Math.min(tall, room.width / columns);
  const height = items.texts ? tall : width;
  const left = room.left + (room.width - columns * width) / 2;
  const cells = thinned(
    all,
    rows * columns,
    ({ id = -1, isWrong }) => 2 * +wanted.includes(id) + +isWrong,
  ).map((cell, k) => ({
    ...cell,
    left: left + Math.floor(k / rows) * width,
    top: room.top + (k % rows) * height,
    width,
    height,
  }));
  return { left, top: room.top, width: columns * width, height: rows * height, rows, cells, items };
}

/** Places the training points in the `main` block, and the misclassified test points in `missed`.
 * @param {Picture} picture @param {number} width @param {number} height
 * @param {number} size of the lettering @param {boolean} [bare] with no words round it */
export function layOutGallery(
  { points, model, testPoints, highlighted = [] },
  width,
  height,
  size,
  bare,
) {
  const { items = {}, test_items: testItems = {} } = points;
  const [hasF, classifies] = [isOrdered(model), pictureKind({ model }) === "boundary"];
  /** With many classes, f orders only the points within each predicted class.
   * @param {Numbers} labels @param {boolean} isTest */
  const inOrder = (labels, isTest) =>
    Array.from(labels, (label, row) => {
      const f = hasF ? (isTest ? model?.test_f : model?.f)?.[row] : undefined;
      const isClassified = model && classifies && f !== undefined;
      const predicted = isClassified ? predictedLabel(model, row, isTest) : undefined;
      return { row, label, f, predicted, isWrong: !!predicted && predicted !== label };
    }).sort(
      (a, b) => (a.predicted ?? 0) - (b.predicted ?? 0) || (a.f ?? a.label) - (b.f ?? b.label),
    );
  const training = inOrder(points.labels, false).map((cell) => ({
    ...cell,
    id: points.ids[cell.row],
    role: hasF ? model?.roles[cell.row] : 0,
  }));
  const tested = hasF && classifies && testPoints && !bare ? points.test_labels.length : 0;
  const wrong = tested ? inOrder(points.test_labels, true).filter((c) => c.isWrong) : [];

  const [cell, edge] = [cellLimits(items, bare ? 0.7 * size : size), bare ? 1 : 4];
  const strip = tested ? (items.texts ? 2.6 : 2.4) * size : 0;
  const foot = (bare ? 0 : 3 * size) + (tested && strip + 1.7 * size);
  const room = { left: edge, top: edge, width: width - 2 * edge, height: height - 2 * edge - foot };
  const grid = gridFor(training.length, room.width, Math.max(1, room.height), cell);
  const main = layOutBlock(training, items, room, grid, highlighted);
  const under = { ...main, top: main.top + main.height + 4.7 * size, height: strip };
  const rows = items.texts ? 2 : 1;
  const across = items.texts ? grid.columns : Math.floor(under.width / strip);
  const columns = Math.max(1, Math.min(across, items.texts ? across : wrong.length));
  const missed = layOutBlock(wrong, testItems, under, { rows, columns, tall: strip / rows }, []);
  return { main, missed, total: training.length, wrong: wrong.length, tested };
}

/** @param {Pen} pen @param {Block} block @param {number} density @param {Palette} colours */
function drawPictures(pen, { cells, rows, items, left, top }, density, colours) {
  const { pixels = [], side = 0 } = items;
  const [pitch, columns] = [side + 2, Math.ceil(cells.length / rows)];
  const data = new ImageData(columns * pitch, rows * pitch);
  for (const [k, { row, label }] of cells.entries()) {
    const ink = channels(classColour(colours, label || -1));
    const corner = ((k % rows) * pitch + 1) * data.width + Math.floor(k / rows) * pitch + 1;
    for (let pixel = 0; pixel < side * side; pixel++) {
      const at = 4 * (corner + Math.floor(pixel / side) * data.width + (pixel % side));
      data.data.set(ink, at);
      data.data[at + 3] = 255 * pixels[row * side * side + pixel];
    }
  }
  const { width } = cells[0];
  const image = enlarged(data, data.width * Math.ceil((width * density) / pitch));
  pen.image(image, left, top, columns * width, rows * width);
  const ring = { stroke: colours.ink, width: Math.min(1.4, width / 24), alpha: 0.85 };
  /** @param {number} mark */
  const rings = (mark) => cells.map((c) => (c.role === mark ? rounded(c, 1.2) : "")).join("");
  pen.path(rings(1), ring);
  pen.path(rings(2), { ...ring, dash: [2.5, 2] });
}

/** @param {Pen} pen @param {Block} block @param {Palette} colours */
function drawNames(pen, { cells, items: { texts = [] } }, colours) {
  const [{ width, height }] = cells;
  const [size, r] = [Math.min(0.76 * height, width / 8), 0.17 * height];
  const marks = cells.map((c) => ({ ...c, x: c.left + 0.6 * height, y: c.top + height / 2 }));
  drawMarks(pen, marks, r, colours);
  for (const { x, y, row, isWrong } of marks) {
    const text = shortened(texts[row].slice(0, 200), width - (isWrong ? 1.9 : 1.2) * height, size);
    const fill = isWrong ? colours.bad : colours.ink;
    pen.text(text, x + 0.55 * height, y, { fill, size, align: "start" });
  }
}

/** The path of a rectangle with round corners. @param {Rectangle} rectangle @param {number} inset */
function rounded({ left, top, width, height }, inset) {
  const r = Math.min(width, height) / 5;
  const [w, h] = [width, height].map((length) => length - 2 * (inset + r));
  /** @param {number} dx @param {number} dy */
  const turn = (dx, dy) => `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}`;
  return `M${left + inset + r} ${top + inset}h${w}${turn(1, 1)}v${h}${turn(-1, 1)}h${-w}${turn(-1, -1)}v${-h}${turn(1, -1)}z`;
}

/** @param {Pen} pen @param {Block} block @param {number} density @param {Palette} colours */
function drawBlock(pen, block, density, colours) {
  if (!block.cells.length) return;
  if (block.items.texts) drawNames(pen, block, colours);
  else drawPictures(pen, block, density, colours);
  const r = Math.min(4.5, 0.17 * block.cells[0].height);
  const crosses = block.cells
    .filter(({ isWrong }) => isWrong)
    .map(({ left, top, width, height }) => {
      const x = left + width - 2 * r - 1.5;
      const y = block.items.texts ? top + height / 2 - r : top + 1;
      return `M${x} ${y}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;
    })
    .join("");
  pen.path(crosses, { stroke: colours.paper, width: 4 });
  pen.path(crosses, { stroke: colours.bad, width: 2 });
}

/** The stepped line before the first cell that passes a test.
 * @param {Block} block @param {(cell: Cell) => boolean} test */
function dividerBefore({ cells, top, height }, test) {
  const first = cells.findIndex(test);
  if (first < 1) return "";
  const { left, width, top: y } = cells[first];
  const step = y > top + 1e-6 ? [top, y].map((level) => [left + width, level]) : [];
  return polyline([...step, [left, y], [left, top + height]]);
}

/** Many classes: each predicted class's tint, with steps between them.
 * @param {Pen} pen @param {Block} block @param {FitData} model @param {Palette} colours */
function drawRegions(pen, block, model, colours) {
  const { cells } = block;
  const labels = [...new Set(cells.map(({ predicted = 0 }) => predicted))];
  for (const label of labels) {
    const own = cells.filter(({ predicted }) => predicted === label);
    pen.path(own.map(outline).join(""), { fill: classColour(colours, label), alpha: 0.1 });
  }
  const dividers = labels.map((label) => dividerBefore(block, (cell) => cell.predicted === label));
  pen.path(dividers.join(""), boundaryStroke(model, 1.5, colours));
}

/** @param {Pen} pen @param {Block} block @param {FitData} model @param {Palette} colours */
function drawSides(pen, { cells }, model, colours) {
  const isSided = pictureKind({ model }) === "boundary";
  const fills = isSided ? [colours.negative, colours.positive] : [colours.accent, colours.good];
  for (const [side, fill] of fills.entries()) {
    const own = cells.filter(({ f = 0 }) => +(f > 0) === side);
    const clear = own.filter(({ f = 0 }) => !model.has_margin || Math.abs(f) > EDGE);
    pen.path(own.map(outline).join(""), { fill, alpha: 0.04 });
    pen.path(clear.map(outline).join(""), { fill, alpha: 0.08 });
  }
}

/** @param {Pen} pen @param {Gallery} gallery @param {Picture} picture @param {number} size @param {Palette} colours */
function drawCaptions(pen, { main, missed, total, wrong, tested }, picture, size, colours) {
  const { points, model, heldOut = "test" } = picture;
  const { cells, rows, left, width } = main;
  const [foot, style] = [main.top + main.height, { fill: colours.soft, size: 0.88 * size }];
  const every = Math.ceil((4.5 * size) / cells[0].width) * rows;
  for (const [k, { f, left: x }] of cells.entries()) {
    if (f === undefined || model?.predicted || k % every || x + 3 * size > left + width) continue;
    pen.path(`M${x} ${foot}v${size}`, { stroke: colours.line });
    const own = f + (model?.threshold ?? 0);
    const text = number(Math.abs(own) < 1e-9 ? 0 : own, 2);
    pen.text(text, x + 3, foot + 0.75 * size, { ...style, align: "start" });
  }
  const noun = points.items?.texts ? "string" : "digit";
  const some = cells.length < total ? `${number(cells.length)} of the ` : "";
  const key = model?.predicted ? "predicted class" : "f(x)";
  const order = isOrdered(model) ? `by ${key}, down and then across` : "by class";
  const words = { fill: colours.ink, size: Math.min(size, width / 27) };
  pen.text(`${some}${plural(total, noun)} ${order}`, left + width / 2, foot + 2.1 * size, words);
  if (!tested) return;
  const shown = missed.cells.length < wrong ? `. Here are ${missed.cells.length}` : "";
  const text = `It gets ${wrong ? number(wrong) : "none"} of ${plural(tested, `${heldOut} ${noun}`)} wrong${shown}${wrong ? ":" : "."}`;
  pen.path(`M${left} ${foot + 3.1 * size}h${width}`, { stroke: colours.line });
  pen.text(text, left + width / 2, foot + 3.8 * size, { ...words, fill: colours.soft });
}

/** @param {Pen} pen @param {Gallery} gallery @param {Picture} picture
 * @param {{lettering: number, density: number}} size no lettering leaves the words out @param {Palette} colours */
export function drawGallery(pen, gallery, picture, { lettering, density }, colours) {
  const [{ main, missed }, { model }] = [gallery, picture];
  if (!main.cells.length) return;
  const ordering = isOrdered(model) ? model : undefined;
  if (ordering?.predicted) drawRegions(pen, main, ordering, colours);
  else if (ordering) drawSides(pen, main, ordering, pairColours(colours, picture.points));
  for (const block of [main, missed]) drawBlock(pen, block, density, colours);
  if (ordering && !ordering.predicted) {
    /** @param {number} level */
    const divider = (level) => dividerBefore(main, ({ f = 0 }) => f > level);
    const edges = ordering.has_margin ? divider(-EDGE) + divider(EDGE) : "";
    pen.path(edges, { stroke: colours.soft, width: 1.5, dash: [5, 4] });
    pen.path(divider(0), boundaryStroke(ordering, 2.5, colours));
  }
  if (lettering) drawCaptions(pen, gallery, picture, lettering, colours);
}

/** @param {Pen} pen @param {Gallery} gallery @param {Picture} picture @param {Palette} colours */
export function highlightGallery(
  pen,
  { main },
  { highlighted = [], earlier, names = {} },
  colours,
) {
  for (const cell of main.cells.filter(({ id = -1 }) => highlighted.includes(id))) {
    drawHighlight(pen, rounded(cell, -0.5), cell.id === earlier, colours);
    const [name, { left, top, width, height }] = [names[cell.id ?? -1], cell];
    // Beside a string, and over a picture, or under it at the top.
    const [x, y] = main.items.texts
      ? [left + width - 9, top + height / 2]
      : [left + width / 2, top > 20 ? top - 10 : top + height + 9];
    if (name)
      pen.text(name, x, y, { fill: colours.accent, size: 15, halo: colours.paper, bold: true });
  }
}
