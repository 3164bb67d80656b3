// Takes the course as a pupil would, and checks what counts as passed and what comes back.

import assert from 'node:assert/strict';
import { DESKTOP, PHONE, SMALL_PHONE, downloaded } from './browser.js';
import { EVERYWHERE, cell, lamp, lamps, scenario, server } from './scenarios.js';

const passedUnits = async (user) => {
  await user.open('#/course');
  return user.page.locator('.index a:has(.done) .badge').allTextContents();
};

/** Presses a link that leads on, and waits for the page at its end. */
async function goOn(user, id) {
  const before = user.page.url();
  await user.pause();
  await user.press(id);
  await user.page.waitForURL((url) => url.href !== before && !/course\/(next|step)/.test(url.hash));
  await user.settled();
}

/** Enters every digit that is missing. */
async function solveSudoku({ page }) {
  const texts = await page
    .locator('.cell')
    .evaluateAll((cells) =>
      cells.map((element) => (element.querySelector('.notes') ? '' : element.textContent)),
    );
  const puzzle = texts.map((text) => text || '.').join('');
  const { solution } = (await server.post('/sudoku/solve', { puzzle })).body;
  for (const [index, text] of texts.entries()) {
    if (text) continue;
    await cell(page, index).click();
    await page.keyboard.press(solution[index]);
  }
}

async function readLesson(user) {
  while (!(await user.control('continue').isVisible())) await user.page.keyboard.press('ArrowRight');
  await goOn(user, 'continue');
}

scenario(
  'one button leads through the first unit, and on from where the pupil stopped',
  PHONE,
  async (user, page) => {
    await user.open('#/');
    await user.checkPage('home-course');
    await goOn(user, 'start-course');
    await user.checkPage('course-unit');
    await goOn(user, 'start-unit');
    assert.equal(await page.locator('.cell').count(), 16);
    await user.checkPage('course-lesson');
    await readLesson(user);
    await readLesson(user);
    const exercise = page.url();
    await user.open('#/');
    await goOn(user, 'continue-course');
    assert.equal(page.url(), exercise);
    await solveSudoku(user);
    await user.checkPage('course-exercise');
    assert.deepEqual(await passedUnits(user), []);
    await goOn(user, 'continue-course');
    await solveSudoku(user);
    await goOn(user, 'continue');
    assert.match(page.url(), /unit=twenty-one$/);
    assert.deepEqual(await passedUnits(user), ['1']);
    await user.checkPage('course');
  },
  EVERYWHERE,
);

scenario(
  'a told answer passes nothing, and its technique comes back two units later',
  DESKTOP,
  async (user, page) => {
    await user.open('#/course/step?unit=hidden-single&step=2');
    assert.equal(await page.locator('.cell').count(), 36);
    await user.press('hint');
    await page.locator('.coach').waitFor();
    while (await page.locator('.coach').isVisible()) await page.keyboard.press('h');
    await user.reload();
    await solveSudoku(user);
    await user.sees('was-told');
    await goOn(user, 'continue');
    await solveSudoku(user);
    await goOn(user, 'continue');
    assert.match(page.url(), /unit=chase$/);
    await goOn(user, 'skip-unit');
    assert.match(await page.locator('h1').textContent(), /6×6 · Revision/);
    const revision = page.url();
    await user.open('#/');
    await goOn(user, 'continue-course');
    assert.equal(page.url(), revision);
    await solveSudoku(user);
    await goOn(user, 'continue');
    assert.match(page.url(), /unit=small-grids$/);
    await goOn(user, 'skip-unit');
    assert.match(page.url(), /unit=limits$/);
    assert.deepEqual(await passedUnits(user), ['5']);
  },
);

scenario('a nudge is not a told answer', DESKTOP, async (user, page) => {
  await user.open('#/course/step?unit=rules&step=3');
  await user.press('hint');
  for (let stage = 1; stage < 3; stage++) await user.press('tell-more');
  await solveSudoku(user);
  await user.sees('continue');
  assert.equal(await page.getByText(user.say('was-told')).count(), 0);
});

scenario('the ticks of an earlier release pass their units', DESKTOP, async (user, page) => {
  await user.open('#/');
  const data = ['full-house', 'nim-lesson-count-back', 'lambada-lesson-chase', 'nim-heaps-hard', 'x-wing'];
  await page.evaluate(
    (entry) => localStorage.setItem('hamle.achieved', entry),
    JSON.stringify({ version: 1, data }),
  );
  assert.deepEqual(await passedUnits(user), ['1', '2', '6', '18']);
  await goOn(user, 'start-course');
  assert.match(page.url(), /unit=missing-digits$/);
});

scenario('skipping to the last page of a lesson does not tick it', DESKTOP, async (user, page) => {
  await user.open('#/lambada/learn?id=order&n=2');
  for (const index of [1, 2]) await lamp(page, index).click();
  await page.locator('.message.good').waitFor();
  await user.open('#/lambada/learn');
  assert.equal(await page.locator('.done').count(), 0);
  await user.open('#/lambada/learn?id=order');
  await lamp(page, 1).click();
  await user.open('#/lambada/learn');
  assert.equal(await page.locator('.done').count(), 1);
});

const indexesOf = (page, name) =>
  page
    .locator('.lamp')
    .evaluateAll(
      (all, wanted) => all.flatMap((element, index) => (element.matches(wanted) ? [index] : [])),
      name,
    );

