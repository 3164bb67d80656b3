// Tests online play when the connection hangs, when players leave the page, and when friends invite each
// other.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, SMALL_PHONE, newUser } from './browser.js';
import { browser, server } from './scenarios.js';
import { PASSWORD, takeOneStone, until } from './server.js';

let accounts = 0;
const idOf = ({ page }) => page.url().split('id=')[1];

/** Opens a signed-in browser. The result also has the token for direct API calls. */
async function player(context, device = DESKTOP) {
  const account = await server.signUp(`Player ${++accounts}`);
  const user = await newUser(browser, server, device);
  context.after(() => user.page.context().close());
  await user.page.context().addCookies([{ name: 'hamle_token', value: account.token, url: server.url }]);
  return { ...user, ...account };
}

const post = async (path, account, body = {}) => (await server.post(path, body, account)).body;
const game = async (id, account) => (await server.call('GET', `/games/${id}`, account)).body;

/** Opens a friendly game on the player's page, with the player to move. */
async function startGameOnTurn(user) {
  const friend = await server.signUp(`Friend ${++accounts}`);
  const { id } = await post('/invitations', user);
  await post(`/games/${id}/join`, friend);
  await post(`/games/${id}/ready`, friend);
  let snapshot = await post(`/games/${id}/ready`, user);
  if (snapshot.to_move === friend.name)
    snapshot = await post(`/games/${id}/moves`, friend, takeOneStone(snapshot));
  await user.open(`#/online/game?id=${id}`);
  return { id, friend, made: snapshot.moves.length };
}

async function takeOne({ page, touch }) {
  await touch(page.locator('[data-key="1:1"], [data-key="2:1"]').first());
  if (await page.locator('[data-key=confirm]').count()) await touch(page.locator('[data-key=confirm]'));
}

test('a move that hangs is shown, resent and played once', async (context) => {
  const user = await player(context, SMALL_PHONE);
  const { id, made } = await startGameOnTurn(user);
  const release = await user.hold(/moves/);
  await takeOne(user);
  await user.sees(/Hamlen gönderiliyor/);
  await user.sees(/Sıra rakibinde/);
  await release();
  assert.equal((await game(id, user)).moves.length, made + 1);
  await user.checkPage('online-small');
});

test('offline, the page says that the clock may run, and the move arrives later', async (context) => {
  const user = await player(context);
  const { id, friend, made } = await startGameOnTurn(user);
  await user.page.context().setOffline(true);
  await takeOne(user);
  await user.sees('out-of-touch');
  await user.sees(/Sending your move/);
  assert.match(await user.page.locator('.running strong').textContent(), /^≥ \d/);
  await user.checkPage('online-cut-off');
  await user.page.context().setOffline(false);
  await until(async () => (await game(id, user)).moves.length === made + 1);
  await post(`/games/${id}/resign`, friend);
  await user.sees(`You won! ${friend.name} resigned.`);
  assert.equal(await user.page.locator('.nim button').count(), 0);
  assert.doesNotMatch(await user.page.locator('main').textContent(), /slipped/);
});

test("friends meet at each other's invitations, get ready once, and play again", async (context) => {
  const users = [await player(context, SMALL_PHONE), await player(context)];
  const [phone, desktop] = users;
  for (const user of users) {
    await user.open('#/online');
    await user.press('invite');
    await user.sees(user.say('invitation-lasts', { minutes: 10 }));
  }
  const ids = users.map(idOf);
  await Promise.all(users.map((user, index) => user.open(`#/online/game?id=${ids[1 - index]}`)));
  await desktop.control('ready').focus();
  await phone.tapAt(phone.control('ready'), 2, 500);
  await phone.checkPage('online-waiting');
  await phone.page.evaluate(() => (location.hash = '#/nim/play'));
  await phone.sees('new-game');
  await desktop.page.keyboard.press('Enter');
  await Promise.all(users.map((user) => user.sees('resign')));
  const first = idOf(phone);
  await phone.page.goBack();
  await phone.notice('game-running');
  await phone.touch(phone.page.locator('#running a'));

  await desktop.press('resign');
  await desktop.pause();
  await desktop.control('rematch', { name: phone.name }).click();
  await phone.sees(phone.say('wants-rematch', { name: desktop.name }));
  await phone.touch(phone.page.locator('main .primary'));
  await Promise.all(users.map((user) => user.sees('ready')));
  assert.deepEqual([idOf(phone) === first, idOf(phone)], [false, idOf(desktop)]);
});

test('an invitation leads a stranger to an account, and says when it is over', async (context) => {
  const host = await server.signUp(`Host ${++accounts}`);
  const { id } = await post('/invitations', host);
  const user = await newUser(browser, server, DESKTOP);
  context.after(() => user.page.context().close());
  await user.open(`#/online/game?id=${id}`);
  await user.page.getByLabel('Name', { exact: true }).fill('Newcomer');
  await user.page.getByLabel('Password').fill(PASSWORD);
  await user.page.keyboard.press('Enter');
  await user.sees('no-such-login');
  await post(`/games/${id}/resign`, host);
  await user.press('sign-up');
  await user.sees('has expired or was cancelled');

  await user.open('#/online');
  const tab = await user.secondTab();
  await tab.getByText('Sign out').click();
  await user.sees('sign-up');
});

test('whoever is out of the queue is told why', async (context) => {
  const user = await player(context);
  const absent = await server.signUp(`Absent ${++accounts}`);
  await user.open('#/online');
  await user.press('find-opponent');
  await user.sees('searching');
  await server.call('DELETE', '/queue', user);
  await user.notice('queue-lapsed');
  await user.page.locator('#lapsed').getByText('Look again').click();
  await user.sees('searching');
  await post('/queue', absent);
  await user.press('ready');
  await user.sees(/Waiting for/);
  await post(`/games/${idOf(user)}/resign`, absent);
  await user.sees(`${absent.name} did not get ready.`);
  await user.sees('not-queued');
});

test('every finished game can be reached, and its words stay whole', async (context) => {
  const user = await player(context, SMALL_PHONE);
  const friend = await server.signUp(`Friend ${++accounts}`);
  for (let count = 0; count < 110; count++) {
    const { id } = await post('/invitations', user);
    if (count < 55) {
      await post(`/games/${id}/join`, friend);
      for (const account of [user, friend]) await post(`/games/${id}/ready`, account);
    }
    await post(`/games/${id}/resign`, user);
  }
  await user.open('#/online');
  const links = user.page.locator('td a');
  await user.press('older-games');
  await until(async () => (await links.count()) === 55);
  assert.equal(await links.first().evaluate((link) => link.getClientRects().length), 1);
  await links.first().scrollIntoViewIfNeeded();
  await user.checkPage('online-history');
});
