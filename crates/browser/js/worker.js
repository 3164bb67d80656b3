// Runs inside a worker. It receives the engine in chunks, and then answers one job after another.

import start, { answer } from 'hamle-engine';
import { XzReadableStream } from 'xz-decompress';
import { decode } from './base85.js';

/** @type {(message: FromWorker, transfer?: Transferable[]) => void} */
const notifyPage = (message, transfer = []) => postMessage(message, { transfer });

/** @type {ReadableStreamDefaultController<Uint8Array>} */
let chunkSink;
const compressed = new ReadableStream({ start: (controller) => void (chunkSink = controller) });
const wasm = new Response(new XzReadableStream(compressed), {
  headers: { 'content-type': 'application/wasm' },
});
const started = start({ module_or_path: wasm });
// A failure to start is reported by the first job.
started.catch(() => {});

/** @param {Chunk} chunk */
function receive(chunk) {
  if (chunk === null) chunkSink.close();
  else chunkSink.enqueue(typeof chunk === 'string' ? decode(chunk) : chunk);
}

/** @param {Job} job */
async function runJob({ operation, fields, language }) {
  await started;
  notifyPage({ kind: 'begun' });
  const answered = answer(operation, fields, language);
  const reply = { mediaType: answered.mediaType(), bytes: answered.intoBytes() };
  notifyPage({ kind: 'done', reply }, [reply.bytes.buffer]);
}

/**
 * Holds a lock for as long as the worker lives, so that the page can detect its death. Old browsers have no
 * locks.
 */
function holdLivenessLock() {
  const lock = `hamle-worker-${Math.random()}`;
  const hold = () => new Promise(() => notifyPage({ kind: 'holding', lock }));
  navigator.locks?.request(lock, hold).catch(() => {});
}

addEventListener('message', ({ data }) => {
  // After a panic, or once its memory is full, the engine cannot be used again.
  if (data.job) runJob(data.job).catch(() => notifyPage({ kind: 'broken' }));
  else receive(data.part);
});
holdLivenessLock();
