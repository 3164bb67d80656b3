// Checks that an answer key always matches its sheets, and that every choice in the forms gives a result.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { DESKTOP, SMALL_PHONE, downloaded, pagesOf } from './browser.js';
import { EVERYWHERE, KILLER, PUZZLE_A, scenario, server } from './scenarios.js';
import { until } from './server.js';

/** Gives the number of sheets and the code. */
const footerOf = (text) => /hamle [\d.]+[^·]* · (\d+) × \d+ \S+ · \S+ (\w{5})/.exec(text).slice(1).join(' ');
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

      assert.doesNotMatch(sheets.join(), /seed/);

      await user.press('other-puzzles');
      assert.notEqual(footerOf(await previewed(user)), footerOf(preview));
      await page.goBack();
      await until(async () => footerOf(await previewed(user)) === footerOf(preview));
      await user.reload();
      await user.switchLanguage();
      const key = pagesOf(await downloaded(user, () => page.getByText('Yalnızca anahtar').click()));
      assert.deepEqual(new Set([...sheets, ...key].map(footerOf)), new Set([footerOf(preview)]));

      await page.getByLabel('Tohum').fill('7');
      await until(async () => footerOf(await previewed(user)) !== footerOf(preview));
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
    await page.locator('select:has([value=x-wing]):enabled').selectOption('x-wing');
    assert.equal((await file()).length, 1);
  },
);

scenario(
  'on a slow line every file comes, and only a key is named for its seed',
  SMALL_PHONE,
  async (user, page) => {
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
    assert.deepEqual(names.sort(), ['hamle-nim-5-anahtar.pdf', 'hamle-nim-kagitlar.pdf']);
  },
);

scenario(
  'what cannot be made is said while choosing, beside the buttons',
  SMALL_PHONE,
  async (user, page) => {
    const problem = page.locator('form [role=alert]');
    await user.open('#/sheets?game=lambada&presses=1&seed=1');
    await problem.getByText('25').waitFor();
    await page.getByRole('textbox', { name: user.say('fewest-presses') }).fill('2.5');
    await problem.getByText(user.say('presses-rule')).waitFor();
    await user.checkPage('sheets-refused');
    await user.open('#/sheets?kind=hidden-quad&pupils=3&seed=1');
    await page.locator('.papers img').first().waitFor();
    await user.sees('shuffled-note');
    await page.locator('input[value="4"]').check();
    await problem.getByText('4×4').waitFor();
    await user.open('#/sheets?side=5&seed=1');
    await user.sees('bad-link');
  },
);

const seedOf = (page) => new URLSearchParams(page.url().split('?')[1]).get('seed');
const codeOf = (svg) => /· \S+ (\w{5})</.exec(svg)[1];
const tick = (page, value, isTicked = true) => page.locator(`input[value="${value}"]`).setChecked(isTicked);

scenario(
  'no puzzles are handed out twice: not at the next visit, nor under another title or layout',
  DESKTOP,
  async (user, page) => {
    const seeds = [];
    async function print() {
      await downloaded(user, () => user.press('download-pdf'));
      seeds.push(seedOf(page));
    }
    await user.open('#/sheets');
    await page.getByLabel('Pupils').fill('1');
    await page.getByLabel('Title').fill('Week 1');
    await print();
    await user.open('#/sheets');
    await print();
    await page.getByLabel('Title').fill('Week 2');
    await user.notice('puzzles-renewed');
    await print();
    await page.getByLabel('What to print').selectOption('contest');
    await print();
    await tick(page, 'hard', false);
    await print();
    assert.equal(new Set(seeds).size, 5);
    await page.getByLabel('Title').fill('Week two');
    await page.locator('#renewed').getByText(user.say('keep-puzzles')).click();
    await page.getByLabel('Paper').selectOption('letter');
    assert.equal(seedOf(page), seeds[4]);
  },
  EVERYWHERE,
);

scenario('a saved set prints its own puzzles, whatever its seed gives now', DESKTOP, async (user, page) => {
  await page.addInitScript(keepBlobs);
  await user.open('#/sheets?side=6&pupils=2&seed=1');
  const printed = footerOf(pagesOf(await downloaded(user, () => user.press('only-sheets')))[0]);
  // The server now makes other puzzles of that seed, as a later release might.
  await page.route(/sheet\/sudoku/, (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), seed: 2 } }),
  );
  await user.open('#/my-games');
  await page.locator('.saved a').click();
  const [key] = pagesOf(await downloaded(user, () => user.press('only-key')));
  assert.match(key, /--seed 2/);
  assert.equal(footerOf(key), printed);
});

