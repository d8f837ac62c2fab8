/**
 * The page's side of the worker. Each channel has one request in Python and at most one waiting,
 * and a newer request replaces the waiting one. All state is here, so a worker can be replaced.
 */

import { signal } from "@preact/signals";

/**
 * @typedef {object} Request
 * @property {Record<string, unknown>} message
 * @property {Uint8Array[]} [files]
 * @property {(result: any) => void} onResult
 * @property {(message: string) => void} onError
 * @property {(progress: any) => void} [onProgress]
 * @typedef {{running?: Request, waiting?: Request, id: number, sent: number}} Channel
 */

/** Younger work is left to finish, so that a moving slider shows pictures on its way. */
const PATIENCE_MS = 120;
const HOLD_MS = 60;
/** Seconds of silence after which the worker is taken for dead. A large table is read in one go. */
const SILENCE = { usual: 4, loading: 60, table: 180 };
const MOST_RESTARTS = 3;

/** @type {import("@preact/signals").Signal<{state: "loading" | "live" | "failed", progress?: Progress, reason?: string}>} */
export const engine = signal({ state: "loading" });

/** @type {Map<string, Channel>} */
const channels = new Map();
/** @type {Worker | undefined} */
let worker;
let lastId = 0;
let silence = 0;
let restarts = 0;

/** @param {string} _key @param {unknown} value */
const spellInfinity = (_key, value) => (value === Infinity ? "inf" : value);

/** @param {string} name @param {Channel} channel */
function sendWaiting(name, channel) {
  if (!channel.waiting || engine.peek().state !== "live") return;
  const { message, files = [] } = channel.waiting;
  const text = JSON.stringify(message, spellInfinity);
  Object.assign(channel, { running: channel.waiting, waiting: undefined, id: ++lastId });
  channel.sent = performance.now();
  worker?.postMessage({ channel: name, id: channel.id, message: text, files });
}

/** @type {Set<() => void>} */
const heldBack = new Set();

function release() {
  for (const task of [...heldBack]) if (heldBack.delete(task)) task();
}

/**
 * Runs a task once the update in hand has arrived, or has proved slow. Redrawing the controls or
 * writing the link any sooner takes the processor from Python, and paints the page twice.
 * @param {() => void} task
 */
export function afterUpdate(task) {
  heldBack.add(task);
  queueMicrotask(() => {
    const update = channels.get("update");
    const wait = update?.running ? update.sent + HOLD_MS - performance.now() : 0;
    if (wait > 0) setTimeout(() => heldBack.has(task) && release(), wait);
    else release();
  });
}

/** @param {number} start */
function recordUpdate(start) {
  if (lastId % 10000 === 0) performance.clearMeasures("kernellab:compute");
  performance.measure("kernellab:compute", { start });
}

/** @param {any} reply */
function receive(reply) {
  const channel = channels.get(reply.channel);
  const request = channel?.running;
  if (!channel || !request || channel.id !== reply.id) return;
  if ("progress" in reply) {
    if (channel.waiting && performance.now() - channel.sent > PATIENCE_MS) {
      sendWaiting(reply.channel, channel);
    } else if (reply.progress && !channel.waiting) {
      request.onProgress?.(reply.progress);
    }
    return;
  }
  const isDraft = reply.result?.model?.field.size < 256;
  if (reply.channel === "update" && reply.result && !isDraft) recordUpdate(channel.sent);
  restarts = 0;
  channel.running = undefined;
  sendWaiting(reply.channel, channel); // Python works on the next while the page draws this one
  if (reply.fault) console.error(reply.fault);
  if ("result" in reply) request.onResult(reply.result);
  else request.onError(reply.error ?? "The lab could not work this out. Try other settings.");
  if (reply.channel === "update") queueMicrotask(release);
}

/** @param {string} reason */
function fail(reason) {
  worker?.terminate();
  worker = undefined;
  engine.value = { state: "failed", reason };
}

function recover() {
  if (engine.peek().state === "loading") fail("Python did not finish loading.");
  else if (++restarts > MOST_RESTARTS) fail("Python keeps stopping, perhaps for lack of memory.");
  else start();
}

/** Starts a worker, and gives it whatever the last one left undone. */
export function start(fresh = false) {
  worker?.terminate();
  for (const channel of channels.values()) {
    channel.waiting ??= channel.running;
    channel.running = undefined;
  }
  silence = 0;
  engine.value = { state: "loading", progress: { stage: "Downloading Python", share: 0 } };
  try {
    worker = new Worker(WORKER_URL, { type: "module" });
  } catch {
    return fail("Python may not start in this frame. Open the lab in a tab of its own.");
  }
  worker.onerror = (event) => {
    event.preventDefault();
    recover();
  };
  worker.onmessage = ({ data }) => {
    silence = 0;
    if (data.loading) {
      engine.value = { state: "loading", progress: data.loading };
    } else if (data.failed) {
      fail(`Python did not load (${data.failed.trim().split("\n").at(-1)}).`);
    } else if (data.ready) {
      engine.value = { state: "live" };
      for (const [name, channel] of channels) if (!channel.running) sendWaiting(name, channel);
    } else {
      receive(data);
    }
  };
  worker.postMessage({ boot: { fresh, touchPoints: navigator.maxTouchPoints } });
}

export function retry() {
  restarts = 0;
  start(true);
}

// A killed worker fires no event. Counting ticks, not the clock, lets a laptop sleep in peace.
setInterval(() => {
  const { state } = engine.peek();
  const busy = state === "loading" || [...channels.values()].some((channel) => channel.running);
  silence = busy && state !== "failed" ? silence + 1 : 0;
  const working = channels.get("table")?.running ? SILENCE.table : SILENCE.usual * 3 ** restarts;
  if (silence > (state === "loading" ? SILENCE.loading : working)) recover();
}, 1000);

/** @param {string} name @param {Request} next */
export function request(name, next) {
  const channel = channels.get(name) ?? { id: 0, sent: 0 };
  channels.set(name, channel);
  channel.waiting = next;
  if (!channel.running || performance.now() - channel.sent > PATIENCE_MS)
    sendWaiting(name, channel);
}

/** @param {string} name */
export function cancel(name) {
  if (channels.get(name)?.running) worker?.postMessage({ cancel: name });
  channels.delete(name);
}

/**
 * A request as a promise. One that is replaced or cancelled never settles.
 * @param {string} name @param {Request["message"]} message
 * @param {Pick<Request, "files" | "onProgress">} [options]
 * @returns {Promise<any>}
 */
export function ask(name, message, options = {}) {
  cancel(name);
  return new Promise((onResult, reject) => {
    request(name, { message, ...options, onResult, onError: (text) => reject(new Error(text)) });
  });
}
