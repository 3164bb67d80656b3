// Plays through the web app, in Turkish by touch on a phone and in English by mouse and keys on a desktop. It
// covers the served app, the static site and the single file.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { DESKTOP, PHONE, downloaded, launch, newUser } from './browser.js';
import { StaticHost, singleFile } from './static-builds.js';
import { Server, until } from './server.js';

const PUZZLE = '000080071008300000020000008410000687230870000780000000603248000000500820802000000';
const MISTYPED = '53..7....6..195....98....6.1...6...34..8.3..17...2...6.6....28....419..5....8..79';
const [server, site, browser] = await Promise.all([new Server().start(), new StaticHost().start(), launch()]);
after(() => Promise.all([browser.close(), server.stop(), site.stop()]));

const EDITIONS = [
  ['served', server.url, PHONE],
  ['served', server.url, DESKTOP],
  ['site', site.url, PHONE],
  ['file', singleFile().url, DESKTOP],
];

const file = (buffer) => ({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(buffer) });

for (const [edition, url, device] of EDITIONS) {
  const scenario = (name, run) =>
    test(`${edition}, ${device.name}: ${name}`, async (context) => {
      const user = await newUser(browser, server, device, url);
      context.after(() => user.page.context().close());
      await run(user, user.page, user.say);
    });

  scenario('a Sudoku with hints, notes, a mistake and a reload', async (user, page) => {
    const cell = (index) => page.locator('.cell').nth(index);
    const write = async (index, digit) => {
      await user.touch(cell(index));
      if (device.hasTouch) await user.touch(page.locator('.pad button').nth(digit - 1));
      else await page.keyboard.press(`Digit${digit}`);
    };
    await user.open(`#/sudoku?p=${PUZZLE}`);
    await user.touch(cell(27));
    await user.checkPage('sudoku');
    await user.press('hint');
    const stages =
      device === PHONE
        ? ['Ortadaki bölgeye bak.', 'tek ihtimali', 'd4 karesine bak', 'yalnızca 9']
        : ['middle box', 'one possibility', 'Look at r4c4', 'Only 9'];
    for (const [stage, text] of stages.entries()) {
      await user.sees(text);
      assert((await page.locator('#spoken').textContent()).includes(text));
      assert((await user.isInSight('.sudoku')) && (await user.isInSight('.coach')));
      assert.equal(await cell(30).textContent(), stage === 3 ? '9' : '');
      if (stage >= 2) await user.checkPage(`sudoku-hint-${stage + 1}`);
      await user.press(stage === 3 ? 'make-step' : 'tell-more');
    }
    const { solution } = (await server.post('/sudoku/solve', { puzzle: PUZZLE })).body;
    await user.pause();
    await user.press('notes');
    await write(0, 3);
    await user.press('notes');
    await write(1, (solution[1] % 9) + 1);
    await write(2, solution[2]);
    await user.reload();
    assert.match(
      await cell(0).getAttribute('aria-label'),
      device === PHONE ? /a1, 1. satır, 1. sütun, boş, notlar 3/ : /row 1, column 1, empty, notes 3/,
    );
    await user.press('hint');
    await page.locator('.words.bad').waitFor();
    await user.press('back-to-correct');
    assert.deepEqual(await Promise.all([1, 2, 30].map((index) => cell(index).textContent())), ['', '', '9']);
    await user.press('share-position');
    const friend = await newUser(browser, server, device, url);
    await friend.open(new URL(await page.evaluate(() => navigator.clipboard.readText()), url).hash);
    assert.equal(
      await friend.page.locator('.field').textContent(),
      await page.locator('.field').textContent(),
    );
    await friend.page.context().close();
    for (const [index, given] of [...PUZZLE].entries())
      if (given === '0' && index !== 30) await write(index, solution[index]);
    await user.sees('sudoku-solved');
    await user.checkPage('sudoku-solved');
    await user.press('another-puzzle');
    await until(() => !page.url().includes(PUZZLE));
    await page.goBack();
    await user.sees('sudoku-solved');
  });

  scenario('a mistyped clue, the steps, a lesson and its practice', async (user, page) => {
    await user.open('#/sudoku/enter');
    await page.locator('textarea').fill(MISTYPED.slice(1));
    await user.press('read-text');
    await user.sees('80');
    await page.locator('textarea').fill(MISTYPED.match(/.{9}/g).join('\n'));
    await user.press('read-text');
    await page.locator('.choices').waitFor();
    await user.checkPage('sudoku-enter');
    await user.touch(page.locator('.choices button').first());
    await user.press('show-steps');
    await user.press('next');
    await user.reload();
    await user.sees('2 / 51');
    assert.equal(await page.locator('.message.bad').count(), 0);
    await user.checkPage('sudoku-steps');
    await user.open('#/sudoku/learn');
    await user.checkPage('sudoku-techniques');
    assert.equal(await page.locator('.index a').filter({ visible: true }).count(), 12);
    await user.touch(page.getByText(user.say('further-steps')));
    await user.touch(page.locator('a[href$="t=skyscraper"]'));
    await page.locator('.notes .gone').first().waitFor();
    await user.checkPage('sudoku-lesson');
    await user.press('practise');
    await user.press('hint');
    for (let stage = 1; stage < 4; stage++) await user.press('tell-more');
    // In one practice of six, easier removals come before the skyscraper.
    while ((await page.locator('.sudoku line').count()) === 0)
      for (const id of ['make-step', 'tell-more']) {
        await user.pause();
        await user.press(id);
      }
    await user.checkPage('sudoku-practice');
    assert.deepEqual([await page.locator('.sudoku line').count(), await user.isInSight('.coach')], [3, true]);
    await page.getByLabel(user.say('size')).selectOption('16');
    await user.press('new-puzzle');
    await page.locator('.cell').nth(255).waitFor();
    await user.checkPage('sudoku-16');
  });

  scenario('a Lambada game by hints, and its replay', async (user, page) => {
    await user.open('#/lambada');
    await user.checkPage('lambada');
    await user.press('replay');
    await page.locator('.marked').waitFor();
    for (let press = 0; press < 4; press++) await user.press('next');
    assert.equal(await page.locator('.lit').count(), 0);
    await user.touch(page.locator('.coach .ways button').first());
    for (let press = 0; press < 4; press++) {
      await user.press('hint');
      await user.press('tell-more');
      await user.press('tell-more');
      if (press === 0) await user.checkPage('lambada-hint');
      await user.touch(page.locator('.marked'));
      if (press === 1) await user.reload();
    }
    await user.sees('perfect');
    await user.open(`#/lambada?b=27x27-on-${'0'.repeat(183)}`);
    await user.checkPage('lambada-27');
  });

  scenario('a board is uploaded, solved and judged', async (user, page) => {
    await user.open('#/lambada/solve');
    await page
      .locator('[type=file]')
      .first()
      .setInputFiles(file(Buffer.from(`\ufeff${readFileSync('examples/lambada.gir')}`, 'utf16le')));
    const answer = await downloaded(user, () => user.press('download-cik'));
    assert.equal(String(answer), '3\n2 2\n7 4\n9 8\n');
    await user.checkPage('lambada-solve');
    await page.locator('[type=file]').last().setInputFiles(file(answer));
    await user.sees('optimal');
    await page.locator('[type=file]').last().setInputFiles('examples/upside-down.cik');
    await page.locator('.flagged').first().waitFor();
  });

  scenario("the reader's warnings", async (user, page) => {
    const warning = device === PHONE ? /^\d\. satır: / : /^Line \d: /;
    await user.open('#/lambada/solve');
    await page.locator('[type=file]').first().setInputFiles(file('3 2\n1 1\n2 1\n1 1\n0'));
    await user.sees('download-cik');
    await user.sees(warning);
    await user.checkPage('lambada-warning');
    await user.press('clear');
    await page.getByText(warning).waitFor({ state: 'hidden' });
    await user.open('#/sudoku/enter');
    await page.getByLabel(user.say('or-file')).setInputFiles(file(`${MISTYPED} ${PUZZLE}`));
    await page.locator('.choices').waitFor();
    await user.sees(warning);
    await user.checkPage('sudoku-warning');
    await page.locator('textarea').fill(`${PUZZLE} ${MISTYPED}`);
    await user.press('read-text');
    await user.sees('show-steps');
    await page.locator('#toast').getByText(warning).waitFor();
  });

  scenario('Nim: a lesson, a lost game with its review, and a won one', async (user, page, say) => {
    const take = (stones) => user.touch(page.locator(`[data-key="1:${stones}"][aria-disabled=false]`));
    for (const [index, stones] of [3, 2, 3, 1].entries()) {
      await user.open(`#/nim/lesson?id=count-back&n=${index + 1}`);
      await take(stones);
      await user.sees('next');
    }
    await user.open('#/nim/lesson?id=count-back&n=5');
    await take(2);
    await page.locator('.message.bad').waitFor();
    for (let left = 20; left >= 0; left -= 4) {
      const stones = page.locator('.count');
      await stones.filter({ hasText: new RegExp(`^(${left + 1}|${left + 2}|${left + 3})$`) }).waitFor();
      await take(Number(await stones.textContent()) - left);
    }
    await user.sees('try-on-hard');
    await user.checkPage('nim-lesson');
    await user.press('try-on-hard');
    await user.sees('new-game');
    await user.checkPage('nim');
    for (const stones of [1, 3, 1, 1, 1, 1]) {
      await take(stones);
      await page.locator('.takes [aria-disabled=true]').first().waitFor();
      if (stones === 3) await user.reload();
    }
    await user.sees(device === PHONE ? 'Oyun 5. hamlede elinden kaçtı' : 'slipped away at move 5');
    await user.checkPage('nim-review');
    await user.open('#/nim/play?mode=heaps&heaps=1-2-7&bot=hard');
    for (let moves = 0; moves < 4; moves++) {
      await user.touch(page.locator('.tools .primary[aria-disabled=false]'));
      await page.locator('.coach').waitFor();
      while (await page.locator('.coach .primary').isVisible()) await user.press('tell-more');
      const numbers = (await page.locator('.words p').last().textContent()).match(/\d+/g);
      await user.touch(
        page.locator(
          `[data-key="${device === PHONE ? `${numbers[0]}:${numbers[1]}` : `${numbers[1]}:${numbers[0]}`}"]`,
        ),
      );
      if (moves === 0) await user.checkPage('nim-heaps');
      await user.touch(page.locator('[data-key=confirm]'));
      await page.locator('.coach').waitFor({ state: 'hidden' });
    }
    await page.locator('.message.good').waitFor();
    await user.open('#/nim');
    await user.sees(`✓ ${say('lesson')}`);
    await user.checkPage('nim-path');
    await user.open('#/nim/play?mode=count&heaps=21&bot=friend&misere=1');
    await take(3);
    await user.sees('3 / 21');
    await user.checkPage('nim-count');
    await user.open('#/nim/play?mode=count&heaps=100&bot=friend');
    await user.checkPage('nim-hundred');
    assert((await user.isInSight('.takes')) && (await user.isInSight('.rules')));
    await user.open('#/nim');
    await page.getByLabel(say('stones')).fill('1000');
    assert.match(await page.getByLabel(say('stones')).evaluate((input) => input.validationMessage), /200/);
  });

  scenario('worksheets', async (user, page, say) => {
    await user.open('#/sheets');
    await page.locator('select').first().selectOption('lambada');
    await page.getByRole('textbox', { name: say('fewest-presses') }).fill('500');
    await page.locator('select').first().selectOption('sudoku');
    await page.locator('select:has([value=pointing]):enabled').selectOption('pointing');
    await page.getByLabel(say('title')).fill('<b>5-Ğ</b>');
    await page.getByLabel(say('pupils')).fill('3');
    await until(() => page.evaluate(() => document.querySelector('.papers img')?.naturalWidth > 0));
    await user.checkPage('sheets');
    assert.equal(String((await downloaded(user, () => user.press('download-pdf'))).subarray(0, 4)), '%PDF');
  });

  scenario('the home page, the other language, and bad links', async (user, page) => {
    await user.open('');
    await user.checkPage('home');
    await user.touch(page.locator('#top button[lang]'));
    await user.reload();
    assert.equal(await page.locator('html').getAttribute('lang'), device === PHONE ? 'en' : 'tr');
    for (const hash of ['#/sudoku?p=<b>', '#/lambada?b=9', '#/nim/play?heaps=x', '#/nowhere']) {
      await user.open(hash);
      await page.locator('main a[href="#/"]').waitFor();
    }
    await user.checkPage('trouble');
  });
}

