import { deliver } from './host.js';
import { toast, waitForServer } from './notices.js';
import { withProgress } from './progress.js';
import { language, say } from './words.js';

/** A refusal by the host, or with the code `away` no answer at all. */
export class ApiError extends Error {
  /** @param {Pick<Schemas['Problem'], 'code' | 'detail' | 'line'>} problem */
  constructor({ code, detail, line }) {
    super(line ? say('on-line', { line, detail }) : detail);
    this.code = code;
  }
}

export const badLink = () => new ApiError({ code: 'bad-link', detail: say('bad-link') });

/** @typedef {{id?: string, signal?: AbortSignal}} Options `id` goes in the place of `{id}`. */

/** @type {(path: string, id?: string) => string} */
const pathTo = (path, id = '') => path.replace('{id}', encodeURIComponent(id));

/** @type {(path: string, id?: string) => string} */
export const address = (path, id) => `api/v1${pathTo(path, id)}?lang=${language()}`;

/**
 * The engine's work shows its progress. Nim's is never long, and a cancelled move of the bot would
 * leave the game standing.
 * @type {(request: ApiRequest, stop: AbortController) => Promise<Response | null>}
 */
function watched(request, stop) {
  const answer = deliver(request, stop.signal);
  if (/^\/(sudoku|lambada|sheet)\//.test(request.path)) return withProgress(answer, () => stop.abort());
  return request.path.startsWith('/nim/') ? withProgress(answer) : answer;
}

/** @type {(method: string, path: string, body: unknown, options?: Options) => Promise<Response>} */
async function send(method, path, body, { id, signal } = {}) {
  const stop = new AbortController();
  const leave = () => stop.abort();
  signal?.addEventListener('abort', leave);
  const request = { method, path: pathTo(path, id), language: language(), body };
  const response = signal?.aborted ? null : await watched(request, stop);
  signal?.removeEventListener('abort', leave);
  if (signal?.aborted) throw new DOMException('The page was left.', 'AbortError');
  if (stop.signal.aborted) throw new ApiError({ code: 'cancelled', detail: say('cancelled') });
  if (response?.ok) return response;
  if (response?.headers.get('content-type') === 'application/problem+json')
    throw new ApiError(await response.json());
  waitForServer();
  throw new ApiError({ code: 'away', detail: say('away') });
}

/** @type {<P extends keyof Paths>(path: P, body?: Sent<Operation<P, 'post'>>, options?: Options) => Promise<Answer<Operation<P, 'post'>>>} */
export const post = async (path, body, options) => (await send('POST', path, body, options)).json();

/** @type {<P extends keyof Paths>(path: P, body: Sent<Operation<P, 'post'>>, options?: Options) => Promise<Blob>} */
export const postForFile = async (path, body, options) => (await send('POST', path, body, options)).blob();

/** @type {<P extends keyof Paths>(path: P, options?: Options) => Promise<Answer<Operation<P, 'get'>>>} */
export const get = async (path, options) => (await send('GET', path, undefined, options)).json();

/** @type {<P extends keyof Paths>(path: P, body?: Sent<Operation<P, 'delete'>>) => Promise<unknown>} */
export const remove = (path, body) => send('DELETE', path, body);

/**
 * Wraps an action so that it never runs twice at once, and so that a refusal is shown.
 * @template {unknown[]} A
 * @param {(...values: A) => Promise<unknown>} action
 * @param {(text: string) => unknown} [show]
 */
export function guarded(action, show = toast) {
  let isRunning = false;
  return async (/** @type {A} */ ...values) => {
    if (isRunning) return;
    isRunning = true;
    try {
      await action(...values);
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (wasCancelled) return;
      if (!(error instanceof ApiError)) throw error;
      // A notice of its own already says that the server is away.
      if (error.code !== 'away') show(error.message);
    } finally {
      isRunning = false;
    }
  };
}
