/** Two ways for a view to ask Python: while it is shown, and when the user says so. */

import { useLayoutEffect, useState } from "preact/hooks";
import { cancel, request } from "../worker/engine.js";

/**
 * @template T
 * @typedef {{result?: T, error?: string, progress?: any, busy?: boolean}} Outcome
 */

/**
 * Work that starts with `run`, and is dropped when the view goes or `stop` is called.
 * @param {string} channel
 */
export function useTask(channel) {
  const [outcome, setOutcome] = useState(/** @type {Outcome<any>} */ ({}));
  useLayoutEffect(() => () => cancel(channel), [channel]);
  return {
    ...outcome,
    /** The last result stays until the next arrives. @param {Record<string, unknown>} message @param {Uint8Array[]} [files] */
    run(message, files) {
      setOutcome(({ result }) => ({ result, busy: true }));
      request(channel, {
        message,
        files,
        onResult: (result) => setOutcome({ result }),
        onError: (error) => setOutcome({ error }),
        onProgress: (progress) => setOutcome(({ result }) => ({ result, progress, busy: true })),
      });
    },
    /** @param {boolean} [forget] whether to drop what it has found so far */
    stop(forget) {
      cancel(channel);
      setOutcome((old) => (forget ? {} : { ...old, busy: false }));
    },
  };
}

/** Asks again whenever the message changes. @param {string} channel @param {Record<string, unknown>} [message] */
export function useAnswer(channel, message) {
  const task = useTask(channel);
  useLayoutEffect(() => (message ? task.run(message) : task.stop(true)), [JSON.stringify(message)]);
  return task;
}
