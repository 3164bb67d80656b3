// Runs inside a worker: it is sent the engine, and then one job after another.

import start, { answer } from 'hamle-engine';
import { XzReadableStream } from 'xz-decompress';

/** @type {(message: FromWorker, transfer?: Transferable[]) => void} */
const tell = (message, transfer = []) => postMessage(message, { transfer });

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @type {ReadableStreamDefaultController<Uint8Array>} */
let inlet;
const packed = new ReadableStream({ start: (controller) => void (inlet = controller) });
const wasm = new Response(new XzReadableStream(packed), { headers: { 'content-type': 'application/wasm' } });
const started = start({ module_or_path: wasm });
// The first job tells of a failure.
started.catch(() => {});

/** @param {Part} part */
function receive(part) {
  if (part === null) inlet.close();
  else inlet.enqueue(typeof part === 'string' ? decode(part) : part);
}

/** @param {Job} job */
async function work({ operation, fields, language }) {
  tell({ kind: 'begun' });
  await started;
  const answered = answer(operation, fields, language);
  const reply = { mediaType: answered.mediaType(), bytes: answered.intoBytes() };
  tell({ kind: 'done', reply }, [reply.bytes.buffer]);
}

/** Holds a lock for as long as it lives, where the browser has locks. */
function showLife() {
  const lock = `hamle-worker-${Math.random()}`;
  const hold = () => new Promise(() => tell({ kind: 'holding', lock }));
  navigator.locks?.request(lock, hold).catch(() => {});
}

addEventListener('message', ({ data }) => {
  // After a panic, or with its memory full, the engine is of no more use.
  if (data.job) work(data.job).catch(() => tell({ kind: 'broken' }));
  else receive(data.part);
});
showLife();
