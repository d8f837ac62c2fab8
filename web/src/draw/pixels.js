/** Small pictures whose pixels are meant to be seen. */

/** @param {ImageData} data @param {number} width in device pixels */
export function enlarged(data, width) {
  const height = Math.ceil((width * data.height) / data.width);
  const [small, large] = [data, { width, height }].map(({ width, height }) =>
    Object.assign(document.createElement("canvas"), { width, height }),
  );
  small.getContext("2d")?.putImageData(data, 0, 0);
  const context = /** @type {CanvasRenderingContext2D} */ (large.getContext("2d"));
  context.imageSmoothingEnabled = width < data.width;
  context.drawImage(small, 0, 0, width, height);
  return large;
}
