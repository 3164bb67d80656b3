// Tests what is special to the static site and the single file. app.test.js covers ordinary play in them.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { DESKTOP, PHONE, downloaded, launch, newUser } from './browser.js';
import { StaticHost, nextVersion, singleFile, updateSite } from './static-builds.js';
import { HAMLE, Server, folder, until } from './server.js';

const PUZZLE = '000080071008300000020000008410000687230870000780000000603248000000500820802000000';
const [server, browser] = await Promise.all([new Server().start(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

/** Creates a user who has a static host to themselves, or who opens the single file. */
async function visit(context, edition, device = DESKTOP) {
  const host = edition === 'site' ? await new StaticHost().start() : singleFile();
  const user = await newUser(browser, server, device, host.url);
  context.after(() => user.page.context().close());
  context.after(() => host.stop?.());
  return { ...user, host };
}

const withoutSimd = ({ page }) => page.addInitScript(() => (WebAssembly.validate = () => false));
const waitForServiceWorker = ({ page }) =>
  until(() => page.evaluate(() => !!navigator.serviceWorker.controller));
const seesStatus = ({ page, say }, id, timeout) =>
  page.locator('#offline').getByText(say(id), { exact: true }).waitFor({ timeout });
const cacheNames = ({ page }) => page.evaluate(() => caches.keys());

async function takeHint(user) {
  await user.press('hint');
  await user.page.locator('.coach').waitFor();
}

async function write(user, index, digit) {
  await user.page.locator('.cell').nth(index).click();
  await user.page.keyboard.press(`Digit${digit}`);
}

/** The largest set that the form offers takes many seconds. */
async function startLongSearch(user) {
  await user.page.goto(`${user.host.url}#/sheets?side=16&kind=extreme&pupils=60&seed=1`);
  await user.press('download-pdf');
  await user.page.locator('#progress').waitFor();
}

/** Runs in the page. It records each worker's arguments and chunks, and counts the replies of all workers. */
function watchWorkers() {
  window.workers = [];
  window.replies = 0;
  window.Plain = Worker;
  window.Worker = class extends Worker {
    constructor(...start) {
      super(...start);
      window.workers.push(Object.assign(this, { start, parts: [] }));
      this.addEventListener('message', ({ data }) => {
        if (data.reply) window.replies++;
      });
    }
    postMessage(message) {
      if ('part' in message) this.parts.push(message.part);
      super.postMessage(message);
    }
  };
}

/**
 * Sends requests to a copy of the worker with the largest module, since the page may terminate its own at any
 * time.
 */
async function engineOf(user) {
  await user.page.addInitScript(watchWorkers);
  async function ask({ operation, fields }) {
    while (!window.workers.length || window.workers.some(({ parts }) => parts.at(-1) !== null))
      await new Promise((wake) => setTimeout(wake, 20));
    if (!window.twin) {
      const size = ({ parts }) => parts.reduce((sum, part) => sum + (part?.length ?? 0), 0);
      const [{ start, parts }] = window.workers.sort((a, b) => size(b) - size(a));
      window.twin = new window.Plain(...start);
      for (const part of parts) window.twin.postMessage({ part });
    }
    window.twin.postMessage({ job: { operation, fields: JSON.stringify(fields), language: 'tr' } });
    return new Promise((resolve, reject) => {
      window.twin.onmessage = ({ data }) => {
        if (data.reply) resolve([...data.reply.bytes]);
        if (data.kind === 'broken') reject(new Error(operation));
      };
    });
  }
  return async (operation, fields) => Buffer.from(await user.page.evaluate(ask, { operation, fields }));
}

function runCommandLine(operation, { puzzle, heaps = [], ...fields }, ...more) {
  const flags = Object.entries(fields).map(([name, value]) =>
    value === true ? `--${name}` : `--${name}=${value}`,
  );
  const words = [
    ...operation.split('/'),
    ...heaps,
    ...(puzzle ? [puzzle] : []),
    ...flags,
    '--lang=tr',
    ...more,
  ];
  return execFileSync(HAMLE, words, { stdio: ['ignore', 'pipe', 'ignore'] });
}

const CASES = {
  '#/sudoku': [
    ...['easy', 'hard', 'extreme'].map((level) => ['sudoku/generate', { level, seed: 11 }]),
    ...[4, 6, 12, 16].map((size) => ['sudoku/generate', { size, seed: 2 ** 53 - 1, symmetry: 180 }]),
    ['sudoku/generate', { technique: 'x-wing', seed: 5 }],
    ['sudoku/hint', { puzzle: PUZZLE, depth: 4 }],
    ['sudoku/explain', { puzzle: PUZZLE }],
    ['sudoku/rate', { puzzle: PUZZLE }],
  ],
  '#/lambada': [
    ['lambada/generate', { size: '19x19', seed: 3 }],
    ['lambada/generate', { size: '9x9', presses: 20, seed: 4 }],
    ['lambada/explain', { size: '23x23', target: 'on' }],
    ['nim/analyze', { heaps: [3, 5, 2 ** 40], limit: 4 }],
  ],
  '#/sheets': [
    ['sheet/sudoku', { technique: 'pointing', pupils: 2, title: 'Çağrı 5-Ğ', seed: 6 }],
    ['sheet/lambada', { pupils: 2, seed: 7 }],
    ['sheet/nim', { pupils: 3, seed: 8 }],
    ['sheet/sudoku', { technique: 'pointing,hidden-pair', pupils: 3, seed: 9 }],
    ['sheet/lambada', { size: '3,4', presses: '2..5', pupils: 3, seed: 10 }],
    ['sheet/lambada', { size: '4', pupils: 3, fair: true, seed: 11 }],
    ['sheet/nim', { layout: 'tournament', pupils: 7, seed: 12 }],
  ],
};

for (const build of ['site', 'site without SIMD', 'file']) {
  test(`${build}: a seed gives what it gives on the command line`, async (context) => {
    const user = await visit(context, build.split(' ')[0]);
    if (build.includes('SIMD')) await withoutSimd(user);
    const ask = await engineOf(user);
    for (const [hash, cases] of Object.entries(CASES)) {
      await user.open(hash);
      for (const [operation, fields] of cases) {
        const answer = await ask(operation, fields);
        if (hash === '#/sheets') {
          const path = join(folder, 'sheet.pdf');
          runCommandLine(operation, fields, '-o', path);
          assert(answer.equals(readFileSync(path)), operation);
        } else {
          assert.equal(`${answer}\n`, String(runCommandLine(operation, fields, '--json')));
        }
      }
    }
    if (build !== 'file')
      assert.match(user.host.requested[1], build === 'site' ? /^sudoku.simd/ : /^sudoku.plain/);
  });
}

for (const edition of ['site', 'file']) {
  test(`${edition}: a long search shows its progress, leaves the page alive, and can be cancelled`, async (context) => {
    const user = await visit(context, edition, PHONE);
    await startLongSearch(user);
    await user.page
      .locator('#progress')
      .getByText(/^[1-9] sn$/)
      .waitFor();
    await user.touch(user.page.locator('#progress button'));
    await user.sees('cancelled');
    await user.page.locator('#progress').waitFor({ state: 'hidden' });
    await user.page.locator('input[value=easy]').check();
    await user.page.locator('input[value=extreme]').uncheck();
    await user.page.getByLabel(user.say('pupils')).fill('1');
    assert.equal(String((await downloaded(user, () => user.press('download-pdf'))).subarray(0, 4)), '%PDF');
    await user.checkPage('after-cancelling');
  });

  test(`${edition}: a worker that dies or runs out of memory is told of and replaced`, async (context) => {
    const user = await visit(context, edition);
    await user.page.addInitScript(watchWorkers);
    await user.open(`#/sudoku?p=${PUZZLE}`);
    // The three replies are the solution, the rating and the warm-up hint.
    await user.page.waitForFunction(() => window.replies === 3);
    await user.page.workers()[0].evaluate(() => {
      TextEncoder.prototype.encodeInto = TextDecoder.prototype.decode = () => {
        throw new RangeError('Out of memory');
      };
    });
    await user.press('hint');
    await user.page.locator('#toast').getByText(user.say('engine-failed')).waitFor();
    await takeHint(user);
    await user.page.keyboard.press('Escape');
    await user.page
      .workers()
      .at(-1)
      .evaluate(() => void setTimeout(() => self.close()));
    await until(() => user.page.workers().length === 0);
    await takeHint(user);
    await user.checkPage('after-a-crash');
  });

  test(`${edition}: online play says that it needs a server`, async (context) => {
    const user = await visit(context, edition);
    for (const hash of ['#/online', '#/online/game?id=abc']) {
      await user.open(hash);
      await user.sees('needs-server');
    }
    await user.checkPage('needs-server');
  });

  test(`${edition}: a browser without WebAssembly gets a sentence`, async (context) => {
    const { page, host } = await visit(context, edition);
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(host.url);
    await page.locator('main').getByText('WebAssembly').first().waitFor();
  });
}

test('file: it is at most 3.5 MB, and what it shares holds no path but opens in any copy', async (context) => {
  assert(statSync('dist/hamle.html').size <= 3_500_000);
  const sender = await visit(context, 'file');
  await sender.page.context().setOffline(true);
  await sender.open(`#/sudoku?p=${PUZZLE}`);
  await write(sender, 0, 3);
  await sender.press('share-position');
  const code = await sender.page.evaluate(() => navigator.clipboard.readText());
  assert.match(code, /^#\/sudoku\?p=\d{81}&e=30{80}$/);
  for (const [edition, message] of [
    ['file', `Try this: ${code}.`],
    ['site', `https://example.org/a/${code}`],
  ]) {
    const receiver = await visit(context, edition);
    await receiver.open('');
    await receiver.page.getByLabel(receiver.say('link-or-code')).fill('hello');
    await receiver.press('open');
    await receiver.sees('not-a-code');
    await receiver.page.getByLabel(receiver.say('link-or-code')).fill(message);
    await receiver.press('open');
    assert.equal(await receiver.page.locator('.cell').first().textContent(), '3');
  }
});

test('site: it can be installed, and after one visit everything works offline', async (context) => {
  const user = await visit(context, 'site');
  await user.open('#/sudoku');
  assert.match(user.host.requested.slice(0, 3).join(), /^index.html,sudoku\.[^,]*(,service-worker.js)?$/);
  await seesStatus(user, 'offline-ready');
  await user.checkPage('offline-ready');
  const session = await user.page.context().newCDPSession(user.page);
  const { errors, data } = await session.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  for (const { src, sizes } of JSON.parse(data).icons)
    assert.equal(user.host.files.get(src).readUInt32BE(16), parseInt(sizes));
  user.host.isDown = true;
  for (const hash of ['?from=home#/lambada', 'index.html#/nim/play', '#/sudoku']) {
    await user.open(hash);
    await takeHint(user);
  }
  await user.open('#/sheets');
  await user.page.getByLabel(user.say('pupils')).fill('1');
  assert.equal(String((await downloaded(user, () => user.press('download-pdf'))).subarray(0, 4)), '%PDF');
});

test('site: a module that does not come is told of, and tried again', async (context) => {
  const user = await visit(context, 'site');
  const name = [...user.host.files.keys()].find((path) => path.startsWith('lambada-and-nim'));
  const module = user.host.files.get(name);
  user.host.files.set(name, '<h1>Sign in to the school network</h1>');
  await user.open('#/lambada');
  await user.sees('not-loaded');
  user.host.files.set(name, module);
  await user.press('retry');
  await takeHint(user);
});

/** Makes the first requests for a file stop halfway, and never end. */
function hang(host, prefix, count = 1) {
  const send = host.send.bind(host);
  host.send = (name, response) => {
    if (!name.startsWith(prefix) || count-- <= 0) return send(name, response);
    response.write(host.files.get(name).subarray(0, 50_000));
  };
}

test('site: a first download that hangs is taken up again', async (context) => {
  const user = await visit(context, 'site');
  hang(user.host, 'sudoku');
  await user.open(`#/sudoku?p=${PUZZLE}`);
  await takeHint(user);
});

test('site: after downloads that all hang, Try again needs no reload', async (context) => {
  const user = await visit(context, 'site');
  user.page.setDefaultTimeout(40_000);
  hang(user.host, 'sudoku', 2);
  await user.open(`#/sudoku?p=${PUZZLE}`);
  await user.sees('not-loaded');
  await user.press('retry');
  await takeHint(user);
});

test('site: it says that it works offline only once it does, and gets there after a failure', async (context) => {
  const user = await visit(context, 'site');
  const name = [...user.host.files.keys()].find((path) => path.startsWith('sheets'));
  const module = user.host.files.get(name);
  user.host.files.set(name, Buffer.alloc(module.length));
  hang(user.host, 'lambada-and-nim');
  await user.open('#/');
  await seesStatus(user, 'offline-preparing');
  await seesStatus(user, 'offline-failed');
  user.host.files.set(name, module);
  await seesStatus(user, 'offline-ready');

  // A browser may empty the cache and keep the service worker.
  await user.page.evaluate(async () => Promise.all((await caches.keys()).map((key) => caches.delete(key))));
  await user.reload();
  await seesStatus(user, 'offline-ready');
  user.host.isDown = true;
  await user.open('#/sheets?game=nim&pupils=1&seed=1');
  await user.page.locator('.papers img').first().waitFor();
  await seesStatus(user, 'offline-ready');
});

test('site: an update never mixes versions, and costs no game', async (context) => {
  const user = await visit(context, 'site');
  const { page, host } = user;
  const isNext = (tab) => tab.evaluate(() => document.body.className === 'next');
  await user.open(`#/sudoku?p=${PUZZLE}`);
  await waitForServiceWorker(user);
  await write(user, 0, 3);

  const next = nextVersion(host.files);
  for (const lacks of [(name) => name.startsWith('sheets'), (name) => name === 'index.html']) {
    host.files = new Map([...host.files, ...[...next].filter(([name]) => !lacks(name))]);
    await updateSite(page);
    await user.reload();
    assert.equal(await isNext(page), false, 'half an upload is not taken');
    host.files = new StaticHost().files;
  }

  host.files = next;
  await updateSite(page);
  await write(user, 1, 4);
  const other = await page.context().newPage();
  await other.goto(`${host.url}#/sudoku`);
  assert.deepEqual([await isNext(page), await isNext(other)], [false, true]);
  assert.equal(await other.locator('.cell').nth(1).textContent(), '4');
  await page.evaluate(() => (location.hash = '#/lambada'));
  await page.locator('.lamp').first().waitFor();

  await other.close();
  await user.open('#/sudoku');
  await until(async () => (await cacheNames(user)).length === 1);
  host.isDown = true;
  await user.reload();
  await takeHint(user);
  assert.deepEqual([await isNext(page), await page.locator('.cell').first().textContent()], [true, '3']);
});
