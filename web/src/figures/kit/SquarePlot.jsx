/** A plot with equal scales that stays nearly square, in the middle of whatever room it has. */

import { Plot } from "./Plot.jsx";
import { usePaper } from "./Sheet.jsx";

/** The most that it is wider than tall. */
const WIDEST = 1.4;

/** @param {Omit<Parameters<typeof Plot>[0], "equal">} props */
export function SquarePlot({ room, ...rest }) {
  const { em } = usePaper();
  const [beside, over] = rest.axes ? [3.5 * em, 2.8 * em] : [0, 0];
  const lettering = over + (rest.title ? 1.7 * em : 0);
  const height = Math.min(room.height, room.width - beside + lettering);
  const width = Math.min(room.width, WIDEST * (height - lettering) + beside);
  const [left, top] = [room.left + (room.width - width) / 2, room.top + (room.height - height) / 2];
  return <Plot room={{ left, top, width, height }} equal {...rest} />;
}
