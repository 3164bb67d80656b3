// Tests the way from a picture to a hint, in the served app, the static site and the single file.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { DESKTOP, PHONE, launch, newUser } from './browser.js';
import { handOver, pictureOf } from './pictures.js';
import { Server, until } from './server.js';
import { StaticHost, nextVersion, singleFile, updateSite } from './static-builds.js';

const PUZZLE = '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';
const OTHER = '....8..71..83......2......841....68723.87....78.......6.3248......5..82.8.2......';
const SMALL = '.2.....43.....4.';
/** The 1 in the fourth cell is the player's mistake, since 6 belongs there. */
const ENTRIES = '..41..9.2.72'.padEnd(81, '.');
const TURNED = { width: 2400, height: 1800, grids: [{ puzzle: PUZZLE, size: 1300, degrees: 97 }] };
const SCREENSHOT = {
  width: 720,
  height: 1280,
  type: 'image/png',
  grids: [{ puzzle: PUZZLE, entries: ENTRIES, size: 666 }],
};

const [server, browser] = await Promise.all([new Server().start(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

const HOSTS = { served: () => ({ url: server.url }), site: () => new StaticHost().start(), file: singleFile };

async function visit(context, edition, device, hash = '#/sudoku/photo') {
  const host = await HOSTS[edition]();
  const user = await newUser(browser, server, device, host.url);
  context.after(() => user.page.context().close());
  context.after(() => host.stop?.());
  await user.open(hash);
  return { ...user, host };
}

/** Presses one of the buttons that open a file chooser, and answers that with a file. */
async function choose(user, file, id = 'choose-picture') {
  const [chooser] = await Promise.all([user.page.waitForEvent('filechooser'), user.press(id)]);
  await chooser.setFiles(file);
  return chooser.element();
}

async function read(user, picture) {
  await choose(user, await pictureOf(user.page, picture));
  await user.sees('photo-review');
}

const cell = ({ page }, index) => page.locator('.cell').nth(index);

/** Returns the printed digits and the player's digits that the board shows. */
const shown = ({ page }) =>
  page
    .locator('.cell')
    .evaluateAll((cells) =>
      [true, false].map((isGiven) =>
        cells.map((one) => (one.matches('.given') === isGiven && one.textContent) || '.').join(''),
      ),
    );

const goOn = (user, id) => user.pause().then(() => user.press(id));

async function confirmMarked(user) {
  while (await user.page.locator('.cell.doubtful').count()) await goOn(user, 'photo-confirm');
}

async function takeHint(user) {
  await confirmMarked(user);
  await goOn(user, 'photo-get-hint');
  await user.page.locator('.coach').waitFor();
}

/** Changes the server's next reading, so that a test does not depend on what the reader happens to doubt. */
const alterReading = ({ page }, changes) =>
  page.route(
    '**/sudoku/scan*',
    async (route) => {
      const [grid] = await (await route.fetch()).json();
      await route.fulfill({ json: [{ ...grid, status: 'doubtful', doubtful: [], ...changes }] });
    },
    { times: 1 },
  );

for (const edition of Object.keys(HOSTS)) {
  test(`${edition}: a turned photo from the camera leads to a hint, and is not kept`, async (context) => {
    const user = await visit(context, edition, PHONE, '#/');
    const { page } = user;
    const posted = [];
    page.on('request', (request) => request.method() === 'POST' && posted.push(request));
    await user.press('stuck');
    await user.sees('enter-puzzle');
    await user.checkPage('photo-enter');
    await user.press('from-photo');
    await user.sees('photo-pitch');
    await user.sees(edition === 'served' ? 'photo-is-sent' : 'photo-stays');
    await user.checkPage('photo-start');
    const input = await choose(user, await pictureOf(page, TURNED), 'take-photo');
    await user.sees('photo-review');
    assert.equal(await input.getAttribute('capture'), 'environment');
    assert.deepEqual(await shown(user), [PUZZLE, '.'.repeat(81)]);
    assert((await user.isInSight('.sudoku')) && (await user.isInSight('.pad')));
    await user.checkPage('photo-review');
    await takeHint(user);
    assert.equal(posted.length > 0, edition === 'served');
    assert((await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]).length)) < 2000);
    await page.goBack();
    await user.sees('photo-review');
    await user.reload();
    await user.sees('photo-gone');
  });

  test(`${edition}: a pasted screenshot keeps the player's digits, and the hint finds the wrong one`, async (context) => {
    const user = await visit(context, edition, DESKTOP, '#/sudoku/enter');
    await handOver(user.page, 'paste', await pictureOf(user.page, SCREENSHOT));
    await user.sees('photo-review');
    assert.deepEqual(await shown(user), [PUZZLE, ENTRIES]);
    await user.checkPage('photo-screenshot');
    await takeHint(user);
    await user.sees('back-to-correct');
    assert.deepEqual(await shown(user), [PUZZLE, ENTRIES]);
    assert.match(await cell(user, 3).getAttribute('class'), /wrong/);
  });

  test(`${edition}: files that are no pictures, and a picture with no grid, are told of`, async (context) => {
    const user = await visit(context, edition, PHONE);
    const buffer = Buffer.from('\0\0\0\x18ftypheic, and nothing more');
    await choose(user, { name: 'IMG_1.HEIC', mimeType: '', buffer });
    await user.sees('photo-heic');
    await choose(user, { name: 'a.jpg', mimeType: 'image/jpeg', buffer });
    await user.sees('photo-damaged');
    await user.checkPage('photo-damaged');
    await choose(user, await pictureOf(user.page, {}));
    await user.sees('photo-corners');
    await user.checkPage('photo-no-grid');
  });
}

