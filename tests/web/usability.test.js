// Checks that hints can be followed, that no control moves under a finger, and that the page's messages are
// true.

import assert from 'node:assert/strict';
import { DESKTOP, PHONE, SMALL_PHONE } from './browser.js';
import {
  PUZZLE_A,
  PUZZLE_B,
  EVERYWHERE,
  cell,
  file,
  lamp,
  lamps,
  scenario,
  server,
  textOf,
  write,
} from './scenarios.js';
import { until } from './server.js';

async function wholeHint(user) {
  await user.press('hint');
  for (let stage = 1; stage < 4; stage++) await user.press('tell-more');
  return user.page.locator('.words p').last().textContent();
}

const noted = (page) => page.locator('.cell:has(.notes)').count();
const boxOf = (page, selector) => page.locator(selector).first().boundingBox();
const isInside = (box, container) =>
  box.y >= container.y && box.y + box.height <= container.y + container.height + 1;

scenario(
  'a removal counts whether it is made by hand or by the button',
  DESKTOP,
  async (user, page) => {
    await user.open(`#/sudoku?p=${PUZZLE_B}`);
    await user.press('fill-notes');
    const first = await wholeHint(user);
    const crossed = await page
      .locator('.cell')
      .evaluateAll((cells) =>
        cells.flatMap((element, index) =>
          [...element.querySelectorAll('.gone')].map((note) => [index, note.textContent.trim()]),
        ),
      );
    assert(crossed.length > 0);
    for (const [index, digit] of crossed) await write(page, index, `Shift+Digit${digit}`);
    const byHand = [
      await page.locator('.cell').allTextContents(),
      await page.locator('.words').textContent(),
    ];
    assert(!byHand[1].includes(first));

    await page.keyboard.press('Escape');
    await user.press('restart');
    await user.press('fill-notes');
    assert.equal(await wholeHint(user), first);
    await user.press('make-step');
    assert.deepEqual(
      [await page.locator('.cell').allTextContents(), await page.locator('.words').textContent()],
      byHand,
    );
  },
  EVERYWHERE,
);

scenario('after an erased entry the hint is about the puzzle, not the notes', DESKTOP, async (user, page) => {
  await user.open(`#/sudoku?p=${PUZZLE_A}`);
  await user.press('fill-notes');
  await write(page, 45, 'Digit4', 'Delete');
  await wholeHint(user);
});

for (const technique of ['hidden-single', 'naked-single', 'hidden-quad']) {
  scenario(
    `a practice of ${technique} is named, due at once, and starts over where it began`,
    DESKTOP,
    async (user, page) => {
      const name = (await server.post('/sudoku/techniques', {})).body.find(({ id }) => id === technique).name;
      await user.open(`#/sudoku/learn?t=${technique}`);
      await user.press('practise');
      await page.getByRole('heading', { name: `Practice: ${name}` }).waitFor();
      const start = await textOf(page.locator('.field'));
      const answer = page.waitForResponse(/sudoku\/hint/);
      await wholeHint(user);
      assert((await (await answer).json()).walk.some((stage) => stage.technique === technique));
      while (await page.locator('.coach').isVisible()) await page.keyboard.press('h');
      assert.notEqual(await textOf(page.locator('.field')), start);
      await user.press('restart');
      assert.equal(await textOf(page.locator('.field')), start);
    },
  );
}

for (const device of [PHONE, SMALL_PHONE, DESKTOP]) {
  scenario("a hint's buttons stay under the finger", device, async (user, page) => {
    await user.open(`#/sudoku?p=${PUZZLE_B}`);
    await user.touch(cell(page, 0));
    await user.tapAt(user.control('hint'), 2, 60);
    await page.locator('.coach').waitFor();
    await page.keyboard.press('Escape');
    await page.waitForTimeout(450);
    await user.press('hint');
    await page.waitForTimeout(450);
    await user.tapAt(user.control('tell-more'), 3, 60);
    await user.checkPage('sudoku-removal');
    await user.tapAt(user.control('tell-more'), 2, 60);
    await user.pause();
    await user.tapAt(user.control('make-step'), 2, 60);
    // Without notes, the hint ends in a digit.
    assert.deepEqual(
      [await textOf(cell(page, 0)), await textOf(cell(page, 29)), await noted(page)],
      ['', '2', 0],
    );
    assert.equal(await user.control('notes').getAttribute('aria-pressed'), 'false');
  });
}

