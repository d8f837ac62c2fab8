/** One view's requests to Python, and their replies. Each view of a widget has its own. */

import { batch, signal } from "@preact/signals";
import { ARRAY_TYPES, decoded } from "../rules/decoding.js";

/** @import { Changes, Host, PlaceVotes, Probe, WidgetFrame } from "./types.js" */
/** @typedef {ReturnType<typeof connect>} Connection */

/** Milliseconds with no reply, after which the kernel is said to be busy. */
const BUSY_AFTER = 1500;
/** Milliseconds with no change, after which a draft is replaced by the full picture. */
const FINAL_AFTER = 250;
/** With two, Python works on one draft while the other travels and is drawn. */
const DRAFTS_AT_ONCE = 2;
/** In a drag, the feature space and the readouts follow only once in so many milliseconds. */
const WHOLE_EVERY = 500;

/** An array from `encoded` in widget.py. It is copied, since its bytes may not be aligned.
 * @param {{$array: keyof typeof ARRAY_TYPES, bytes: DataView<ArrayBuffer>}} sent */
const readArray = ({ $array, bytes: { buffer, byteOffset, byteLength } }) =>
  new ARRAY_TYPES[$array](buffer.slice(byteOffset, byteOffset + byteLength));

/** @param {Changes} earlier @param {Changes} later @returns {Changes} */
const merged = (earlier, later) =>
  later.reset
    ? later
    : {
        ...earlier,
        ...later,
        parameters: { ...earlier.parameters, ...later.parameters },
        moves: { ...earlier.moves, ...later.moves },
      };

/** Changes that are made while Python is busy are merged into the next request. So the picture
 * keeps up with the pointer, however slow a fit is. @param {Host} host */
export function connect(host) {
  const frame = signal(/** @type {WidgetFrame} */ (decoded(host.get("_frame"), readArray)));
  /** The last frame that was not brief. It has the feature space and the readouts. */
  const whole = signal(frame.peek());
  const votes = signal(/** @type {(PlaceVotes & Probe) | undefined} */ (undefined));
  /** What has been asked and is not yet in `frame`, so that the controls can show it. */
  const asked = signal(/** @type {Changes} */ ({}));
  const isWaiting = signal(false);
  const name = Math.random().toString(36).slice(2);

  /** @type {{changes: Changes, is_draft: boolean} | undefined} */
  let pending;
  /** @type {Probe | undefined} */
  let probe;
  /** The requests that await a reply, by id, each with its place if it asks for votes.
   * @type {Map<string | undefined, Probe | undefined>} */
  const inFlight = new Map();
  let [count, needsVotes, lastWhole] = [0, false, 0];
  /** @type {Record<string, ReturnType<typeof setTimeout>>} */
  const timers = {};

  function sendNext() {
    const isFull = inFlight.size >= (pending?.is_draft ? DRAFTS_AT_ONCE : 1);
    if (isFull || !(pending || (probe && needsVotes))) return;
    const id = `${name}-${++count}`;
    inFlight.set(id, pending ? undefined : probe);
    const is_brief = !!pending?.is_draft && performance.now() - lastWhole < WHOLE_EVERY;
    if (pending && !is_brief) lastWhole = performance.now();
    const request = { id, ...(pending ?? probe), is_brief };
    [needsVotes, pending] = [!!pending, undefined];
    clearTimeout(timers.busy);
    timers.busy = setTimeout(() => (isWaiting.value = true), BUSY_AFTER);
    host.send(request);
  }

  /** @param {string | undefined} id */
  function finish(id) {
    if (!inFlight.has(id)) return;
    // Replies come in order, and a host may merge two frames into the later one.
    for (const earlier of [...inFlight.keys()])
      if (inFlight.delete(earlier) && earlier === id) break;
    isWaiting.value = false;
    if (!inFlight.size) clearTimeout(timers.busy);
    if (!pending && !inFlight.size) asked.value = {};
    sendNext();
  }

  function onFrame() {
    const next = decoded(host.get("_frame"), readArray);
    batch(() => {
      frame.value = next;
      if (!next.is_brief) whole.value = next;
      finish(next.reply_to);
    });
  }

  /** @param {unknown} message */
  function onVotes(message) {
    const reply = decoded(message, readArray);
    const place = inFlight.get(reply.reply_to);
    if (!place) return;
    votes.value = probe && reply.votes && { ...reply.votes, ...place };
    finish(reply.reply_to);
  }

  /** @param {Changes} changes @param {boolean} [isDraft] whether more are likely to follow at once */
  function change(changes, isDraft = false) {
    pending = { changes: merged(pending?.changes ?? {}, changes), is_draft: isDraft };
    asked.value = merged(asked.value, changes);
    clearTimeout(timers.final);
    if (isDraft) timers.final = setTimeout(requestFinal, FINAL_AFTER);
    sendNext();
  }

  /** Asks for the full picture after a draft. A refusal brings one, and its reason must stay. */
  function requestFinal() {
    if (inFlight.size || pending) timers.final = setTimeout(requestFinal, FINAL_AFTER / 5);
    else if (!frame.value.problem) change({});
  }

  host.on("change:_frame", onFrame);
  host.on("msg:custom", onVotes);
  return {
    frame,
    whole,
    votes,
    asked,
    isWaiting,
    change,
    /** Asks for the votes at a place, or with none, hides them. @param {Probe} [at] */
    point(at) {
      [probe, needsVotes] = [at, true];
      if (!at) votes.value = undefined;
      sendNext();
    },
    close() {
      for (const timer of Object.values(timers)) clearTimeout(timer);
      host.off("change:_frame", onFrame);
      host.off("msg:custom", onVotes);
    },
  };
}
