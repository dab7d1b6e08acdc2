// The service worker: whole releases of the site, kept for when there is no network.
// The build puts it at the site's root.
//
// Each release has a cache, which gets its index.html last. The site opens from the oldest that has one, until a
// page says that no game is on. A browser's own handing over of workers can come at any moment, so it decides nothing.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * `files` has each one's path and its hash. `standIn` is the path of an older release's file, and of ours for it.
 * @type {{name: string, files: Record<string, string>, standIn: [string, string]}}
 */
const RELEASE = JSON.parse("__RELEASE__");

const SITE = new URL("./", location.href).href;
const INDEX = `${SITE}index.html`;
// Caches belong to the whole host, where there may be other copies.
const OURS = `twentyfour ${SITE} `;
const CACHE = OURS + RELEASE.name;
const KEPT = /^(index\.html$|page-\w+\/|python\/)/;
// Fetched only when a text file is first opened, and kept from then on.
const WHEN_NEEDED = "python/chardet-";

/** @param {string} address */
function keptAs(address) {
  const bare = address.replace(/[?#].*/, "");
  return bare === SITE ? INDEX : bare;
}

/** Fetch the page. A host may add to it, so it is known by the release that it names, and not by a hash. */
async function fetchIndex() {
  const page = await (await fetch(INDEX, { cache: "no-cache" })).text();
  if (!page.includes(RELEASE.name)) throw new Error("The host has another release");
  return new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Fetch whatever is missing. If any of it fails, the last release stays in use. */
async function fill(needed = "") {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  const missing = Object.entries(RELEASE.files).filter(([path]) => !kept.has(SITE + path));
  const fetching = missing.map(async ([path, integrity]) => {
    const url = SITE + path;
    if (path.startsWith(WHEN_NEEDED) && url !== needed && !(await findKept(url))) return;
    // A file's name changes with its content, so the last release's copy will do.
    const response =
      (await findKept(url)) ??
      (await fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" })));
    await cache.put(url, response);
  });
  await Promise.all(fetching);
  if (!kept.has(INDEX)) await cache.put(INDEX, await fetchIndex());
}

/** The names of this copy's caches, oldest first. */
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(OURS));

async function olderCaches() {
  const names = await ourCaches();
  return names.slice(0, Math.max(0, names.indexOf(CACHE)));
}

/** @param {string} url */
async function findKept(url) {
  for (const cacheName of await ourCaches()) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/**
 * Open this release from now on. The older ones' files stay for the pages that are using them.
 * @param {string} release the asking page's
 */
async function moveOn(release) {
  const older = await olderCaches();
  if (!older.length || !(await caches.match(INDEX, { cacheName: CACHE }))) return "current";
  const [theirs, ours] = RELEASE.standIn.map((path) => SITE + path);
  for (const name of older) {
    const [cache, standIn] = [await caches.open(name), await findKept(ours)];
    if (standIn) await cache.put(theirs, standIn);
    await cache.delete(INDEX);
  }
  return older.includes(OURS + release) ? "outdated" : "current";
}

/** @param {string} release the asking page's */
async function check(release) {
  // Another program on this host may have emptied the caches.
  await fill();
  // A forced reload opens a release without asking, and may have migrated the store.
  if (release === RELEASE.name) await moveOn(release);
  const pages = await service.clients.matchAll({ includeUncontrolled: true });
  const alone = pages.filter(({ url }) => keptAs(url) === INDEX).length <= 1;
  if (alone && release === RELEASE.name) for (const name of await olderCaches()) await caches.delete(name);
  return "whole";
}

service.addEventListener("install", (event) => event.waitUntil(fill().then(() => service.skipWaiting())));
service.addEventListener("activate", (event) => event.waitUntil(service.clients.claim()));

service.addEventListener("message", (event) => {
  const { ask, release } = event.data;
  const answering = ask === "move on" ? moveOn(release) : check(release).catch(() => "partial");
  event.waitUntil(answering.then((answer) => event.source?.postMessage(answer)));
});

service.addEventListener("fetch", (event) => {
  const url = keptAs(event.request.url);
  if (event.request.method !== "GET" || !url.startsWith(SITE) || !KEPT.test(url.slice(SITE.length))) return;
  const filling = url.startsWith(SITE + WHEN_NEEDED) ? fill(url).catch(() => {}) : Promise.resolve();
  const kept = filling.then(() => findKept(url)).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
