/** Two pens with one interface: one draws on a canvas, and one builds an SVG. */

import { FONT } from "./palette.js";

/** Rewrites a label in the notation of the open scenario. @type {((text: string) => string) | undefined} */
let reword;
/** @param {typeof reword} next */
export function rewordPensWith(next) {
  reword = next;
}

/** One for each depth of `cached` within `cached`. @type {{canvas: HTMLCanvasElement, inputs: unknown[]}[]} */
const layers = [];

/** Copies a layer onto the canvas, after redrawing the layer if any of its inputs has changed.
 * @param {CanvasRenderingContext2D} context @param {number} depth
 * @param {unknown[]} given @param {(pen: Pen) => void} draw */
function drawCached(context, depth, given, draw) {
  layers[depth] ??= { canvas: document.createElement("canvas"), inputs: [] };
  const [layer, { width, height }] = [layers[depth], context.canvas];
  const transform = context.getTransform();
  const inputs = given.concat(width, height, transform.a, reword);
  if (inputs.length !== layer.inputs.length || inputs.some((one, k) => one !== layer.inputs[k])) {
    const own = Object.assign(layer.canvas, { width, height }).getContext("2d");
    if (!own) return;
    own.setTransform(transform);
    draw(canvasPen(own, depth + 1));
    layer.inputs = inputs;
  }
  context.save();
  context.resetTransform();
  context.drawImage(layer.canvas, 0, 0);
  context.restore();
}

/** @param {CanvasRenderingContext2D} context @returns {Pen} */
export function canvasPen(context, depth = 0) {
  context.lineJoin = "round";
  return {
    path(d, { fill, stroke, width = 1, dash = [], alpha = 1 }) {
      if (!d) return;
      const path = new Path2D(d);
      context.globalAlpha = alpha;
      if (fill) {
        context.fillStyle = fill;
        context.fill(path);
      }
      if (stroke) {
        context.strokeStyle = stroke;
        context.lineWidth = width;
        context.setLineDash(dash);
        context.stroke(path);
      }
      context.globalAlpha = 1;
    },
    text(label, x, y, { fill, size, align = "middle", angle = 0, halo, bold }) {
      const text = reword?.(label) ?? label;
      context.save();
      context.translate(x, y);
      context.rotate((angle * Math.PI) / 180);
      context.font = `${bold ? 600 : 400} ${size}px ${FONT}`;
      context.textAlign = align === "middle" ? "center" : align;
      if (halo) {
        context.setLineDash([]);
        Object.assign(context, { strokeStyle: halo, lineWidth: 3 });
        context.strokeText(text, 0, size * 0.35);
      }
      Object.assign(context, { fillStyle: fill }).fillText(text, 0, size * 0.35);
      context.restore();
    },
    image: (...place) => context.drawImage(...place),
    cached: (inputs, draw) => drawCached(context, depth, inputs, draw),
    clipped({ left, top, width, height }, draw) {
      context.save();
      context.beginPath();
      context.rect(left, top, width, height);
      context.clip();
      draw();
      context.restore();
    },
  };
}

/** @param {Element | undefined} parent @param {string} tag @param {Record<string, unknown>} attributes */
export function svgElement(parent, tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, `${value}`);
  }
  parent?.append(element);
  return element;
}

/** An empty SVG document. @param {{width: number, height: number}} size */
export const svgRoot = ({ width, height }) =>
  svgElement(undefined, "svg", { width, height, viewBox: `0 0 ${width} ${height}` });

/** @param {Element} root @returns {Pen} */
export function svgPen(root) {
  let parent = root;
  return {
    path(d, { fill = "none", stroke, width, dash, alpha }) {
      const line = { stroke, "stroke-width": width, "stroke-dasharray": dash?.join(" ") };
      // Plain `opacity` would have each path painted on a layer of its own.
      const paleness = { "fill-opacity": alpha, "stroke-opacity": alpha };
      if (d) svgElement(parent, "path", { d, fill, ...paleness, ...line });
    },
    text(label, x, y, { fill, size, align = "middle", angle = 0, bold }) {
      const text = reword?.(label) ?? label;
      const transform = `translate(${x} ${y}) rotate(${angle})`;
      const font = { "font-family": FONT, "font-size": size, "font-weight": bold ? 600 : 400 };
      const place = { transform, y: size * 0.35, "text-anchor": align };
      // XML cannot hold control characters, which a column's name can.
      svgElement(parent, "text", { fill, ...font, ...place }).append(text.replace(/\p{Cc}/gu, " "));
    },
    image(image, x, y, width, height) {
      const href = image.toDataURL();
      svgElement(parent, "image", { href, x, y, width, height, preserveAspectRatio: "none" });
    },
    cached(_, draw) {
      draw(this);
    },
    clipped({ left, top, width, height }, draw) {
      const id = `clip${root.childElementCount}`;
      svgElement(svgElement(root, "clipPath", { id }), "rect", { x: left, y: top, width, height });
      parent = svgElement(root, "g", { "clip-path": `url(#${id})` });
      draw();
      parent = root;
    },
  };
}
