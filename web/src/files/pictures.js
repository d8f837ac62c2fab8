/** The panels as files, drawn afresh on white at one size, with a legend and a caption. */

import { classColour, className, isInPair, labelsOf } from "../draw/classes.js";
import { curvePlot } from "../draw/evaluation.js";
import { fitFrame } from "../draw/frame.js";
import { drawGallery, layOutGallery } from "../draw/gallery.js";
import { drawInputOverlay, drawInputSpace, pictureKind } from "../draw/input-space.js";
import { legendKeys } from "../draw/legend.js";
import { shortened, widthOf, wrapped } from "../draw/lettering.js";
import { aim, liftGeometry, planeOpacity } from "../draw/lift-geometry.js";
import { circle, classShape } from "../draw/marks.js";
import { LIGHT } from "../draw/palette.js";
import { svgPen, svgRoot } from "../draw/pens.js";
import { releaseWebGL, sheetPainter } from "../draw/sheet.js";
import { number, percent } from "../format.js";
import { exactness, unseenInputs } from "../lab/panels/describe.js";
import { painterOf } from "../lab/panels/FeaturePlot.jsx";
import { entryAt } from "../rules/roc.js";
import { relevant } from "../state/catalogue.js";
import { predictionKeys, predictions, roc } from "../state/evaluation.js";
import { pinned, snapshot } from "../state/live.js";
import { lifted } from "../state/morph.js";
import { isDrawnFlat, livePicture } from "../state/picture.js";
import { camera } from "../state/screen.js";
import { setting } from "../state/settings.js";
import { redrawn } from "../state/zoom.js";
import { drawChart } from "../widgets/Chart.jsx";
import { freshPen, resize } from "../widgets/canvas.js";
import { saveFile, savePicture } from "./save.js";

/** @import { Key } from "../draw/legend.js" */

const PAGE = { width: 800, height: 660, lettering: 14, density: 3 };
const [EDGE, SIZE, LINE] = [50, 13, 20];
const ROOM = PAGE.width - 2 * EDGE;
const ZOOMED = "Zoomed: some points may lie outside the picture.";
const DASHES = { dashed: [4, 2.8], dotted: [2, 3.5], thin: [] };

/** @typedef {{name: string, path: (x: number, y: number) => string, style: Stroke}} Entry */

/** @type {Record<Key["shape"], Entry["path"]>} */
const KEY_PATHS = {
  ring: (x, y) => circle(x, y, 7),
  cross: (x, y) => `M${x - 4} ${y - 4}l8 8m0 -8l-8 8`,
  line: (x, y) => `M${x - 9} ${y}h18`,
  area: (x, y) => `M${x - 9} ${y}h18`,
};

/** @param {Key} key @returns {Entry} */
const keyEntry = ({ name, shape, look, tone }) => ({
  name,
  path: KEY_PATHS[shape],
  style: {
    stroke: tone ? LIGHT[tone] : look && shape === "line" ? LIGHT.soft : LIGHT.ink,
    width: shape === "line" && (tone || !look || look === "dotted") ? 2.5 : 1.3,
    dash: look && DASHES[look],
    ...(shape === "area" && { width: 12, alpha: 0.3 }),
  },
});

/** @param {PointsData} points @param {number[]} labels @returns {Entry[]} */
const classEntries = (points, labels) =>
  labels.filter(Boolean).map((label) => ({
    name: className(points, label),
    path: (x, y) => classShape(label, x, y, 5),
    style: { fill: classColour(LIGHT, label) },
  }));

/**
 * Paints the page white, and writes the legend and the caption at its foot.
 * @param {Pen} pen @param {Entry[]} classes @param {Key[]} keys @param {unknown[]} sentences those that are text
 * @returns {number} the height that is left for the plot
 */
function drawFoot(pen, classes, keys, sentences) {
  let [x, row] = [0, 0];
  const placed = [...classes, ...keys.map(keyEntry)].map((entry) => {
    const name = shortened(entry.name, ROOM - 30, SIZE);
    const width = 40 + widthOf(name, SIZE);
    if (x && x + width > ROOM + 16) [x, row] = [0, row + 1];
    x += width;
    return { ...entry, name, x: EDGE + 9 + x - width, row };
  });
  const lines = wrapped(sentences.filter(Boolean).join(" "), ROOM, SIZE).slice(0, 8);
  const height = PAGE.height - LINE * (row + Math.max(lines.length, 2)) - 50;
  pen.path(`M0 0h${PAGE.width}v${PAGE.height}H0z`, { fill: LIGHT.paper });
  const lettering = /** @type {const} */ ({ size: SIZE, align: "start" });
  for (const { name, path, style, x, row } of placed) {
    const y = height + 18 + LINE * row;
    pen.path(path(x, y), style);
    pen.text(name, x + 14, y, { ...lettering, fill: LIGHT.ink });
  }
  for (const [k, line] of lines.entries())
    pen.text(line, EDGE, height + 44 + LINE * (row + k), { ...lettering, fill: LIGHT.soft });
  return height;
}

