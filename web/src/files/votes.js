/** Saves every class's votes as a spreadsheet. */

import { showMessage } from "../state/messages.js";
import { votes } from "../state/votes.js";
import { query } from "../worker/query.js";
import { saveFile } from "./save.js";

/** The local date and time, as 2031-03-04 09:15:00, which is how Swedish writes them. @param {number} time */
export const timeOf = (time) => new Date(time).toLocaleString("sv");

const csv = query("vote.csv", () => ({
  votes: votes.value.map(({ started, title, question, options, right, rounds }) => ({
    time: timeOf(started),
    ...{ title, question, options, right, rounds },
  })),
}));

export async function saveVotes() {
  const { result, error } = await csv.settled();
  if (result) saveFile("votes.csv", result);
  else showMessage("votes", `The votes could not be saved. ${error?.text}`);
}
