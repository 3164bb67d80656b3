// Tests the app with requests that hang and answers that come late.

import assert from 'node:assert/strict';
import { DESKTOP, SMALL_PHONE } from './browser.js';
import { PUZZLE_A, cell, file, lamp, scenario, textOf, write } from './scenarios.js';

scenario(
  'a request that hangs shows that, ends in a message, and blocks nothing',
  DESKTOP,
  async (user, page) => {
    await user.open(`#/sudoku?p=${PUZZLE_A}`);
    await user.hold(/sudoku\/hint/);
    await user.press('hint');
    await user.notice('working');
    await user.notice('no-answer');
    await user.press('hint');
    await page.locator('.coach').waitFor();
  },
);

scenario('a late answer lands on no other board', DESKTOP, async (user, page) => {
  await user.open(`#/sudoku?p=${PUZZLE_A}`);
  let release = await user.hold(/sudoku\/hint/);
  await user.press('hint');
  await write(page, 0, 'Digit6');
  await release();
  assert(await page.locator('.coach').isHidden());

  await user.open('#/lambada/solve?b=3x3-off-5d0');
  release = await user.hold(/lambada\/solve/);
  await user.press('solve');
  await lamp(page, 0).click();
  await release();
  assert.equal(await page.locator('.marked, main .message').count(), 0);

  release = await user.hold(/lambada\/solve/);
  await user.press('solve');
  await page.locator('[type=file]').first().setInputFiles(file('two.gir', '2 2\n1 1\n0'));
  await user.sees('The fewest presses: 3');
  await release();
  assert.equal(await page.locator('.marked').count(), 3);

  await user.open('#/nim');
  release = await user.hold(/nim\/start/);
  await user.press('start');
  await page.locator('.brand').click();
  await release();
  assert.equal(new URL(page.url()).hash, '#/');
});

scenario(
  "a Nim move that hangs is resent and played once, and so is the bot's",
  SMALL_PHONE,
  async (user, page) => {
    await user.open('#/nim/play?mode=21&heaps=21&bot=hard');
    const release = await user.hold(/nim\/play/);
    await user.tapAt(page.locator('[data-key="1:2"]'), 2, 100);
    await page.locator('.count').getByText('19').waitFor();
    await user.hold(/nim\/play/);
    await page.locator('.count').getByText('16').waitFor();
    await release();
    assert.equal(await page.locator('.count').textContent(), '16');
  },
);

scenario(
  'the notice of an outage hides no cell, follows the language and closes',
  SMALL_PHONE,
  async (user, page) => {
    await user.open(`#/sudoku?p=${PUZZLE_A}`);
    await page.route(/api|healthz/, (route) => route.abort());
    await user.press('hint');
    await user.notice('away');
    const [notice, field] = await Promise.all(
      ['#away', '.field'].map((part) => page.locator(part).boundingBox()),
    );
    assert(notice.y + notice.height <= field.y);
    await user.checkPage('away');
    await user.switchLanguage();
    await page.locator('#away').getByText('cannot be reached').waitFor();
    await write(page, 0, 'Digit6');
    await user.touch(page.locator('#away button'));
    assert.deepEqual([await page.locator('#away').count(), await textOf(cell(page, 0))], [0, '6']);
  },
);
