// Gets the engine's modules, still packed: from the site, or from the end of the single file.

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
 * A slow line may take minutes, so only silence counts as failure.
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

/** A worker unpacks it part by part as it arrives. */
export class ModuleLoader {
  /** @type {Chunk[]} */
  #chunks = [];
  /** @type {((part: Chunk) => void)[] | null} Null once it is whole. */
  #listeners = [];

  /** @param {ModuleName} name */
  constructor(name) {
    /** Fails if the module does not come. */
    this.loaded = this.#load(name);
  }

  /** @param {(part: Chunk) => void} listener Gets every part, those so far at once. */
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
