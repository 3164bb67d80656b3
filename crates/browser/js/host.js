// Sends requests to the engine in a worker. In the builds without a server, this file replaces the pages' own
// host.js.

import { say } from '../../web/pages/js/words.js';
import { WorkerPool } from './worker-pool.js';
import { ModuleLoader } from './modules.js';
import { keepReaderForOffline, prepareForOffline, showOfflineStatus } from './offline.js';
import { firstModule } from './module-choice.js';

/** @type {boolean} */
export const hasServer = false;

/**
 * Each module has its own pool.
 * @type {Map<string, WorkerPool>}
 */
const pools = new Map();

/**
 * Returns the pool for a module. If the module fails to load, the next call tries again.
 * @param {ModuleName} name
 */
function poolFor(name) {
  const existing = pools.get(name);
  if (existing) return existing;
  const pool = new WorkerPool(new ModuleLoader(name));
  pools.set(name, pool);
  pool.ready.catch(() => pools.delete(name));
  return pool;
}

/**
 * A hint has already been warmed up in these languages.
 * @type {Set<string>}
 */
const warmLanguages = new Set();
const ANY_SUDOKU = '....8..71..83......2......841....68723.87....78.......6.3248......5..82.8.2......';

/**
 * The first hint has to compile its code and parse its messages. A throw-away hint does that while the player
 * looks at the board.
 * @type {(pool: WorkerPool, language: string) => void}
 */
function warmUpHints(pool, language) {
  if (warmLanguages.has(language)) return;
  warmLanguages.add(language);
  const job = {
    operation: 'sudoku/hint',
    fields: JSON.stringify({ puzzle: ANY_SUDOKU, depth: 4 }),
    language,
  };
  setTimeout(() => pool.run(job, new AbortController().signal).catch(() => {}), 100);
}

/**
 * Picks the smallest module that can answer. The one for sheets writes all PDFs, and decodes uploaded files.
 * @type {(request: ApiRequest) => ModuleName}
 */
function moduleFor({ path, body }) {
  if (!BUILD.site) return 'whole';
  if (path === '/sudoku/scan') return 'scan';
  const needsPdf = path.startsWith('/sheet/') || path === '/sudoku/draw';
  if (needsPdf || 'encoding' in Object(body)) return 'sheets';
  return path.startsWith('/sudoku/') ? 'sudoku' : 'lambada-and-nim';
}

/** @type {(code: 'not-loaded' | 'engine-failed') => Response} */
const problemResponse = (code) =>
  new Response(JSON.stringify({ code, detail: say(code) }), {
    status: 500,
    headers: { 'content-type': 'application/problem+json' },
  });

/** @type {(signal: AbortSignal) => Promise<null>} */
const aborted = (signal) => new Promise((resolve) => signal.addEventListener('abort', () => resolve(null)));

/** @type {(request: ApiRequest, signal: AbortSignal) => Promise<Response | null>} */
export async function sendRequest(request, signal) {
  const name = moduleFor(request);
  const pool = poolFor(name);
  // The download continues when the request is aborted, since the next page is likely to need the module.
  const isLoaded = pool.ready.then(
    () => true,
    () => false,
  );
  if (!(await Promise.race([isLoaded, aborted(signal)]))) return problemResponse('not-loaded');
  const { path, language, body = {} } = request;
  const job = { operation: path.slice(1), fields: JSON.stringify(body), language };
  const reply = await Promise.race([pool.run(job, signal).catch(() => null), aborted(signal)]);
  if (!reply) return problemResponse('engine-failed');
  if (name === 'scan') keepReaderForOffline();
  // The worksheet page asks for the techniques too, and a hint there would only delay the preview.
  else if (path.startsWith('/sudoku/') && path !== '/sudoku/techniques') warmUpHints(pool, language);
  const status = reply.mediaType === 'application/problem+json' ? 422 : 200;
  return new Response(reply.bytes, { status, headers: { 'content-type': reply.mediaType } });
}

if (BUILD.site) {
  showOfflineStatus();
  // The service worker downloads the whole site, so it waits until the first board's module has arrived.
  poolFor(firstModule()).ready.then(prepareForOffline, prepareForOffline);
}
