/**
 * The book's service worker. The lab has its own, and neither stores the other's files.
 *
 * Each page asks it to store the book. `files.json` lists every file with its digest, and only
 * those that have changed are fetched again. The downloads are left out.
 */

const RECORD = "files.json";
const DIGEST = "Kernellab-Digest"; // the header in which a stored copy keeps the listed digest
/** How long the host has to answer for a page that is also stored. */
const TIMEOUT_MS = 3000;
const NAMED_FOR_CONTENTS = /-[0-9a-f]{12}\.\w+$/;

const scope = /** @type {any} */ (globalThis);
/** @type {string} */
const root = scope.registration.scope;
const cacheName = `kernellab-book ${root}`;

/** @type {Promise<void> | undefined} */
let storing;

/** @param {string} url */
const nameOf = (url) => url.split(/[?#]/)[0].slice(root.length) || "index.html";

/** The copy drops `Vary` and any redirect, with which a browser would refuse to use it.
 * @param {Cache} cache @param {string} name @param {string} digest */
async function keep(cache, name, digest) {
  const freshness = NAMED_FOR_CONTENTS.test(name) ? "default" : "no-cache";
  const response = await fetch(name, { cache: freshness, mode: "same-origin", priority: "low" });
  if (!response.ok) throw new Error(`The host did not send ${name}.`);
  const headers = { "Content-Type": response.headers.get("Content-Type") ?? "", [DIGEST]: digest };
  await cache.put(name, new Response(await response.blob(), { headers }));
}

/** One file at a time, so that the reader's own requests are not held up.
 * @param {string} page the name of the one that is being read */
async function store(page) {
  const cache = await caches.open(cacheName);
  /** @type {{files: Record<string, string>}} */
  const { files } = await (await fetch(RECORD, { cache: "no-cache" })).json();
  const pictures = `pictures/${page.replace(/^chapter-|\.html$/g, "")}/`;
  /** Styles and scripts, this page and its pictures, the other pages, and then their pictures.
   * @param {string} name */
  const priority = (name) =>
    [
      /\.(css|js|woff2)$/.test(name) || name === page,
      name.startsWith(pictures),
      !name.includes("/"),
      true,
    ].indexOf(true);
  const names = Object.keys(files).filter((name) => !/^(downloads\/|sw\.js$)/.test(name));
  for (const name of names.sort((a, b) => priority(a) - priority(b))) {
    const copy = await cache.match(name);
    if (copy?.headers.get(DIGEST) !== files[name]) await keep(cache, name, files[name]);
  }
  for (const request of await cache.keys()) {
    if (!Object.hasOwn(files, nameOf(request.url))) await cache.delete(request);
  }
}

/** The host's newest copy or, if the host fails or is slow, the stored one. @param {Request} request */
async function respond(request) {
  const name = nameOf(request.url);
  const copy = await caches.match(name, { cacheName }).catch(() => undefined);
  if (!copy) return fetch(request);
  if (NAMED_FOR_CONTENTS.test(name)) return copy;
  const whole = fetch(request).then(async (response) => {
    await response.clone().blob();
    return response.status < 500 ? response : copy;
  });
  const waited = new Promise((done) => setTimeout(done, TIMEOUT_MS, copy));
  return Promise.race([whole.catch(() => copy), waited]);
}

scope.addEventListener("install", () => scope.skipWaiting());
scope.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(scope.clients.claim()),
);
scope.addEventListener("message", (/** @type {any} */ event) => {
  // What a failure leaves out is stored on the next visit.
  storing ??= store(nameOf(event.data))
    .catch(() => {})
    .finally(() => (storing = undefined));
  event.waitUntil(storing);
});
scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const { url, method } = event.request;
  if (method === "GET" && url.startsWith(root) && !nameOf(url).startsWith("downloads/")) {
    event.respondWith(respond(event.request));
  }
});

export {};