test('the keyboard alone plays, and nothing is lost while the server is away', async () => {
  const user = await newUser(browser, server, DESKTOP);
  const { page } = user;
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await user.open(`#/sudoku?p=${PUZZLE}`);
  while (!(await page.locator('.cell:focus').count())) await type('Tab');
  await server.stop();
  await type(
    'Numpad3',
    'ArrowRight',
    'Shift+Digit4',
    'Shift+ArrowDown',
    'Digit5',
    'Digit6',
    'Control+z',
    'h',
  );
  await page.locator('#away').waitFor();
  await server.start();
  await page.locator('#away').waitFor({ state: 'hidden' });
  await user.reload();
  assert.deepEqual(
    await Promise.all([0, 1, 10].map((index) => page.locator('.cell').nth(index).textContent())),
    ['3', '4 5 ', '5 '],
  );
  await user.open('#/lambada?b=2x1-off-c');
  while (!(await page.locator('.lamp:focus').count())) await type('Tab');
  await type('ArrowRight', 'Enter');
  await user.sees('perfect');
});

test('English counts one press and several', async () => {
  const user = await newUser(browser, server, DESKTOP);
  await user.open('#/lambada?b=2x1-off-c');
  await user.press('replay');
  await user.press('next');
  await user.sees('That was all: 1 press. Close');
  assert.match(user.say('replay-done', { total: 2 }), /all: 2 presses\. Close/);
});

