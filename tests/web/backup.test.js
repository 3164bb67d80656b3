// Checks that all work goes into a file, and comes back on another device without replacing what is there.

import assert from 'node:assert/strict';
import { DESKTOP, SMALL_PHONE, downloaded, newUser } from './browser.js';
import {
  BOARD,
  EVERYWHERE,
  PUZZLE_A,
  PUZZLE_B,
  browser,
  cell,
  file,
  lamp,
  scenario,
  server,
  textOf,
  write,
} from './scenarios.js';
import { until } from './server.js';

async function saveFile(user) {
  await user.open('#/my-games');
  return String(await downloaded(user, () => user.press('save-to-file')));
}

async function bring(user, text) {
  await user.open('#/my-games');
  await user.page.locator('[type=file]').setInputFiles(file('hamle.json', text));
  return user.page.locator('main [role=status]:not(:empty)').textContent();
}

scenario(
  'a file from another device is merged, and where both went on both are kept',
  SMALL_PHONE,
  async (user, page) => {
    const laptop = await newUser(browser, server, DESKTOP);
    for (const [device, digit] of [
      [laptop, 'Digit6'],
      [user, 'Digit4'],
    ]) {
      await device.open(`#/sudoku?p=${PUZZLE_A}`);
      await write(device.page, 0, digit);
      await device.open(BOARD);
      await lamp(device.page, 24).click();
    }
    await lamp(laptop.page, 20).click();
    await laptop.open('#/sheets?game=nim&pupils=1&seed=5');
    await downloaded(laptop, () => laptop.press('only-key'));
    for (const number of [1, 2, 3]) {
      await laptop.open(`#/lambada/learn?id=unsolvable&n=${number}`);
      await laptop.press(number === 3 ? 'can-be-solved' : 'cannot-be-solved');
    }
    const saved = await saveFile(laptop);
    await laptop.page.context().close();

    const outcomes = ['new', 'continued', 'copied'].map((name) => user.say(`merged-${name}`, { count: 1 }));
    assert.equal(await bring(user, saved), outcomes.join(' '));
    await user.checkPage('merged');
    assert.equal(await bring(user, saved), user.say('merged-known', { count: 3 }));
    const links = await page
      .locator(`a[href*="${PUZZLE_A}"]`)
      .evaluateAll((all) => all.map(({ hash }) => hash));
    const firstCells = [];
    for (const hash of links) {
      await user.open(hash);
      await write(page, 3, 'Digit1');
      await user.reload();
      firstCells.push((await textOf(cell(page, 0))) + (await textOf(cell(page, 3))));
    }
    assert.deepEqual(firstCells.sort(), ['41', '61']);
    await user.open(BOARD);
    await user.sees('Basış 2');
    await user.open('#/lambada/learn');
    await user.sees('practised');
  },
  EVERYWHERE,
);

scenario('a wrong or damaged file is told of, and harms nothing', DESKTOP, async (user, page) => {
  await user.open(`#/sudoku?p=${PUZZLE_A}`);
  await write(page, 0, 'Digit6');
  const saved = await saveFile(user);
  for (const text of ['', '[1]', saved.slice(0, -9), PUZZLE_A])
    assert.equal(await bring(user, text), user.say('not-a-backup'));
  assert.equal(await bring(user, saved.replace('"version":1', '"version":2')), user.say('later-backup'));
  const [item] = JSON.parse(saved).work.sudoku;
  const changes = [
    { level: 'silly' },
    { moves: [[[0, -5, 0]]] },
    { moves: [[[-1, 1, 0]]] },
    { id: 7 },
    { solution: '1'.repeat(81) },
    { at: 0.5 },
    { seconds: 'x' },
  ];
  const sudoku = [
    null,
    3,
    { ...item, usedAt: 1e18 },
    ...changes.map((change) => ({ ...item, work: { ...item.work, ...change } })),
  ];
  const lambada = { usedAt: 1, work: { id: '5x5-off-4710000', shortest: [6], presses: [999] } };
  const game = { mode: '21', opponent: 'easy', heaps: [21], moves: [{ heap: 7, take: 99 }] };
  const nim = { usedAt: 1, work: { id: 'a', setup: {}, game } };
  const hostile = {
    ...JSON.parse(saved),
    work: { sudoku, chess: [item], lambada, nim },
    achieved: 4,
    settings: { theme: 9 },
  };
  assert.equal(await bring(user, JSON.stringify(hostile)), user.say('merged-damaged', { count: 13 }));
  assert.equal(await page.locator('.saved').count(), 1);
  await user.checkPage('damaged-file');
});

scenario('the first move asks the browser to keep the storage', DESKTOP, async (user, page) => {
  await page.addInitScript(
    () => (navigator.storage.persist = async () => (window.asked = (window.asked ?? 0) + 1)),
  );
  await user.open(`#/sudoku?p=${PUZZLE_A}`);
  assert.equal(await page.evaluate(() => window.asked), undefined);
  await write(page, 0, 'Digit6', 'Digit4');
  assert.equal(await page.evaluate(() => window.asked), 1);
});

scenario('a move that waited for room does not replace that of another tab', DESKTOP, async (user, page) => {
  await user.open(`#/sudoku?p=${PUZZLE_B}`);
  const tab = await user.secondTab();
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await write(page, 0, 'Digit1');
  await write(tab, 0, 'Digit7');
  await until(() => page.evaluate(() => Object.values(localStorage).join().includes('[[0,7,0]]')));
  await page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await write(page, 1, 'Digit3');
  const { sudoku } = JSON.parse(await saveFile(user)).work;
  assert.deepEqual(sudoku.map(({ work }) => work.moves.join(' ')).sort(), ['0,1,0 1,3,0', '0,7,0']);
});
