/** The student's own street, with each point's slack as a stick. */

import { Handle, writeNumbers } from "../kit/Handle.jsx";
import { Board, showsHinge } from "./Board.jsx";

export default /** @satisfies {FigureView<SticksData>} */ ({
  isSplit: showsHinge,
  View: ({ data, room }) => (
    <Board room={room} data={data} least={data.least}>
      {(frame) =>
        data.ends.map((end, k) => (
          <Handle
            key={k}
            frame={frame}
            at={end}
            name="line"
            label={`${k ? "Second" : "First"} handle of the line`}
            to={(spot) => writeNumbers(data.ends.flatMap((old, at) => (at === k ? spot : old)))}
          />
        ))
      }
    </Board>
  ),
});
