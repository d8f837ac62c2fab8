/**
 * The page's side of the worker: it carries messages, and knows nothing of what they mean.
 *
 * Each channel has one request in Python and at most one waiting, and a newer request replaces the
 * waiting one. All state is here, so a worker can be replaced. Only query.js sends requests.
 */

import { computed, signal } from "@preact/signals";
import { readPrepared } from "./prepared.js";

/**
 * @typedef {object} PendingRequest
 * @property {string} message
 * @property {Uint8Array[]} files
 * @property {boolean} urgent whether it goes before all other work, and rendering waits for it
 * @property {(reply: Reply, sent: number, isPrepared?: boolean) => void} onReply
 * @typedef {{received: number, painted: Promise<unknown>}} Unpainted
 * @typedef {{running?: PendingRequest, waiting?: PendingRequest, id: number, sent: number, unpainted?: Unpainted}} Channel
 */

/** Younger work is left to finish, so that a moving slider shows pictures on its way. */
const PATIENCE_MS = 120;
const HOLD_MS = 150;
const HALF_A_FRAME_MS = 8;
/** One step of healthy work can take many seconds on a slow machine. Each restart triples this. */
const SILENT_SECONDS = 45;
const MAX_RESTARTS = 3;

/** @type {import("@preact/signals").Signal<{state: "loading" | "live" | "failed", progress?: Progress, reason?: string}>} */
export const engine = signal({ state: "loading" });

/** @type {Map<string, Channel>} */
const channels = new Map();
/** @type {Worker | undefined} */
let worker;
let lastId = 0;
let silence = 0;
let restarts = 0;

/** The result that the site came with for a message, if any. @type {(message: string) => unknown} */
let prepared = () => undefined;
/** The channels whose latest reply is one of those, and whether each is urgent. */
const preparedChannels = signal(/** @type {Record<string, boolean>} */ ({}));
export const isCatchingUp = computed(() => Object.keys(preparedChannels.value).length > 0);
/** Whether the main picture is one that only Python can change, and Python has yet to answer. */
export const isAhead = computed(() => Object.values(preparedChannels.value).includes(true));

/** @param {string} name */
function forgetPrepared(name) {
  const { [name]: wasUrgent, ...others } = preparedChannels.peek();
  if (wasUrgent !== undefined) preparedChannels.value = others;
}

/** The request goes on waiting, so that Python's own reply takes this one's place.
 * @param {string} name */
function replyFromPrepared(name) {
  const request = engine.peek().state !== "live" && channels.get(name)?.waiting;
  const result = request && prepared(request.message);
  if (!request || !result) return;
  preparedChannels.value = { ...preparedChannels.peek(), [name]: request.urgent };
  request.onReply({ result }, 0, true);
}

/** @param {string} name @param {Channel} channel */
function sendWaiting(name, channel) {
  if (!channel.waiting || engine.peek().state !== "live") return;
  const { message, files, urgent } = channel.waiting;
  Object.assign(channel, { running: channel.waiting, waiting: undefined, id: ++lastId });
  channel.sent = performance.now();
  worker?.postMessage({ channel: name, id: channel.id, message, files, urgent });
}

/** @type {Set<() => void>} */
const heldBack = new Set();

function release() {
  for (const task of [...heldBack]) if (heldBack.delete(task)) task();
}

/**
 * Runs a task once the urgent reply in hand has arrived, or has proved slow. Redrawing the controls
 * or writing the link any sooner takes the processor from Python, and paints the page twice.
 * @param {() => void} task
 */
export function afterUpdate(task) {
  heldBack.add(task);
  queueMicrotask(() => {
    const urgent = [...channels.values()].find(({ running }) => running?.urgent);
    const wait = urgent ? urgent.sent + HOLD_MS - performance.now() : 0;
    if (wait > 0) setTimeout(() => heldBack.has(task) && release(), wait);
    else release();
  });
}

