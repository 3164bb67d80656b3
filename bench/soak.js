// Looks for leaks in long-running servers. Players come and go, searches are started and dropped, and some
// nodes are killed, while the memory, tasks and file descriptors of the others are sampled. Set
// HAMLE_TEST_POSTGRES and run `HAMLE=target/release/hamle node bench/soak.js [MINUTES]`. It fails if those
// figures grow, if a move is lost, or if a node that is never killed leaves a request unanswered.

import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { PASSWORD, Server, newFile, newPostgres, takeOneStone } from '../tests/web/server.js';

const MINUTES = Number(process.argv[2] ?? 20);
const PLAYERS_PER_NODE = 10;
const TIMEOUT_MS = 30_000;
const end = Date.now() + MINUTES * 60_000;
const counts = { visits: 0, moves: 0, searches: 0, kills: 0 };

const start = (database) => new Server(database, '--behind-proxy').start();
const shared = newPostgres();
const watched = { SQLite: await start(newFile()), PostgreSQL: await start(shared) };
const killed = [await start(newFile()), await start(shared)];

/** @param {number} number */
const addressOf = (number) => ({ 'x-forwarded-for': `2001:db8:${(number % 65_536).toString(16)}::1` });

/** Returns `null` if the request fails. A time-out is an error, except on a node that gets killed. */
async function awaitAnswer(node, what, request) {
  const late = Symbol('late');
  const answer = await Promise.race([request.catch(() => null), sleep(TIMEOUT_MS, late, { ref: false })]);
  if (answer !== late) return answer;
  if (!killed.includes(node)) assert.fail(`no answer to ${what} on ${node.database}`);
  return null;
}

/** Returns the body of a successful response, and `null` for anything else. */
async function ask(node, method, path, options) {
  const answer = await awaitAnswer(node, `${method} ${path}`, node.call(method, path, options));
  return answer?.status < 300 ? answer.body : null;
}

async function playOneGame(node, player, leavesEarly) {
  let profile = await ask(node, 'POST', '/queue', player);
  for (let tries = 0; profile && !profile.game && tries < 20; tries++)
    profile = await sleep(250, ask(node, 'GET', '/me', player));
  if (!profile?.game) return;
  const path = `/games/${profile.game}`;
  const socket = await awaitAnswer(node, `the socket of ${path}`, node.watch({ id: profile.game }, player));
  socket?.on('error', () => {});
  let acknowledged = 0;
  while (Date.now() < end && !(leavesEarly && acknowledged > 2)) {
    const game = await sleep(250, ask(node, 'GET', path, player));
    assert(!game || (game.moves?.length ?? 0) >= acknowledged, `a move was lost in ${profile.game}`);
    if (game?.finish) break;
    if (game?.status === 'waiting') await ask(node, 'POST', `${path}/ready`, player);
    const body = game?.to_move === player.name && takeOneStone(game);
    if (body && (await ask(node, 'POST', `${path}/moves`, { ...player, body }))) {
      acknowledged = body.ply;
      counts.moves += 1;
    }
  }
  socket?.terminate();
}

/** Each visitor is new, and in the end signs out, deletes the account or just leaves. */
async function visit(node) {
  const number = counts.visits++;
  const [headers, name] = [addressOf(number), `Visitor ${number}`];
  const account = await ask(node, 'POST', '/accounts', { headers, body: { name, password: PASSWORD } });
  if (!account) return sleep(500);
  const player = { ...account, name, headers };
  await playOneGame(node, player, number % 7 === 0);
  await Promise.all(['/leaderboard', '/me/history'].map((path) => ask(node, 'GET', path, player)));
  if (number % 3 === 0) await ask(node, 'DELETE', '/sessions', player);
  if (number % 3 === 1) await ask(node, 'DELETE', '/me', { ...player, body: { password: PASSWORD } });
}

async function search(node) {
  const number = counts.searches++;
  const [path, body] = [
    ['/sudoku/generate', { level: 'hard' }],
    ['/sheet/sudoku', { pupils: 5 }],
    ['/sudoku/generate', { rating: '12..' }],
  ][number % 3];
  // It is not awaited, since Node's `fetch` may never settle once it has been aborted.
  node.post(path, body, { headers: addressOf(number), signal: AbortSignal.timeout(600) }).catch(() => {});
  await sleep(2500);
}

async function kill(node) {
  await sleep(15_000);
  await node.stop('SIGKILL');
  await node.start();
  counts.kills += 1;
}

async function sample(node) {
  const metrics = await (await fetch(`${node.url}metrics`)).text();
  return {
    megabytes: readFileSync(`/proc/${node.child.pid}/status`, 'utf8').match(/VmRSS:\s*(\d+)/)[1] / 1000,
    tasks: Number(metrics.match(/^hamle_tasks (\d+)/m)[1]),
    descriptors: readdirSync(`/proc/${node.child.pid}/fd`).length,
  };
}

async function repeat(work) {
  const results = [];
  while (Date.now() < end) results.push(await work());
  return results;
}

const sampling = Object.values(watched).map((node) => repeat(() => sleep(2000).then(() => sample(node))));
const nodes = [...Object.values(watched), ...killed];
await Promise.all([
  ...nodes.flatMap((node) => Array.from({ length: PLAYERS_PER_NODE }, () => repeat(() => visit(node)))),
  ...Object.values(watched).map((node) => repeat(() => search(node))),
  ...killed.map((node) => repeat(() => kill(node))),
]);
console.log(counts);
for (const [index, samples] of (await Promise.all(sampling)).entries()) {
  for (const key of Object.keys(samples[0])) {
    const quarters = [0, 1, 2, 3].map((quarter) => {
      const part = samples.slice((quarter * samples.length) / 4, ((quarter + 1) * samples.length) / 4);
      return Math.round(part.map((measurement) => measurement[key]).sort((a, b) => a - b)[part.length >> 1]);
    });
    console.log(`${Object.keys(watched)[index]}, median ${key} in each quarter: ${quarters.join(', ')}`);
    // The first quarter fills the caches.
    if (quarters[3] > 1.1 * quarters[1] + 5) process.exitCode = 1;
  }
}
await Promise.all(nodes.map((node) => node.stop()));
