/** The bent sheet and the plane that cuts it, in WebGL. Everything else in the view is 2-D drawing. */

import {
  createBufferInfoFromArrays,
  createProgramInfo,
  drawBufferInfo,
  setAttribInfoBufferFromArray,
  setBuffersAndAttributes,
  setUniforms,
} from "twgl.js";
import { clamp } from "../format.js";
import { isFlat } from "./field.js";
import { channels } from "./palette.js";
import { facing, planeOpacity } from "./scene.js";

const VERTEX = `#version 300 es
in vec2 floorAt;
in vec3 raisedAt;
uniform float t;
uniform vec4 right, up;
out vec2 place;
out vec3 raised, position;
void main() {
  place = floorAt;
  raised = raisedAt;
  position = mix(vec3(floorAt, 0), raisedAt, t);
  gl_Position = vec4(dot(right, vec4(position, 1)), dot(up, vec4(position, 1)), 0, 1);
}`;

const FRAGMENT = `#version 300 es
precision highp float;
in vec2 place;
in vec3 raised, position;
uniform sampler2D field;
uniform vec4 window, plane, flatColour;
uniform vec3 negative, positive, ink;
uniform float side, density, hasBoundary, hasBand;
out vec4 colour;

// 1 within half a width, in CSS pixels, of where the value is zero.
float line(float value, float slope, float width) {
  return clamp(width * density / 2. + .5 - abs(value) / max(slope, 1e-20), 0., 1.);
}

float score(vec2 at) {
  return texture(field, at * window.xy + window.zw).r;
}

void main() {
  if (side == 0.) {
    colour = flatColour;
    return;
  }
  float f = score(place);
  float slope = length(vec2(dFdx(f), dFdy(f)));
  // Where the sheet is seen edge-on, f changes so fast from pixel to pixel that any value looks near 0.
  vec2 rise = vec2(score(place + vec2(.03, 0)), score(place + vec2(0, .03))) - f;
  float isNear = step(abs(f), 1.5 * length(rise));
  vec2 cell = fract(place * 6. + .5) - .5, cellSlope = fwidth(place * 6.);
  bool hidden = (dot(plane, vec4(raised, 1)) >= 0.) != (side > 0.);
  if (hidden || any(greaterThan(abs(position), vec3(1.001)))) discard;
  float mesh = max(line(cell.x, cellSlope.x, .6), line(cell.y, cellSlope.y, .6));
  float alpha = .12 + .1 * step(hasBand, abs(f)) + .16 * mesh;
  colour = vec4(f > 0. ? positive : negative, 1) * alpha;
  colour = mix(colour, vec4(ink, 1), hasBoundary * isNear * line(f, slope, 2.));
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
  const plane = createBufferInfoFromArrays(gl, {
    floorAt: { numComponents: 2, data: 24 },
    raisedAt: { numComponents: 3, data: 36 },
  });
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  gl.enable(gl.BLEND);
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  gl.useProgram(program.program);
  /** @type {import("./scene.js").Scene | undefined} */
  let loaded;

  /** @param {import("twgl.js").BufferInfo} buffers @param {string} name @param {Numbers} data */
  const fill = (buffers, name, data) => {
    if (buffers.attribs)
      setAttribInfoBufferFromArray(gl, buffers.attribs[name], Float32Array.from(data), 0);
  };

  /** @param {import("./scene.js").Scene} scene */
  const load = (scene) => {
    const { field } = scene.model;
    fill(sheet, "raisedAt", scene.sheet);
    fill(plane, "raisedAt", scene.plane.flat());
    fill(
      plane,
      "floorAt",
      scene.plane.flatMap((corner) => corner.slice(0, 2)),
    );
    // Half floats are the widest that every device can interpolate.
    const values = field.values.map((value) => clamp(value, -6e4, 6e4));
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.R16F, field.size, field.size, 0, gl.RED, gl.FLOAT, values);
    setUniforms(program, {
      window: textureWindow(scene.points.box, field),
      plane: [...scene.normal, scene.offset],
      hasBoundary: isFlat(field) ? 0 : 1,
      hasBand: scene.model.has_margin ? 1 : 0,
    });
    loaded = scene;
  };

  /** @param {import("./scene.js").Scene} scene @param {import("./scene.js").View} view @param {import("./palette.js").Palette} colours */
  return (scene, view, colours) => {
    if (scene !== loaded) load(scene);
    const { width, height, centre, t } = view;
    /** @param {string} hex */
    const rgb = (hex) => channels(hex).map((value) => value / 255);
    const veil = 0.2 * planeOpacity(scene, t);
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    setUniforms(program, {
      t,
      right: [...view.right, centre[0] - width / 2].map((value) => (2 * value) / width),
      up: [...view.up, height / 2 - centre[1]].map((value) => (2 * value) / height),
      density: canvas.width / width,
      negative: rgb(colours.negative),
      positive: rgb(colours.positive),
      ink: rgb(colours.ink),
      flatColour: [...rgb(colours.soft), 1].map((value) => value * veil),
    });
    // Translucent things must be drawn from the back: the far side, the plane, the near side.
    for (const side of [-facing(scene, view), 0, facing(scene, view)]) {
      setUniforms(program, { side });
      setBuffersAndAttributes(gl, program, side ? sheet : plane);
      if (side) drawBufferInfo(gl, sheet);
      else gl.drawArrays(gl.TRIANGLE_FAN, 0, scene.plane.length);
    }
  };
}
