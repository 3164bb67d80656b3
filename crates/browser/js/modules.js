// Gets the engine's modules, still packed: from the site, or from the end of the single file.

import { fileOf } from './variants.js';

const LONGEST_SILENCE_MS = 20_000;

/** @type {Map<ModuleName, Promise<Packed>>} */
const loads = new Map();

/**
 * A slow line may take minutes, so only silence counts as failure.
 * @param {string} path
 */
async function download(path) {
  const stop = new AbortController();
  const watch = () => setTimeout(() => stop.abort(), LONGEST_SILENCE_MS);
  let watchdog = watch();
  try {
    const response = await fetch(path, { signal: stop.signal });
    if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
    const reader = response.body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      clearTimeout(watchdog);
      watchdog = watch();
    }
    return new Blob(parts).arrayBuffer();
  } finally {
    clearTimeout(watchdog);
  }
}

/** @type {(name: ModuleName) => Promise<Packed>} */
async function obtain(name) {
  if (!BUILD.site) return document.getElementById('engine')?.textContent ?? '';
  const { path, size } = fileOf(BUILD.site.modules[name]);
  const bytes = await download(path);
  // Some hosts, and the sign-in pages of school networks, answer every address with a page.
  if (bytes.byteLength !== size) throw new Error(`${path} is another file`);
  return bytes;
}

/**
 * After a failure, the next call tries again.
 * @type {(name: ModuleName) => Promise<Packed>}
 */
export function load(name) {
  const loading = loads.get(name) ?? obtain(name);
  loads.set(name, loading);
  loading.catch(() => loads.delete(name));
  return loading;
}
