// Times every route of rated play on a large, old database and on a small, young one. It also times moves
// while forty people read the leaderboard and histories. Run it as `HAMLE=target/release/hamle node
// bench/aged.js [postgres]`. It needs sqlite3 or psql.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { PASSWORD, Server, newFile, newPostgres, takeOneStone } from '../tests/web/server.js';

const ROUNDS = 20;
const isPostgres = process.argv[2] === 'postgres';
const numbers = (count) =>
  `WITH RECURSIVE numbers(n) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count - 1})`;

/**
 * Returns the SQL that fills a database. Half of the players have been idle for a year, including the best.
 * The veteran has played one game in fifty.
 * @param {number} players
 * @param {number} games
 */
function seedSql(players, games) {
  const [now, day] = [Date.now(), 86_400_000];
  const veteran = "(SELECT id FROM players WHERE name = 'Veteran')";
  const seat = (step) =>
    `CASE WHEN n % 100 = ${step} THEN ${veteran} ELSE 'p' || ((n * 7 + ${step}) % ${players}) END`;
  return `
    ${numbers(players)} INSERT INTO players SELECT 'p' || n, 'P' || n, 'p' || n, '', 1000 + n * 7919 % 1000 + n % 2 * 500,
      50 + n % 90, 0.06, 20, ${now} - (n % 2 * 365 + n % 119) * ${day} FROM numbers;
    ${numbers(players)} INSERT INTO sessions SELECT 't' || n, 'p' || n, ${now} + (n % 60 - 30) * ${day} FROM numbers;
    ${numbers(games)} INSERT INTO games SELECT 'g' || n, ${seat(0)}, ${seat(1)}, 'A', 'B', ${now} - (${games} - n) * 30000,
      9, 0, (SELECT MIN(state) FROM games) FROM numbers;
    INSERT INTO rating_events SELECT id, player_a, player_b, -created_at, created_at, 1500, 1510 FROM games WHERE name_a = 'A';
    INSERT INTO rating_events SELECT id, player_b, player_a, -created_at, created_at, 1500, 1490 FROM games WHERE name_a = 'A';
    UPDATE players SET deviation = 5000 WHERE name = 'Veteran';
    ${isPostgres ? 'VACUUM ANALYZE; CHECKPOINT;' : ''}`;
}

/**
 * @param {number} players
 * @param {number} games
 */
async function serverWith(players, games) {
  const server = await new Server(isPostgres ? newPostgres() : newFile()).start();
  const veteran = await server.signUp('Veteran');
  const first = await server.startRatedGame('First');
  await server.post(`/games/${first.game.id}/resign`, {}, first.players[0]);
  await server.stop();
  const [program, ...flags] = isPostgres ? ['psql', '-qv', 'ON_ERROR_STOP=1'] : ['sqlite3', '-bail'];
  execFileSync(program, [...flags, server.database], { input: seedSql(players, games) });
  return Object.assign(await server.start(), { veteran, times: new Map() });
}

/** Calls a route, and notes how long it took under `name`. */
async function timed(server, name, method, path, options) {
  const start = performance.now();
  const { status, body } = await server.call(method, path, options);
  assert(status < 300, `${name}: ${JSON.stringify(body)}`);
  if (!server.times.has(name)) server.times.set(name, []);
  server.times.get(name).push(performance.now() - start);
  return body;
}

/** @param {number} round */
async function visitEveryRoute(server, round) {
  const { veteran } = server;
  const call = (route, player, id, body) => {
    const [method, path] = route.split(' ');
    return timed(server, route, method, path.replace('{id}', id), { ...player, body });
  };
  const login = { name: `New ${round}`, password: PASSWORD };
  const guest = { ...login, ...(await call('POST /accounts', {}, '', login)) };
  await call('DELETE /sessions', await call('POST /sessions', {}, '', login));
  for (const path of ['/leaderboard', '/me', '/me/history']) await call(`GET ${path}`, veteran);
  await call('POST /queue', veteran);
  await call('DELETE /queue', veteran);
  const { id: friendly } = await call('POST /invitations', veteran);
  await call('POST /games/{id}/join', guest, friendly);
  await call('POST /games/{id}/resign', guest, friendly);
  const { id: rematch } = await call('POST /games/{id}/rematch', veteran, friendly);
  await call('POST /games/{id}/resign', veteran, rematch);
  await call('POST /queue', veteran);
  let { game: id } = await call('POST /queue', guest);
  while (!id)
    id = (await new Promise((resolve) => setTimeout(resolve, 200, server.call('GET', '/me', guest)))).body
      .game;
  await call('POST /games/{id}/ready', guest, id);
  await call('POST /games/{id}/ready', veteran, id);
  const game = await call('GET /games/{id}', veteran, id);
  await call('POST /games/{id}/moves', game.to_move === guest.name ? guest : veteran, id, takeOneStone(game));
  await call('POST /games/{id}/resign', round % 2 ? veteran : guest, id);
  await call('DELETE /me', guest, '', { password: PASSWORD });
}

/** Times up to five moves, each made while forty reads are in flight. */
async function playUnderLoad(server, round) {
  let { game, players } = await server.startRatedGame(`Crowd ${round}`);
  const readPage = (_, index) =>
    server.call('GET', index % 4 ? '/leaderboard' : '/me/history', index % 4 ? {} : server.veteran);
  for (let ply = 0; ply < 5 && !game.finish; ply++) {
    const readers = Array.from({ length: 40 }, readPage);
    await Promise.race(readers);
    const options = { ...players[ply % 2], body: takeOneStone(game) };
    game = await timed(server, 'A move among forty readers', 'POST', `/games/${game.id}/moves`, options);
    assert((await Promise.all(readers)).every(({ status }) => status === 200));
  }
}

const servers = [await serverWith(1000, 10_000), await serverWith(100_000, 1_000_000)];
for (let round = 0; round < ROUNDS; round++) {
  for (const server of servers) await visitEveryRoute(server, round);
  if (round % 2 === 0) for (const server of servers) await playUnderLoad(server, round);
}
console.log('| Route | Young, ms | Old, ms | Old, slowest |\n|---|--:|--:|--:|');
for (const route of servers[0].times.keys()) {
  const [young, old] = servers.map(({ times }) => times.get(route).sort((a, b) => a - b));
  const figures = [young[young.length >> 1], old[old.length >> 1], old.at(-1)];
  console.log(`| ${route} | ${figures.map((time) => time.toFixed(1)).join(' | ')} |`);
}
await Promise.all(servers.map((server) => server.stop()));
