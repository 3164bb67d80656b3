// Compares the page's variant rules with the engine's, and tests playing, entering and learning variants.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { range } from '../../crates/web/pages/js/numbers.js';
import {
  SYMBOLS,
  clashesIn,
  filled,
  indexOf,
  isPuzzle,
  withDigit,
} from '../../crates/web/pages/js/sudoku/grid.js';
import { asQuery, fromQuery } from '../../crates/web/pages/js/sudoku/link.js';
import {
  VARIANTS,
  asText,
  codeOf,
  fromRecord,
  neighboursOf,
  rulesOf,
} from '../../crates/web/pages/js/sudoku/rules.js';
import { DESKTOP, SMALL_PHONE, launch, newUser } from './browser.js';
import { singleFile } from './static-builds.js';
import { Server } from './server.js';

const [server, browser] = await Promise.all([new Server().start(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

const ask = async (command, request) => (await server.post(`/sudoku/${command}`, request)).body;

async function sample(variant, size, level = 'easy') {
  const generated = await ask('generate', { variant, size, level, seed: 5 });
  return { puzzle: fromRecord(generated), solution: generated.solution };
}

async function visit(context, device, url) {
  const user = await newUser(browser, server, device, url);
  context.after(() => user.page.context().close());
  return { ...user, cell: (index) => user.page.locator('.cell').nth(index) };
}

test('a link carries the rules, and the page finds the faults that the engine finds', async () => {
  for (const variant of [...VARIANTS, VARIANTS.join('+')]) {
    const { puzzle, solution } = await sample(variant, 6);
    assert.equal(fromQuery(asQuery(puzzle)).puzzle, puzzle);
    assert.equal(fromRecord(await ask('read', { puzzle: asText(puzzle) })), puzzle);
    for (const index of range(36).filter((position) => puzzle[position] === '.' && position % 3 === 0)) {
      const entries = withDigit(solution, index, (SYMBOLS.indexOf(solution[index]) % 6) + 1);
      const { clashes, breaches = [] } = await ask('check', { puzzle: asText(puzzle), entries });
      const cells = [...clashes.map((clash) => clash.cells), ...breaches]
        .flat()
        .map((cell) => indexOf(cell, 6));
      assert.deepEqual(new Set(clashesIn(filled(puzzle, entries), codeOf(puzzle))), new Set(cells));
    }
    assert(!isPuzzle(`${puzzle}-y`) && !isPuzzle(`${'.'.repeat(16)}-k3s0099`));
  }
});

for (const [edition, url] of [['served'], ['file', singleFile().url]]) {
  test(`${edition}: a new killer is solved by hints, and survives a reload`, async (context) => {
    const user = await visit(context, DESKTOP, url);
    await user.open('#/sudoku');
    await user.page.getByLabel(user.say('variant')).selectOption('killer');
    await user.page.getByLabel(user.say('size')).selectOption('4');
    await user.press('new-puzzle');
    await user.sees('No digit repeats in a cage.');
    await user.reload();
    assert.match(await user.cell(0).getAttribute('aria-label'), /cage of \d+: r1c1/);
    while (!(await user.page.locator('.pad').isHidden())) {
      await user.page.keyboard.press('h');
      await user.page.locator('.coach').waitFor();
      for (let stage = 0; stage < 4; stage++) await user.page.keyboard.press('h');
    }
    await user.sees('sudoku-solved');
    await user.open('#/my-games');
    await user.sees(/Killer/);
  });
}

test('every variant fits a small phone, with its rule', async (context) => {
  const user = await visit(context, SMALL_PHONE);
  for (const variant of VARIANTS) {
    await user.open(`#/sudoku?${asQuery((await sample(variant, 9, 'medium')).puzzle)}`);
    if (variant === 'killer') await user.press('fill-notes');
    await user.page.evaluate(() => scrollTo(0, 0));
    assert.equal(await user.page.locator('.rules p').count(), 1);
    await user.checkPage(`variant-${variant}`);
  }
  await user.open('#/sudoku/learn?t=innie-outie');
  await user.checkPage('variant-lesson');
  await user.press('practise');
  await user.page.locator('.pad').waitFor();
  assert.equal(await user.page.locator('.cell').count(), 36);
});

test('a puzzle with every rule is copied from paper, and a wrong sum is mended', async (context) => {
  const { puzzle, solution } = await sample(VARIANTS.join('+'), 6);
  const { regions, parity, bars, cages } = rulesOf(codeOf(puzzle));
  const user = await visit(context, DESKTOP);
  const { page, say, cell } = user;
  const choose = (layer) => page.getByLabel(say('layer')).selectOption(layer);
  async function type(text) {
    await cell(0).click();
    await page.keyboard.type(text.replaceAll('.', '0'));
  }
  await user.open('#/sudoku/enter');
  await page.getByLabel(say('size')).selectOption('6');
  await type(puzzle.slice(0, 36));
  await choose('regions');
  await type(regions.slice(0, 30));
  await user.press('check-and-play');
  await user.sees(say('regions-unfinished', { count: 6 }));
  await type(regions);
  await page.getByLabel(say('has-diagonals')).check();
  await choose('parity');
  for (const [mark, key] of [
    ['e', 'mark-even'],
    ['o', 'mark-odd'],
  ]) {
    for (const index of range(36).filter((position) => parity[position] === mark)) await cell(index).click();
    await user.press(key);
  }
  await choose('bars');
  for (const { one, other } of neighboursOf(bars).filter(({ hasBar }) => hasBar)) {
    await cell(one).click();
    await user.press(other === one + 1 ? 'bar-right' : 'bar-below');
  }
  await user.reload();
  await choose('cages');
  const mistyped = cages[0].sum + (cages[0].sum > 8 ? -1 : 1);
  for (const { sum, cells } of cages) {
    for (const index of cells) await cell(index).click();
    await page
      .getByLabel(say('cage-sum'), { exact: true })
      .fill(String(cells === cages[0].cells ? mistyped : sum));
    await page.keyboard.press('Enter');
  }
  await user.press('check-and-play');
  await user.sees('This puzzle has no solution.');
  await user.checkPage('variant-entered');
  await page.getByRole('button', { name: `from ${mistyped} to ${cages[0].sum}.` }).click();
  await page.getByRole('timer').waitFor();
  const played = fromQuery(new URL(page.url()).hash.split('?')[1]).puzzle;
  assert.equal(played, puzzle);
  assert.equal((await ask('solve', { puzzle: asText(played) })).solution, solution);
});
