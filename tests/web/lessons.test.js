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
  await user.press('make-step');
  assert.deepEqual([await empty(), await user.page.locator('.notes').count()], [before - 1, 0]);
});

test('candidates are written digit by digit', async (context) => {
  const user = await visit(context, '#/sudoku/learn?t=candidates');
  const notes = async () =>
    (await user.page.locator('.notes').allTextContents()).join('').replaceAll(' ', '').length;
  const first = await notes();
  await user.touch(user.page.locator('.message .links button').nth(1));
  assert(first > 0 && (await notes()) > first);
  await user.checkPage('candidates');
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
  await user.press('hint');
  await user.sees('(2,3)');
  await user.checkPage('lambada-lesson');
  await user.open('#/lambada/learn?id=unsolvable');
  await user.press('can-be-solved');
  await user.sees('think-again');
  await user.press('cannot-be-solved');
  await user.sees('next');
});
