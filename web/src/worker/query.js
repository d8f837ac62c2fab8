/** The one way to ask Python. Each request and its reply are typed by generated/contract.d.ts. */

import { computed, effect, signal, untracked } from "@preact/signals";
import { toJson } from "../rules/json.js";
import { cancel, send } from "./engine.js";

/**
 * @template {keyof Requests} T
 * @typedef {object} Answered
 * @property {Requests[T]["request"]} request
 * @property {Requests[T]["reply"]} [result]
 * @property {Failure} [error]
 * @property {{start: number, end: number}} span from sending the request to receiving the reply
 * @property {boolean} [isPrepared] whether it came with the site, and Python has yet to reply
 */

/**
 * `result` and `error` only ever answer the question as it now stands. `last` is the latest reply
 * to any, for a view that would rather lag than flicker.
 * @template {keyof Requests} T
 * @typedef {Pick<Answered<T>, "result" | "error"> & {pending: boolean, progress?: Progress, last?: Answered<T>}} Outcome
 */

export const FAULT = "This is a fault in kernellab, and not in anything that you did.";

/** @type {Map<string, number>} */
const channelsOf = new Map();
/** Files are compared by identity, since they may be megabytes long. @type {WeakMap<Uint8Array, number>} */
const fileIds = new WeakMap();
let lastFileId = 0;

/** @param {Uint8Array} file */
function fileId(file) {
  if (!fileIds.has(file)) fileIds.set(file, ++lastFileId);
  return fileIds.get(file);
}

/** @param {string} type @param {{files?: Uint8Array[]}} request */
function encode(type, { files = [], ...fields }) {
  const message = toJson({ type, ...fields });
  return { message, files, key: message + files.map(fileId) };
}

/**
 * A signal that keeps Python's answer in step with a question. Python works on it only while the
 * signal is read by a view or an effect, so a closed tab costs nothing.
 * @template {keyof Requests} T
 * @param {T} type
 * @param {() => Requests[T]["request"] | undefined} question asks nothing while it is undefined
 * @param {{urgent?: boolean}} [options]
 */
export function query(type, question, { urgent = false } = {}) {
  const earlier = channelsOf.get(type) ?? 0;
  channelsOf.set(type, earlier + 1);
  const channel = `${type}${earlier || ""}`;
  const asked = computed(() => {
    const request = question();
    return request && { request, ...encode(type, /** @type {object} */ (request)) };
  });
  const key = computed(() => asked.value?.key);
  let stop = () => {};
  const state = signal(
    /** @type {{key?: string, last?: Answered<T>, working?: {key: string, progress?: Progress}}} */ ({}),
    {
      watched() {
        stop = effect(() => {
          key.value;
          untracked(ask);
        });
      },
      unwatched() {
        stop();
        cancel(channel);
      },
    },
  );

  function ask() {
    const now = asked.value;
    // A prepared reply must not linger as the last one, for Python may be a long time coming.
    if (state.value.last?.isPrepared) state.value = {};
    if (!now || now.key === state.value.key) return cancel(channel);
    /** @type {import("./engine.js").PendingRequest["onReply"]} */
    function onReply({ progress, result, error, fault }, start, isPrepared) {
      if (!now) return;
      if (fault) console.error(fault);
      const [failure, span] = [
        fault ? { text: FAULT, fault } : error,
        { start, end: performance.now() },
      ];
      state.value = progress
        ? { ...state.peek(), working: { key: now.key, progress } }
        : {
            key: now.key,
            last: { request: now.request, result, error: failure, span, isPrepared },
          };
    }
    send(channel, { message: now.message, files: now.files, urgent, onReply });
  }

  const outcome = computed(
    /** @returns {Outcome<T>} */
    () => {
      const { key: answered, last, working } = state.value;
      if (!key.value) return { pending: false };
      if (answered === key.value)
        return { pending: false, last, result: last?.result, error: last?.error };
      return {
        pending: true,
        last,
        progress: working?.key === key.value ? working.progress : undefined,
      };
    },
  );

  /** For an action that waits on the answer. @returns {Promise<Outcome<T>>} */
  const settled = () =>
    new Promise((resolve) => {
      const dispose = effect(() => {
        if (outcome.value.pending) return;
        resolve(outcome.value);
        queueMicrotask(() => dispose());
      });
    });

  /** For an answer that can differ each time, such as a timing. */
  function again() {
    state.value = { last: state.peek().last };
    ask();
  }

  return Object.assign(outcome, { settled, again });
}
