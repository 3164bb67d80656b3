// Loads the engine's compressed modules, from the static site or from the end of the single file.

import { buildForBrowser } from './module-choice.js';

const STALL_TIMEOUT_MS = 20_000;

/** @type {(path: string, signal: AbortSignal) => Promise<Response | null>} */
function request(path, signal) {
  const preload = window.preload;
  if (preload?.path !== path) return fetch(path, { signal });
  delete window.preload;
  return preload.response;
}

/**
 * Streams a file to `receive`. A slow connection may take minutes, so only a stall counts as a failure.
 * @type {(file: SiteFile, receive: (part: Uint8Array) => void) => Promise<void>}
 */
async function download({ path, size }, receive) {
  const controller = new AbortController();
  /** @type {<T>(promise: Promise<T>) => Promise<T>} */
  const withTimeout = (promise) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${path} has stalled`)), STALL_TIMEOUT_MS);
      promise.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  try {
    const response = await withTimeout(request(path, controller.signal));
    if (!response?.ok || !response.body) throw new Error(`${path} did not come`);
    const reader = response.body.getReader();
    let received = 0;
    for (
      let chunk = await withTimeout(reader.read());
      !chunk.done;
      chunk = await withTimeout(reader.read())
    ) {
      received += chunk.value.length;
      receive(chunk.value);
    }
    // Some hosts, and the sign-in pages of school networks, answer every address with a page.
    if (received !== size) throw new Error(`${path} is another file`);
  } finally {
    controller.abort();
  }
}

/** Passes a module on in chunks, so that a worker can unpack it while it arrives. */
export class ModuleLoader {
  /** @type {Chunk[]} */
  #chunks = [];
  /**
   * This is null once the last chunk has arrived.
   * @type {((part: Chunk) => void)[] | null}
   */
  #listeners = [];

  /** @param {ModuleName} name */
  constructor(name) {
    /** This rejects if the module cannot be loaded. */
    this.loaded = this.#load(name);
  }

  /**
   * Passes every chunk to the listener, starting with those that have already arrived.
   * @param {(part: Chunk) => void} listener
   */
  subscribe(listener) {
    for (const chunk of this.#chunks) listener(chunk);
    this.#listeners?.push(listener);
  }

  /** @param {ModuleName} name */
  async #load(name) {
    if (BUILD.site) await download(buildForBrowser(BUILD.site.modules[name]), (chunk) => this.#add(chunk));
    else this.#add(document.getElementById('engine')?.textContent ?? '');
    this.#add(null);
    this.#listeners = null;
  }

  /** @param {Chunk} chunk */
  #add(chunk) {
    this.#chunks.push(chunk);
    for (const listener of this.#listeners ?? []) listener(chunk);
  }
}
