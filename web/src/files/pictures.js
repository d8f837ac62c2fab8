/** The panels as files, drawn afresh on white at one size, with a legend and a caption. */

import { drawEdgeOn } from "../draw/edge-on.js";
import { drawFeatureSpace } from "../draw/feature-space.js";
import { fitFrame, fitText } from "../draw/frame.js";
import { drawInputOverlay, drawInputSpace } from "../draw/input-space.js";
import { circle, triangle } from "../draw/marks.js";
import { LIGHT } from "../draw/palette.js";
import { svgElement, svgPen } from "../draw/pens.js";
import { aim, buildScene } from "../draw/scene.js";
import { sheetPainter } from "../draw/sheet.js";
import { describeKernel } from "../panels/describe.js";
import { isEdgeOn } from "../panels/FeaturePlot.jsx";
import { livePicture } from "../panels/InputPanel.jsx";
import { snapshot } from "../state/live.js";
import { lifted } from "../state/morph.js";
import { camera } from "../state/screen.js";
import { freshPen, resize } from "../widgets/canvas.js";
import { saveFile } from "./save.js";

const PAGE = { width: 800, height: 660, lettering: 14, density: 3 };
const PLOT = { ...PAGE, height: 570 };
const BLANK = `M0 0h${PAGE.width}v${PAGE.height}H0z`;

/** @param {Pen} pen @param {Snapshot} shown @param {string} note */
function drawCaption(pen, { points, model, settings }, note, hasTestPoints = false) {
  const [y, ink] = [PLOT.height + 18, { stroke: LIGHT.ink, width: 1.3 }];
  /** @type {[string, (x: number) => string, Stroke][]} */
  const keys = [
    [points?.classes[0] ?? "", (x) => circle(x, y, 5), { fill: LIGHT.negative }],
    [points?.classes[1] ?? "", (x) => triangle(x, y, 5), { fill: LIGHT.positive }],
    ["boundary", (x) => `M${x - 9} ${y}h18`, { ...ink, width: 2.5 }],
    ["margin", (x) => `M${x - 9} ${y}h18`, { ...ink, stroke: LIGHT.soft, dash: [5, 3] }],
    ["support vector", (x) => circle(x, y, 7), ink],
    ["at C", (x) => circle(x, y, 7), { ...ink, dash: [3, 2.5] }],
  ];
  let x = 60;
  for (const [name, shape, style] of model ? keys : keys.slice(0, 2)) {
    const text = fitText(name, 130, 13);
    pen.path(shape(x), style);
    pen.text(text, x + 14, y, { fill: LIGHT.ink, size: 13, align: "start" });
    x += 42 + 7 * text.length;
  }
  const facts = [
    model && `${describeKernel(settings)}.`,
    model && points?.standardized && "Trained on standardised columns.",
    hasTestPoints && "Pale marks are test points.",
  ];
  for (const [row, line] of [facts.filter(Boolean).join(" "), note].entries()) {
    const size = Math.min(13, (2 * (PAGE.width - 60)) / (line.length + 1));
    pen.text(line, 50, y + 26 + 20 * row, { fill: LIGHT.soft, size, align: "start" });
  }
}

/** @param {Pen} pen */
function drawInput(pen) {
  const [picture, shown] = [livePicture(), snapshot.value];
  if (!picture || !shown) return;
  const frame = fitFrame(picture.points, PLOT.width, PLOT.height, PLOT.lettering);
  pen.path(BLANK, { fill: LIGHT.paper });
  drawInputSpace(pen, frame, picture, PLOT.lettering, LIGHT);
  drawInputOverlay(pen, frame, picture, LIGHT);
  const { credit, test_labels: tests } = picture.points;
  drawCaption(pen, shown, credit, picture.testPoints && tests.length > 0);
}

/** @param {Pen} pen */
function drawFeatures(pen) {
  const shown = snapshot.value;
  if (!shown?.points || !shown.model || !shown.lift) return;
  const scene = buildScene(shown.points, shown.model, shown.lift);
  const view = aim(camera.value, lifted.value, PLOT.width, PLOT.height, PLOT.lettering);
  pen.path(BLANK, { fill: LIGHT.paper });
  if (!isEdgeOn()) {
    const sheet = document.createElement("canvas");
    resize(sheet, PLOT);
    sheetPainter(sheet, shown.lift.size)?.(scene, view, LIGHT);
    pen.image(sheet, 0, 0, PLOT.width, PLOT.height);
    sheet.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();
  }
  (isEdgeOn() ? drawEdgeOn : drawFeatureSpace)(pen, scene, view, PLOT.lettering, LIGHT);
  drawCaption(pen, shown, shown.lift.note);
}

/** @param {"input" | "feature"} panel */
export function savePng(panel) {
  const canvas = document.createElement("canvas");
  (panel === "input" ? drawInput : drawFeatures)(freshPen(canvas, PAGE));
  canvas.toBlob((png) => png && saveFile(`${panel}-space.png`, png));
}

export function saveSvg() {
  const { width, height } = PAGE;
  const svg = svgElement(undefined, "svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  drawInput(svgPen(svg));
  saveFile("input-space.svg", new XMLSerializer().serializeToString(svg));
}