test('marked cells come before the hint, and taps correct a digit and its kind', async (context) => {
  const user = await visit(context, 'served', PHONE);
  const { page } = user;
  const doubtful = [1, 2, 3, 4].map((col) => ({ row: 1, col }));
  await alterReading(user, { reason: 'cells', doubtful, puzzle: `58.1${PUZZLE.slice(4)}` });
  await read(user, TURNED);
  await user.sees(user.say('photo-marked', { count: 4 }));
  assert.match(await cell(user, 1).getAttribute('aria-label'), new RegExp(user.say('cell-doubtful')));
  assert.equal(await user.control('photo-get-hint').count(), 0);
  await user.checkPage('photo-doubtful');
  await user.press('photo-has-rules');
  await user.notice('photo-marked-first');
  await user.tapAt(user.control('photo-confirm'), 2);
  await user.sees(user.say('photo-marked', { count: 3 }));
  await user.touch(page.locator('.pad button').nth(2));
  await user.press('photo-next-marked');
  await user.switchLanguage();
  await user.switchLanguage();
  await user.press('photo-confirm');
  await user.press('photo-mine');
  await user.press('photo-confirm');
  await user.touch(cell(user, 5));
  await user.touch(page.locator('.pad button').nth(7));
  await user.touch(cell(user, 6));
  await user.touch(page.locator('.pad button').nth(0));
  await user.press('blank');
  await takeHint(user);
  assert.deepEqual(await shown(user), [PUZZLE, '...1.8'.padEnd(81, '.')]);
});

test('the keyboard does the same', async (context) => {
  const user = await visit(context, 'served', DESKTOP);
  const doubtful = [2, 4].map((col) => ({ row: 1, col }));
  await alterReading(user, { reason: 'cells', doubtful, puzzle: `58.1${PUZZLE.slice(4)}` });
  await read(user, TURNED);
  for (const key of ['Digit3', 'Enter', 'Space', 'Enter', 'ArrowRight', 'Delete', 'Space', 'Digit7', 'Enter'])
    await user.page.keyboard.press(key);
  await user.page.locator('.coach').waitFor();
  assert.deepEqual(await shown(user), [PUZZLE, '...1'.padEnd(81, '.')]);
});

test('digits that make no puzzle stay on their picture, with corrections to choose from', async (context) => {
  const user = await visit(context, 'served', PHONE);
  await alterReading(user, { reason: 'no-solution', puzzle: `58${PUZZLE.slice(2)}` });
  await read(user, TURNED);
  await user.sees('photo-no-solution');
  await user.press('photo-get-hint');
  await user.page.locator('.choices').waitFor();
  await user.checkPage('photo-no-solution');
  await user.touch(user.page.locator('.choices button').first());
  await takeHint(user);
});

for (const [reason, layer] of [
  ['marks', 'cages'],
  ['regions', 'regions'],
]) {
  test(`a grid with ${reason} leads to the tools for its rules, with the player's digits`, async (context) => {
    const user = await visit(context, 'served', PHONE);
    await alterReading(user, { reason });
    await read(user, SCREENSHOT);
    await user.sees(`photo-${reason}`);
    assert.equal(await user.control('photo-get-hint').count(), 0);
    await user.checkPage(`photo-${reason}`);
    await user.press('photo-draw-rules');
    await user.sees('enter-puzzle');
    await user.checkPage(`photo-${reason}-editor`);
    await user.reload();
    assert.equal(await user.page.getByLabel(user.say('layer')).inputValue(), layer);
    await user.press('check-and-play');
    await user.sees('show-steps');
    assert.deepEqual(await shown(user), [PUZZLE, ENTRIES]);
  });
}