/** Real data that the lab has altered must not pass for what was measured. */
function alterations() {
  const { settings, points } = snapshot.value ?? {};
  if (!settings || !(points?.credit || settings.dataset === "table")) return [];
  const { label_noise: flipped } = relevant(settings, "data");
  return [
    flipped &&
      (points?.classes.length ?? 0) > 1 &&
      `${percent(flipped)} of the training labels are flipped.`,
    settings.edits && "Some points have been edited.",
  ];
}

/** @param {ModelData} [model] */
const modelCaption = (model) => [
  ...(model ? [`${model.caption}.`, ...model.notices.map(({ text }) => text)] : []),
  ...alterations(),
];

/** @param {Pen} pen */
function drawInput(pen) {
  const picture = livePicture.value;
  if (!picture) return;
  const { points, testPoints, heldOut } = picture;
  const height = drawFoot(pen, classEntries(points, labelsOf(points)), legendKeys(picture), [
    ...modelCaption(snapshot.value?.model),
    picture.pinned && `Pinned: ${pinned.value?.model?.caption}.`,
    points.columns && unseenInputs(points),
    testPoints && !points.items && points.test_labels.length && `Pale marks are ${heldOut} points.`,
    picture.zoom && ZOOMED,
    points.credit,
  ]);
  if (points.items) {
    const gallery = layOutGallery(picture, PAGE.width, height, PAGE.lettering);
    return drawGallery(pen, gallery, picture, PAGE, LIGHT);
  }
  const frame = fitFrame(points, PAGE.width, height, PAGE.lettering, picture.zoom);
  drawInputSpace(pen, frame, picture, PAGE.lettering, LIGHT);
  drawInputOverlay(pen, frame, picture, LIGHT);
}

/** @param {Pen} pen */
function drawFeatures(pen) {
  const [{ points, model, lift } = {}, t] = [snapshot.value, lifted.value];
  if (!points || !model || !lift) return;
  const [geometry, isFlat] = [liftGeometry(points, model, lift), isDrawnFlat(lift)];
  // The margin's faces appear with the plane, as the points rise.
  const hasPlane = planeOpacity(geometry.trueThroughout && !isFlat, t) > 0;
  const drawn = {
    ...model,
    has_margin: geometry.faces.length > 0 && hasPlane,
    field: hasPlane || !(isFlat || lift.curve) ? model.field : undefined,
  };
  const keys = pictureKind({ model }) === "boundary" ? legendKeys({ model: drawn }) : [];
  const labels = labelsOf(points).filter((label) => isInPair(points, label));
  const height = drawFoot(pen, classEntries(points, labels), keys, [
    ...modelCaption(model),
    exactness(lift, t === 1),
    lift.note,
    camera.value.scale > 1 && ZOOMED,
  ]);
  const view = aim(camera.value, t, PAGE.width, height, PAGE.lettering);
  if (!isFlat && geometry.size) {
    const sheet = document.createElement("canvas");
    resize(sheet, { ...PAGE, height });
    sheetPainter(sheet, geometry.size)?.(geometry, view, LIGHT);
    pen.image(sheet, 0, 0, PAGE.width, height);
    releaseWebGL(sheet);
  }
  // Zoomed in, the drawing would run over the caption.
  pen.clipped({ left: 0, top: 0, width: PAGE.width, height }, () =>
    painterOf(geometry, isFlat)(pen, geometry, view, PAGE.lettering, LIGHT),
  );
}

/** @param {"input" | "feature"} panel */
export async function savePng(panel) {
  await redrawn();
  const canvas = document.createElement("canvas");
  (panel === "input" ? drawInput : drawFeatures)(freshPen(canvas, PAGE));
  savePicture(`${panel}-space.png`, canvas);
}

/** @param {string} name @param {import("../widgets/Chart.jsx").Plot} plot
 * @param {Key[]} keys @param {unknown[]} sentences */
function saveChart(name, plot, keys, sentences) {
  const canvas = document.createElement("canvas");
  const [pen, { model, points }] = [freshPen(canvas, PAGE), snapshot.value ?? {}];
  const height = drawFoot(pen, [], keys, [...modelCaption(model), ...sentences, points?.credit]);
  drawChart(pen, { ...PAGE, height }, plot, LIGHT);
  savePicture(name, canvas);
}

export function savePredictions() {
  const { points, model } = snapshot.value ?? {};
  const hasTests = livePicture.value?.testPoints && points?.test_labels.length;
  const keys = [...predictionKeys(), ...legendKeys({ points, model })];
  const note = hasTests && `Pale marks are ${setting("held_out")} points.`;
  if (predictions.value) saveChart("predictions.png", predictions.value, keys, [note]);
}

/** @param {"roc" | "precision"} kind */
export async function saveCurve(kind) {
  const { result: curve } = await roc.settled();
  if (!curve) return;
  const threshold = snapshot.value?.model?.threshold ?? 0;
  const plot = curvePlot(curve, kind, entryAt(curve, threshold));
  const which = curve.are_test_points ? setting("held_out") : "training";
  const note = `It is for the ${which} points, and the dot is the threshold ${number(threshold)}.`;
  saveChart(`${kind}-curve.png`, plot, [], [plot.description, note]);
}

export async function saveSvg() {
  await redrawn();
  const svg = svgRoot(PAGE);
  drawInput(svgPen(svg));
  saveFile("input-space.svg", new XMLSerializer().serializeToString(svg));
}
