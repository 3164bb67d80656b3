// Checks that a variant can be copied from paper with the slips that people make.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromQuery } from '../../crates/web/pages/js/sudoku/link.js';
import { repairsOf } from '../../crates/web/pages/js/sudoku/repairs.js';
import { asText } from '../../crates/web/pages/js/sudoku/rules.js';
import { DESKTOP, PHONE, SMALL_PHONE } from './browser.js';
import { EVERYWHERE, JIGSAW, KILLER, cell, scenario, server, textOf, write } from './scenarios.js';
import { until } from './server.js';

const withRegions = (changes) =>
  JIGSAW.replace(/(?<=j).*/, (labels) => Object.assign([...labels], changes).join(''));

/** Each slip has the cell that the first correction must name. */
const SLIPS = [
  [KILLER.replace('9s0f1016_8s1117', '9s0f10_8s111617'), KILLER, 'e4'],
  [KILLER.replace('9s0f1016', '9s0f10'), KILLER, 'e4'],
  [KILLER.replace('9s0f1016_8s1117', '9s0f1017_8s1116'), KILLER, 'f4'],
  [KILLER.replace('8s1117', '8s111617'), KILLER, 'e4'],
  [withRegions({ 21: '4' }), JIGSAW, 'd4'],
  [withRegions({ 20: '5', 21: '4' }), JIGSAW, 'c4'],
  [withRegions({ 28: '5', 34: '6' }), JIGSAW, 'e6'],
];

const choose = (user, layer) => user.page.getByLabel(user.say('layer')).selectOption(layer);
const layerOf = (user) => user.page.getByLabel(user.say('layer')).inputValue();
const draftOf = (page) =>
  page.evaluate(() => {
    const id = /d=(\w+)/.exec(location.hash)[1];
    const { states, at } = JSON.parse(localStorage[`hamle.work.sudoku-draft.${id}`]).data.work;
    return states[at].replaceAll('.', '0');
  });

test('each correction, as the page carries it out, leaves one solution', async () => {
  const check = async (puzzle) => (await server.post('/sudoku/check', { puzzle: asText(puzzle) })).body;
  const loneCage = '0200000430000040-k6s000102';
  for (const link of [...SLIPS.map(([slip]) => slip), KILLER.replace('5s0006', '50s0006'), loneCage]) {
    const { puzzle } = fromQuery(`p=${link}`);
    const repairs = repairsOf(puzzle, await check(puzzle));
    assert(repairs.length > 0, link);
    for (const repair of repairs) assert.equal((await check(repair.puzzle)).status, 'unique', repair.text);
  }
});

for (const device of [PHONE, SMALL_PHONE]) {
  scenario(
    'a cell in the wrong cage or region is named in view, and one tap mends it',
    device,
    async (user, page) => {
      for (const [index, [slip, right, name]] of SLIPS.entries()) {
        await user.open(`#/sudoku?p=${slip}`);
        const first = page.locator('.choices button').first();
        assert.match(await first.textContent(), new RegExp(`${name} .*(kafes|bölge)`));
        await until(() => user.isInSight('.choices li:first-child'));
        assert(await user.isInSight('.findings .message'));
        assert.equal(await layerOf(user), right === KILLER ? 'cages' : 'regions');
        await user.checkPage(`slip-${index}`);
        await user.touch(first);
        await page.getByRole('timer').waitFor();
        assert(page.url().endsWith(right), page.url());
      }
    },
    device === PHONE ? EVERYWHERE : ['served'],
  );
}

scenario('a cage that overlaps another is asked about', PHONE, async (user, page) => {
  async function makeCage(sum, ...cells) {
    for (const index of cells) await user.touch(cell(page, index));
    await page.getByLabel(user.say('cage-sum'), { exact: true }).fill(String(sum));
    await user.press('make-cage');
  }
  const cages = async () => (await draftOf(page)).split('-k')[1];
  await user.open('#/sudoku/enter');
  assert(await user.isInSight('.layer-and-size'));
  await choose(user, 'cages');
  assert(await user.isInSight('.game form .links'));
  await makeCage(9, 0, 1, 2);
  await makeCage(7, 2, 3);
  await user.sees(user.say('cage-overlap', { cells: 'c1', count: 1 }));
  await user.checkPage('cage-question');
  await user.press('cancel');
  assert.equal(await cages(), '9s000102');
  await user.press('make-cage');
  await user.press('take-cells');
  assert.equal(await cages(), '9s0001_7s0203');
  await makeCage(8, 2, 3);
  assert.equal(await cages(), '9s0001_8s0203');
  await makeCage(5, 1, 10);
  await user.touch(user.control('remove-cage', { count: 1 }));
  assert.equal(await cages(), '5s010a_8s0203');
});

