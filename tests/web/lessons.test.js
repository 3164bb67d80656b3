// Tests the teaching features in the browser: hints without notes, writing candidates, short paths, and
// solving Lambada by hand.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PHONE, launch, newUser } from './browser.js';
import { Server } from './server.js';

const UNMARKED = '005900800100006000670000002004009008800324900700000001063400080000000300400800605';
const [server, browser] = await Promise.all([new Server().start(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

async function visit(context, hash) {
  const user = await newUser(browser, server, PHONE);
  context.after(() => user.page.context().close());
  await user.open(hash);
  return user;
}

test('a hint draws what closes the cells, and ends in a digit with no notes', async (context) => {
  const user = await visit(context, `#/sudoku?p=${UNMARKED}`);
  const empty = () => user.page.getByRole('gridcell', { name: user.say('cell-empty') }).count();
  const before = await empty();
  await user.press('hint');
  for (let stage = 1; stage < 4; stage++) await user.press('tell-more');
  assert((await user.page.locator('.closing').count()) > 0);
  await user.checkPage('hint-by-eye');
  while (!(await user.control('make-step').isVisible())) await user.press('tell-more');
  await user.press('make-step');
  assert.deepEqual([await empty(), await user.page.locator('.notes').count()], [before - 1, 0]);
});

test('writing candidates is taught on one row, and practised without any notes given', async (context) => {
  const user = await visit(context, '#/sudoku/learn?t=candidates');
  const { page } = user;
  assert.equal(await page.locator('.notes').count(), 1);
  await user.checkPage('candidates');
  await user.press('next');
  assert((await page.locator('.notes').count()) > 3);
  await user.press('practise');
  await page.locator('.pad').waitFor();
  assert.equal(await page.locator('.notes').count(), 0);
  await user.checkPage('candidates-practice');
  const grid = await page.locator('.cell').allTextContents();
  const row = await page
    .locator('.cell')
    .evaluateAll((cells) => cells.flatMap((cell, index) => (cell.matches('.unit') ? [index] : [])));
  const unitsOf = (index) => [
    Math.floor(index / 9),
    9 + (index % 9),
    18 + 3 * Math.floor(index / 27) + Math.floor((index % 9) / 3),
  ];
  for (const index of row.filter((at) => !grid[at])) {
    const seen = grid.filter((_, other) => unitsOf(other).some((unit) => unitsOf(index).includes(unit)));
    await page.locator('.cell').nth(index).click();
    for (const digit of '123456789') if (!seen.includes(digit)) await page.keyboard.press(digit);
  }
  await user.sees('notes-done');
  await user.open('#/sudoku/learn');
  assert.equal(await page.locator('a[href$="t=candidates"] .done').count(), 1);
});

test("a rating's name for a technique opens its lesson", async (context) => {
  const user = await visit(context, '#/sudoku/learn?t=direct-hidden-pair');
  assert.equal(await user.page.locator('h1').textContent(), 'Gizli ikili');
});

test('a hint about a cell ends in that cell, and asks for notes step by step', async (context) => {
  const user = await visit(context, `#/sudoku?p=${UNMARKED}`);
  const asked = user.page.locator('.cell').nth(0);
  await user.touch(asked);
  await user.press('ask-cell');
  const next = user.page.locator('.coach .primary');
  await next.waitFor();
  while (await next.isVisible()) await user.page.keyboard.press('h');
  const { solution } = (await server.post('/sudoku/solve', { puzzle: UNMARKED })).body;
  assert.equal(await asked.textContent(), solution[0]);
});

test('the short path has fewer steps, and survives a reload', async (context) => {
  const { puzzle } = (await server.post('/sudoku/generate', { rating: '7..7.5', seed: 1 })).body;
  const user = await visit(context, `#/sudoku/steps?p=${puzzle.replaceAll('.', '0')}`);
  const steps = async () => Number(await user.page.getByRole('slider').getAttribute('max'));
  const long = await steps();
  await user.press('short-path');
  await user.sees('easy-path');
  await user.reload();
  assert((await steps()) < long);
});

test("Lambada's table is built, and then used", async (context) => {
  const user = await visit(context, '#/lambada/learn?id=table');
  const press = async (...lamps) => {
    for (const lamp of lamps) await user.touch(user.page.locator('.lamp').nth(lamp));
  };
  await press(3, 4, 6, 8);
  await user.sees('1. düğme, 2 ve 3 numaralı');
  await user.open('#/lambada/learn?id=table&n=4');
  for (const words of ['tablo', '2. düğme', '(2,3)']) {
    await user.press('hint');
    await user.page.locator('.message', { hasText: words }).first().waitFor();
    await user.pause();
  }
  await user.checkPage('lambada-lesson');
  await user.open('#/lambada/learn?id=unsolvable');
  await user.press('can-be-solved');
  await user.sees('think-again');
  await user.press('cannot-be-solved');
  await user.sees('next');
});
