// Checks a class's paper in the worksheet form: its names, its workbook, its tournament, and where names never go.

import assert from 'node:assert/strict';
import { DESKTOP, SMALL_PHONE, downloaded, pagesOf } from './browser.js';
import { EVERYWHERE, scenario } from './scenarios.js';
import { until } from './server.js';

const NAMES = ['Çağıl Işık', 'İnci Öğüt', '<b>Ada</b> Su'];
const codeOf = (text) => /(code|kod) (\w{5})/.exec(text)[2];
const file = async (user, id) => pagesOf(await downloaded(user, () => user.press(id)));
const stored = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

/** This is a list as Excel saves it on a Turkish Windows. */
function listFile() {
  const text = `5-B Sınıf Listesi\r\nNo;Adı Soyadı;Takım\r\n${NAMES.map((name, index) => `${index + 1};${name};A`).join('\r\n')}`;
  const latin1 = text.replace(/[ğışĞİŞ]/g, (letter) => 'ðýþÐÝÞ'['ğışĞİŞ'.indexOf(letter)]);
  return { name: 'list.csv', mimeType: 'text/csv', buffer: Buffer.from(latin1, 'latin1') };
}

async function paste(user, text) {
  const box = user.page.getByLabel(user.say('class-list-help'));
  if (!(await box.isVisible()))
    await user.page.locator('summary', { hasText: user.say('class-list') }).click();
  await box.fill(text);
}

scenario(
  'a class list names the sheets, the key and the workbook, and nothing else',
  SMALL_PHONE,
  async (user, page) => {
    await user.open('#/sheets?game=lambada');
    await paste(user, '');
    await page.getByLabel(user.say('class-file')).setInputFiles(listFile());
    await page.getByText(user.say('class-read', { count: 3, first: NAMES[0], last: NAMES[2] })).waitFor();
    await user.checkPage('sheets-class');
    const sheets = await file(user, 'only-sheets');
    assert.deepEqual(
      sheets.map((text) => NAMES.filter((name) => text.includes(name))),
      NAMES.map((name) => [name]),
    );
    const key = (await file(user, 'only-key')).join().replace(/\s+/g, ' ');
    assert(NAMES.every((name, index) => key.includes(`${index + 1}. ${name}`)));
    assert.equal(String((await downloaded(user, () => user.press('download-marks'))).subarray(0, 2)), 'PK');
    assert.doesNotMatch(decodeURIComponent(page.url()) + (await stored(page)), /Çağıl|İnci|Ada/);

    // The link alone gives the same puzzles.
    await page.evaluate(() => localStorage.clear());
    await user.reload();
    const later = (await file(user, 'download-pdf')).join();
    assert(codeOf(later) === codeOf(sheets[0]) && !later.includes(NAMES[0]));
  },
  EVERYWHERE,
);

scenario('a list is remembered only when asked, and changes no other link', DESKTOP, async (user, page) => {
  await user.open('#/sheets?game=nim');
  await paste(user, NAMES.join('\n'));
  // The download waits for a list that has just been typed.
  assert.match((await file(user, 'only-sheets'))[0], /Çağıl/);
  await page.getByLabel(user.say('remember-class')).check();
  await user.reload();
  assert.match((await file(user, 'only-sheets'))[1], /İnci/);

  await user.open('#/sheets?game=nim&pupils=2&seed=1');
  const other = await file(user, 'download-pdf');
  assert(other.length === 3 && !/Çağıl|--fair/.test(other.join()));

  await user.open('#/sheets');
  await page.getByLabel(user.say('remember-class')).uncheck();
  assert.doesNotMatch(await stored(page), /Çağıl/);
});

scenario(
  'a list that cannot be used says why, and nothing is printed without it',
  DESKTOP,
  async (user, page) => {
    const problem = page.locator('form [role=alert]');
    await user.open('#/sheets?game=nim');
    page.on('download', () => assert.fail('a file was saved'));
    await paste(user, 'Ada Su;Can Su\nEce Ak;Ali Ak');
    await problem.getByText('More than one column').waitFor();
    await user.press('download-pdf');
    await paste(user, Array.from({ length: 61 }, (_, index) => `Pupil ${index}`).join('\n'));
    await problem.getByText(user.say('class-misfit', { count: 61, min: '1', max: '60' })).waitFor();
    await user.press('download-pdf');
    await page.getByLabel(user.say('layout')).selectOption('tournament');
    await page.locator('.papers img').first().waitFor();
  },
);

scenario(
  'tournaments, mixed and rising sheets, and a book with its author come from the form',
  DESKTOP,
  async (user, page) => {
    const choose = (id, value) => page.getByLabel(user.say(id)).selectOption(value);
    const text = async () => (await file(user, 'download-pdf')).join();
    await user.open('#/sheets?game=nim&pupils=5');
    await choose('layout', 'tournament');
    await choose('system', 'knock-out');
    await user.checkPage('sheets-tournament');
    assert.match(await text(), /4 matches.*Second game: B starts/s);

    await page.locator('select').first().selectOption('lambada');
    await page.locator('select:has([value="12x12"])').first().selectOption('3x3');
    await choose('rising-to', '5x5');
    await page.getByRole('textbox', { name: user.say('fewest-presses') }).fill('2-7');
    assert.match(await text(), /in 2 presses.*in 7 presses/s);

    await page.locator('select').first().selectOption('sudoku');
    await page.locator('select:has([value=x-wing]):enabled').selectOption('pointing');
    await page.getByText(user.say('mix-techniques')).click();
    await page.locator('input[value=naked-pair]').check();
    await until(() => page.url().includes('also=naked-pair'));
    await user.reload();
    await user.checkPage('sheets-revision');
    assert.match(await text(), /Sudoku: Pointing, Naked pair/);

    await user.open('#/sheets?side=6&layout=book&count=6&paper=a5');
    await page.getByLabel(user.say('author')).fill('Deneme Yazar');
    await page.getByLabel(user.say('preface')).fill('First words');
    assert.match(await text(), /Deneme Yazar.*Preface.*First words/s);
  },
  ['served', 'file'],
);