scenario(
  'Erase and Clear change the layer in view, and Undo shows what it takes back',
  DESKTOP,
  async (user, page) => {
    const all = `${JIGSAW}-pe${'n'.repeat(35)}-c1${'0'.repeat(35)}-k3s0001_7s0607`;
    await user.open(`#/sudoku/enter?p=${all}`);
    await page.locator('.findings .message').waitFor();
    const parts = all.split('-');
    for (const [index, layer] of ['digits', 'regions', 'parity', 'bars', 'cages'].entries()) {
      for (const id of ['erase', 'clear']) {
        await choose(user, layer);
        await cell(page, 0).click();
        await user.press(id);
        const after = (await draftOf(page)).split('-');
        assert.deepEqual(
          parts.filter((part) => !after.includes(part)),
          [parts[index]],
          `${id} in ${layer}`,
        );
        await choose(user, layer === 'digits' ? 'cages' : 'digits');
        await user.press('undo');
        assert.deepEqual([await draftOf(page), await layerOf(user)], [all, layer]);
      }
    }
    await page.getByLabel('Size').selectOption('9');
    await user.press('undo');
    assert.equal(await draftOf(page), all);
    await user.press('redo');
    assert.equal(await page.locator('.cell').count(), 81);
  },
);

scenario(
  'half-typed regions outlast a reload, and a correction is followed by hand',
  DESKTOP,
  async (user, page) => {
    await user.open('#/sudoku/enter');
    await page.getByLabel('Size').selectOption('6');
    await page.keyboard.type(JIGSAW.slice(0, 36).replace('5', '4'));
    await choose(user, 'regions');
    await cell(page, 0).click();
    await page.keyboard.type(JIGSAW.slice(38, 58));
    await user.reload();
    assert.equal(await textOf(page.locator('.field')), JIGSAW.slice(38, 58));
    await user.checkPage('half-regions');
    await cell(page, 20).click();
    await page.keyboard.type(JIGSAW.slice(58));
    await user.press('check-and-play');
    await user.sees('Change the 4 at r1c1 to 5.');
    await write(page, 0, 'Digit5');
    assert.equal(await draftOf(page), JIGSAW);
  },
);

scenario('a typed puzzle that was mended and solved is finished', DESKTOP, async (user, page) => {
  await user.open('#/sudoku/enter');
  await page.locator('textarea').fill('1134 3412 2143 432.'.replaceAll(' ', ''));
  await user.press('read-text');
  await user.touch(page.getByText('Change the 1 at r1c2 to 2.'));
  await page.getByRole('timer').waitFor();
  await write(page, 15, 'Digit1');
  await user.sees('sudoku-solved');
  await user.open('#/my-games');
  await user.sees('nothing-saved');
  await user.touch(page.getByText('Typed-in Sudoku 4×4'));
  await until(async () => (await textOf(page.locator('.field'))).startsWith('1234'));
  await user.open('#/sudoku/enter');
  assert.equal(await textOf(page.locator('.field')), '');
});

scenario(
  'pasted text is refused with no flag in its words, and with a way on',
  DESKTOP,
  async (user, page) => {
    async function paste(text) {
      await page.locator('textarea').fill(text);
      await user.press('read-text');
    }
    await user.open('#/sudoku/enter');
    await paste(asText(fromQuery(`p=${withRegions({ 21: '4' })}`).puzzle));
    await user.sees(/Move r4c4 into the region/);
    await paste('{"puzzle": ".2.....43.....4.", "rules": "the moon is full"}');
    await user.sees('read-as-classic');
    assert.doesNotMatch(await page.locator('.findings').textContent(), /--/);
    await user.press('read-as-classic');
    await page.getByRole('timer').waitFor();
  },
);
