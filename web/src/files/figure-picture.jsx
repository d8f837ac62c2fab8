/** A figure of the course as a file for a slide: drawn afresh on white, with its readings. */

import { render } from "preact";
import { wrapped } from "../draw/lettering.js";
import { LIGHT } from "../draw/palette.js";
import { svgElement, svgPen, svgRoot } from "../draw/pens.js";
import { SceneView } from "../scene/SceneView.jsx";
import { drawn, figureInWords, figureName } from "../state/figure.js";
import { saveFile, savePicture } from "./save.js";

const [WIDTH, HEIGHT, EDGE, EM, DENSITY] = [1280, 720, 24, 19, 2];

function drawSlide() {
  const caption = wrapped(figureInWords.value, WIDTH - 2 * EDGE, EM);
  const [width, height] = [WIDTH - 2 * EDGE, HEIGHT - 2 * EDGE - 1.5 * EM * caption.length];
  const slide = svgRoot({ width: WIDTH, height: HEIGHT });
  const pen = svgPen(slide);
  pen.path(`M0 0h${WIDTH}v${HEIGHT}H0z`, { fill: LIGHT.paper });
  for (const [k, line] of caption.entries())
    pen.text(line, WIDTH / 2, EDGE + height + 1.5 * EM * (k + 0.8), { fill: LIGHT.ink, size: EM });
  const inner = svgElement(slide, "g", { transform: `translate(${EDGE} ${EDGE})` });
  const paper = { width, height, em: EM, colours: LIGHT };
  render(drawn.value && <SceneView scene={drawn.value} {...paper} />, inner);
  const text = new XMLSerializer().serializeToString(slide);
  render(null, inner);
  return text;
}

export const saveFigureSvg = () => saveFile(`${figureName.value}.svg`, drawSlide());

export async function saveFigurePng() {
  const [name, image] = [figureName.value, new Image()];
  image.src = `data:image/svg+xml,${encodeURIComponent(drawSlide())}`;
  await image.decode();
  const [width, height] = [WIDTH * DENSITY, HEIGHT * DENSITY];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  savePicture(`${name}.png`, canvas);
}
