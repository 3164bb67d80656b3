// Files to and from the user's disk.

import { h } from './dom.js';

/** @type {(content: Blob, name: string) => void} */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A file's bytes in base64, so that the server's reader can tell their encoding.
 * @param {Blob} file
 */
export const readAsBase64 = async (file) =>
  btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''));

/**
 * Unlike `Blob.text`, this knows UTF-16 by its mark.
 * @type {(file: Blob) => Promise<string>}
 */
export const readAsText = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
