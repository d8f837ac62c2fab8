/** Has the service worker store the lab, and says why if it cannot. */

import { signal } from "@preact/signals";

/** A sentence for the user, or "" unless storing has failed. */
export const offlineProblem = signal("");

/** @param {string} reason "" once the lab is stored */
function report(reason) {
  offlineProblem.value = reason && `The lab could not be stored for use offline: ${reason}.`;
}

/** @param {ServiceWorkerRegistration} registration */
async function follow(registration) {
  // The browser's own try at a new deployment may have failed before this page was listening.
  if (registration.active && !registration.installing) await registration.update().catch(() => {});
  const { installing, active } = registration;
  // Another site on this origin may have emptied the store since the last visit.
  if (!installing) return active?.postMessage("store");
  installing.addEventListener("statechange", () => {
    const stopped = installing.state === "redundant" && !registration.active;
    if (stopped && !offlineProblem.peek()) report("the download did not finish");
  });
}

export async function storeLab() {
  if (!isSecureContext) return report("that needs HTTPS");
  try {
    const workers = navigator.serviceWorker;
    workers.addEventListener("message", ({ data }) => report(data.offlineProblem ?? ""));
    await follow(await workers.register("sw.js"));
  } catch {
    report("the browser does not allow it here, or the host did not send sw.js as a script");
  }
}
