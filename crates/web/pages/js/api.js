// Sends every request to the engine or the server. Each one has a time-out and shows its progress.

import { ApiError, failure } from './errors.js';
import { sendRequest, hasServer } from './host.js';
import { reportOutage } from './outage.js';
import { withProgress } from './progress.js';
import { language } from './words.js';

/**
 * @typedef {object} Options
 * @property {string} [id] It replaces `{id}` in the path.
 * @property {Record<string, string>} [query]
 * @property {AbortSignal} [signal] Once it aborts, the request fails with an `AbortError`.
 * @property {boolean} [isQuiet] The user is not waiting for it, so it shows no progress.
 */

/** Moves and look-ups are safe to repeat, so they are sent again after these delays in case they were lost. */
const RESEND_MS = [1000, 2500, 4000, 6000];
const MOVES = /^\/(nim\/(play|judge)|games\/.*\/(moves|ready|resign|join))$/;
const OPERATIONS = /^\/(sudoku|lambada|nim|sheet|course)\//;

/** @type {(path: string, id?: string) => string} */
const pathTo = (path, id = '') => path.replace('{id}', encodeURIComponent(id));

/** @type {(path: string, id?: string) => string} */
export const apiUrl = (path, id) => `api/v1${pathTo(path, id)}?lang=${language()}`;

/**
 * A server stops its searches after ten seconds. A phone is slower, and first has to load the engine.
 * @type {(request: ApiRequest, isQuiet: boolean) => number}
 */
function timeLimit({ path }, isQuiet) {
  const isSheet = path.startsWith('/sheet/');
  if (!hasServer) return isSheet ? 300_000 : 60_000;
  // A picture may have to go up a slow line.
  if (isSheet || path === '/sudoku/scan') return 60_000;
  if (isQuiet) return 4000;
  return OPERATIONS.test(path) && !MOVES.test(path) ? 12_000 : 8000;
}

/**
 * Reads the whole body before it resolves, because a connection can also break halfway through a response.
 * @type {(request: ApiRequest, signal: AbortSignal) => Promise<Blob>}
 */
async function fetchBody(request, signal) {
  const response = await sendRequest(request, signal);
  const bytes = await response?.arrayBuffer().catch(() => null);
  const body = bytes && new Blob([bytes], { type: response?.headers.get('content-type') ?? '' });
  if (body && response?.ok) return body;
  if (body?.type === 'application/problem+json') throw new ApiError(JSON.parse(await body.text()));
  throw failure('away');
}

/** @type {(method: string, path: string, body: unknown, options?: Options) => Promise<Blob>} */
async function send(method, path, body, { id, query, signal, isQuiet = false } = {}) {
  const request = { method, path: pathTo(path, id), query, language: language(), body };
  const finished = new AbortController();
  /** @type {number[]} */
  const timers = [];
  let cancel = () => {};
  /** @type {Promise<Blob>} */
  const answer = new Promise((resolve, reject) => {
    const abandon = () => reject(new DOMException('Nobody waits for the answer.', 'AbortError'));
    const attempt = () => fetchBody(request, finished.signal).then(resolve, reject);
    if (signal?.aborted) return abandon();
    signal?.addEventListener('abort', abandon, { signal: finished.signal });
    cancel = () => reject(failure('cancelled'));
    timers.push(
      setTimeout(() => reject(failure(hasServer ? 'no-answer' : 'too-long')), timeLimit(request, isQuiet)),
    );
    if (hasServer && (MOVES.test(request.path) || (method === 'GET' && !isQuiet)))
      timers.push(...RESEND_MS.map((time) => setTimeout(attempt, time)));
    attempt();
  });
  try {
    if (isQuiet) return await answer;
    return await withProgress(answer, OPERATIONS.test(path) ? cancel : undefined);
  } catch (error) {
    if (error instanceof ApiError && error.code === 'away') reportOutage(!isQuiet);
    throw error;
  } finally {
    timers.forEach(clearTimeout);
    finished.abort();
  }
}

/** @type {(...request: Parameters<typeof send>) => Promise<any>} */
async function sendForJson(method, path, body, options) {
  const text = await (await send(method, path, body, options)).text();
  if (options?.signal?.aborted) throw new DOMException('Nobody waits for the answer.', 'AbortError');
  try {
    return text ? JSON.parse(text) : null;
  } catch {
    // Something else has answered, such as the sign-in page of a school network.
    throw failure('away');
  }
}

/** @type {<P extends keyof Paths>(path: P, body?: RequestBody<Operation<P, 'post'>>, options?: Options) => Promise<ResponseBody<Operation<P, 'post'>>>} */
export const post = (path, body, options) => sendForJson('POST', path, body, options);

/** @type {<P extends keyof Paths>(path: P, body: RequestBody<Operation<P, 'post'>>, mediaType: string, options?: Options) => Promise<Blob>} */
export async function postForFile(path, body, mediaType, options) {
  const file = await send('POST', path, body, options);
  if (!file.type.startsWith(mediaType)) throw failure('intercepted');
  return file;
}

/** @type {<P extends keyof Paths>(path: P, options?: Options) => Promise<ResponseBody<Operation<P, 'get'>>>} */
export const get = (path, options) => sendForJson('GET', path, undefined, options);

/** @type {<P extends keyof Paths>(path: P, body?: RequestBody<Operation<P, 'delete'>>) => Promise<unknown>} */
export const remove = (path, body) => send('DELETE', path, body);
