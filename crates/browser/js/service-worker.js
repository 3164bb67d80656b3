// Caches one complete version of the static site. The page is a single file and the modules are named by
// their content, so versions never mix: an open page keeps its own, and the next one to open gets the new
// one.

import { buildForBrowser } from './module-choice.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites may share the host.
const PREFIX = `hamle ${scope} `;
const CACHE = PREFIX + SITE.version;
const PAGE = 'index.html';

/** Fetches the page and checks its version. During an upload, the host may still serve the previous one. */
async function fetchPage() {
  const response = await fetch(PAGE, { cache: 'no-cache' });
  const html = await response.text();
  if (!response.ok || !html.includes(SITE.version)) throw new Error('the page is of another version');
  // The response is copied, because a navigation refuses one that was redirected.
  return new Response(html, { headers: { 'content-type': 'text/html; charset=utf-8' } });
}

/**
 * If any file is missing, the installation fails, the previous version stays, and the browser retries later.
 */
async function install() {
  const page = await fetchPage();
  const cache = await caches.open(CACHE);
  const files = [...Object.values(SITE.modules).map(buildForBrowser), ...SITE.others];
  // The files are fetched one at a time, to leave bandwidth for whatever the user is waiting for.
  for (const { path, integrity } of files) {
    if (!(await cache.match(path))) await cache.add(new Request(path, { integrity, cache: 'no-cache' }));
  }
  await cache.put(PAGE, page);
  await worker.skipWaiting();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  const isPage = request.mode === 'navigate' && [scope, scope + PAGE].includes(address);
  const cached = await caches.match(isPage ? PAGE : request, { cacheName: CACHE });
  if (cached) return cached;
  if (isPage) return fetch(request);
  // A page that was opened before an update still needs the modules of its own version.
  return (await caches.match(request)) ?? fetch(request);
}

/**
 * Deletes the old caches, but only if the page that has just opened is of this version and is the only one.
 * @param {string} version
 */
async function dropOldVersions(version) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  const isAlone = pages.filter(({ url }) => url.startsWith(scope)).length <= 1;
  const names = await caches.keys();
  const { installing, waiting } = worker.registration;
  if (version !== SITE.version || !isAlone || installing || waiting) return;
  const old = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener('message', (event) => event.waitUntil(dropOldVersions(event.data.version)));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope))
    event.respondWith(respond(event.request));
});
