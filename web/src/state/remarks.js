/** What must be said about the model, and where: beside the control that brought it on. */

import { effect, signal } from "@preact/signals";
import { snapshot } from "./live.js";
import { lastUsed } from "./messages.js";
import { place } from "./place.js";

/** @typedef {Notice & {at: string, problem?: Failure, isFresh?: boolean}} Remark fresh if the user caused it */

export const remarks = signal(/** @type {Remark[]} */ ([]));

/** A remark's figures change with every update, but its opening words stay. @param {Notice} remark */
const topic = ({ text }) => text.split(/[:\d]/)[0];

effect(() => {
  const { model, problem } = snapshot.value ?? {};
  /** @type {Omit<Remark, "at">[]} */
  const now = problem ? [{ text: problem.text, problem }] : (model?.notices ?? []);
  const before = remarks.peek();
  if (!now.length && !before.length) return;
  const used = ["travel", "lesson"].includes(place.peek().cause) ? "" : lastUsed();
  remarks.value = now.map((remark) => {
    const old = before.find((one) => topic(one) === topic(remark));
    const at = used || remark.problem?.setting || "";
    return { ...remark, at: old?.at ?? at, isFresh: old?.isFresh ?? !!used };
  });
});
