/** Keeps the answer to a question for Python in step with the state that the question comes from. */

import { computed, effect, signal } from "@preact/signals";
import { cancel, request } from "../worker/engine.js";

/**
 * @template T
 * @typedef {{result?: T, error?: string, pending?: boolean}} Reply
 */

/**
 * @param {string} channel
 * @param {() => Record<string, unknown> | undefined} question asks nothing while it is undefined
 * @returns {import("@preact/signals").ReadonlySignal<Reply<any>>} never the reply to an older one
 */
export function query(channel, question) {
  const key = computed(() => JSON.stringify(question()));
  const latest = signal({ key: "", reply: /** @type {Reply<any>} */ ({}) });
  effect(() => {
    const asked = key.value;
    cancel(channel);
    if (!asked) return;
    /** @param {Reply<any>} reply */
    const keep = (reply) => {
      latest.value = { key: asked, reply };
    };
    request(channel, {
      message: JSON.parse(asked),
      onResult: (result) => keep({ result }),
      onError: (error) => keep({ error }),
    });
  });
  return computed(() =>
    latest.value.key === key.value ? latest.value.reply : { pending: !!key.value },
  );
}
