/**
 * The only place that touches Python. Static hosts cannot send the headers that interrupts need,
 * so every job runs in short slices, and newer requests get their turn in between.
 */

import { startPython } from "./python.js";

const SLICE_SECONDS = 0.04;
const IDLE_MS = 400;
const WARM_UPS = 40;
/** The request that each channel is working on. @type {Map<string, {id: number, urgent: boolean}>} */
const jobs = new Map();
// Timers are slowed to a crawl in background tabs. Messages are not.
const turns = new MessageChannel();
let turnQueued = false;
let lastAsked = 0;
/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {any} */
let bridge;

/** Typed arrays in a reply are copies, so they can be handed over. @param {any} value @returns {ArrayBuffer[]} */
function buffers(value) {
  if (ArrayBuffer.isView(value)) return [/** @type {ArrayBuffer} */ (value.buffer)];
  return value && typeof value === "object" ? Object.values(value).flatMap(buffers) : [];
}

/** @param {string} channel */
function advance(channel) {
  const job = jobs.get(channel);
  jobs.delete(channel);
  const proxy = bridge.advance(channel, SLICE_SECONDS);
  try {
    const reply = proxy.toJs({ create_pyproxies: false });
    if ("progress" in reply && job) jobs.set(channel, job);
    postMessage({ ...reply, channel, id: job?.id }, { transfer: buffers(reply) });
  } finally {
    proxy.destroy();
  }
  queueTurn();
}

function queueTurn() {
  if (turnQueued || !jobs.size) return;
  turnQueued = true;
  turns.port2.postMessage(null);
}

turns.port1.onmessage = () => {
  turnQueued = false;
  const [next] = [...jobs].sort(([, a], [, b]) => Number(b.urgent) - Number(a.urgent));
  if (next) advance(next[0]);
};

/** The browser optimises WebAssembly only once it has run for a while, so idle moments run it. */
function warmUp(round = 0) {
  const isIdle = !jobs.size && performance.now() - lastAsked > IDLE_MS;
  const settings = { kernel: round % 4 < 3 ? "rbf" : "poly", seed: 1e9 + round };
  if (isIdle) bridge.rehearse(JSON.stringify({ type: "update", settings }));
  if (round < WARM_UPS) setTimeout(warmUp, isIdle ? 10 : IDLE_MS, round + Number(isIdle));
}

/** Holds a lock for life, so that the page can tell a dead worker from a busy one. */
function showLife() {
  const lock = `kernellab worker ${Math.random()}`;
  // Plain HTTP has no locks, and a frame may be refused them. The page then goes by silence.
  navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});
}

/** @param {{fresh: boolean, touchPoints: number}} options */
async function boot(options) {
  showLife();
  try {
    pyodide = await startPython(options, (loading) => postMessage({ loading }));
    bridge = pyodide.pyimport("kernellab.bridge").Bridge();
    Object.assign(globalThis, { pyodide }); // for the console, the tests and the benchmark
    postMessage({ ready: true });
    setTimeout(warmUp, IDLE_MS);
  } catch (error) {
    postMessage({ failed: error instanceof Error ? error.message : `${error}` });
  }
}

self.onmessage = ({ data }) => {
  lastAsked = performance.now();
  if (data.boot) {
    boot(data.boot);
  } else if (data.cancel) {
    jobs.delete(data.cancel);
    bridge.cancel(data.cancel);
  } else {
    const files = data.files.length ? pyodide.toPy(data.files) : undefined;
    bridge.start(data.channel, data.message, ...(files ? [files] : []));
    files?.destroy();
    jobs.set(data.channel, { id: data.id, urgent: data.urgent });
    advance(data.channel);
  }
};