test('a set gives the same file again, in every game and layout', async () => {
  const requests = [
    [
      'sudoku',
      {
        size: '4,6',
        variant: 'classic,killer,jigsaw,odd-even,consecutive,diagonal',
        level: 'easy',
        count: 12,
      },
    ],
    ['sudoku', { technique: 'naked-pair', practice: true, lesson: true, pupils: 2 }],
    ['sudoku', { size: 6, layout: 'book', count: 9 }],
    ['sudoku', { size: 16, level: 'easy', layout: 'contest', count: 1 }],
    ['lambada', { size: '4x3', target: 'on', pupils: 2 }],
    ['sudoku', { technique: 'pointing,claiming', pupils: ['Ada', 'Can'] }],
    ['lambada', { size: '3,5', presses: '2..5', pupils: 2 }],
    ['lambada', { unsolvable: true, fair: true }],
    ['nim', { misere: true, pupils: 20 }],
    ['nim', { takes: [1, 3, 4], mode: 'heaps' }],
  ];
  for (const [game, fields] of requests) {
    const ask = async (more) =>
      (await server.post(`/sheet/${game}`, { seed: 1, format: 'svg', ...fields, ...more })).body;
    const { set } = await ask({ format: 'preview' });
    // The solved examples of a book or a contest still follow the seed.
    const seed = fields.layout ? 1 : 2;
    assert(
      (await ask({ set, seed })).replaceAll('--seed 2', '--seed 1') === (await ask({})),
      JSON.stringify(fields),
    );
    assert.equal((await ask({ set: set.slice(0, -12) })).field, 'set');
    assert.equal((await ask({ set, count: 5 })).code, 'impossible');
  }
});

test('the sets that browsers have stored still print', async () => {
  for (const { game, fields, code } of JSON.parse(readFileSync('tests/web/stored-sets.json', 'utf8'))) {
    const { body } = await server.post(`/sheet/${game}`, { ...fields, format: 'preview' });
    assert.equal(codeOf(body.sheet), code);
  }
});

scenario(
  'sizes, levels and variants are mixed freely, and each ticked kind is printed',
  DESKTOP,
  async (user, page) => {
    await user.open('#/sheets?pupils=1&seed=1');
    for (const value of ['6', 'killer', 'jigsaw']) await tick(page, value);
    await tick(page, 'hard', false);
    const text = pagesOf(await downloaded(user, () => user.press('only-sheets'))).join();
    assert.deepEqual(
      [/Killer/g, /Jigsaw/g, /Hard/g].map((name) => text.match(name)?.length > 1),
      [true, true, false],
    );
    await user.checkPage('sheets-mixed');
    await page.getByLabel('What to print').selectOption('handout');
    await page.getByLabel('What to print').selectOption('contest');
    await user.reload();
    assert.match(
      page.url(),
      /layout=contest&side=6%2C9&variant=classic%2Cjigsaw%2Ckiller&kind=easy%2Cmedium/,
    );
  },
);

scenario(
  "the app's own links are puzzles for a sheet, and each game has its own box",
  DESKTOP,
  async (user, page) => {
    await user.open('#/sheets?pupils=1&seed=1');
    await page.getByText('Use your own puzzles').click();
    const box = page.getByLabel(user.say('own-puzzles-help'));
    const links = `https://example.org/#/sudoku?p=${KILLER.slice(0, 70)}\n${KILLER.slice(70)}\n#/sudoku?p=${PUZZLE_A}`;
    await box.fill(links);
    assert.match(pagesOf(await downloaded(user, () => user.press('only-sheets'))).join(), /Killer.*1 × 2/s);
    await page.locator('select').first().selectOption('lambada');
    assert.equal(await box.inputValue(), '');
    await box.fill('#/lambada?b=5x5-off-4710000\n#/lambada?b=4x3-on-a50');
    assert.match(pagesOf(await downloaded(user, () => user.press('only-sheets'))).join(), /1 × 2/);
    await page.locator('select').first().selectOption('sudoku');
    assert.equal(await box.inputValue(), links);
    await user.open('#/sheets');
    assert.equal(await box.inputValue(), '', 'they have been printed');
  },
  EVERYWHERE,
);

for (const device of [DESKTOP, SMALL_PHONE]) {
  scenario("refusals are in view, in the form's words", device, async (user, page) => {
    const problem = page.locator('form [role=alert]');
    for (const [query, id] of [
      ['game=lambada&board=12x12&pupils=60&count=12', 'too-many-lamps'],
      ['side=4&variant=killer&kind=hard', 'small-variants-are-easy'],
      ['side=4&kind=extreme', 'too-hard-for-four'],
      ['clues=abc', 'givens-rule'],
      [`pupils=1&puzzles=${PUZZLE_A.slice(0, 72)}000000000`, 'own-not-unique'],
      ['clues=17', 'too-slow-for-givens'],
    ]) {
      await user.open(`#/sheets?${query}&seed=1`);
      await problem.getByText(user.say(id, { line: 1 })).waitFor();
      assert.doesNotMatch(await problem.textContent(), /undefined/);
      assert(await user.isInSight('form [role=alert]'), query);
    }
    await user.checkPage('sheets-refusal');
  });
}

scenario("a network's sign-in page is not saved as the PDF", DESKTOP, async (user, page) => {
  await user.open('#/sheets?game=nim&pupils=1&seed=1');
  await page.route(/sheet\/nim/, (route) =>
    route.fulfill({ contentType: 'text/html', body: '<h1>Sign in</h1>' }),
  );
  page.on('download', () => assert.fail('a file was saved'));
  await user.press('download-pdf');
  await user.sees('intercepted');
});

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
