// The service worker: keeps one whole build, so that the game plays offline after one visit.
//
// The page itself is always asked for afresh. Every script that it names carries its build's
// version, so a new page never runs with an old build's files.

// scripts/web fills these in.
const VERSION = "BUILD_VERSION";
const FILES = "BUILD_FILES".split(" ");
/** Milliseconds to wait on a bad connection before playing the kept build. */
const PATIENCE = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the whole site, which may hold other copies of the game.
const PREFIX = `wonky-wheel ${scope} `;
const cacheName = PREFIX + VERSION;

async function install() {
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOldBuilds() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const kept = await caches.match("./", { cacheName });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.then((answer) => (answer.status < 500 ? answer : kept), () => kept), tooSlow]);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (address === scope || address === `${scope}index.html`) {
    event.respondWith(page(request));
  } else if (FILES.some((file) => scope + file === request.url)) {
    event.respondWith(caches.match(request, { cacheName }).then((kept) => kept ?? fetch(request)));
  }
});
