// Takes the main journeys in Firefox and WebKit, in the served app, the static site and the single file. The
// other tests go into detail, in Chromium.

import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { By } from 'selenium-webdriver';
import { messagesOf, pagesOf } from './browser.js';
import { pictureOf } from './pictures.js';
import { Server, until } from './server.js';
import { StaticHost, singleFile } from './static-builds.js';
import { BROWSERS } from './webdriver.js';
import { WebDriverUser } from './webdriver-user.js';

const PUZZLE = '000080071008300000020000008410000687230870000780000000603248000000500820802000000';
const PHOTOGRAPHED = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const WIDE = { width: 1280, height: 900 };
/** A browser widens its window to the least that its own controls need. */
const NARROW = { width: 360, height: 800 };

const [server, site] = await Promise.all([new Server().start(), new StaticHost().start()]);
after(() => Promise.all([server.stop(), site.stop()]));
const { en } = await messagesOf(server);

const EDITIONS = [
  ['served', server.url, WIDE],
  ['site', site.url, NARROW],
  ['file', singleFile().url, WIDE],
];

const gridOf = async (user) => (await user.texts('.cell')).map((text) => text || '.').join('');

async function write(user, index, digit) {
  await (await user.driver.findElements(By.css('.cell')))[index].click();
  await user.type(digit);
}

async function sudoku(user) {
  await user.open(`#/sudoku?p=${PUZZLE}`);
  await user.press('hint');
  for (const words of ['middle box', 'one possibility', 'Look at r4c4']) {
    await user.find('.coach', words);
    await user.press('tell-more');
  }
  await user.find('.coach', 'Only 9');
  await user.checkPage('sudoku-hint');
  await user.press('make-step');
  await write(user, 0, '3');
  await user.reload();
  const expected = Object.assign([...PUZZLE.replaceAll('0', '.')], { 0: '3', 30: '9' });
  assert.equal(await gridOf(user), expected.join(''));
}

async function lambada(user) {
  await user.open('#/lambada?b=5x5-off-4710000');
  await user.press('hint');
  await user.press('tell-more');
  await user.press('tell-more');
  await user.find('.marked');
  await user.checkPage('lambada-hint');
  await user.click('.marked');
  await user.sees('perfect');
  assert.deepEqual(await user.texts('.lamp.lit'), []);
}

async function nim(user) {
  await user.open('#/nim/play?mode=limit&heaps=10&limit=3&bot=hard');
  await user.checkPage('nim');
  // Whoever leaves a multiple of four wins, whatever the bot takes.
  for (const left of [8, 4, 0]) {
    const stones = await until(async () => {
      const count = Number(await user.texts('.count'));
      return count > left && count < left + 4 && count;
    });
    await user.click(`[data-key="1:${stones - left}"][aria-disabled=false]`);
  }
  await user.find('.message.good');
}

async function course(user) {
  await user.open('#/');
  await user.checkPage('home');
  await user.press('start-course');
  await until(async () => (await user.driver.getCurrentUrl()).endsWith('unit=rules'));
  await user.press('start-unit');
  await user.find('.cell');
  await user.checkPage('course-lesson');
  for (const step of [3, 4]) {
    await user.open(`#/course/step?unit=rules&step=${step}`);
    const puzzle = await gridOf(user);
    const { solution } = (await server.post('/sudoku/solve', { puzzle })).body;
    for (const [index, given] of [...puzzle].entries())
      if (given === '.') await write(user, index, solution[index]);
    await user.find('main :is(button, a)', user.say('continue'));
  }
  await user.open('#/course');
  assert.deepEqual(await user.texts('.index a:has(.done) .badge'), ['1']);
}

async function worksheet(user) {
  await user.open('#/sheets?pupils=2&seed=1&title=5-Ğ');
  await until(() => user.evaluate(() => document.querySelector('.papers img')?.naturalWidth > 0));
  await user.checkPage('sheets');
  const pages = pagesOf(await user.downloadPdf('only-sheets'));
  const request = { pupils: 2, seed: 1, title: '5-Ğ', part: 'sheets' };
  const response = await fetch(`${server.url}api/v1/sheet/sudoku?lang=en`, {
    method: 'POST',
    body: JSON.stringify(request),
  });
  assert.match(pages[1], /5-Ğ/);
  assert.deepEqual(pages, pagesOf(Buffer.from(await response.arrayBuffer())));
}

async function photo(user) {
  await user.open('#/sudoku/photo');
  const { name, buffer } = await pictureOf(user, {
    grids: [{ puzzle: PHOTOGRAPHED, size: 700, degrees: 5 }],
  });
  const path = join(user.downloads, name);
  writeFileSync(path, buffer);
  await user.driver.findElement(By.css('.picker input:not([capture])')).sendKeys(path);
  await user.sees('photo-review');
  assert.equal(await gridOf(user), PHOTOGRAPHED);
  await user.checkPage('photo');
}

const JOURNEYS = {
  'a hint leads to its digit, and the Sudoku is there after a reload': sudoku,
  'a Lambada board is solved by a hint': lambada,
  'a game of Nim is won against the bot': nim,
  'the first unit of the course is passed': course,
  "a worksheet has a preview, and its PDF is the server's": worksheet,
  'a photo is read': photo,
};

function describeBrowser(name, launch) {
  describe(name, { concurrency: false }, () => {
    let browser;
    // Without OpenGL, WebKit gives no screenshot of a page that stands still.
    before(async () => (browser = await launch({ usesOpenGl: !!process.env.SHOTS })));
    after(() => browser?.close());

    for (const [edition, url, size] of EDITIONS) {
      for (const [title, journey] of Object.entries(JOURNEYS)) {
        test(`${name}, ${edition}: ${title}`, async () => {
          await browser.driver.manage().window().setRect(size);
          await journey(new WebDriverUser(browser, url, en, `${name}-${edition}`));
        });
      }
    }
  });
}

// The journeys spend much of their time waiting, so the two browsers run side by side.
describe('other browsers', { concurrency: true }, () => {
  for (const [name, launch] of Object.entries(BROWSERS)) describeBrowser(name, launch);
});
