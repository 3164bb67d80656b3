// Checks that nothing a player has made is dropped, and that every destructive action can be undone.

import assert from 'node:assert/strict';
import { DESKTOP, SMALL_PHONE } from './browser.js';
import {
  BOARD,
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

const goTo = (user, hash) =>
  user.page.evaluate((target) => (location.hash = target), hash).then(user.settled);

scenario(
  'fourteen games stay, and can be resumed, deleted and restored',
  SMALL_PHONE,
  async (user, page) => {
    const { body: generated } = await server.post('/sudoku/generate', { size: 4, count: 13, seed: 1 });
    await user.open(`#/sudoku?p=${PUZZLE_A}`);
    await write(page, 0, 'Digit6');
    for (const { puzzle } of generated) {
      await goTo(user, `#/sudoku?p=${puzzle.replaceAll('.', '0')}`);
      await until(async () => (await textOf(page.locator('.field'))) === puzzle.replaceAll('.', ''));
    }
    await user.press('my-games');
    const rows = page.locator('.saved');
    await until(async () => (await rows.count()) === 14);
    await user.checkPage('my-games');
    await user.tapAt(rows.last().locator('button'), 2);
    assert.equal(await rows.locator('a').count(), 13);
    await user.reload();
    await user.touch(page.locator('main summary'));
    await user.press('restore');
    assert.equal(await page.locator('main details').count(), 0);
    await user.touch(page.locator(`a[href$="${PUZZLE_A}"]`));
    assert.equal(await textOf(cell(page, 0)), '6');
  },
  EVERYWHERE,
);

scenario(
  "a friend's position is a game of its own, and opening it again resets nothing",
  DESKTOP,
  async (user, page) => {
    const link = `#/sudoku?p=${PUZZLE_A}&e=${'0'.repeat(3)}1${'0'.repeat(77)}`;
    await user.open(`#/sudoku?p=${PUZZLE_A}`);
    await write(page, 0, 'Digit6');
    await user.open(link);
    await write(page, 4, 'Digit3');
    await user.open(link);
    const firstRow = async () =>
      (await Promise.all([0, 3, 4].map((index) => textOf(cell(page, index))))).join();
    assert.equal(await firstRow(), ',1,3');
    await user.press('restart');
    assert.equal(await firstRow(), ',1,');
    await user.press('restart');
    assert.equal(await firstRow(), ',,');
    await user.press('undo');
    await user.press('undo');
    assert.equal(await firstRow(), ',1,3');
    await user.open(`#/sudoku?p=${PUZZLE_A}`);
    assert.equal(await firstRow(), '6,,');
  },
);

scenario(
  "a puzzle's plain link shows its givens, whoever's position was open",
  DESKTOP,
  async (user, page) => {
    await user.open(`#/sudoku?p=${PUZZLE_A}&e=6${'0'.repeat(80)}`);
    await write(page, 3, 'Digit1');
    await user.open(`#/sudoku?p=${PUZZLE_A}`);
    assert.equal(await textOf(page.locator('.field')), PUZZLE_A.replaceAll('0', ''));
  },
);

scenario(
  'a link that is cut short says so, and one that is broken over lines opens',
  DESKTOP,
  async (user, page) => {
    const link = `#/sudoku?p=${PUZZLE_A}&e=6${'0'.repeat(80)}&m=---1${'-'.repeat(77)}_`;
    for (const length of [60, 95, 130, 178, 200]) {
      await user.open(link.slice(0, length));
      await user.sees('bad-link');
    }
    await user.open('#/');
    await page
      .getByLabel('Link or code')
      .fill(`Try this:\r\n> ${link.match(/.{1,46}/g).join('\r\n> ')}\r\nthanks`);
    await user.press('open');
    assert.deepEqual([await textOf(cell(page, 0)), await textOf(cell(page, 3))], ['6', '1']);
  },
);

scenario(
  'a game that was dealt and never begun is not listed, but Play returns to it',
  DESKTOP,
  async (user, page) => {
    for (const hash of ['#/sudoku', '#/lambada', '#/nim/play']) {
      await user.open(hash);
      const address = page.url();
      await user.open(hash);
      assert.equal(page.url(), address);
    }
    await user.open('#/my-games');
    await user.sees('nothing-saved');
    await user.open('#/lambada');
    await lamp(page, 0).click();
    await user.open('#/my-games');
    assert.equal(await page.locator('.saved').count(), 1);
  },
  EVERYWHERE,
);

scenario('the last correct position outlasts four hundred notes', DESKTOP, async (user, page) => {
  const { solution } = (await server.post('/sudoku/solve', { puzzle: PUZZLE_A })).body;
  await user.open(`#/sudoku?p=${PUZZLE_A}`);
  await write(page, 0, `Digit${solution[0]}`);
  await write(page, 3, `Digit${(solution[3] % 9) + 1}`);
  await write(page, 4, ...Array(411).fill('Shift+Digit1'));
  await user.press('back-to-correct');
  assert.deepEqual([await textOf(cell(page, 0)), await textOf(cell(page, 3))], [solution[0], '']);
  await user.press('undo');
  assert.equal(await textOf(cell(page, 4)), '1');
});

scenario('two tabs add to one game in every game', DESKTOP, async (user, page) => {
  await user.open(BOARD);
  let tab = await user.secondTab();
  for (const index of [20, 21, 22, 23, 24]) await lamp(page, index).click();
  await lamp(tab, 15).click();
  await user.reload();
  await user.sees('Presses 6');

  await user.open(`#/sudoku?p=${PUZZLE_A}`);
  tab = await user.secondTab();
  await write(page, 0, 'Digit6');
  await write(tab, 3, 'Digit1');
  await tab.close();
  await user.reload();
  assert.deepEqual([await textOf(cell(page, 0)), await textOf(cell(page, 3))], ['6', '1']);

  await user.open('#/nim/play?mode=21&heaps=21&bot=friend');
  tab = await user.secondTab();
  await page.locator('[data-key="1:2"]').click();
  await tab.getByText('The heap has 19').first().waitFor();
  await tab.locator('[data-key="1:1"]').click();
  await user.sees('The heap has 18');
});

scenario(
  'starting over in Lambada is undone, also after a reload',
  SMALL_PHONE,
  async (user, page) => {
    await user.open(BOARD);
    for (const index of [20, 21, 24]) await user.touch(lamp(page, index));
    const played = await lamps(page);
    await user.tapAt(user.control('restart'), 2);
    await user.reload();
    assert.notEqual(await lamps(page), played);
    await user.press('undo');
    assert.equal(await lamps(page), played);
  },
  EVERYWHERE,
);

scenario(
  'a drawing comes back from a smaller size, Clear, a file and another language',
  DESKTOP,
  async (user, page) => {
    const setWidth = async (width) => {
      await page.getByLabel('Width').fill(width);
      await page.getByLabel('Width').blur();
    };
    await user.open('#/lambada/solve');
    for (const index of [0, 8]) await lamp(page, index).click();
    const drawn = await lamps(page);
    await setWidth('5');
    await user.reload();
    await setWidth('9');
    assert.equal(await lamps(page), drawn);
    await user.press('clear');
    await page.keyboard.press('Control+z');
    assert.equal(await lamps(page), drawn);

    await page.locator('[type=file]').first().setInputFiles(file('big.gir', '30 30\n1 1\n2 1\n1 2\n0'));
    await user.sees('The fewest presses: 1. The file');
    await user.switchLanguage();
    await page.locator('[type=file]').last().setInputFiles(file('big.cik', '1\n1 1'));
    await user.sees(/big.cik: En kısa çözüm/);
    await user.open('#/my-games');
    await page.getByText('Lambada 9×9').click();
    await until(async () => (await lamps(page)) === drawn);
  },
);

scenario('typing a puzzle: Backspace, Clear, and Back from a repair', DESKTOP, async (user, page) => {
  const typed = () => textOf(page.locator('.field'));
  await user.open('#/sudoku/enter');
  await write(page, 0, 'Digit5', 'Digit3', 'Digit9', 'Backspace');
  assert.equal(await typed(), '53');
  await write(page, 0, 'Digit7', 'Backspace');
  assert.equal(await typed(), '3');
  await user.press('clear');
  await user.press('undo');
  assert.equal(await typed(), '3');

  const mistyped = '53..7....6..195....98....6.1...6...34..8.3..17...2...6.6....28....419..5....8..79';
  await page.locator('textarea').fill(mistyped);
  await user.press('read-text');
  await page.locator('.choices button').first().click();
  await user.sees('show-steps');
  await page.goBack();
  await page.locator('.choices button').first().waitFor();
  assert.equal(await typed(), mistyped.replaceAll('.', ''));
});

scenario(
  'full storage is told of, the game goes on, and deleting makes room',
  SMALL_PHONE,
  async (user, page) => {
    await user.open(`#/sudoku?p=${PUZZLE_A}`);
    await write(page, 0, ...Array(31).fill('Shift+Digit1'));
    await page.evaluate(() => {
      for (let size = 1 << 22, count = 0; size >= 1;) {
        try {
          localStorage.setItem(`other${count++}`, 'x'.repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
    await goTo(user, BOARD);
    await user.notice('unsaved');
    await user.touch(lamp(page, 24));
    await user.checkPage('unsaved');
    await user.press('my-games');
    await user.touch(page.locator('.saved button').last());
    await page.locator('#unsaved').waitFor({ state: 'hidden' });
    await user.open('#/lambada');
    await user.sees('Basış 1');
  },
);

scenario('blocked storage is told of, and games last while the page does', DESKTOP, async (user, page) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('blocked', 'SecurityError');
      },
    }),
  );
  await user.open(`#/sudoku?p=${PUZZLE_B}`);
  await user.notice('unsaved');
  await write(page, 0, 'Digit1');
  await user.press('my-games');
  await page.locator('.saved a').click();
  assert.equal(await textOf(cell(page, 0)), '1');
  await user.checkPage('blocked');
});
