/**
 * Marching squares. A drag needs three levels of a 256 × 256 field in every frame, and d3-contour,
 * which also closes the lines and sorts them into polygons, took a third of that frame.
 */

/** The cells of one row that have corners on both sides of the level, by their first node.
 * @param {Field["values"]} values @param {number} size @param {number} level @param {number} row */
function crossedCells(values, size, level, row) {
  const cells = [];
  for (let k = row * size, end = k + size - 1; k < end; k++) {
    const high = values[k] > level;
    if (
      high !== values[k + 1] > level ||
      high !== values[k + size] > level ||
      high !== values[k + size + 1] > level
    )
      cells.push(k);
  }
  return cells;
}

/**
 * The lines where the field equals `level`, as corners in grid coordinates.
 * An edge of the grid is named 2k if it runs right from node k, and 2k + 1 if it runs up.
 * @param {Pick<Field, "values" | "size">} field @param {number} level @returns {Spot[][]}
 */
export function traceLevel({ values, size }, level) {
  /** From the edge where a line enters a cell to the edge where it leaves. @type {Map<number, number>} */
  const next = new Map();

  /** Lines keep the high side on their left, so each cell's pieces join the next one's. @param {number} k */
  function cross(k) {
    const corners = [k, k + 1, k + size + 1, k + size].map((node) => values[node] - level);
    const edges = [2 * k, 2 * k + 3, 2 * (k + size), 2 * k + 1];
    const turn = corners[0] + corners[1] + corners[2] + corners[3] > 0 ? 1 : 3; // settles a saddle
    for (let side = 0; side < 4; side++) {
      if (!(corners[side] > 0) || corners[(side + 1) % 4] > 0) continue;
      let exit = side;
      do exit = (exit + turn) % 4;
      while (corners[exit] > 0 || !(corners[(exit + 1) % 4] > 0));
      next.set(edges[side], edges[exit]);
    }
  }

  for (let row = 0; row < size - 1; row++) crossedCells(values, size, level, row).forEach(cross);

  /** @param {number} edge @returns {Spot} */
  function place(edge) {
    const [k, up] = [edge >> 1, edge & 1];
    const share = (level - values[k]) / (values[k + (up ? size : 1)] - values[k]);
    return [(k % size) + (up ? 0 : share), Math.floor(k / size) + (up ? share : 0)];
  }

  // Lines that start at the grid's rim come first. What is left after them are loops.
  const exits = new Set(next.values());
  const starts = [...[...next.keys()].filter((edge) => !exits.has(edge)), ...exits];
  const lines = [];
  for (let edge of starts) {
    if (!next.has(edge)) continue;
    const line = [place(edge)];
    for (let to = next.get(edge); to !== undefined; to = next.get(edge)) {
      next.delete(edge);
      edge = to;
      line.push(place(edge));
    }
    lines.push(line);
  }
  return lines;
}
