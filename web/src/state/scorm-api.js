/** The SCORM 1.2 API of the course that runs this package, and how to get values safely through it. */

/** @typedef {Record<string, (...args: string[]) => unknown>} Api */
/** @typedef {Record<string, string>} Values by their names under `cmi.` */

const PROBE_MS = 10_000;

/** It is in a frame above this one, or above the window that opened it. @returns {Api | undefined} */
export function findApi() {
  for (let frame of [window, top?.opener]) {
    for (; frame; frame = frame === frame.parent ? undefined : frame.parent) {
      try {
        if (frame.API) return frame.API;
      } catch {} // a frame of another origin
    }
  }
}

/** Calls `LMS` + `name`, and returns its reply, which is "false" if it threw.
 * @param {Api} api @param {string} name @param {string[]} args */
export function call(api, name, ...args) {
  try {
    return `${api[`LMS${name}`](...args) ?? "false"}`;
  } catch {
    return "false";
  }
}

/** The course's value, or undefined if it would not give it. @param {Api} api @param {string} key */
export function read(api, key) {
  const value = call(api, "GetValue", `cmi.${key}`);
  return call(api, "GetLastError") === "0" ? value : undefined;
}

/** Sets and commits the values, and returns whether the course claims to have them.
 * @param {Api} api @param {Values} values */
export function commit(api, values) {
  const replies = Object.entries(values).map(([key, value]) =>
    call(api, "SetValue", `cmi.${key}`, value),
  );
  return [...replies, call(api, "Commit", "")].every((reply) => reply === "true");
}

/**
 * Values that differ from these, but would do no harm if they were the last to arrive.
 *
 * Moodle sends only what has changed since its last request, even if that request failed. So to
 * send a value again, we must first commit a different one.
 * @param {Values} values @returns {Values}
 */
export function slightlyChanged(values) {
  /** @param {string} key @param {string} value */
  function changed(key, value) {
    if (key.startsWith("core.score.")) return Math.abs(Number(value) - 0.001).toFixed(3);
    if (key === "core.lesson_status") return "incomplete";
    return key === "core.exit" ? "" : `${value} `;
  }
  return Object.fromEntries(Object.entries(values).map(([key, old]) => [key, changed(key, old)]));
}

/**
 * Whether a commit that was just accepted can be believed.
 *
 * When its request cannot connect, or the tab is hidden, Moodle sends a beacon, which has no reply,
 * and claims success. So we ask the same server for a small file of this package.
 */
export async function canTrustCommit() {
  if (document.hidden || !navigator.onLine) return false;
  try {
    const signal = AbortSignal.timeout(PROBE_MS);
    const { status } = await fetch("imsmanifest.xml", {
      cache: "no-store",
      mode: "no-cors",
      signal,
    });
    return status < 500;
  } catch {
    return false;
  }
}

/** A length of time as SCORM writes it, such as 01:02:03. @param {number} milliseconds */
export function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  return [Math.min(9999, seconds / 3600), (seconds / 60) % 60, seconds % 60]
    .map((part) => `${Math.floor(part)}`.padStart(2, "0"))
    .join(":");
}
