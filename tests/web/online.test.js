// Plays online games between two real browsers, on two servers that share one PostgreSQL.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { DESKTOP, PHONE, launch, newUser } from './browser.js';
import { PASSWORD, Server, newPostgres, until } from './server.js';

const database = newPostgres();
const nodes = [await new Server(database).start(), await new Server(database).start()];
const browser = await launch();
after(() => Promise.all([browser.close(), ...nodes.map((node) => node.stop())]));
const users = [await newUser(browser, nodes[0], PHONE), await newUser(browser, nodes[1], DESKTOP)];
const [phone, desktop] = users;
const snapshot = ({ page }) =>
  page.evaluate(async () => (await fetch(`api/v1/games/${location.hash.split('=')[1]}`)).json());

async function signUp({ page, say, press }, name) {
  await page.getByLabel(say('name'), { exact: true }).fill(name);
  await page.getByLabel(say('password')).fill(PASSWORD);
  await press('sign-up');
}

test('an invitation, a sleeping tab and signing out in mid-game', async () => {
  await phone.open('#/online');
  await phone.checkPage('online-sign-in');
  await signUp(phone, 'Çağrı');
  await phone.press('invite');
  await phone.sees('waiting-for-friend');
  await phone.checkPage('online-invitation');
  await desktop.open(new URL(await phone.page.locator('input').inputValue()).hash);
  await phone.open('#/nim');
  await signUp(desktop, 'Desk_2');
  await phone.press('ready');
  await desktop.sees('Are you ready?');
  await desktop.checkPage('online-ready');
  await desktop.press('ready');
  await Promise.all(users.map((user) => user.sees('unrated')));
  await phone.checkPage('online-game');
  // The debugger stops every timer, as a phone does to a tab in the background.
  const tools = await desktop.page.context().newCDPSession(desktop.page);
  await tools.send('Debugger.enable');
  await tools.send('Debugger.pause');
  await sleep(10_000);
  await tools.send('Debugger.resume');
  await sleep(300);
  // Until it has heard from the server again, the page gives the time as a lower bound.
  const shown = (await desktop.page.locator('.running strong').textContent()).replace('≥', '');
  const { clocks_ms, to_move } = await snapshot(desktop);
  assert(
    clocks_ms[to_move] < 54_000 && Math.abs(clocks_ms[to_move] - 1000 * shown) < 2000,
    `${shown} ${clocks_ms[to_move]}`,
  );
  await desktop.open('#/online');
  await desktop.press('sign-out');
  await phone.sees(phone.say('they-resigned', { name: 'Desk_2' }));
  await phone.sees('you-won');
  await desktop.page.getByLabel('Name', { exact: true }).fill('Desk_2');
  await desktop.page.getByLabel('Password').fill(PASSWORD);
  await desktop.page.keyboard.press('Enter');
  await desktop.sees('find-opponent');
});

test('a whole rated game, found while practising, with a reload and a restart', async () => {
  await phone.open('#/online');
  await phone.press('find-opponent');
  await phone.press('practise-meanwhile');
  await phone.sees('new-game');
  await desktop.press('find-opponent');
  await Promise.all(users.map((user) => user.press('ready')));
  let game = await until(async () => (await snapshot(phone)).moves && snapshot(phone));
  while (!game.finish) {
    const mover = game.to_move === 'Çağrı' ? phone : desktop;
    const count = game.moves.length;
    const heap = game.heaps.findIndex(Boolean) + 1;
    assert.equal(await mover.page.getByText(mover.say('hint'), { exact: true }).count(), 0);
    if (count === 1) await mover.reload();
    if (count === 2) await nodes[users.indexOf(mover)].stop('SIGKILL');
    await mover.touch(
      mover.page.locator(
        `[data-key="${heap}:${Math.min(game.limit ?? 3, game.heaps[heap - 1])}"][aria-disabled=false]`,
      ),
    );
    if (!game.limit) await mover.touch(mover.page.locator('[data-key=confirm]'));
    if (count === 2) await nodes[users.indexOf(mover)].start();
    game = await until(async () => (await snapshot(phone)).moves.length > count && snapshot(phone));
  }
  // The winner is the one that the rule on the screen names.
  const lastLoses = /loses/.test(await desktop.page.locator('.rules').textContent());
  const desktopMovedLast = (game.first === 'Desk_2') === (game.moves.length % 2 === 1);
  await desktop.sees(desktopMovedLast !== lastLoses ? 'you-won' : 'you-lost');
  await phone.sees(desktopMovedLast !== lastLoses ? 'you-lost' : 'you-won');
  for (const user of users) {
    await user.sees('review');
    await user.checkPage('online-result');
    await user.press('to-lobby');
    await user.page.locator('.graph').waitFor();
    assert.equal(await user.page.locator('tbody tr').count(), 4);
    await user.checkPage('online-lobby');
  }
  await desktop.page.getByText('Delete my account').click();
  await desktop.page.getByLabel('Password').pressSequentially(PASSWORD);
  await desktop.press('delete-for-good');
  await desktop.sees('sign-up');
  await phone.reload();
  await phone.sees('deleted-player');
});
