// Runs browser scenarios against the served app and the single file, and holds the helpers that they share.

import { after, test } from 'node:test';
import { launch, newUser } from './browser.js';
import { singleFile } from './static-builds.js';
import { Server } from './server.js';

export const PUZZLE_A = '072000000300870000005096000030000750160000092028000030000760400000051003000000510';
export const PUZZLE_B = '005000002060400100904000058000038501000000000609570000380000205006003070200000300';
export const KILLER =
  '000000000000000000000000000000000000-k5s0006_14s010203_6s040a_6s050b_11s070c0d_11s08090e_9s0f1016_8s1117_5s1218_9s1314_12s151b1c_12s191e1f_5s1a20_7s1d23_6s2122';
export const JIGSAW = '500640004000040200003060010052400500-j111112122222334566334556334566444556';
export const BOARD = '#/lambada?b=5x5-off-4710000';

export const blanksOf = (puzzle) =>
  [...puzzle.split('-')[0]].flatMap((given, index) => (given === '0' ? [index] : []));

export const [server, browser] = await Promise.all([new Server().start(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

export const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Registers one test for each of `editions`, which are `served` or `file`. */
export function scenario(name, device, run, editions = ['served']) {
  for (const edition of editions) {
    test(`${edition}, ${device.name}: ${name}`, async (context) => {
      const user = await newUser(browser, server, device, edition === 'file' ? singleFile().url : server.url);
      context.after(() => user.page.context().close());
      await run(user, user.page);
    });
  }
}

export const EVERYWHERE = ['served', 'file'];

export const cell = (page, index) => page.locator('.cell').nth(index);
export const lamp = (page, index) => page.locator('.lamp').nth(index);
export const textOf = async (locator) => (await locator.textContent()).replaceAll(' ', '');
export const lamps = (page) =>
  page
    .locator('.lamp')
    .evaluateAll((elements) => elements.map((element) => +element.matches('.lit')).join(''));

export async function write(page, index, ...keys) {
  await cell(page, index).click();
  for (const key of keys) await page.keyboard.press(key);
}