/** Version 1 wrote these entries, and every later version must open them. */
test('stored games open, and a later version is not written over', async () => {
  const user = await newUser(browser, server, DESKTOP);
  const marks = Array(16).fill(0);
  const stored = {
    sudoku: [
      {
        id: '1..4..1..1..2..1',
        solution: '1324421331422431',
        level: 'easy',
        technique: '',
        at: 0,
        seconds: 61,
        history: [{ entries: '.3..............', marks }],
      },
    ],
    lambada: [{ id: '2x1-off-c', shortest: [0], presses: [1] }],
    nim: [
      {
        id: '5',
        setup: { mode: '21' },
        game: {
          mode: '21',
          heaps: [21],
          limit: 3,
          takes: null,
          misere: false,
          opponent: 'friend',
          opponent_first: false,
          seed: 5,
          moves: [{ heap: 1, take: 2 }],
        },
      },
    ],
  };
  await user.open('');
  await user.page.evaluate((stored) => {
    for (const [name, data] of Object.entries(stored))
      localStorage.setItem(`hamle.${name}`, JSON.stringify({ version: 1, data }));
    localStorage.setItem('hamle.settings', '{"version":2}');
  }, stored);
  for (const [hash, text] of [
    ['#/sudoku', /1:0\d/],
    ['#/lambada', 'perfect'],
    ['#/nim/play', 'The heap has 19.'],
  ]) {
    await user.open(hash);
    await user.sees(text);
  }
  await user.page.getByLabel('Dark theme').click();
  assert.equal(await user.page.evaluate(() => localStorage.getItem('hamle.settings')), '{"version":2}');
});