scenario('settings and the language change in place', SMALL_PHONE, async (user, page) => {
  await user.open(`#/sudoku?p=${PUZZLE_A}`);
  await user.touch(page.locator('main summary'));
  await page.locator('details select').scrollIntoViewIfNeeded();
  const top = await page.evaluate(() => scrollY);
  await page.locator('details select').selectOption('r4c2');
  assert.deepEqual(
    [await textOf(page.locator('.across')), await page.evaluate(() => scrollY)],
    ['123456789', top],
  );
  await page.getByLabel(user.say('size')).selectOption('6');
  await user.switchLanguage();
  assert.equal(await page.getByLabel('Size').inputValue(), '6');
  assert(await page.locator('details select').isVisible());
});

scenario('the notes of a 16×16 can be read on a phone', SMALL_PHONE, async (user, page) => {
  const { puzzle } = (await server.post('/sudoku/generate', { size: 16, seed: 1 })).body;
  await user.open(`#/sudoku?p=${puzzle.replaceAll('.', '0')}`);
  await user.press('fill-notes');
  assert(
    (await page
      .locator('.notes')
      .first()
      .evaluate((element) => parseFloat(getComputedStyle(element).fontSize))) > 9,
  );
  await page.evaluate(() => scrollTo(0, 0));
  await user.checkPage('sudoku-zoomed');
  assert.match(await page.locator('details').textContent(), /A–G/);
});

scenario('large Lambada boards keep the player in their place', SMALL_PHONE, async (user, page) => {
  const overflow = () =>
    page.locator('.lambada').evaluate((scroller) => scroller.scrollWidth - scroller.clientWidth);
  await user.open(`#/lambada?b=12x12-on-${'0'.repeat(36)}`);
  assert.equal(await overflow(), 0);
  await user.checkPage('lambada-12');
  await user.open(`#/lambada?b=27x27-on-${'0'.repeat(183)}`);
  await page.locator('.lambada').evaluate((scroller) => scroller.scrollTo(999, 200));
  const scroller = await boxOf(page, '.lambada');
  assert(
    isInside(await boxOf(page, '.across'), scroller) &&
      (await boxOf(page, '[role=row] .number')).x >= scroller.x,
  );
  await user.press('hint');
  await page.waitForTimeout(450);
  await user.tapAt(user.control('tell-more'), 2, 60);
  assert(isInside(await boxOf(page, '.marked'), scroller) && (await user.isInSight('.marked')));
  await user.checkPage('lambada-27-hint');
  await user.press('whole-board');
  await user.reload();
  assert.equal(await overflow(), 0);
});

scenario('Lambada says what is so', DESKTOP, async (user, page) => {
  const [board, answer] = [0, 1].map((index) => page.locator('[type=file]').nth(index));
  await user.open('#/lambada/solve');
  await answer.setInputFiles(file('a.cik', '0'));
  await user.sees('board-first');
  await user.press('solve');
  await user.sees('already-solved');
  await board.setInputFiles(file('b.gir', '5 1\n1 1\n2 1\n4 1\n5 1\n0'));
  await user.sees('download-cik');
  await answer.setInputFiles(file('short.cik', '1\n1 1'));
  await user.sees('short.cik: Wrong');
  assert.equal(await lamps(page), '00011');
  await board.setInputFiles(file('c.gir', '79 79\n1'));
  await user.sees('fewer may do');
  await answer.setInputFiles(file('a.cik', '0'));
  await user.sees('A 79×79 board has too many solutions');

  await user.open('#/lambada?b=5x5-off-8000000');
  await user.sees(/1 of these 12 must flip/);
  await user.checkPage('lambada-unsolvable');
  await user.open('#/lambada?b=5x5-off-4710000');
  await lamp(page, 24).click();
  await user.press('replay');
  await page.locator('.marked').click();
  await user.sees('That was all');
  await user.press('undo');
  await user.sees('press 1 of 1');
  await page.keyboard.press('Escape');
  await user.sees('Presses 1');
  await page.keyboard.press('Shift+H');
  await page.locator('.coach').waitFor();
  await page.getByLabel('Fewest presses').fill('16');
  await user.press('new-board');
  await user.sees('more than 15');
  await page.getByLabel('Fewest presses').fill('10');
  await user.press('new-board');
  await user.sees('Minimum 10');
  assert.equal(await page.getByLabel('Fewest presses').inputValue(), '10');
});

