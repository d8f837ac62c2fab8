/** The page's side of the second worker: starts it, hands it one run at a time, and kills it. */

import { readRunReport } from "../../../rules/run-report.js";

/**
 * @typedef {{state: "off" | "loading" | "live" | "failed", progress?: Progress}} PythonStatus
 * @typedef {RunReport & {stopped?: string}} RunMessage `stopped` says why the worker had to be killed
 */

/** Python interrupts itself on time, unless the code catches that, or is deep inside NumPy. */
const GRACE_SECONDS = 2;
const SILENT_SECONDS = 120;
const TOO_LONG = "Your code ran for too long, and was stopped. Is there an endless loop?";
const CRASHED =
  "Python stopped while it ran your code, perhaps for lack of memory or after too deep a recursion.";

/** The service worker keeps what passes through it. On a first visit it may have come too late. */
function keepForOffline() {
  const keep = () => {
    for (const name of [import.meta.url.split("#")[0], ...STUDENT_FILES])
      caches
        .match(name)
        .then(async (copy) => copy ?? (await fetch(name)).blob())
        .catch(() => {});
  };
  try {
    if (navigator.serviceWorker.controller) keep();
    else navigator.serviceWorker.addEventListener("controllerchange", keep, { once: true });
  } catch {
    // The footer already says why nothing is stored here.
  }
}

/** @param {(status: PythonStatus) => void} onStatus */
export function createRunner(onStatus) {
  /** @type {Worker | undefined} */
  let worker;
  /** @type {PythonStatus["state"]} */
  let state = "off";
  /** The current run, which waits while Python loads. @type {{request: string, onMessage: (message: RunMessage) => void} | undefined} */
  let job;
  let timer = 0;

  /** @param {PythonStatus} status */
  function setStatus(status) {
    state = status.state;
    onStatus(status);
  }

  /** @param {number} seconds @param {() => void} then */
  function setDeadline(seconds, then) {
    clearTimeout(timer);
    timer = window.setTimeout(then, 1000 * seconds);
  }

  /** @param {"off" | "failed"} [next] */
  function close(next = "off") {
    clearTimeout(timer);
    worker?.terminate();
    worker = job = undefined;
    setStatus({ state: next });
  }

  function fail() {
    job?.onMessage({ is_spent: true });
    close("failed");
  }

  /** @param {string} stopped */
  function kill(stopped) {
    job?.onMessage({ stopped });
    close();
    open();
  }

  const watchRun = () => setDeadline(RUN_LIMITS.seconds + GRACE_SECONDS, () => kill(TOO_LONG));

  function send() {
    if (!job || state !== "live") return;
    worker?.postMessage({ request: job.request });
    watchRun();
  }

  /** @param {any} data */
  function whileLoading({ loading, ready }) {
    if (loading) {
      setDeadline(SILENT_SECONDS, fail);
      return setStatus({ state: "loading", progress: loading });
    }
    if (!ready) return fail();
    clearTimeout(timer);
    setStatus({ state: "live" });
    keepForOffline();
    send();
  }

  /** @param {any} data */
  function whileLive(data) {
    if (!job) return;
    const message = readRunReport(data?.message);
    if (!message) return kill(CRASHED);
    job.onMessage(message);
    if (message.report) watchRun();
    if (message.is_spent === undefined) return;
    clearTimeout(timer);
    job = undefined;
    if (message.is_spent) kill("");
  }

  function open() {
    if (worker) return;
    const fresh = state === "failed";
    setStatus({ state: "loading", progress: { stage: "Downloading Python", share: 0 } });
    try {
      worker = new Worker(STUDENT_URL, { type: "module" });
    } catch {
      return fail();
    }
    const started = worker;
    worker.onmessage = ({ data }) =>
      worker === started && (state === "live" ? whileLive : whileLoading)(data);
    worker.onerror = (event) => {
      event.preventDefault();
      if (worker === started) state === "live" ? kill(CRASHED) : fail();
    };
    worker.postMessage({ boot: { fresh, touchPoints: navigator.maxTouchPoints } });
    setDeadline(SILENT_SECONDS, fail);
  }

  return {
    open,
    close,
    /** @param {{name: string, code: string, options: Record<string, string>}} request @param {(message: RunMessage) => void} onMessage */
    run(request, onMessage) {
      job = { request: JSON.stringify(request), onMessage };
      open();
      send();
    },
    /** Drops the current run, which gets no more messages. */
    stop() {
      const isBusy = job && state === "live";
      job = undefined;
      if (isBusy) kill("");
    },
  };
}
