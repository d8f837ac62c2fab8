/** The SVM's own street, hard or soft. */

import { Board, showsHinge } from "./Board.jsx";

export default /** @satisfies {FigureView<SlackData>} */ ({
  isSplit: showsHinge,
  View: ({ data, room }) => <Board room={room} data={data} />,
});
