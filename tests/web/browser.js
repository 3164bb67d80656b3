// Drives the app in real Chromium. Set SHOTS to a folder to keep a screenshot of every page that is checked.

import axe from 'axe-core';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { until } from './server.js';

export const PHONE = {
  name: 'phone',
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
  locale: 'tr-TR',
  colorScheme: 'light',
};
export const SMALL_PHONE = { ...PHONE, name: 'small', viewport: { width: 320, height: 568 } };
export const DESKTOP = {
  name: 'desktop',
  viewport: { width: 1280, height: 720 },
  locale: 'en-GB',
  colorScheme: 'light',
};

const executablePath = process.env.PATH.split(delimiter)
  .map((folder) => join(folder, 'chromium'))
  .find(existsSync);

export const LAUNCH = {
  executablePath: executablePath ?? assert.fail('chromium is not on PATH'),
  args: ['--disable-background-networking'],
};

export const launch = () => chromium.launch(LAUNCH);

/** Returns the content of the file that `action` makes the page download. */
export async function downloaded({ page }, action) {
  const [download] = await Promise.all([page.waitForEvent('download', { timeout: 60_000 }), action()]);
  return readFileSync(await download.path());
}

/** Imports the messages that the server gives its pages, by language. */
export async function messagesOf(server) {
  const source = await server.file('js/messages.js');
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

/** Returns whether a request has fields that the API would refuse together, or warn about. */
function contradictsItself(request) {
  const body = request.postDataJSON() ?? {};
  return (
    (body.presses && body.unsolvable) ||
    (body.size && body.puzzle) ||
    (body.limit && body.takes) ||
    (body.lesson && !body.technique)
  );
}

/** Opens a new browser context with helpers that act as a user. Pass `url` for a build without a server. */
export async function newUser(browser, server, { name, ...device }, url = server.url) {
  const context = await browser.newContext({ ...device, permissions: ['clipboard-read', 'clipboard-write'] });
  const page = await context.newPage();
  const problems = [];
  const messages = (await messagesOf(server))[device.locale.slice(0, 2)];
  const say = (id, values) => messages[id](values);
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => problems.push(error.stack));
  page.on('console', (message) => {
    if (/Content.Security/i.test(message.text())) problems.push(message.text());
  });
  page.on('request', (request) => {
    const isLocal = request.url().startsWith(url) || /^(blob|data):/.test(request.url());
    if (!isLocal) problems.push(request.url());
    if (contradictsItself(request)) problems.push(request.postData());
  });
  page.on('dialog', (dialog) => dialog.accept());
  const settled = () =>
    page.waitForFunction(() => document.querySelector('h1') && !document.querySelector('[aria-busy=true]'));
  const touch = (locator) => (device.hasTouch ? locator.tap() : locator.click());
  return {
    page,
    say,
    touch,
    settled,
    async open(hash) {
      await page.goto('about:blank');
      await page.goto(url + hash);
      await settled();
    },
    /**
     * Call this before pressing a button that replaced the last one. The app would take a sooner tap for a
     * double tap.
     */
    pause: () => page.waitForTimeout(450),
    reload: () => page.reload().then(settled),
    press: (id) =>
      touch(
        page
          .locator('main')
          .locator('button, a')
          .getByText(say(id), { exact: true })
          .filter({ visible: true })
          .first(),
      ),
    sees: (text) =>
      page
        .locator('main')
        .getByText(Object.hasOwn(messages, text) ? say(text) : text)
        .filter({ visible: true })
        .first()
        .waitFor(),
    /** Asserts that the page has had no error, does not scroll sideways, and passes axe in both themes. */
    async checkPage(shot) {
      await settled();
      if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
      for (const theme of ['dark', 'light']) {
        await page.evaluate((theme) => (document.documentElement.dataset.theme = theme), theme);
        if (process.env.SHOTS)
          await page.screenshot({
            path: join(process.env.SHOTS, `${shot}-${name}-${theme}.png`),
            animations: 'disabled',
          });
        const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
          [],
          `${shot} ${theme}`,
        );
      }
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        device.viewport.width,
        shot,
      );
      assert.deepEqual(problems, []);
    },
    /** Taps or clicks repeatedly at one point, whatever element comes to be there. */
    async tapAt(locator, times, pause = 0) {
      await locator.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await locator.boundingBox();
      for (let tap = 0; tap < times; tap++) {
        if (device.hasTouch) await page.touchscreen.tap(x + width / 2, y + height / 2);
        else await page.mouse.click(x + width / 2, y + height / 2);
        await page.waitForTimeout(pause);
      }
    },
    control: (id, values) =>
      page
        .locator('main')
        .locator('button, a')
        .getByText(say(id, values), { exact: true })
        .filter({ visible: true })
        .first(),
    notice: (id, values) =>
      page.locator('#notices').getByText(say(id, values)).filter({ visible: true }).waitFor(),
    switchLanguage: () => touch(page.locator('#top button[lang]')).then(settled),
    async secondTab() {
      const tab = await context.newPage();
      await tab.goto(page.url());
      await tab.locator('h1').waitFor();
      return tab;
    },
    /** Holds back the next `count` matching requests, and returns a function that releases them. */
    async hold(pattern, count = 1) {
      const held = [];
      await page.route(pattern, async (route) => {
        if (held.length < count) held.push(route);
        else await route.fallback();
      });
      return async () => {
        await until(() => held.length > 0);
        // The page may have given up on them.
        await Promise.allSettled(held.map((route) => route.continue()));
        await page.waitForTimeout(400);
      };
    },
    async isInSight(selector) {
      const box = await page.locator(selector).boundingBox();
      return box.y >= -1 && box.y + box.height <= device.viewport.height + 1;
    },
  };
}

/** Gives the text of each page of a PDF file. */
export const pagesOf = (pdf) =>
  String(execFileSync('pdftotext', ['-raw', '-', '-'], { input: pdf }))
    .split('\f')
    .slice(0, -1);
