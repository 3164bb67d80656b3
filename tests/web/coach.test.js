// Checks that the coach neither gives a puzzle away nor blames the player, and that help outlasts a change of
// language.

import assert from 'node:assert/strict';
import { DESKTOP, PHONE } from './browser.js';
import { seededRandom } from './random.js';
import {
  blanksOf,
  EVERYWHERE,
  KILLER,
  PUZZLE_A,
  cell,
  file,
  lamp,
  lamps,
  scenario,
  server,
  textOf,
  write,
} from './scenarios.js';

const { solution } = (await server.post('/sudoku/solve', { puzzle: PUZZLE_A })).body;
const board = (page) => page.locator('.cell').allTextContents();
const hintText = (page) => page.locator('.coach .words').textContent();

for (const [name, puzzle, side] of [
  ['classic', PUZZLE_A, 9],
  ['killer', KILLER, 6],
]) {
  scenario(
    `${name}: entries that are erased in any order give all their notes back`,
    DESKTOP,
    async (user, page) => {
      const random = seededRandom(side);
      const cells = blanksOf(puzzle).slice(0, 8);
      await user.open(`#/sudoku?p=${puzzle}`);
      await user.press('fill-notes');
      const full = await board(page);
      for (let round = 0; round < 4; round++) {
        for (let count = 0; count < 12; count++) await write(page, cells[random(8)], `Digit${1 + random(4)}`);
        if (round === 1) await user.reload();
        if (round === 2) await user.press('fill-notes');
        for (const index of [...cells].sort(() => random(3) - 1))
          if ((await cell(page, index).locator('.notes').count()) === 0) await write(page, index, 'Delete');
        assert.deepEqual(await board(page), full);
      }
    },
  );
}

scenario('erasing gives back only the notes that the entry took', DESKTOP, async (user, page) => {
  await user.open(`#/sudoku?p=${PUZZLE_A}`);
  await write(page, 0, 'Shift+Digit1', 'Shift+Digit4');
  await write(page, 3, 'Shift+Digit1');
  await write(page, 4, 'Shift+Digit3');
  const before = await board(page);
  await write(page, 0, 'Digit1');
  assert.equal(await textOf(cell(page, 3)), '');
  await write(page, 0, 'Delete');
  assert.deepEqual(await board(page), before);
});

scenario(
  'a first hint names cells and no digit, and mending the notes tells none',
  DESKTOP,
  async (user, page) => {
    const cells = blanksOf(PUZZLE_A).slice(0, 5);
    const withoutCells = async () => (await hintText(page)).replaceAll(/r\dc\d/g, '');
    await user.open(`#/sudoku?p=${PUZZLE_A}`);
    await user.press('fill-notes');
    const full = await board(page);
    for (const index of cells) await write(page, index, `Shift+Digit${solution[index]}`);
    for (const index of cells) await write(page, index, 'Delete', 'Shift+Digit7');
    await user.press('hint');
    await user.sees('put-notes-back');
    assert.doesNotMatch(await withoutCells(), /\d/);
    await user.press('put-notes-back');
    for (const index of cells)
      assert.equal((await board(page))[index].replace('7 ', ''), full[index].replace('7 ', ''));

    // The wrong entry takes the true note of a neighbour, which is not the player's mistake.
    await write(page, cells[0], `Digit${solution[cells[1]]}`);
    await user.press('hint');
    await user.sees('back-to-correct');
    await page.locator('.coach').waitFor();
    assert.equal(await hintText(page), 'Your entry in r1c1 is wrong. Erase it first.');
  },
  EVERYWHERE,
);

scenario(
  'a change of language keeps each hint at its stage, and a lesson at its board',
  DESKTOP,
  async (user, page) => {
    for (const hash of [
      `#/sudoku?p=${PUZZLE_A}`,
      '#/lambada?b=5x5-off-4710000',
      '#/nim/play?heaps=21&mode=21&bot=friend',
    ]) {
      await user.open(hash);
      const paragraphs = page.locator('.coach .words > *');
      for (const index of [0, 1]) await page.keyboard.press('h').then(() => paragraphs.nth(index).waitFor());
      const before = await hintText(page);
      await user.switchLanguage();
      await paragraphs.nth(1).waitFor();
      assert.deepEqual([await paragraphs.count(), (await hintText(page)) === before], [2, false]);
    }
    await user.open('#/lambada/learn?id=chase');
    await lamp(page, 4).click();
    const pressed = await lamps(page);
    await user.switchLanguage();
    assert.equal(await lamps(page), pressed);
  },
);

scenario('a 16×16 is enlarged by a button in view, and never by a note', PHONE, async (user, page) => {
  const { puzzle } = (await server.post('/sudoku/generate', { size: 16, level: 'easy', seed: 1 })).body;
  const width = async () => (await cell(page, 1).boundingBox()).width;
  await user.open(`#/sudoku?p=${puzzle.replaceAll('.', '0')}`);
  const fitted = await width();
  await write(page, puzzle.indexOf('.'), 'Shift+Digit1');
  assert.equal(await width(), fitted);
  assert(await user.isInSight('.zoom'));
  await user.press('enlarge');
  assert((await width()) >= 44);
  await user.checkPage('enlarged');
});

scenario("Lambada's lessons judge a chase, count presses and can be skipped", PHONE, async (user, page) => {
  for (const [number, ringed] of [
    [1, 0],
    [2, 0],
    [2, 1],
  ]) {
    await user.open(`#/lambada/learn?id=table&n=${number}`);
    const before = await lamps(page);
    await user.touch(lamp(page, ringed));
    await user.sees('not-the-top-row');
    assert.equal(await lamps(page), before);
  }
  await user.press('skip-page');
  await user.sees('3 / 6');
  await user.open('#/lambada/learn?id=press&n=2');
  await user.touch(lamp(page, 5));
  await user.sees(user.say('presses-made', { count: 1 }));
  await user.checkPage('lambada-counter');
  await user.pause();
  await user.touch(lamp(page, 5));
  await user.touch(lamp(page, 0));
  await user.sees(user.say('fewer-presses', { most: 1 }));
});

scenario(
  "the table beside a Lambada game is that of its board's size",
  PHONE,
  async (user, page) => {
    await user.open('#/lambada?b=5x5-off-4710000');
    await user.touch(page.getByText(user.say('chase-table')));
    await page.locator('.chase-table').waitFor();
    await user.checkPage('lambada-table');
    // Each row is found again by pressing its button on a dark board, and chasing.
    for (const x of [0, 1, 2, 3, 4]) {
      const lit = Array(25).fill(false);
      const press = (at) =>
        [at, at - 5, at + 5, at % 5 ? at - 1 : -1, at % 5 < 4 ? at + 1 : -1].forEach((near) => {
          if (near in lit) lit[near] = !lit[near];
        });
      press(x);
      for (let at = 0; at < 20; at++) if (lit[at]) press(at + 5);
      const row = await page
        .locator('.chase-table tr')
        .nth(1 + x)
        .locator('td')
        .allTextContents();
      assert.deepEqual(
        row.map((text) => text === '●'),
        lit.slice(20),
      );
    }
  },
  EVERYWHERE,
);

scenario('a right -1 is not called a shortest solution', PHONE, async (user, page) => {
  await user.open('#/lambada/solve?b=5x5-off-8000000');
  await page.locator('[type=file]').last().setInputFiles(file('a.cik', '-1'));
  await user.sees(`a.cik: ${user.say('rightly-none')}`);
});
