// Where requests go when there is no server: to the engine, in a worker. It takes the place of the
// pages' own host.js.

import { say } from '../../web/pages/js/words.js';
import { Crew } from './crew.js';
import { load } from './modules.js';
import { workOffline } from './offline.js';

/** @type {boolean} */
export const hasServer = false;

/** @type {Map<string, Crew>} By the module that its workers run. */
const crews = new Map();

/**
 * The smallest module that can answer. Only the whole engine reads files that are no text.
 * @type {(request: ApiRequest) => ModuleName}
 */
function moduleFor({ path, body }) {
  if (!BUILD.site || path.startsWith('/sheet/') || 'encoding' in Object(body)) return 'whole';
  return path.startsWith('/sudoku/') ? 'sudoku' : 'lambada-and-nim';
}

/** @type {(code: 'not-loaded' | 'engine-failed') => Response} */
const failure = (code) =>
  new Response(JSON.stringify({ code, detail: say(code) }), {
    status: 500,
    headers: { 'content-type': 'application/problem+json' },
  });

/** @type {(signal: AbortSignal) => Promise<null>} */
const aborted = (signal) => new Promise((resolve) => signal.addEventListener('abort', () => resolve(null)));

/** @type {(request: ApiRequest, signal: AbortSignal) => Promise<Response | null>} */
export async function deliver(request, signal) {
  const name = moduleFor(request);
  // A download goes on when its page is left, as the next page is likely to need it.
  const packed = await Promise.race([load(name).catch(() => null), aborted(signal)]);
  if (!packed) return failure('not-loaded');
  const crew = crews.get(name) ?? new Crew(packed);
  crews.set(name, crew);
  const { path, language, body = {} } = request;
  const job = { operation: path.slice(1), fields: JSON.stringify(body), language };
  const reply = await Promise.race([crew.run(job, signal).catch(() => null), aborted(signal)]);
  if (!reply) return failure('engine-failed');
  const status = reply.mediaType === 'application/problem+json' ? 422 : 200;
  return new Response(reply.bytes, { status, headers: { 'content-type': reply.mediaType } });
}

// The line is left to the first board until its module is there.
if (BUILD.site) {
  const first = /^#\/(lambada|nim)/.test(location.hash) ? 'lambada-and-nim' : 'sudoku';
  load(first).then(workOffline, workOffline);
}