/** Notes a reply until it is on the screen. @param {Channel} channel */
function awaitPaint(channel) {
  const painted = new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, HOLD_MS); // a hidden page has no frames
  }).then(() => (channel.unpainted = undefined));
  channel.unpainted = { received: performance.now(), painted };
}

/** @param {Reply & {channel: string, id: number}} reply */
function receive(reply) {
  const channel = channels.get(reply.channel);
  if (!channel?.running || channel.id !== reply.id) return;
  const { running, sent, unpainted } = channel;
  if ("progress" in reply) {
    if (channel.waiting && performance.now() - sent > PATIENCE_MS)
      sendWaiting(reply.channel, channel);
    else if (reply.progress && !channel.waiting) running.onReply(reply, sent);
    return;
  }
  // To draw again now would make a frame late that is ready, and leave the next with nothing new.
  if (unpainted && performance.now() - unpainted.received > HALF_A_FRAME_MS)
    return void unpainted.painted.then(() => receive(reply));
  if (running.urgent && !unpainted) awaitPaint(channel);
  restarts = 0;
  channel.running = undefined;
  sendWaiting(reply.channel, channel); // Python works on the next while the page draws this one
  running.onReply(reply, sent);
  forgetPrepared(reply.channel);
  if (running.urgent) queueMicrotask(release);
}

/** @param {string} reason */
function fail(reason) {
  worker?.terminate();
  worker = undefined;
  engine.value = { state: "failed", reason };
}

function recover() {
  if (engine.peek().state === "loading") fail("Python did not finish loading.");
  else if (++restarts > MAX_RESTARTS) fail("Python keeps stopping, perhaps for lack of memory.");
  else start();
}

/** Starts a worker, and gives it whatever the last one left undone.
 * @param {{fresh?: boolean, first?: string}} [options] `first` is where the prepared replies are */
export function start({ fresh = false, first } = {}) {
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
  const started = worker;
  worker.onerror = (event) => {
    event.preventDefault();
    recover();
  };
  worker.onmessage = ({ data }) => {
    silence = 0;
    if (data.loading) {
      engine.value = { state: "loading", progress: data.loading };
    } else if (data.prepared) {
      prepared = readPrepared(data.prepared);
      for (const name of [...channels.keys()]) replyFromPrepared(name);
    } else if (data.failed) {
      fail(`Python did not load (${data.failed.trim().split("\n").at(-1)}).`);
    } else if (data.lock) {
      // A killed worker fires no event, but it does let go of its lock.
      navigator.locks.request(data.lock, () => worker === started && recover());
    } else if (data.ready) {
      engine.value = { state: "live" };
      for (const [name, channel] of channels) if (!channel.running) sendWaiting(name, channel);
    } else {
      receive(data);
    }
  };
  worker.postMessage({ boot: { fresh, first, touchPoints: navigator.maxTouchPoints } });
}

export function retry() {
  restarts = 0;
  start({ fresh: true });
}

// For a worker that hangs, or has no lock. Counting ticks, not the clock, lets a laptop sleep.
setInterval(() => {
  const { state } = engine.peek();
  const busy = state === "loading" || [...channels.values()].some((channel) => channel.running);
  silence = busy && state !== "failed" ? silence + 1 : 0;
  if (silence > SILENT_SECONDS * 3 ** (state === "loading" ? 1 : restarts)) recover();
}, 1000);

/** @param {string} name @param {PendingRequest} next */
export function send(name, next) {
  const channel = channels.get(name) ?? { id: 0, sent: 0 };
  channels.set(name, channel);
  channel.waiting = next;
  forgetPrepared(name);
  if (engine.peek().state !== "live") queueMicrotask(() => replyFromPrepared(name));
  if (!channel.running || performance.now() - channel.sent > PATIENCE_MS)
    sendWaiting(name, channel);
}

/** @param {string} name */
export function cancel(name) {
  if (channels.get(name)?.running) worker?.postMessage({ cancel: name });
  channels.delete(name);
  forgetPrepared(name);
}
