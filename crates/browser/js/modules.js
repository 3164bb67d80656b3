// Gets the engine's modules, still packed: from the site, or from the end of the single file.

import { fileOf } from './module-choice.js';

const LONGEST_SILENCE_MS = 20_000;

/** @type {(path: string, signal: AbortSignal) => Promise<Response | null>} */
function request(path, signal) {
  const early = window.earlyDownload;
  if (early?.path !== path) return fetch(path, { signal });
  delete window.earlyDownload;
  return early.response;
}

/**
 * A slow line may take minutes, so only silence counts as failure.
 * @type {(file: SiteFile, receive: (part: Uint8Array) => void) => Promise<void>}
 */
async function download({ path, size }, receive) {
  const stop = new AbortController();
  /** @type {<T>(promise: Promise<T>) => Promise<T>} */
  const inTime = (promise) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${path} has stalled`)), LONGEST_SILENCE_MS);
      promise.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  try {
    const response = await inTime(request(path, stop.signal));
    if (!response?.ok || !response.body) throw new Error(`${path} did not come`);
    const reader = response.body.getReader();
    let received = 0;
    for (let part = await inTime(reader.read()); !part.done; part = await inTime(reader.read())) {
      received += part.value.length;
      receive(part.value);
    }
    // Some hosts, and the sign-in pages of school networks, answer every address with a page.
    if (received !== size) throw new Error(`${path} is another file`);
  } finally {
    stop.abort();
  }
}

/** A worker unpacks it part by part as it arrives. */
export class Module {
  /** @type {Part[]} */
  #parts = [];
  /** @type {((part: Part) => void)[] | null} Null once it is whole. */
  #listeners = [];

  /** @param {ModuleName} name */
  constructor(name) {
    /** Fails if the module does not come. */
    this.whole = this.#obtain(name);
  }

  /** @param {(part: Part) => void} listener Gets every part, those so far at once. */
  feed(listener) {
    for (const part of this.#parts) listener(part);
    this.#listeners?.push(listener);
  }

  /** @param {ModuleName} name */
  async #obtain(name) {
    if (BUILD.site) await download(fileOf(BUILD.site.modules[name]), (part) => this.#add(part));
    else this.#add(document.getElementById('engine')?.textContent ?? '');
    this.#add(null);
    this.#listeners = null;
  }

  /** @param {Part} part */
  #add(part) {
    this.#parts.push(part);
    for (const listener of this.#listeners ?? []) listener(part);
  }
}
