// Checks that a browser which cannot run the app gets a message.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from './browser.js';
import { Server } from './server.js';

const [server, browser] = await Promise.all([new Server().start(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

/** Opens the app on a page that `prepare` has set up. */
async function open(prepare) {
  const page = await browser.newPage();
  await prepare(page);
  await page.goto(server.url);
  return page;
}

const isRefused = (page) => page.evaluate(() => 'tooOld' in document.documentElement.dataset);

async function assertTold(page, turkish, english) {
  assert(await isRefused(page));
  assert.match(await page.locator('main > [lang=tr]').innerText(), turkish);
  assert.match(await page.locator('main > [lang=en]').innerText(), english);
  assert.equal(await page.locator('#top > *').count(), 0, 'the app has started');
}

const assertTooOld = (page) => assertTold(page, /Safari 15 ya da Chrome 90/, /Safari 15 or Chrome 90/);

async function needWebAssembly(page) {
  const html = await server.file('');
  const body = html.replace('src="too-old.js"', '$& data-needs="WebAssembly Worker"');
  await page.route(server.url, (route) => route.fulfill({ body, contentType: 'text/html' }));
}

test('a browser whose listeners take no signal is too old', async () => {
  function ignoreOptions() {
    const { addEventListener } = EventTarget.prototype;
    EventTarget.prototype.addEventListener = function (type, listener) {
      addEventListener.call(this, type, listener);
    };
  }
  await assertTooOld(await open((page) => page.addInitScript(ignoreOptions)));
});

test('a browser that cannot parse a module is too old', async () => {
  const gibberish = (route) => route.fulfill({ body: 'class { ?', contentType: 'text/javascript' });
  await assertTooOld(await open((page) => page.route('**/js/dom.js', gibberish)));
});

test('a global that is needed and missing is named', async () => {
  const page = await open(async (page) => {
    await needWebAssembly(page);
    await page.addInitScript(() => delete window.WebAssembly);
  });
  await assertTold(
    page,
    /için WebAssembly gerekir/,
    /needs WebAssembly, which this browser has switched off/,
  );
});

test('a browser with all it needs gets the app, whatever goes wrong later', async () => {
  const page = await open(needWebAssembly);
  await page.locator('h1').waitFor();
  await Promise.all([page.waitForEvent('pageerror'), page.evaluate(() => setTimeout(() => JSON.parse('{')))]);
  assert.equal(await isRefused(page), false);
});
