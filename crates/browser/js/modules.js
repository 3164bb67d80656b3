// Loads the engine's compressed modules, from the static site or from the end of the single file.

import { download, request } from './download.js';
import { buildForBrowser } from './module-choice.js';

/** @type {Set<string>} */
const requested = new Set();

/** @type {(file: SiteFile, receive: (part: Uint8Array) => void) => Promise<void>} */
async function downloadModule({ path, size }, receive) {
  const isFirst = !requested.has(path);
  requested.add(path);
  const preloaded = isFirst && window.preload?.path === path && window.preload.attempt;
  let received = 0;
  /** @param {Uint8Array} part */
  function count(part) {
    received += part.length;
    receive(part);
  }
  await download(path, count, preloaded || request(path, isFirst ? 'default' : 'no-store'));
  // Some hosts, and the sign-in pages of school networks, answer every address with a page.
  if (received !== size) throw new Error(`${path} is another file`);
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
    if (BUILD.site && name !== 'whole')
      await downloadModule(buildForBrowser(BUILD.site.modules[name]), (chunk) => this.#add(chunk));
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