/** Does as the lessons say, with nothing but what the page shows. */
async function solveByTable({ page }, side) {
  async function chase() {
    for (let index = 0; index < side * (side - 1); index++)
      if ((await lamps(page))[index] === '1') await lamp(page, index + side).click();
  }
  await chase();
  const cells = await page.locator('.chase-table td').allTextContents();
  const left = (await lamps(page)).slice(-side);
  const buttonsIn = (mask) => [...Array(side).keys()].filter((x) => mask & (1 << x));
  const changedBy = (mask) =>
    [...left].map((_, column) => buttonsIn(mask).filter((x) => cells[x * side + column] === '●').length % 2);
  const mask = [...Array(2 ** side).keys()].find((tried) => changedBy(tried).join('') === left);
  for (const x of buttonsIn(mask)) await lamp(page, x).click();
  await chase();
}

async function addBestPattern({ page }) {
  const crosses = await indexesOf(page, '.crossed');
  let best = { gain: 0, presses: [] };
  for (const pattern of await page.locator('.patterns button').all()) {
    await pattern.click();
    const presses = await indexesOf(page, '.flagged');
    const gain = 2 * presses.filter((index) => crosses.includes(index)).length - presses.length;
    if (gain > best.gain) best = { gain, presses };
  }
  for (const index of best.presses) await lamp(page, index).click();
}

scenario('the table and the drawn patterns lead to the minimum in an exercise', SMALL_PHONE, async (user) => {
  await user.open('#/lambada/practice?drill=quiet&seed=3&unit=quiet&step=2');
  await solveByTable(user, 5);
  await user.sees('Bir sessiz desen ekleyerek');
  await user.checkPage('lambada-shorten');
  await addBestPattern(user);
  await user.sees('continue');
});

scenario('they do so in a game too, once the presses that cancel are dropped', PHONE, async (user, page) => {
  await user.open('#/lambada?b=5x5-off-fffffff');
  await user.touch(page.getByText(user.say('chase-table')));
  await page.locator('.patterns').waitFor();
  await solveByTable(user, 5);
  await addBestPattern(user);
  await user.checkPage('lambada-patterns');
  await user.touch(user.control('drop-pairs', { count: 15 }));
  await user.sees('perfect');
});

/** Wins a game of one heap in which a move takes up to three stones. */
async function winWithThree({ page, touch }) {
  while ((await page.locator('.message.good').count()) === 0) {
    await page.locator('.takes [aria-disabled=false], .message.good').first().waitFor();
    const stones = Number(await page.locator('.count').textContent());
    if (stones > 0) await touch(page.locator(`[data-key="1:${stones % 4}"][aria-disabled=false]`));
    await page
      .locator('.count', { hasText: new RegExp(`^${stones}$`) })
      .waitFor({ state: stones ? 'detached' : 'visible' });
  }
}

scenario('a game of Nim passes only if every move kept the win', PHONE, async (user, page) => {
  const take = (stones) => user.touch(page.locator(`[data-key="1:${stones}"][aria-disabled=false]`));
  await user.open('#/course/step?unit=twenty-one&step=3');
  await take(((Number(await page.locator('.count').textContent()) % 4) % 3) + 1);
  await page.locator('.message.bad').waitFor();
  await winWithThree(user);
  await user.sees('was-told');
  await user.checkPage('nim-exercise');
  await goOn(user, 'try-another');
  await winWithThree(user);
  await user.open('#/course?unit=twenty-one');
  assert.deepEqual(await page.locator('ol a:has(.done) .badge').allTextContents(), ['3']);
});

scenario(
  'a unit is printed from its page',
  DESKTOP,
  async (user, page) => {
    await user.open('#/course?unit=hidden-single');
    await user.press('print-unit');
    await page.locator('.papers img').nth(1).waitFor();
    await user.checkPage('course-sheets');
    const pdf = await downloaded(user, () => user.press('download-pdf'));
    assert(pdf.subarray(0, 4).toString() === '%PDF');
    await user.open('#/my-games');
    await user.sees('Course');
  },
  EVERYWHERE,
);

scenario(
  'a reload keeps the moves of an exercise, and that an answer was told',
  DESKTOP,
  async (user, page) => {
    async function askForAnswer(words) {
      while (!(await page.locator('.message', { hasText: words }).count())) {
        await page.keyboard.press('h');
        await page.waitForTimeout(150);
      }
    }
    await user.open('#/course/step?unit=chase&step=2');
    await askForAnswer(/Press \(/);
    await lamp(page, 15).click();
    const pressed = await lamps(page);
    await goOn(user, 'back-to-unit');
    await goOn(user, 'continue-course');
    assert.equal(await lamps(page), pressed);
    for (let index = 0; index < 12; index++)
      if ((await lamps(page))[index] === '1') await lamp(page, index + 4).click();
    await user.sees('was-told');

    await user.open('#/course/step?unit=twenty-one&step=3');
    await askForAnswer(/A winning move/);
    await user.reload();
    await winWithThree(user);
    await user.sees('was-told');

    await user.open('#/nim/play?mode=21&heaps=21&limit=3&bot=hard');
    for (const id of ['hint', 'tell-more', 'tell-more']) await user.press(id);
    await winWithThree(user);
    assert.deepEqual(await passedUnits(user), []);
    await user.open('#/nim/play?mode=21&heaps=21&limit=3&bot=hard');
    await winWithThree(user);
    assert.deepEqual(await passedUnits(user), ['2']);
  },
);
