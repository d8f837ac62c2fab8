/** The spectrum kernel on two strings, by both routes. */

import { number, plural } from "../../../format.js";
import { Row, Scroller, Table } from "../../../widgets/fields.jsx";
import { Rounded } from "../linked.jsx";

/** A space would not be seen. @param {string} text */
const visible = (text) => text.replace(/\s/g, "·");

/** x's substrings down the side, z's along the top, and a dot wherever two are the same.
 * @param {{matching: Matching}} props */
function Matches({ matching: { runs, matches } }) {
  const [x, z] = runs;
  const edge = 0.6 + 0.55 * [...(x[0] ?? z[0] ?? "")].length;
  const [width, height] = [z.length + edge + 0.2, x.length + edge + 0.2];
  const rules = [
    ...[...x, ""].map((_, k) => `M0 ${k}h${z.length}`),
    ...[...z, ""].map((_, k) => `M${k} 0v${x.length}`),
  ];
  return (
    <Scroller label="Matches">
      <svg
        class="matches"
        role="img"
        aria-label={`Each substring of x against each of z: ${plural(matches, "pair")} match.`}
        viewBox={`${-edge} ${-edge} ${width} ${height}`}
        style={{ minWidth: `${0.8 * width}em`, maxWidth: `${2 * width}em` }}
      >
        <path d={rules.join("")} />
        {x.map((run, i) => (
          <text
            key={i}
            class={z.includes(run) ? "shared" : ""}
            x={-0.3}
            y={i + 0.75}
            text-anchor="end"
          >
            {visible(run)}
          </text>
        ))}
        {z.map((run, j) => (
          <text
            key={j}
            class={x.includes(run) ? "shared" : ""}
            transform={`translate(${j + 0.75} -0.3) rotate(-90)`}
          >
            {visible(run)}
          </text>
        ))}
        {x.flatMap((run, i) =>
          z.map(
            (other, j) =>
              run === other && <circle key={`${i} ${j}`} cx={j + 0.5} cy={i + 0.5} r={0.34} />,
          ),
        )}
      </svg>
    </Scroller>
  );
}

/** A count, divided by the two strings' lengths in feature space if the kernel is normalised.
 * @param {{matching: Matching, id: string, count: number}} props */
function Total({ matching: { squares, value }, id, count }) {
  const [a, b] = squares;
  const result = id === "direct" ? value : count / (Math.sqrt(a * b) || 1);
  return (
    <p class="total">
      {id === "direct" ? "k(x, z)" : "φ(x)·φ(z)"} ={" "}
      {a * b > 0 && `${number(count)} / √(${number(a)} × ${number(b)}) = `}
      <Rounded id={id} value={result} digits={4} />
    </p>
  );
}

/** @param {{matching: Matching}} props */
export function ByMatching({ matching }) {
  const { runs, places, squares, matches } = matching;
  return (
    <div class="direct">
      <h3>With the trick: count the matches</h3>
      <Matches matching={matching} />
      <Total matching={matching} id="direct" count={matches} />
      <p class="soft">
        That took {plural(places[0] * places[1], "comparison")}
        {runs.some((drawn, k) => drawn.length < places[k]) && ", of which the first are drawn"}.
        {squares.length > 0 &&
          " The numbers under the square root count each string’s matches with itself."}
      </p>
    </div>
  );
}

/** @param {{matching: Matching}} props */
export function ByCounting({ matching }) {
  const { coordinates, unlisted, product, letters, dimension } = matching;
  return (
    <div class="explicit">
      <h3>Without it: count every substring</h3>
      <Table label="Terms of the sum" head={["Substring", "In x", "In z", "Product"]}>
        {coordinates.map(({ substring, counts: [a, b] }) => (
          <Row key={substring} head={<mark>{visible(substring)}</mark>} cells={[a, b, a * b]} />
        ))}
        <Row head="all the others" cells={["", "", number(unlisted)]} />
      </Table>
      <Total matching={matching} id="explicit" count={product} />
      <p class="soft">
        The {plural(letters, "character")} of the training strings give φ {dimension} coordinates.
      </p>
    </div>
  );
}
