// Drives two tabs through random orders of links, moves, deletions, Back, reloads and files, and holds what they
// show to a model in which no move is ever lost.

import assert from 'node:assert/strict';
import { DESKTOP, downloaded } from './browser.js';
import { seededRandom } from './random.js';
import { blanksOf, EVERYWHERE, PUZZLE_A, PUZZLE_B, scenario } from './scenarios.js';
import { until } from './server.js';

const STEPS = 120;
const count = (selector) => (page) => page.locator(selector).count();

/** In each kind of work a move adds exactly one to what `shown` counts, so the model is a number for each. */
const sudoku = (puzzle) => ({
  hash: `#/sudoku?p=${puzzle}`,
  mark: puzzle,
  ready: '.pad',
  shown: count('.cell:has(.notes)'),
  async move(page, made) {
    await page.locator('.cell').nth(blanksOf(puzzle)[made]).click();
    await page.keyboard.press('Shift+Digit1');
  },
});

const KINDS = [
  sudoku(PUZZLE_A),
  sudoku(PUZZLE_B),
  {
    hash: '#/lambada?b=6x6-off-800000001',
    mark: '6x6-off-800000001',
    ready: '.lamp',
    shown: async (page) => Number(/\d+/.exec(await page.locator('.heading strong').textContent())),
    move: (page, made) => page.locator('.lamp').nth(made).click(),
  },
  {
    hash: '#/nim/play?mode=limit&heaps=50&limit=3&bot=friend',
    ready: '.stone',
    shown: count('.stone.taken'),
    move: (page) => page.locator('[data-key="1:1"]:not([aria-disabled=true])').click(),
    idIn: /g=\w+/,
  },
  {
    hash: '#/lambada/solve?b=7x7-off-0000000000000',
    ready: '.lamp',
    shown: count('.lamp.lit'),
    move: (page, made) => page.locator('.lamp').nth(made).click(),
    idIn: /d=\w+/,
  },
  {
    hash: '#/sudoku/enter',
    ready: '.pad',
    shown: count('.cell.given'),
    async move(page, made) {
      await page.locator('.cell').nth(made).click();
      await page.keyboard.press('Digit1');
    },
    idIn: /d=\w+/,
  },
];

const settled = (page) =>
  page.waitForFunction(() => document.querySelector('h1') && !document.querySelector('[aria-busy=true]'));

async function follow(page, hash) {
  // The app's own listener runs first, so the page is loading by the time that this resolves.
  await page.evaluate(
    (target) =>
      location.hash === target ||
      new Promise((resolve) => {
        addEventListener('hashchange', resolve, { once: true });
        location.hash = target;
      }),
    hash,
  );
  await settled(page);
}

class Trial {
  works = KINDS.map((kind) => ({ ...kind, made: 0, isDeleted: false }));
  files = [];

  constructor(user, tabs, seed) {
    Object.assign(this, { user, tabs, random: seededRandom(seed) });
  }

  pick(list) {
    return list[this.random(list.length)];
  }

  shownIn(page) {
    return this.works.find(({ mark }) => page.url().includes(mark));
  }

  /** Some work gets its address only when it is begun. */
  async begin(page) {
    for (const work of this.works) {
      await follow(page, work.hash);
      await work.move(page, work.made++);
      await until(async () => (await work.shown(page)) === 1);
      if (work.idIn) [work.mark] = work.idIn.exec(page.url());
      work.hash = new URL(page.url()).hash;
    }
  }

  async rowOf(page, work) {
    await follow(page, '#/my-games');
    return page.locator(`.saved:has(a[href*="${work.mark}"])`);
  }

  actions = {
    link: (page) => follow(page, this.pick(this.works).hash),
    reload: (page) => page.reload().then(() => settled(page)),
    back: async (page) => {
      await follow(page, this.pick(this.works).hash);
      await this.actions.remove(page, this.shownIn(page));
      await page.goBack();
    },
    move: async (page) => {
      if (!this.shownIn(page)) await this.actions.link(page);
      await this.check(page);
      const work = this.shownIn(page);
      await work.move(page, work.made++);
      work.isDeleted = false;
    },
    remove: async (page, work = this.pick(this.works)) => {
      const row = await this.rowOf(page, work);
      await until(async () => (await row.count()) === (work.isDeleted ? 0 : 1));
      if (!work.isDeleted) await row.locator('button').dispatchEvent('click');
      work.isDeleted = true;
    },
    restoreAll: async (page) => {
      await follow(page, '#/my-games');
      const buttons = page.locator('.deleted button');
      const deleted = this.works.filter(({ isDeleted }) => isDeleted);
      await until(async () => (await buttons.count()) === deleted.length);
      for (const work of deleted) {
        await buttons.first().dispatchEvent('click');
        work.isDeleted = false;
      }
    },
    saveFile: async (page) => {
      await this.actions.restoreAll(page);
      await page.reload();
      this.files.push(
        await downloaded({ page }, () => page.getByText(this.user.say('save-to-file')).click()),
      );
    },
    bringFile: async (page) => {
      if (this.files.length === 0) return;
      await follow(page, '#/');
      await follow(page, '#/my-games');
      await page
        .locator('[type=file]')
        .setInputFiles({ name: 'a.json', mimeType: '', buffer: this.pick(this.files) });
      await page.locator('main [role=status]').getByText(/\d/).waitFor();
      for (const work of this.works) work.isDeleted = false;
    },
  };

  async check(page) {
    const work = this.shownIn(page);
    if (!work) return;
    await page.locator(work.ready).first().waitFor();
    await until(async () => (await work.shown(page)) === work.made).catch(async () =>
      assert.equal(await work.shown(page), work.made, `${work.hash} after ${this.log.slice(-8)}`),
    );
  }

  async run() {
    const names = [...Object.keys(this.actions), 'move', 'move', 'move', 'link', 'link'];
    this.log = [];
    await this.begin(this.tabs[0]);
    for (let step = 0; step < STEPS; step++) {
      const page = this.pick(this.tabs);
      this.log.push(this.pick(names));
      await this.actions[this.log.at(-1)](page);
      for (const tab of this.tabs) await this.check(tab);
    }
    assert.equal(new Set(this.log).size, Object.keys(this.actions).length);
    await this.actions.restoreAll(this.tabs[0]);
    assert.equal(await this.tabs[0].locator('.saved a').count(), this.works.length);
    for (const { hash } of this.works) await follow(this.tabs[0], hash).then(() => this.check(this.tabs[0]));
  }
}

for (const [seed, editions] of [
  [20_270_101, EVERYWHERE],
  [987_654_321, ['served']],
]) {
  scenario(
    `no order of actions in two tabs loses a move, with the seed ${seed}`,
    DESKTOP,
    async (user, page) => {
      await user.open('#/');
      await new Trial(user, [page, await user.secondTab()], seed).run();
    },
    editions,
  );
}
