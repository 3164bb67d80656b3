// Checks that today's app opens what each release stored in the browser, and the links that it shared. With
// HAMLE_RECORD=VERSION it instead plays the app of the binary in HAMLE, and records that release.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { DESKTOP, launch, newUser } from './browser.js';
import { Server, until } from './server.js';

const PUZZLE = '530070000600195000098000060800060003400803001700020006060000280000419005000080079';
const SMALL_PUZZLE = '0210302013000000';
const JIGSAW = '000050000000000002003000010060000000-j112333122433112435162455662455666445-x';
const recordingOf = (version) => `tests/release/${version}/browser.json`;

const [server, browser] = await Promise.all([new Server().start(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

/**
 * Reads what the page shows. When the markup changes, update this function and leave the recordings alone.
 */
function readPage() {
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const has = (element, name) => element.classList.contains(name);
  const cellText = (cell) => {
    const digits = cell.textContent.replaceAll(' ', '');
    if (cell.querySelector('.notes')) return `(${digits})`;
    return has(cell, 'given') ? digits : `[${digits}]`.replace('[]', '.');
  };
  const ticked = (group) =>
    all(':checked', group)
      .map(({ value }) => value)
      .join();
  const valueOf = (control) => {
    if (control.matches('fieldset')) return ticked(control);
    return control.type === 'checkbox' ? control.checked : control.value;
  };
  const rules = document.querySelector('.rules')?.textContent ?? '';
  return {
    language: document.documentElement.lang,
    theme: document.documentElement.dataset.theme,
    cells: all('.cell').map(cellText).join(''),
    lamps: all('.lamp')
      .map((lamp) => (has(lamp, 'lit') ? '#' : '.'))
      .join(''),
    stones: all('.stone')
      .map((stone) => (has(stone, 'taken') ? '.' : 'o'))
      .join(''),
    ruleNumbers: rules.match(/\d+/g)?.join(' '),
    isMisere: /loses|kaybeder/.test(rules),
    ticks: all('.done')
      .map((marks) => marks.textContent.match(/✓/g).length)
      .join(' '),
    practised: all('a:has(.done)')
      .map((link) => link.hash)
      .join(' '),
    minutes: document.querySelector('[role=timer]')?.textContent.split(':')[0] ?? '',
    fields: all('main :is(select, input, fieldset):not(fieldset *)').map(valueOf),
  };
}

const ACTIONS = {
  open: async () => {},
  undo: (page) => page.keyboard.press('Control+z'),
  redo: (page) => page.keyboard.press('Control+y'),
  async 'show the timer'(page) {
    await page.locator('main summary').click();
    await page.locator('main details [type=checkbox]').last().check();
  },
};

/** Opens a page in a browser that holds `storage` and nothing else. */
async function visit(storage, { hash, action }) {
  const user = await newUser(browser, server, DESKTOP);
  await user.page.addInitScript((entries) => {
    if (location.protocol === 'http:') Object.assign(localStorage, entries);
  }, storage);
  await user.open(hash);
  await ACTIONS[action](user.page);
  return user.page;
}

/** More form fields may come, so the released values need only be among today's, in their order. */
function assertShows(today, { fields = [], ...released }) {
  for (const [name, value] of Object.entries(released)) assert.equal(today[name], value, name);
  let next = 0;
  for (const value of fields) {
    next = today.fields.indexOf(value, next) + 1;
    assert(next > 0, `${value} is missing from the fields ${today.fields}`);
  }
}

function check(version) {
  const { storage, views } = JSON.parse(readFileSync(recordingOf(version), 'utf8'));
  for (const view of views) {
    test(`${version}: ${view.name}`, async (context) => {
      const page = await visit(view.isShared ? {} : storage, view);
      context.after(() => page.context().close());
      const assertView = async () => assertShows(await page.evaluate(readPage), view.shows);
      // Undoing in Nim waits for the server. If it never shows, the last look says what differs.
      await until(() =>
        assertView().then(
          () => true,
          () => false,
        ),
      ).catch(assertView);
    });
  }
}

const stored = (name, hash, parts, action = 'open') => ({ name, hash, action, parts });
const addressOf = ({ page }) => new URL(page.url()).hash;

async function shared(user, name, button, parts) {
  await user.press(button);
  const { hash } = new URL(await user.page.evaluate(() => navigator.clipboard.readText()));
  return { ...stored(name, hash, parts), isShared: true };
}

async function playSudoku(user) {
  const { page } = user;
  const write = async (index, key) => {
    await page.locator('.cell').nth(index).click();
    await page.keyboard.press(key);
  };
  await user.open('#/sudoku/learn?t=hidden-single');
  await user.press('practise');
  await page.waitForURL(/p=/);
  await user.settled();
  const [, puzzle] = addressOf(user).match(/p=(\d+)/);
  const { solution } = (await server.post('/sudoku/solve', { puzzle })).body;
  const last = puzzle.indexOf('0');
  const entries = [...puzzle].map((given, index) => (given === '0' && index !== last ? solution[index] : 0));
  await user.open(`#/sudoku?p=${puzzle}&e=${entries.join('')}`);
  await write(last, `Digit${solution[last]}`);
  await user.sees('sudoku-solved');

  await user.open('#/sudoku/enter');
  for (const [index, digit] of [...'407'].entries()) await write(index, `Digit${digit}`);
  await user.open(`#/sudoku?p=${SMALL_PUZZLE}`);
  await write(0, 'Digit4');
  await user.open(`#/sudoku?p=${JIGSAW}`);
  await write(0, 'Digit1');
  const jigsawLink = await shared(user, 'a link to a jigsaw with an entry', 'share-position', ['cells']);

  await user.open(`#/sudoku?p=${PUZZLE}`);
  await write(2, 'Digit4');
  await write(3, 'Shift+Digit2');
  await write(3, 'Shift+Digit6');
  await write(10, 'Digit7');
  await write(11, 'Digit2');
  await ACTIONS.undo(page);
  await page.clock.runFor(120_000);
  const links = [
    await shared(user, 'a link to a Sudoku', 'share-puzzle', ['cells']),
    await shared(user, 'a link to a Sudoku with entries and notes', 'share-position', ['cells']),
  ];
  await page.locator('main summary').click();
  for (const box of await page.locator('main details [type=checkbox]').all()) await box.uncheck();
  await page.locator('main details select').selectOption('b4');
  await user.settled();
  // The app ends in Turkish, where this is not the default.
  await page.locator('main details select').selectOption('r4c2');
  return [
    ...links,
    jigsawLink,
    stored('a jigsaw', `#/sudoku?p=${JIGSAW}`, ['cells']),
    stored('the last Sudoku, and the settings', '#/sudoku', ['language', 'theme', 'cells', 'fields']),
    stored('its last move', '#/sudoku', ['cells'], 'undo'),
    stored('its undone move', '#/sudoku', ['cells'], 'redo'),
    stored('its time', '#/sudoku', ['minutes'], 'show the timer'),
    stored('an earlier Sudoku', `#/sudoku?p=${SMALL_PUZZLE}`, ['cells']),
    stored('a Sudoku being typed in', '#/sudoku/enter', ['cells']),
    stored('a practised technique', '#/sudoku/learn', ['practised']),
  ];
}

async function playLambada(user) {
  const lamp = (index) => user.page.locator('.lamp').nth(index);
  await user.open('#/lambada/solve');
  await lamp(3).click();
  await user.open('#/lambada?b=4x3-on-a50');
  await lamp(0).click();
  await lamp(6).click();
  return [
    await shared(user, 'a link to a Lambada board', 'share-puzzle', ['lamps', 'fields']),
    await shared(user, 'a link to a Lambada position', 'share-position', ['lamps']),
    stored('the last Lambada', '#/lambada', ['lamps', 'fields']),
    stored('its last press', '#/lambada', ['lamps'], 'undo'),
    stored('a board being drawn', '#/lambada/solve', ['lamps']),
  ];
}

async function playNim(user) {
  const take = (move) => user.page.locator(`[data-key="${move}"]:not([aria-disabled=true])`).click();
  await user.open('#/nim/lesson?id=count-back&n=4');
  await take('1:1');
  await user.sees('try-on-hard');
  await user.open('#/nim/play?mode=limit&heaps=3&limit=3&bot=easy');
  await take('1:3');
  await user.sees('play-again');
  const wonGame = addressOf(user);
  await user.open('#/nim/play?mode=heaps&heaps=3-5-7&limit=4&misere=1&bot=friend');
  await take('2:2');
  await take('confirm');
  await user.page.locator('.stone.taken').first().waitFor();
  return [
    await shared(user, 'a link to a Nim position', 'share-position', ['stones', 'ruleNumbers', 'isMisere']),
    stored('the last Nim game', '#/nim/play', ['stones', 'ruleNumbers', 'isMisere']),
    stored('its last take', '#/nim/play', ['stones'], 'undo'),
    stored('an earlier Nim game', wonGame, ['stones', 'ruleNumbers']),
    stored('a finished lesson and a beaten bot', '#/nim', ['ticks']),
  ];
}

async function fillSheetForm(user) {
  await user.open('#/sheets?game=sudoku&seed=7');
  await user.page.locator('input[maxlength]:visible').first().fill('5-Ğ');
  for (const value of ['letter', 'contest'])
    await user.page.locator(`select:has([value="${value}"])`).selectOption(value);
  await user.page.locator('input[value=killer]').check();
  await user.settled();
  return [
    await shared(user, 'a link to a set of sheets', 'share-sheets', ['fields']),
    stored('the worksheet form', '#/sheets', ['fields']),
  ];
}

async function record(version) {
  assert(process.env.HAMLE, 'set HAMLE to the released binary');
  const user = await newUser(browser, server, DESKTOP);
  await user.page.clock.install();
  const plans = [];
  for (const play of [playSudoku, playLambada, playNim, fillSheetForm]) plans.push(...(await play(user)));
  await user.page.locator('#top [aria-pressed]').click();
  await user.page.locator('#top button[lang]').click();
  await user.settled();
  const storage = await user.page.evaluate(() => ({ ...localStorage }));

  const views = [];
  for (const { parts, ...view } of plans) {
    const page = await visit(view.isShared ? {} : storage, view);
    await page.waitForTimeout(1000);
    const shown = await page.evaluate(readPage);
    views.push({ ...view, shows: Object.fromEntries(parts.map((part) => [part, shown[part]])) });
    await page.context().close();
  }
  writeFileSync(recordingOf(version), `${JSON.stringify({ storage, views }, null, 2)}\n`);
}

if (process.env.HAMLE_RECORD) {
  test('recording', () => record(process.env.HAMLE_RECORD));
} else {
  for (const entry of readdirSync('tests/release', { withFileTypes: true }))
    if (entry.isDirectory()) check(entry.name);
}