scenario('an answer that overtakes its board is judged on that board', DESKTOP, async (user, page) => {
  const [board, answer] = [0, 1].map((index) => page.locator('[type=file]').nth(index));
  await user.open('#/lambada/solve?b=5x5-off-4710000');
  const reading = new Promise((resolve) => page.route('**/lambada/read*', resolve));
  await board.setInputFiles(file('b.gir', '5 1\n1 1\n2 1\n4 1\n5 1\n0'));
  const heldRequest = await reading;
  await answer.setInputFiles(file('short.cik', '1\n1 1'));
  await heldRequest.continue();
  await user.sees('short.cik: Wrong');
  assert.equal(await lamps(page), '00011');
});

scenario(
  'a shared Nim position has the same count and turn, and a double tap is one move',
  DESKTOP,
  async (user, page) => {
    const share = async () => {
      await user.press('share-position');
      const shown = await page.locator('.game').textContent();
      await user.open(/#.*/.exec(await page.evaluate(() => navigator.clipboard.readText()))[0]);
      assert.equal(await page.locator('.game').textContent(), shown);
    };
    await user.open('#/nim/play?mode=count&heaps=21&bot=friend');
    await user.tapAt(page.locator('[data-key="1:2"]'), 2, 150);
    await user.sees('The count is at 2. Player 2');
    await share();
    await user.open('#/nim/play?mode=21&heaps=21&bot=hard');
    await page.locator('[data-key="1:2"]').click();
    await user.sees('The heap has 16. Your turn');
    await share();
    for (const query of ['heaps=abc', 'heaps=3&moves=1x9', 'heaps=0', 'heaps=3-4&mode=count', 'heaps=999']) {
      await user.open(`#/nim/play?${query}`);
      await user.sees('bad-link');
    }
  },
  EVERYWHERE,
);

scenario('the Nim path points on, and ticks only real games', DESKTOP, async (user, page) => {
  await user.open('#/nim/play?mode=21&heaps=1&bot=hard');
  await page.locator('[data-key="1:1"]').click();
  await user.sees('You won');
  await user.open('#/nim');
  assert.equal(await page.locator('.done').count(), 0);
  await user.open('#/nim/play?mode=21&heaps=13&bot=hard');
  for (let left = 12; left >= 0; left -= 4) {
    const count = () => page.locator('.count').textContent().then(Number);
    await until(async () => (await count()) % 4 > 0);
    await page.locator(`[data-key="1:${(await count()) - left}"]`).click();
    await until(async () => (await count()) <= left);
  }
  await user.press('next-stage');
  await user.sees('Any limit');
  await user.open('#/nim');
  assert.equal(await page.locator('li:has(.primary) h2').textContent(), 'Any limit');
});

scenario('Nim fits the smallest phone', SMALL_PHONE, async (user, page) => {
  for (const [name, query] of [
    ['limit', 'mode=limit&heaps=35&limit=7'],
    ['count', 'mode=count&heaps=200'],
    ['heaps', 'mode=heaps&heaps=3-5-6-7'],
  ]) {
    await user.open(`#/nim/play?${query}&bot=friend`);
    await user.checkPage(`nim-${name}`);
    const [heaps, takes] = await Promise.all(['.heaps', '.takes'].map((part) => boxOf(page, part)));
    assert((await user.isInSight('.rules')) && (await user.isInSight('.takes')), name);
    assert(heaps.y + heaps.height <= takes.y, name);
  }
  assert((await boxOf(page, 'button.stone')).width >= 44);
});
