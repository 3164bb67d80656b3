// Tests online play when the connection hangs, when players leave the page, and when friends invite each
// other.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DESKTOP, PHONE, SMALL_PHONE, newUser } from './browser.js';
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

/** Ends a friendly game whose page the player has open. */
async function finishGame(user) {
  const { id, friend } = await startGameOnTurn(user);
  await post(`/games/${id}/resign`, friend);
  await user.sees('unrated-invitation');
  return { id, friend, request: user.say('wants-rematch', { name: friend.name }) };
}

test('a request for a rematch is in view on any page, and goes when it is withdrawn', async (context) => {
  const user = await player(context, SMALL_PHONE);
  const { id, friend, request } = await finishGame(user);
  const withdraw = async () =>
    post(`/games/${(await post(`/games/${id}/rematch`, friend)).id}/resign`, friend);
  await post(`/games/${id}/rematch`, friend);
  await user.sees(request);
  await until(() => user.isInSight('main [role=status]'));
  await withdraw();
  await user.page.locator('main').getByText(request).waitFor({ state: 'hidden' });

  await user.open('#/nim');
  const notice = user.page.locator('#rematch');
  await post(`/games/${id}/rematch`, friend);
  await notice.getByText(request).waitFor();
  await user.checkPage('rematch-notice');
  await withdraw();
  await notice.waitFor({ state: 'hidden' });
  const next = await post(`/games/${id}/rematch`, friend);
  await user.touch(notice.getByText(user.say('play'), { exact: true }));
  await user.sees('ready');
  assert.deepEqual([idOf(user), (await game(id, user)).rematch_by], [next.id, undefined]);
});

test('the lobby shows the new rating when the game ends', async (context) => {
  const { game: rated, players } = await server.startRatedGame('W'.repeat(30));
  const user = await newUser(browser, server, SMALL_PHONE);
  context.after(() => user.page.context().close());
  await user.page.context().addCookies([{ name: 'hamle_token', value: players[0].token, url: server.url }]);
  await user.open('#/online');
  await user.sees('back-to-game');
  const { ratings } = await post(`/games/${rated.id}/resign`, players[1]);
  await user.page
    .locator('.rating')
    .getByText(String(Math.round(ratings[players[0].name].after)))
    .waitFor();
  await user.sees('find-opponent');
  await user.checkPage('long-name');
  await user.open(`#/online/game?id=${rated.id}`);
  await user.checkPage('long-name-result');
});

test('a game that was reloaded while requests hung comes back by itself', async (context) => {
  const user = await player(context);
  await startGameOnTurn(user);
  let isHanging = true;
  await user.page.route(/api\/v1/, (route) => isHanging || route.fallback());
  await user.page.reload();
  await user.sees('no-answer');
  isHanging = false;
  await user.sees('resign');
});

test('a socket that falls silent is replaced, and moves come meanwhile though a poll hangs', async (context) => {
  const user = await player(context);
  const sockets = [];
  let isSilent = false;
  await user.page.routeWebSocket(/socket/, (socket) => {
    sockets.push(socket);
    socket.connectToServer().onMessage((message) => isSilent || socket.send(message));
  });
  const { id, friend, made } = await startGameOnTurn(user);
  await takeOne(user);
  await until(async () => (await game(id, user)).moves.length === made + 1);
  // The page's clock now stands still unless the test moves it, so what follows is not timed.
  await user.page.clock.install();
  await user.reload();
  await until(() => sockets.length >= 2);
  const opened = sockets.length;
  isSilent = true;
  await user.page.clock.pauseAt(await user.page.evaluate(() => Date.now() + 200));
  await user.hold(/games\/[^/]*\?/);
  await post(`/games/${id}/moves`, friend, takeOneStone(await game(id, user)));
  await user.page.clock.runFor(1300);
  await user.page.locator('.running').getByText(user.name).waitFor();
  await user.page.clock.runFor(1000);
  await until(() => sockets.length > opened);
});

test('a sign-up whose answer is lost can be repeated', async (context) => {
  const user = await newUser(browser, server, DESKTOP);
  context.after(() => user.page.context().close());
  await user.open('#/online');
  await user.page.route(
    /accounts/,
    (route) =>
      route
        .fetch()
        .then(() => user.page.context().clearCookies())
        .then(() => route.abort()),
    { times: 1 },
  );
  await user.page.getByLabel('Name', { exact: true }).fill('Unanswered');
  await user.page.getByLabel('Password').fill(PASSWORD);
  await user.press('sign-up');
  await user.sees('away');
  await user.press('sign-up');
  await user.sees('sign-out');
});

test('an invitation that is over says so before it asks for an account', async (context) => {
  const host = await server.signUp(`Host ${++accounts}`);
  const { id } = await post('/invitations', host);
  await post(`/games/${id}/resign`, host);
  const user = await newUser(browser, server, DESKTOP);
  context.after(() => user.page.context().close());
  await user.open(`#/online/game?id=${id}`);
  await user.sees('has expired or was cancelled');
  assert.equal(await user.page.locator('main form').count(), 0);
});

test('whoever asks for a rematch and turns to another page is called when the friend comes', async (context) => {
  for (const waitsForAnswer of [true, false]) {
    const user = await player(context);
    const { id, friend } = await finishGame(user);
    const release = await user.hold(/rematch/);
    await user.control('rematch', { name: friend.name }).click();
    if (waitsForAnswer) await release().then(() => user.sees('waiting-for-friend'));
    await user.page.locator('#top').getByText('Lambada').click();
    if (!waitsForAnswer) await release();
    await user.sees('restart');
    await post(`/games/${id}/rematch`, friend);
    await user.sees('ready');
  }
});

test('four heaps are all in sight on a phone', async (context) => {
  const user = await player(context, PHONE);
  await user.open('#/nim/play?mode=heaps&heaps=6-7-8-9&bot=friend');
  assert.equal(
    await user.page.locator('.heaps').evaluate((heaps) => heaps.scrollHeight - heaps.clientHeight),
    0,
  );
  await user.checkPage('four-heaps');
});
