// Where requests go when there is no server: to the engine, in a worker. It takes the place of the
// pages' own host.js.

import { say } from '../../web/pages/js/words.js';
import { Crew } from './worker-pool.js';
import { Module } from './modules.js';
import { workOffline } from './offline.js';
import { firstModule } from './module-choice.js';

/** @type {boolean} */
export const hasServer = false;

/** @type {Map<string, Crew>} By the module that its workers run. */
const crews = new Map();

/** @param {ModuleName} name After a failure, the next call tries again. */
function crewOf(name) {
  const known = crews.get(name);
  if (known) return known;
  const crew = new Crew(new Module(name));
  crews.set(name, crew);
  crew.ready.catch(() => crews.delete(name));
  return crew;
}

/** @type {Set<string>} The languages in which a hint has been tried out. */
const rehearsed = new Set();
const ANY_SUDOKU = '....8..71..83......2......841....68723.87....78.......6.3248......5..82.8.2......';

/**
 * The first hint compiles its code and reads its words, so that is done while the player looks at the board.
 * @type {(crew: Crew, language: string) => void}
 */
function rehearseHint(crew, language) {
  if (rehearsed.has(language)) return;
  rehearsed.add(language);
  const job = {
    operation: 'sudoku/hint',
    fields: JSON.stringify({ puzzle: ANY_SUDOKU, depth: 4 }),
    language,
  };
  setTimeout(() => crew.run(job, new AbortController().signal).catch(() => {}), 100);
}

/**
 * The smallest module that can answer. Only the whole engine reads files that are no text.
 * @type {(request: ApiRequest) => ModuleName}
 */
function moduleFor({ path, body }) {
  const needsPdf = path.startsWith('/sheet/') || path === '/sudoku/draw';
  if (!BUILD.site || needsPdf || 'encoding' in Object(body)) return 'whole';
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
  const crew = crewOf(moduleFor(request));
  // A download goes on when its page is left, as the next page is likely to need it.
  const hasCome = crew.ready.then(
    () => true,
    () => false,
  );
  if (!(await Promise.race([hasCome, aborted(signal)]))) return failure('not-loaded');
  const { path, language, body = {} } = request;
  const job = { operation: path.slice(1), fields: JSON.stringify(body), language };
  const reply = await Promise.race([crew.run(job, signal).catch(() => null), aborted(signal)]);
  if (!reply) return failure('engine-failed');
  if (path.startsWith('/sudoku/')) rehearseHint(crew, language);
  const status = reply.mediaType === 'application/problem+json' ? 422 : 200;
  return new Response(reply.bytes, { status, headers: { 'content-type': reply.mediaType } });
}

// The line is left to the first board until its module is there.
if (BUILD.site) crewOf(firstModule()).ready.then(workOffline, workOffline);
