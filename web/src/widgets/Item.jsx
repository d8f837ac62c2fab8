/** One point of a gallery, in a line of text. */

/** @param {{pixels: Numbers, side: number}} props */
export const Pixels = ({ pixels, side }) =>
  Array.from(pixels, (ink, k) =>
    ink ? (
      <rect key={k} x={k % side} y={Math.floor(k / side)} width={1} height={1} opacity={ink} />
    ) : null,
  );

/** @param {{items: Items | undefined, row: number}} props */
export function Item({ items: { texts, pixels, side = 0 } = {}, row }) {
  if (texts)
    return (
      <bdi class="specimen" title={texts[row]}>
        {texts[row]}
      </bdi>
    );
  if (!pixels) return null;
  return (
    <svg class="specimen" viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <Pixels pixels={pixels.slice(row * side ** 2, (row + 1) * side ** 2)} side={side} />
    </svg>
  );
}
