// Reads files from the user's disk, and saves files to it.

import { h } from './dom.js';

/** @type {(content: Blob, name: string) => void} */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @type {(onFiles: (files: File[]) => unknown, attributes?: import('./dom.js').Attributes) => HTMLInputElement} */
export function fileInput(onFiles, attributes) {
  const input = h('input', { type: 'file', ...attributes });
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    // Without this, choosing the same file again would fire no event.
    input.value = '';
    if (files.length > 0) onFiles(files);
  });
  return input;
}

/**
 * Reads a file as base64 instead of text, so that the engine can detect its encoding.
 * @param {Blob} file
 */
export const readAsBase64 = async (file) =>
  btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''));

/**
 * Uses `FileReader`, which recognises UTF-16 by its byte order mark. `Blob.text` does not.
 * @type {(file: Blob) => Promise<string>}
 */
export const readAsText = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
