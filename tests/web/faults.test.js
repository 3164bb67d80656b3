// Kills real servers and databases in the middle of games, and checks that no move or rating is lost.

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import WebSocket from 'ws';
import { Server, newFile, newPostgres, takeOneStone, until } from './server.js';

const KILLS = 100;

/** Plays game after game on any node that answers, and notes every move that was acknowledged. */
async function keepPlaying(nodes, player, acknowledged, isOver) {
  for (let turn = 0; ; turn++) {
    const call = async (method, path, body) => {
      const answer = await nodes[turn % nodes.length]
        .call(method, path, { body, ...player })
        .catch(() => null);
      return answer?.status === 200 ? answer.body : null;
    };
    // Only a successful request to leave the queue proves that this player will get no further game.
    const isLeaving = isOver();
    const profile = await call(isLeaving ? 'DELETE' : 'POST', '/queue');
    if (isLeaving && profile && !profile.game) return;
    while (profile?.game) {
      const game = await call('GET', `/games/${profile.game}`);
      if (!game || game.finish) break;
      if (game.status === 'waiting') await call('POST', `/games/${game.id}/ready`);
      const move = game.to_move === player.name && takeOneStone(game);
      if (move && (await call('POST', `/games/${game.id}/moves`, move)))
        acknowledged.push({ id: game.id, ...move });
      await sleep(25);
    }
    await sleep(25);
  }
}

async function survivesKills(database, count) {
  const nodes = await Promise.all(Array.from({ length: count }, () => new Server(database).start()));
  const players = await Promise.all(
    Array.from({ length: 8 }, (_, number) => nodes[0].signUp(`Player ${number}`)),
  );
  const acknowledged = [];
  let kills = 0;
  const playing = players.map((player, index) =>
    keepPlaying(index % 2 ? nodes.toReversed() : nodes, player, acknowledged, () => kills === KILLS),
  );
  while (kills < KILLS) {
    // Each server handles some moves before it is killed, at a moment that is unrelated to them.
    const before = acknowledged.length;
    await until(() => acknowledged.length > before);
    await sleep((kills * 37) % 150);
    await Promise.all(
      nodes
        .filter((_, index) => kills % 5 === 0 || index === kills % count)
        .map((node) => node.stop('SIGKILL').then(() => node.start())),
    );
    kills += 1;
  }
  await Promise.all(playing);
  const games = new Map();
  for (const player of players) {
    const get = async (path) => (await nodes[0].call('GET', path, player)).body;
    const profile = await get('/me');
    const { ratings, games: history } = await get('/me/history');
    // The history comes in pages of fifty games.
    while (history.length % 50 === 0) {
      const { games: older } = await get(`/me/history?before=${history.at(-1).created_at}`);
      if (older.length === 0) break;
      history.push(...older);
    }
    history.forEach((game) => games.set(game.id, game));
    assert.deepEqual(
      ratings.map(({ game }) => game).sort(),
      history
        .filter(({ rated }) => rated)
        .map(({ id }) => id)
        .sort(),
    );
    assert.deepEqual(
      [...ratings.map(({ before }) => before), profile.rating],
      [1500, ...ratings.map(({ after }) => after)],
    );
    assert.equal(profile.games_played, ratings.length);
  }
  for (const { id, ply, heap, take } of acknowledged)
    assert.deepEqual(games.get(id).moves[ply - 1], { heap, take });
  assert.deepEqual([...new Set([...games.values()].map(({ finish }) => finish))], ['last-stone']);
  await Promise.all(nodes.map((node) => node.stop()));
  return `${acknowledged.length} acknowledged moves in ${games.size} games`;
}

describe('kill -9', { concurrency: true }, () => {
  test('100 times on SQLite', async (context) => context.diagnostic(await survivesKills(newFile(), 1)));
  test('100 times on two PostgreSQL nodes', async (context) =>
    context.diagnostic(await survivesKills(newPostgres(), 2)));

  for (const [name, database] of [
    ['SQLite', newFile],
    ['PostgreSQL', newPostgres],
  ]) {
    test(`70 seconds down on ${name}`, async () => {
      const node = await new Server(database()).start();
      const { game, players } = await node.startRatedGame('Down');
      const { body: moved } = await node.post(`/games/${game.id}/moves`, takeOneStone(game), players[0]);
      await node.stop('SIGKILL');
      await sleep(70_000);
      await node.start();
      await sleep(1000);
      const { body: next } = await node.post(`/games/${game.id}/moves`, takeOneStone(moved), players[1]);
      assert(next.moves.length === 2 && next.clocks_ms[players[1].name] > 50_000, JSON.stringify(next));
      await node.stop();
    });
  }
});

test('a database restart gives clear errors, and then all goes on', async (context) => {
  // This test restarts a PostgreSQL of its own, because other tests are using the shared one.
  const env = { ...process.env, HAMLE_TEST_POSTGRES_PORT: '24322' };
  const postgres = (...words) => promisify(execFile)('.ci/postgres', words, { env });
  const database = `${(await postgres('start')).stdout.trim()}/postgres`;
  context.after(() => postgres('stop'));
  const nodes = [await new Server(database).start(), await new Server(database).start()];
  const { game, players } = await nodes[0].startRatedGame('Restart');
  const watcher = new WebSocket(`${nodes[1].url.replace('http', 'ws')}api/v1/games/${game.id}/socket`, {
    headers: { authorization: `Bearer ${players[1].token}` },
  });
  await once(watcher, 'message');
  const restarted = postgres('restart', '12');
  await until(async () => (await fetch(`${nodes[0].url}healthz`)).status === 503);
  const move = () => nodes[0].post(`/games/${game.id}/moves`, takeOneStone(game), players[0]);
  const refused = await move();
  assert.deepEqual(
    [refused.status, refused.body.code, (await nodes[0].post('/nim/analyze')).status],
    [503, 'database-away', 200],
  );
  await restarted;
  const [[pushed]] = await Promise.all([
    once(watcher, 'message'),
    until(async () => (await move()).status === 200),
  ]);
  assert(
    JSON.parse(pushed).moves.length === 1 && JSON.parse(pushed).clocks_ms[players[0].name] > 52_000,
    String(pushed),
  );
  await Promise.all(nodes.map((node) => node.stop()));
});
