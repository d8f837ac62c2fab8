/**
 * The service worker. It stores one deployment whole, or not at all, but for the `LATER` files.
 * `kernellab.desktop.deployment` puts DEPLOYMENT above this: a version, and each file's digest.
 */

const PAGE = "./";
/** How long the host has to send the whole of a file that is also stored. */
const PATIENCE_MS = 3000;
/** Files that few visits need are stored when they are first used. */
const LATER = "assets/later-";
const [LF, CR] = [10, 13];

const scope = /** @type {any} */ (globalThis);
/** @type {string} */
const root = scope.registration.scope;
const prefix = `kernellab ${root} `;
const current = prefix + DEPLOYMENT.version;

/** The pages that were opened from the store, because their host had failed. @type {Set<string>} */
const stranded = new Set();
/** @type {Promise<void> | undefined} */
let storing;

/** A file that the host does not have as it was built. */
class Unavailable extends Error {}

/** @param {string} name */
const stored = (name) => caches.match(name, { cacheName: current }).catch(() => undefined);

/** Git may change the line ends of a file with no zero byte. @param {Uint8Array<ArrayBuffer>} bytes */
async function digest(bytes) {
  const isAsBuilt = bytes.includes(0) || !bytes.includes(CR);
  const plain = isAsBuilt ? bytes : bytes.filter((b, k) => b !== CR || bytes[k + 1] !== LF);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", plain));
  return `sha256-${btoa(String.fromCharCode(...hash))}`;
}

/**
 * A copy fit to store, if this is the file that was built. Hosts rewrite HTML, so the page is
 * known by the stamp at its end. The copy drops `Vary` and any redirect, with which a browser
 * would refuse to store it or to use it.
 * @param {string} name @param {Response | undefined} response
 */
async function verified(name, response) {
  if (!response?.ok) return undefined;
  const bytes = new Uint8Array(await response.arrayBuffer());
  const expected = DEPLOYMENT.files[name];
  const isRight =
    name === PAGE
      ? new TextDecoder().decode(bytes).includes(expected)
      : (await digest(bytes)) === expected;
  if (!isRight) return undefined;
  const headers = new Headers(response.headers);
  for (const key of ["Vary", "Content-Encoding", "Content-Length"]) headers.delete(key);
  return new Response(bytes, { headers });
}

/** From the cheapest place that has it. The page has just downloaded most. @param {string} name */
async function obtain(name) {
  // Some hosts have no index for a folder, and some have nothing but.
  const urls = name === PAGE ? ["index.html", PAGE] : [name];
  /** @param {RequestCache} cache */
  const fetches = (cache) => urls.map((url) => () => fetch(url, { cache, mode: "same-origin" }));
  const sources = [() => caches.match(name), ...fetches("force-cache"), ...fetches("reload")];
  for (const source of sources) {
    const copy = await source()
      .then((response) => verified(name, response))
      .catch(() => undefined);
    if (copy) return copy;
  }
  throw new Unavailable(`the host did not send ${urls[0]} as it was built`);
}

/** The page goes in last, so a store that has it has everything. */
async function fill() {
  const first = Object.keys(DEPLOYMENT.files).filter((name) => !name.startsWith(LATER));
  const names = [...first.filter((name) => name !== PAGE), PAGE];
  const copies = await Promise.all(names.map(obtain));
  try {
    const cache = await caches.open(current);
    for (const [k, name] of names.entries()) await cache.put(name, copies[k]);
  } catch (error) {
    await caches.delete(current);
    throw error;
  }
}

/** @param {string} offlineProblem */
async function tellPages(offlineProblem) {
  for (const client of await scope.clients.matchAll({ includeUncontrolled: true })) {
    if (nameOf(client.url) === PAGE) client.postMessage({ offlineProblem });
  }
}

async function fillAndTell() {
  try {
    if (await stored(PAGE)) return;
    await fill();
    await tellPages("");
  } catch (error) {
    await tellPages(
      error instanceof Unavailable ? error.message : "the browser has no room for it",
    );
    throw error;
  } finally {
    storing = undefined;
  }
}

function store() {
  storing ??= fillAndTell();
  return storing;
}

/** The deployment before this one is kept, for pages that are still open on it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== current);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** The host's answer, if all of it comes in time and it is no failure. @param {Request} request */
async function promptly(request) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), PATIENCE_MS);
  try {
    const response = await fetch(request, { cache: "no-cache", signal: limit.signal });
    await response.clone().arrayBuffer();
    return response.status < 500 ? response : undefined;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The newest copy that can be had of a file whose name outlasts a deployment.
 * @param {string} name @param {Request} request @param {string} client the page that it will open
 */
async function newest(name, request, client) {
  const copy = await stored(name);
  if (!copy) return fetch(request, { cache: "no-cache" });
  const fetched = await promptly(request);
  if (!fetched && client) stranded.add(client);
  return fetched ?? copy;
}

/** An asset is named for its contents, so any deployment's copy is right. @param {Request} request */
async function asset(request) {
  return (await caches.match(request).catch(() => undefined)) ?? fetch(request);
}

/** @param {string} name @param {Response} response */
async function keep(name, response) {
  const copy = await verified(name, response);
  if (copy && !(await stored(name))) await (await caches.open(current)).put(name, copy);
}

/** A file's name within the site, or "" for one outside it. @param {string} url */
function nameOf(url) {
  if (!url.startsWith(root)) return "";
  const name = url.split(/[?#]/)[0].slice(root.length);
  return name === "" || name === "index.html" ? PAGE : name;
}

/** @param {any} event */
function answer(event) {
  const { request, clientId, resultingClientId } = event;
  const name = nameOf(request.url);
  if (request.method !== "GET") return;
  if (name.startsWith("assets/")) {
    const response = asset(request);
    // A full store must not fail the download.
    if (name.startsWith(LATER))
      event.waitUntil(response.then((one) => keep(name, one.clone())).catch(() => {}));
    event.respondWith(response);
  } else if (Object.hasOwn(DEPLOYMENT.files, name)) {
    event.respondWith(newest(name, request, resultingClientId));
  } else if (stranded.has(clientId) && ["script", "style"].includes(request.destination)) {
    // The host added this to the page, which would wait for it for as long as the host stalls.
    event.respondWith(Response.error());
  }
}

/** @param {string} type @param {() => Promise<unknown>} work */
const on = (type, work) =>
  scope.addEventListener(type, (/** @type {any} */ event) => event.waitUntil(work()));

on("install", () => store().then(() => scope.skipWaiting()));
on("activate", activate);
on("message", () => store().catch(() => {})); // the pages have been told
scope.addEventListener("fetch", answer);