const TWO_GRIDS = {
  width: 1600,
  height: 900,
  grids: [
    { puzzle: PUZZLE, x: 420, size: 700 },
    { puzzle: OTHER, x: 1220, size: 600 },
  ],
};

test('a dropped picture with two grids lets the player choose', async (context) => {
  const user = await visit(context, 'served', PHONE, '#/sudoku/enter');
  await handOver(user.page, 'drop', await pictureOf(user.page, TWO_GRIDS));
  await user.sees('photo-review');
  await user.checkPage('photo-two-grids');
  const [first] = await shown(user);
  await user.touch(user.control('photo-grid', { number: 1, count: 2 }));
  assert.deepEqual([first, (await shown(user))[0]], [PUZZLE, OTHER]);
});

test('corners are moved by touch, mouse, tap and keys, and the grid between them is read', async (context) => {
  const user = await visit(context, 'served', PHONE);
  const { page } = user;
  await read(user, TWO_GRIDS);
  await user.press('photo-move-corners');
  await user.checkPage('photo-corners');
  const box = await page.locator('.corner-frame canvas').boundingBox();
  const onScreen = (x, y) => ({ x: box.x + (x * box.width) / 1600, y: box.y + (y * box.width) / 1600 });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', onScreen(770, 100));
  for (const x of [900, 1200, 1520]) await touch('touchMove', onScreen(x, 150));
  await touch('touchEnd');
  await page.mouse.move(...Object.values(onScreen(70, 800)));
  await page.mouse.down();
  await page.mouse.move(...Object.values(onScreen(1520, 750)), { steps: 3 });
  await page.mouse.up();
  await page.touchscreen.tap(...Object.values(onScreen(920, 750)));
  await page.locator('.corner').first().focus();
  for (const [key, times] of Object.entries({ 'Shift+ArrowRight': 13, ArrowRight: 2, ArrowDown: 6 }))
    for (let press = 0; press < times; press++) await page.keyboard.press(key);
  await user.checkPage('photo-corners-moved');
  await alterReading(user, { status: 'not-found', reason: 'no-grid' });
  await user.press('photo-read-again');
  await user.sees('photo-missed-no-grid-there');
  await user.press('photo-read-again');
  await user.sees('photo-review');
  assert.equal((await shown(user))[0], OTHER);
});

test('a small grid is read, and text that is copied together with a picture stays text', async (context) => {
  const user = await visit(context, 'served', DESKTOP, '#/sudoku/enter');
  const picture = await pictureOf(user.page, { grids: [{ puzzle: SMALL, size: 500, degrees: -8 }] });
  await user.page.getByLabel(user.say('or-file')).setInputFiles(picture);
  await user.sees('photo-review');
  assert.equal((await shown(user))[0], SMALL);
  await user.checkPage('photo-small');
  await user.open('#/sudoku/enter');
  await handOver(user.page, 'paste', picture, PUZZLE.match(/.{9}/g).join('\n'));
  await user.sees('show-steps');
});

test('a picture that got no answer can be sent again', async (context) => {
  const user = await visit(context, 'served', DESKTOP);
  await user.page.route('**/sudoku/scan*', (route) => route.abort(), { times: 1 });
  await choose(user, await pictureOf(user.page, TURNED));
  await user.press('retry');
  await user.sees('photo-review');
});

test('site: the reader is loaded for the first picture, and then works offline, after an update too', async (context) => {
  const user = await visit(context, 'site', DESKTOP);
  const { page, host } = user;
  await page.locator('#offline').getByText(user.say('offline-ready')).waitFor();
  assert(!host.requested.some((name) => name.startsWith('scan')));
  await read(user, TURNED);
  const reader = host.requested.find((name) => name.startsWith('scan.'));
  await until(() => page.evaluate(async (path) => !!(await caches.match(path)), reader));
  host.isDown = true;
  await user.open('#/sudoku/photo');
  await read(user, TURNED);
  await takeHint(user);

  Object.assign(host, { isDown: false, files: nextVersion(host.files) });
  await updateSite(page);
  await user.open('#/sudoku/photo');
  assert.equal(await page.locator('body.next').count(), 1);
  await until(() => page.evaluate(async () => (await caches.keys()).length === 1));
  host.isDown = true;
  await read(user, TURNED);
});
