// Caches one complete version of the static site. The page is a single file and the modules are named by
// their content, so versions never mix: an open page keeps its own, and the next one to open gets the new
// one.

import { download, request } from './download.js';
import { buildForBrowser } from './module-choice.js';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites may share the host.
const PREFIX = `hamle ${scope} `;
const CACHE = PREFIX + SITE.version;
const PAGE = 'index.html';

/**
 * The result is a blob, because a navigation refuses a response that was redirected.
 * @param {string} path
 */
async function fetchWhole(path) {
  /** @type {Uint8Array<ArrayBuffer>[]} */
  const parts = [];
  const type = await download(path, (part) => parts.push(part), request(path, 'no-cache'));
  return new Blob(parts, { type });
}

/** Fetches the page and checks its version. During an upload, the host may still serve the previous one. */
async function fetchPage() {
  const html = await (await fetchWhole(PAGE)).text();
  if (!html.includes(SITE.version)) throw new Error('the page is of another version');
  return new Response(html, { headers: { 'content-type': 'text/html; charset=utf-8' } });
}

/** @param {SiteFile} file */
async function fetchFile({ path, sha256 }) {
  const content = await fetchWhole(path);
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', await content.arrayBuffer()));
  if (btoa(String.fromCharCode(...digest)) !== sha256) throw new Error(`${path} is another file`);
  return new Response(content);
}

/** Returns whether any version's cache has the reader of pictures, so that an update keeps it. */
async function hasCachedReader() {
  for (const name of await caches.keys()) {
    if (!name.startsWith(PREFIX)) continue;
    const requests = await (await caches.open(name)).keys();
    if (requests.some(({ url }) => url.startsWith(`${scope}scan.`))) return true;
  }
  return false;
}

/**
 * Fetches whatever the cache lacks. The page goes in last, so a cache that has it is whole. Most visitors never
 * read a picture, so only those who have done so get the reader.
 */
async function fillCache(usesReader = false) {
  const cache = await caches.open(CACHE);
  const page = (await cache.match(PAGE)) ?? (await fetchPage());
  const { scan, ...modules } = SITE.modules;
  const files = [...Object.values(modules).map(buildForBrowser), ...SITE.others];
  if (usesReader || (await hasCachedReader())) files.push(buildForBrowser(scan));
  // The files are fetched one at a time, to leave bandwidth for whatever the user is waiting for.
  for (const file of files)
    if (!(await cache.match(file.path))) await cache.put(file.path, await fetchFile(file));
  if (!(await cache.match(PAGE))) await cache.put(PAGE, page);
}

/** If any file is missing, the installation fails, the previous version stays, and the page tries again. */
async function install() {
  await fillCache();
  await worker.skipWaiting();
}

/**
 * Tells a page that has just opened whether the site works offline. A browser may have emptied the cache.
 * @param {ExtendableMessageEvent} event
 */
async function answer({ data, ports }) {
  const isWhole = await fillCache(data.usesReader).then(
    () => true,
    () => false,
  );
  ports[0]?.postMessage(isWhole);
  await dropOldVersions(data.version);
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
worker.addEventListener('message', (event) => event.waitUntil(answer(event)));
worker.addEventListener('fetch', (event) => {
  if (event.request.method === 'GET' && event.request.url.startsWith(scope))
    event.respondWith(respond(event.request));
});
