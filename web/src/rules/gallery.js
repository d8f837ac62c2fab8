/** Which points a gallery shows, and where. They run down each column, and then across. */

/** The most even grid that holds `count` cells, or else as many as fit at their smallest.
 * @param {number} count @param {number} width @param {number} height
 * @param {{least: number, most: number, shape: number}} cell its height, and its width over that */
export function gridFor(count, width, height, { least, most, shape }) {
  const fewest = Math.ceil(height / most);
  const mostRows = Math.max(1, Math.floor(height / least));
  /** @param {number} rows */
  const across = (rows) => Math.max(1, Math.floor((width * rows) / (shape * height)));
  let rows = Math.min(fewest, mostRows);
  while (rows < mostRows && rows * across(rows) < count) rows++;
  const columns = Math.max(1, Math.min(across(rows), Math.ceil(count / rows)));
  return {
    rows: Math.max(1, Math.min(rows, Math.ceil(count / columns))),
    columns,
    tall: height / rows,
  };
}

/** `count` of these, evenly spaced. Each stands for a run, and is the one that `rank` puts highest.
 * @template T @param {T[]} all @param {number} count @param {(one: T) => number} rank */
export function thinned(all, count, rank) {
  if (all.length <= count) return all;
  return Array.from({ length: count }, (_, k) =>
    all
      .slice(Math.floor((k * all.length) / count), Math.floor(((k + 1) * all.length) / count))
      .reduce((best, one) => (rank(one) > rank(best) ? one : best)),
  );
}
