// Downloads a file of the static site, and starts again if the download hangs.

/** A slow connection may take minutes, so only a stall counts as a failure. There is one time for each attempt. */
const STALL_TIMEOUTS_MS = [8000, 12_000];

/** @typedef {{controller: AbortController, response: Promise<Response | null>}} Attempt */

/**
 * A browser makes a second request for a file wait until the first has filled its cache, so only the first
 * attempt may use that.
 * @type {(path: string, cache?: RequestCache) => Attempt}
 */
export function request(path, cache = 'no-store') {
  const controller = new AbortController();
  return { controller, response: fetch(path, { signal: controller.signal, cache }).catch(() => null) };
}

class StallError extends Error {}

/** @type {<T>(promise: Promise<T>, stallMs: number) => Promise<T>} */
const unlessStalled = (promise, stallMs) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new StallError()), stallMs);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });

/** @type {(attempt: Attempt, stallMs: number, receive: (part: Uint8Array<ArrayBuffer>) => void) => Promise<string>} */
async function read(attempt, stallMs, receive) {
  try {
    const response = await unlessStalled(attempt.response, stallMs);
    if (!response?.ok || !response.body) throw new Error('the file did not come');
    const reader = response.body.getReader();
    for (;;) {
      const { done, value } = await unlessStalled(reader.read(), stallMs);
      if (done) return response.headers.get('content-type') ?? '';
      receive(value);
    }
  } finally {
    attempt.controller.abort();
  }
}

/**
 * Passes each byte of a file to `receive` once, and returns its media type.
 * @type {(path: string, receive: (part: Uint8Array<ArrayBuffer>) => void, first: Attempt) => Promise<string>}
 */
export async function download(path, receive, first) {
  let passedOn = 0;
  for (const [index, stallMs] of STALL_TIMEOUTS_MS.entries()) {
    let offset = 0;
    /** @param {Uint8Array<ArrayBuffer>} part */
    function receiveNew(part) {
      if (offset + part.length > passedOn) receive(part.slice(Math.max(0, passedOn - offset)));
      offset += part.length;
      passedOn = Math.max(passedOn, offset);
    }
    try {
      return await read(index === 0 ? first : request(path), stallMs, receiveNew);
    } catch (error) {
      if (!(error instanceof StallError)) throw error;
    }
  }
  throw new Error(`${path} has stalled`);
}
