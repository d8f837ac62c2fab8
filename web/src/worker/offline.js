/**
 * The service worker. It stores one deployment whole, or not at all.
 * `kernellab.desktop.site` puts DEPLOYMENT above this: a version, and the hash of every file.
 */

const scope = /** @type {any} */ (globalThis);
const prefix = `kernellab ${scope.registration.scope} `;
const current = prefix + DEPLOYMENT.version;

async function install() {
  const requests = Object.entries(DEPLOYMENT.files).map(
    ([url, integrity]) => new Request(url, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(current)).addAll(requests);
  await scope.skipWaiting();
}

/** The deployment before this one is kept, for pages that are still open on it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** The newest page that can be had. It names its own assets. @param {Request} request */
async function page(request) {
  const fetched = await fetch(request, { cache: "no-cache" }).catch(() => null);
  if (fetched && fetched.status < 500) return fetched;
  return (await caches.match("./", { cacheName: current })) ?? fetched ?? Response.error();
}

scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
scope.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const path = request.url.split(/[?#]/)[0].slice(scope.registration.scope.length);
  if (path === "" || path === "index.html") {
    event.respondWith(page(request));
  } else if (path.startsWith("assets/")) {
    event.respondWith(caches.match(request).then((stored) => stored ?? fetch(request)));
  }
});
