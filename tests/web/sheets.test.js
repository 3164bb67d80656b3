// Checks that an answer key always matches its sheets, and that every choice in the forms gives a result.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { DESKTOP, SMALL_PHONE, downloaded } from './browser.js';
import { EVERYWHERE, scenario } from './scenarios.js';
import { until } from './server.js';

const pagesOf = (pdf) =>
  String(execFileSync('pdftotext', ['-raw', '-', '-'], { input: pdf }))
    .split('\f')
    .slice(0, -1);
const footerOf = (text) =>
  /hamle [\d.]+ --seed (\d+) · (\d+) × \d+ \S+ · \S+ (\w{5})/.exec(text).slice(1).join(' ');
const sortedLetters = (text) => [...text.replace(/\s/g, '')].sort().join('');

async function previewed({ page, settled }) {
  await settled();
  return page.evaluate(async () => {
    const source = await window.blobs.get(document.querySelector('.papers img').src).text();
    const picture = new DOMParser().parseFromString(source, 'image/svg+xml');
    return [...picture.querySelectorAll('text')].map((text) => text.textContent).join(' ');
  });
}

function keepBlobs() {
  const create = URL.createObjectURL;
  window.blobs = new Map();
  URL.createObjectURL = (blob) => {
    const address = create(blob);
    window.blobs.set(address, blob);
    return address;
  };
}

for (const game of ['sudoku', 'lambada', 'nim']) {
  const editions = game === 'nim' ? EVERYWHERE : ['served'];
  scenario(
    `${game}: the preview, the sheets and a later key are one set`,
    DESKTOP,
    async (user, page) => {
      await page.addInitScript(keepBlobs);
      await user.open('#/sheets');
      await page.locator('select').first().selectOption(game);
      await page.getByLabel('Pupils').fill('5');
      await page.getByLabel('Title').pressSequentially('5-B');
      await until(async () => (await previewed(user)).includes('5-B'));
      const preview = await previewed(user);
      const sheets = pagesOf(await downloaded(user, () => user.press('only-sheets')));
      assert.equal(sortedLetters(sheets[0]), sortedLetters(preview));

      await user.press('other-puzzles');
      assert.notEqual(footerOf(await previewed(user)), footerOf(preview));
      await page.goBack();
      await until(async () => footerOf(await previewed(user)) === footerOf(preview));
      await user.reload();
      await user.open('#/sheets');
      await user.switchLanguage();
      const key = pagesOf(await downloaded(user, () => page.getByText('Yalnızca anahtar').click()));
      assert.deepEqual(new Set([...sheets, ...key].map(footerOf)), new Set([footerOf(preview)]));

      await page.getByLabel('Tohum').fill('7');
      await until(async () => footerOf(await previewed(user)).startsWith('7 5'));
      await user.open('#/my-games');
      await page.locator('.saved a').click();
      await page.locator('.papers img').first().waitFor();
      assert.equal(footerOf(await previewed(user)), footerOf(preview));
    },
    editions,
  );
}

scenario(
  'a contest from own puzzles, a book and a hand-out come from the form',
  SMALL_PHONE,
  async (user, page) => {
    const choose = (id, value) => page.getByLabel(user.say(id)).selectOption(value);
    const file = async () => pagesOf(await downloaded(user, () => user.press('download-pdf')));
    await user.open('#/sheets?game=nim&pupils=1&seed=1');
    await choose('layout', 'contest');
    await page.getByLabel(user.say('contest-points')).fill('7 11');
    await page.getByLabel(user.say('instructions')).fill('<b>Sessiz</b>');
    await page.getByText(user.say('own-puzzles')).click();
    const buffer = Buffer.from('\ufeff3 5 7\r\n9 13\r\n', 'utf16le');
    await page
      .getByLabel(user.say('own-files'))
      .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
    await until(() => page.url().includes('puzzles='));
    await user.reload();
    await page.locator('.papers img').nth(2).waitFor();
    await user.checkPage('sheets-contest');
    assert.match((await file())[0], /2 soru · 18 puan.*<b>Sessiz<\/b>/s);

    await user.open('#/sheets?side=6&seed=1');
    await choose('layout', 'book');
    await page.getByLabel(user.say('puzzle-count'), { exact: true }).fill('20');
    assert.equal(await page.locator('select:has([value=letter])').inputValue(), 'a5');
    assert.match((await file())[0], /20 bulmaca/);

    await choose('layout', 'handout');
    await choose('level-or-technique', 'x-wing');
    assert.equal((await file()).length, 1);
  },
);

scenario('on a slow line every file comes, named for its own seed', SMALL_PHONE, async (user, page) => {
  const names = [];
  page.on('download', (download) => names.push(download.suggestedFilename()));
  await user.open('#/sheets?game=nim&pupils=2&seed=5');
  const release = await user.hold(/sheet\/nim/, 2);
  await user.tapAt(user.control('only-sheets'), 2);
  await user.press('only-key');
  await user.press('other-puzzles');
  assert(await user.isInSight('form [role=status]'));
  await release();
  await until(() => names.length >= 2);
  assert.deepEqual(names.sort(), ['hamle-nim-5-anahtar.pdf', 'hamle-nim-5-kagitlar.pdf']);
});

scenario(
  'what cannot be made is said while choosing, beside the buttons',
  SMALL_PHONE,
  async (user, page) => {
    const problem = page.locator('form [role=alert]');
    await user.open('#/sheets?game=lambada&presses=1&seed=1');
    await problem.getByText('25').waitFor();
    await page.getByLabel(user.say('fewest-presses')).fill('2.5');
    await problem.getByText(user.say('whole-number', { min: 1, max: 40 })).waitFor();
    await user.checkPage('sheets-refused');
    await user.open('#/sheets?kind=hidden-quad&pupils=3&seed=1');
    await page.locator('.papers img').first().waitFor();
    await user.sees('shuffled-note');
    await page.getByLabel(user.say('size')).first().selectOption('4');
    await page.locator('#toast').getByText('9×9').waitFor();
    await user.open('#/sheets?side=5&seed=1');
    await user.sees('bad-link');
  },
);

scenario('every size and level that the Sudoku form offers gives a puzzle', DESKTOP, async (user, page) => {
  await user.open('#/sudoku');
  const [size, level] = ['size', 'level'].map((id) => page.getByLabel(user.say(id)));
  for (const side of ['4', '6', '9', '12', '16']) {
    await size.selectOption(side);
    for (const name of await level.locator('option:enabled').allTextContents()) {
      await level.selectOption(name);
      await user.press('new-puzzle');
      await page
        .getByRole('heading', { name: `Sudoku${side === '9' ? '' : ` ${side}×${side}`} · ${name}` })
        .waitFor();
    }
  }
});
