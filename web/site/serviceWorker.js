/* global self, caches, fetch, Request, URL, VERSION, FILES */
// Keeps one whole version of the site for use offline. The build defines VERSION and FILES. A new
// version waits until a page asks for it or all have closed, so that none changes under a game.
const PREFIX = `toothless ${self.registration.scope} `;
const CACHE = PREFIX + VERSION;

/** The page names its language in this script's address. */
const LANGUAGE = new URL(self.location.href).searchParams.get("language");

/** Each language has a folder, and all of those have the same names in them. */
function isInOtherLanguage(file) {
  const own = file.replace(/[^/]+(?=\/[^/]+$)/, LANGUAGE);
  return own !== file && FILES.some(([name]) => name === own);
}

/** The explorer's openings and the drills are kept only once they have been asked for. */
function isOnDemand(file) {
  return file.startsWith("assets/explorer-") || file.endsWith(".jsonl");
}

/**
 * The browser's own copy of an asset will do, if it is whole. The rest must be fresh, and has no
 * hash, since some hosts add to a page.
 */
function requestFor([file, integrity]) {
  return new Request(file, file.startsWith("assets/") ? { integrity } : { cache: "reload" });
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function install() {
  const cache = await caches.open(CACHE);
  const files = FILES.filter(([file]) => !isInOtherLanguage(file) && !isOnDemand(file));
  await cache.addAll(files.map(requestFor));
  // Only the language has changed, so no page can be upset.
  if ((await olderCaches()).length === 0) await self.skipWaiting();
}

async function activate() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/\/index\.html$/, "/");
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  const kept = await caches.match(address, options);
  if (kept) return kept;
  const wanted = FILES.find(([file]) => isOnDemand(file) && address.pathname.endsWith(file));
  if (!wanted) return fetch(request);
  await (await caches.open(CACHE)).add(requestFor(wanted));
  return caches.match(address, options);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
