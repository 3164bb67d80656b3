// Times the static site as on an old phone. Run `cargo xtask web`, and then `node bench/web.js [ROUNDS]`.
//
// Chromium's own CPU throttling leaves workers alone, so the whole browser is stopped for three
// quarters of every few milliseconds instead. The host compresses text, as public ones do.

import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { LAUNCH, PHONE } from '../tests/web/browser.js';
import { StaticHost } from '../tests/web/static-builds.js';

const BYTES_PER_MS = 1.6e6 / 8 / 1000;
const ROUND_TRIP_MS = 150;
const PACKET = 4000;
const ROUNDS = Number(process.argv[2] ?? 5);

/** This host simulates one slow connection, which all responses share. */
class SlowHost extends StaticHost {
  #freeAt = 0;

  async send(name, response) {
    const isText = /\.(html|js|json)$/.test(name);
    const bytes = isText ? gzipSync(this.files.get(name)) : this.files.get(name);
    if (isText) response.setHeader('content-encoding', 'gzip');
    await sleep(ROUND_TRIP_MS);
    this.#freeAt = Math.max(this.#freeAt, performance.now());
    for (let offset = 0; offset < bytes.length && !response.destroyed; offset += PACKET) {
      const packet = bytes.subarray(offset, offset + PACKET);
      this.#freeAt += packet.length / BYTES_PER_MS;
      await sleep(this.#freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  }
}

/** Throttles a process group, and returns the function that lets it run freely again. */
function slowDown(group) {
  const script = `
    const { group, stop } = require('node:worker_threads').workerData;
    while (!Atomics.load(stop, 0)) {
      process.kill(-group, 'SIGSTOP');
      Atomics.wait(stop, 0, 0, 6);
      process.kill(-group, 'SIGCONT');
      Atomics.wait(stop, 0, 0, 2);
    }`;
  const stop = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(script, { eval: true, workerData: { group, stop } });
  return () => {
    Atomics.store(stop, 0, 1);
    return new Promise((resolve) => worker.on('exit', resolve));
  };
}

/** Times a fixed piece of work, by which the slowdown is measured. */
function timeSums() {
  const start = performance.now();
  let sum = 0;
  for (let term = 0; term < 2e8; term++) sum = (sum + term) | 0;
  return performance.now() - start + Math.min(Math.abs(sum), 0);
}

/** Runs in the page. It installs `timed`, which measures from `act` to the first frame after `isDone`. */
function installStopwatch() {
  window.timed = async (act, isDone) => {
    const start = act?.() ?? 0;
    await new Promise((resolve) => {
      const check = () => {
        if (isDone()) resolve();
      };
      new MutationObserver(check).observe(document, { subtree: true, childList: true, attributes: true });
    });
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  };
  window.press = (selector) => {
    const start = performance.now();
    document.querySelector(selector).click();
    return start;
  };
  window.firstBoard = window.timed(null, () => document.querySelector('.cell, .lamp, .stone'));
}

const timeHint = () =>
  window.timed(
    () => window.press('.tools .primary'),
    () => !document.querySelector('.coach').hidden,
  );

function timeHardPuzzle() {
  const before = document.querySelector('.sudoku');
  document.querySelectorAll('form select')[2].value = 'hard';
  return window.timed(
    () => window.press('form button'),
    () => document.querySelector('.sudoku') !== before,
  );
}

async function visit(browser, host, { hash, hasSimd }, times) {
  const context = await browser.newContext({ ...PHONE, deviceScaleFactor: 1 });
  const page = await context.newPage();
  const label = hash + (hasSimd ? '' : ' without SIMD');
  const note = (what, time) => (times[`${label}: ${what}`] ??= []).push(time);
  await page.addInitScript(installStopwatch);
  if (!hasSimd) await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto(host.url + hash, { waitUntil: 'commit' });
  note('first board', await page.evaluate(() => window.firstBoard));
  // A pupil looks at the board first.
  await sleep(1000);
  note('first hint', await page.evaluate(timeHint));
  for (let count = 0; hash === '#/sudoku' && count < 4; count++) {
    note('hard 9×9', await page.evaluate(timeHardPuzzle));
    await sleep(300);
    note('later hint', await page.evaluate(timeHint));
  }
  await context.close();
}

const VISITS = [
  { hash: '#/sudoku', hasSimd: true },
  { hash: '#/sudoku', hasSimd: false },
  { hash: '#/lambada', hasSimd: true },
  { hash: '#/nim/play', hasSimd: true },
];

const host = await new SlowHost().start();
const server = await chromium.launchServer(LAUNCH);
const browser = await chromium.connect(server.wsEndpoint());
const blank = await browser.newPage();
const fullSpeedMs = await blank.evaluate(timeSums);
const release = slowDown(server.process().pid);
const times = {};
try {
  await sleep(200);
  console.log(`The CPU is ${((await blank.evaluate(timeSums)) / fullSpeedMs).toFixed(1)} times slower.`);
  for (let round = 0; round < ROUNDS; round++)
    for (const plan of VISITS) await visit(browser, host, plan, times);
} finally {
  await release();
  await server.close();
  host.stop();
}
for (const [label, samples] of Object.entries(times)) {
  const sorted = samples.map(Math.round).sort((a, b) => a - b);
  console.log(`${label}: median ${sorted[sorted.length >> 1]} ms, slowest ${sorted.at(-1)} ms`);
}
