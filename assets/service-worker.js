// Keeps one whole build for offline use. The build defines BUILD, its id, and FILES, the integrity
// hash of each file but the page itworker.
//
// A new build takes over as soon as all of it is stored, but only a new visit gets its page. Pages
// that are open go on with their own files, whose names no other build uses.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Other copies of the site may share the origin. */
const PREFIX = `ninefold ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

async function store() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!page.ok || !(await page.clone().text()).includes(BUILD)) {
    throw new Error("The server's page is from another build.");
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(Object.entries(FILES).map(([name, integrity]) => new Request(name, { integrity })));
  await cache.put("./", page);
  await worker.skipWaiting();
}

/** Deletes the builds before this one, unless a page may still be running one. */
async function dropOldBuilds() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter((page) => page.url.startsWith(worker.registration.scope)).length > 1) return;
  // Caches are listed oldest first, and a later one may be a build that is being stored.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/** @param {Request} request */
function isForPage(request) {
  const { pathname } = new URL(worker.registration.scope);
  return (
    request.mode === "navigate" && [pathname, `${pathname}index.html`].includes(new URL(request.url).pathname)
  );
}

/** @param {Request} request */
async function respond(request) {
  const own = await caches.match(isForPage(request) ? "./" : request, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  event.respondWith(respond(event.request));
  if (isForPage(event.request)) event.waitUntil(dropOldBuilds());
});
