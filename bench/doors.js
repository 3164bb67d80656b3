// The WebAssembly door of `bench doors`: `node bench/doors.js SITE` answers each line of its standard input,
// and times the job. It runs the static site's own worker script and modules, without a browser.

import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { runInThisContext } from 'node:vm';

/** @typedef {{kind: string, reply?: {mediaType: string, bytes: Uint8Array}}} Message */
/** @typedef {(event: {data: object}) => void} Listener */
/** @typedef {(operation: string, fields: string) => Promise<Message>} Engine */

const site = process.argv[2];

// The page holds the worker's script as a string literal.
const literal = readFileSync(join(site, 'index.html'), 'utf8').match(/\{worker:(.+?),site:\{/s);
if (!literal) throw new Error(`${site} has no worker script`);
const startWorker = new Function(
  'addEventListener',
  'postMessage',
  'navigator',
  runInThisContext(literal[1]),
);

/** @type {(module: string) => Promise<Engine>} */
async function load(module) {
  /** @type {Listener} */
  let send = () => {};
  /** @type {(message: Message) => void} */
  let finish = () => {};
  /** @type {(type: string, listener: Listener) => void} */
  function listen(_, listener) {
    send = listener;
  }
  /** @param {Message} message */
  function receive(message) {
    if (message.kind !== 'begun') finish(message);
  }
  startWorker(listen, receive, {});

  const builds = readdirSync(site).filter((name) => name.startsWith(`${module}.`));
  const build = builds.find((name) => name.includes('.simd.')) ?? builds[0];
  send({ data: { part: readFileSync(join(site, build)) } });
  send({ data: { part: null } });
  /** @type {Engine} */
  const engine = (operation, fields) =>
    new Promise((resolve) => {
      finish = resolve;
      send({ data: { job: { operation, fields, language: 'en' } } });
    });
  // Even a job that fails waits for the module to be compiled, which then counts in no case's time.
  await engine('', '');
  return engine;
}

/**
 * The pages make the same choice, in crates/browser/js/host.js.
 * @param {string} operation
 */
function moduleFor(operation) {
  if (operation === 'sudoku/scan') return 'scan';
  if (operation.startsWith('sheet/') || operation === 'sudoku/draw') return 'sheets';
  return operation.startsWith('sudoku/') ? 'sudoku' : 'lambada-and-nim';
}

/** @type {Record<string, Engine>} */
const engines = {};

/** @param {{operation: string, fields: object}} request */
async function answer({ operation, fields }) {
  const module = moduleFor(operation);
  engines[module] ??= await load(module);
  const text = JSON.stringify(fields);
  const start = performance.now();
  const { reply } = await engines[module](operation, text);
  const seconds = (performance.now() - start) / 1000;
  if (!reply) return { problem: { code: 'engine-failed' } };
  const report = reply.mediaType.endsWith('json') ? JSON.parse(new TextDecoder().decode(reply.bytes)) : null;
  return reply.mediaType === 'application/problem+json' ? { problem: report } : { seconds, report };
}

for await (const line of createInterface(process.stdin)) {
  console.log(JSON.stringify(await answer(JSON.parse(line))));
}
