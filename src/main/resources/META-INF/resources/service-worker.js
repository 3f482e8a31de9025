// Answers for the table's page and its files when the server cannot be reached. The page fills the
// cache (js/table/offline-copy.js). It is served from the root, so that it may answer for /games.

/** Bad wifi often hangs rather than fails. */
const TIMEOUT_MS = 4000;
const KEPT_PATHS = /^\/(games\/[^/]+\/table|assets\/.+|[a-z]+\.svg)$/;

/**
 * The parts of a service worker's scope that are used here, which the types for pages lack.
 * @typedef {Event & { request: Request, respondWith(response: Promise<Response>): void }} FetchEvent
 * @typedef {{ skipWaiting(): Promise<void>, clients: { claim(): Promise<void> } }} WorkerScope
 */
const worker = /** @type {WorkerScope} */ (/** @type {unknown} */ (self));

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const copy = await caches.match(request.url, { ignoreSearch: true, ignoreVary: true });
  if (!copy) return fetch(request);
  // A file's address under /assets changes whenever the file can have changed.
  if (new URL(request.url).pathname.startsWith('/assets/')) return copy;
  return Promise.race([
    fetch(request).then(
      (response) => (response.status < 500 ? response : copy),
      () => copy,
    ),
    new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS, copy)),
  ]);
}

self.addEventListener('install', () => worker.skipWaiting());
self.addEventListener('activate', () => worker.clients.claim());
self.addEventListener('fetch', (event) => {
  const asked = /** @type {FetchEvent} */ (event);
  const { method, url } = asked.request;
  if (method === 'GET' && KEPT_PATHS.test(new URL(url).pathname)) {
    asked.respondWith(answer(asked.request));
  }
});
