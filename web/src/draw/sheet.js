/**
 * The tint of the bent sheet, in WebGL. Its lines, the plane and the points are 2-D drawing: on a
 * machine with no graphics card, every line of this shader costs frames.
 */

import {
  createBufferInfoFromArrays,
  createProgramInfo,
  drawBufferInfo,
  setAttribInfoBufferFromArray,
  setBuffersAndAttributes,
  setUniforms,
} from "twgl.js";
import { pairColours } from "./classes.js";
import { channels } from "./palette.js";

/** @import { LiftGeometry, View } from "./lift-geometry.js" */

const VERTEX = `#version 300 es
in vec2 floorAt;
in vec3 raisedAt;
uniform float t;
uniform vec4 right, up, window;
out vec2 texel;
out vec3 position;
void main() {
  texel = floorAt * window.xy + window.zw;
  position = mix(vec3(floorAt, 0), raisedAt, t);
  gl_Position = vec4(dot(right, vec4(position, 1)), dot(up, vec4(position, 1)), 0, 1);
}`;

const FRAGMENT = `#version 300 es
precision highp float;
in vec2 texel;
in vec3 position;
uniform sampler2D field;
uniform vec3 negative, positive;
uniform float band;
out vec4 colour;
void main() {
  float f = texture(field, texel).r * 255. / 64. - 2.;
  vec3 inside = step(abs(position), vec3(1.001));
  float alpha = (.13 + .11 * step(band, abs(f))) * inside.x * inside.y * inside.z;
  colour = vec4(f > 0. ? positive : negative, 1) * alpha;
}`;

/** @param {number} size nodes a side */
function grid(size) {
  const [floorAt, indices] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  for (let k = 0; k < size * size; k++) {
    const [i, j] = [k % size, Math.floor(k / size)];
    floorAt.push((2 * i) / (size - 1) - 1, (2 * j) / (size - 1) - 1);
    if (i && j) indices.push(k, k - 1, k - size, k - 1, k - size, k - size - 1);
  }
  return { floorAt: { numComponents: 2, data: floorAt }, indices };
}

/** From the sheet's −1 to 1 to the field's texture, as two scales and two offsets.
 * @param {Box} box @param {Field} field */
function textureWindow(box, field) {
  /** @param {number} at @param {number} value */
  const texel = (at, value) =>
    (0.5 + ((field.size - 1) * (value - field.box[at])) / (field.box[at + 1] - field.box[at])) /
    field.size;
  const [left, right, bottom, top] = box.map((value, k) => texel(k & 2, value));
  return [(right - left) / 2, (top - bottom) / 2, (right + left) / 2, (top + bottom) / 2];
}

/** Browsers allow only a few contexts at once, and are slow to collect old ones.
 * @param {HTMLCanvasElement} canvas */
export const releaseWebGL = (canvas) =>
  canvas.getContext("webgl2")?.getExtension("WEBGL_lose_context")?.loseContext();

/** A function that draws on this canvas, or undefined where there is no WebGL.
 * @param {HTMLCanvasElement} canvas @param {number} size the sheet's nodes a side */
export function sheetPainter(canvas, size) {
  const gl = canvas.getContext("webgl2", { depth: false, antialias: false });
  const program = gl && createProgramInfo(gl, [VERTEX, FRAGMENT]);
  if (!gl || !program) return undefined;
  const sheet = createBufferInfoFromArrays(gl, {
    ...grid(size),
    raisedAt: { numComponents: 3, data: 3 * size * size },
  });
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.useProgram(program.program);
  setBuffersAndAttributes(gl, program, sheet);
  /** @type {LiftGeometry | undefined} */
  let loaded;

  /** @param {LiftGeometry} geometry */
  const load = (geometry) => {
    const { field } = geometry.model;
    if (!field) return;
    if (sheet.attribs) setAttribInfoBufferFromArray(gl, sheet.attribs.raisedAt, geometry.sheet, 0);
    // A byte holds f from −2 to 2, which is all that the tint depends on, and keeps its sign.
    const bytes = new Uint8ClampedArray(field.values.length);
    for (let k = 0; k < bytes.length; k++) {
      const f = field.values[k];
      bytes[k] = 128 + 64 * f + (f > 0 ? 0.51 : -0.51);
    }
    const side = field.size;
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R8, side, side, 0, gl.RED, gl.UNSIGNED_BYTE, bytes);
    setUniforms(program, {
      window: textureWindow(geometry.points.box, field),
      band: geometry.model.has_margin ? 1 : 0,
    });
    loaded = geometry;
  };

  /** @param {LiftGeometry} geometry @param {View} view @param {Palette} colours */
  return (geometry, view, colours) => {
    if (geometry !== loaded) load(geometry);
    const { width, height, centre, t } = view;
    const sides = pairColours(colours, geometry.points);
    /** @param {string} hex */
    const rgb = (hex) => channels(hex).map((value) => value / 255);
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    setUniforms(program, {
      t,
      right: [...view.right, centre[0] - width / 2].map((value) => (2 * value) / width),
      up: [...view.up, height / 2 - centre[1]].map((value) => (2 * value) / height),
      negative: rgb(sides.negative),
      positive: rgb(sides.positive),
    });
    drawBufferInfo(gl, sheet);
  };
}
