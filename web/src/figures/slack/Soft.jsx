/** The SVM's own street, hard or soft. */

import { Board } from "./Board.jsx";

export default /** @satisfies {FigureView<SlackData>} */ ({
  View: ({ data, room }) => <Board room={room} data={data} />,
});
