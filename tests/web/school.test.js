// Tests a server that a school shares, with floods of requests, proxies, a second server and revoked tokens.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { HAMLE, PASSWORD, Server, newFile, newPostgres, takeOneStone, until } from './server.js';

const from = (address, signal) => ({ headers: { 'x-forwarded-for': address }, signal });

test("forty endless searches hold up nobody's worksheet, and each gets an answer", async () => {
  const server = await new Server(newFile(), '--behind-proxy', '--threads', '2').start();
  const timeout = AbortSignal.timeout(60_000);
  const search = (_, port) =>
    server.post('/sudoku/generate', { rating: '12..' }, from(`192.0.2.1:${5000 + port}`, timeout));
  const ended = [];
  const flood = Array.from({ length: 40 }, async (_, number) => ended.push(await search(_, number)));
  await sleep(4000);
  for (const address of ['192.0.2.2:5000', '192.0.2.1:6000']) {
    const { status } = await server.post('/sheet/sudoku', { level: 'easy' }, from(address));
    assert.equal(status, 200, address);
  }
  assert(!ended.some(({ status }) => status === 422), 'the sheets waited for a search');
  await Promise.all(flood);
  assert.deepEqual([...new Set(ended.map(({ body }) => body.code))].sort(), ['busy', 'out-of-time']);
  await server.stop();
});

test('an order too rare for the time is refused with a way that works', async () => {
  const server = await new Server().start();
  const request = { technique: 'finned-jellyfish', pupils: 30, count: 6 };
  const { body } = await server.post('/sheet/sudoku', request);
  assert.deepEqual([body.code, body.detail.includes('shuffled')], ['out-of-time', true]);
  assert.equal(
    (await server.post('/sheet/sudoku', { ...request, pupils: 10, count: 1, shuffled: true })).status,
    200,
  );
  await server.stop();
});

test('a second server refuses a file that is being served, under any name', async () => {
  const first = await new Server().start();
  const link = newFile();
  symlinkSync(first.database, link);
  for (const name of [first.database, link]) {
    const second = spawnSync(HAMLE, ['serve', '--lang', 'en', '--port', '0', '--database', name], {
      timeout: 20_000,
    });
    assert.equal(second.status, 2);
    assert.match(String(second.stderr), /another hamle is serving/);
  }
  await first.signUp('Still here');
  await first.stop('SIGKILL');
  await (await new Server(link).start()).stop();
});

const ENDINGS = {
  'signing out': (node, player) => node.call('DELETE', '/sessions', player),
  'a new password': (node, { name }) =>
    execFileSync(HAMLE, ['admin', 'reset-password', name, '--database', node.database]),
  'deleting the account': (node, player) =>
    node.call('DELETE', '/me', { ...player, body: { password: PASSWORD } }),
};

for (const [name, newDatabase, count] of [
  ['SQLite', newFile, 1],
  ['two PostgreSQL nodes', newPostgres, 2],
]) {
  test(`an ended token's sockets fall silent and close, on ${name}`, async () => {
    const database = newDatabase();
    const nodes = await Promise.all(Array.from({ length: count }, () => new Server(database).start()));
    for (const [ending, end] of Object.entries(ENDINGS)) {
      const { game, players } = await nodes[0].startRatedGame(ending);
      const [stayer, leaver] = await Promise.all(players.map((player) => nodes.at(-1).watch(game, player)));
      await end(nodes[0], players[1]);
      await nodes[0].post(`/games/${game.id}/moves`, takeOneStone(game), players[0]);
      await until(() => stayer.heard.length > 0 && leaver.readyState === leaver.CLOSED);
      assert.deepEqual(leaver.heard, [], ending);
      stayer.close();
    }
    await Promise.all(nodes.map((node) => node.stop()));
  });
}

test('a quiet socket closes with its token, and those of other tokens stay', async () => {
  const server = await new Server().start();
  const { game, players } = await server.startRatedGame('Tabs');
  const { body: phone } = await server.post('/sessions', { name: players[1].name, password: PASSWORD });
  const [ended, kept] = [await server.watch(game, players[1]), await server.watch(game, phone)];
  await server.call('DELETE', '/sessions', players[1]);
  await until(() => ended.readyState === ended.CLOSED);
  await server.post(`/games/${game.id}/moves`, takeOneStone(game), players[0]);
  await until(() => kept.heard.length === 1);
  await server.stop();
});
