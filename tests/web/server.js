// Starts the real program, and talks to it as a script would.

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';

export const HAMLE = process.env.HAMLE ?? 'target/debug/hamle';
export const PASSWORD = 'eight letters';
export const folder = mkdtempSync(join(tmpdir(), 'hamle-'));
const running = new Set();
let databaseCount = 0;

process.on('exit', () => {
  running.forEach((child) => child.kill('SIGKILL'));
  rmSync(folder, { recursive: true, force: true });
});

export const newFile = () => join(folder, `${++databaseCount}.db`);

export function newPostgres() {
  assert(process.env.HAMLE_TEST_POSTGRES, 'HAMLE_TEST_POSTGRES is the URL that `.ci/postgres start` prints');
  const name = `web_${process.pid}_${++databaseCount}`;
  execFileSync('psql', ['-qc', `CREATE DATABASE ${name}`, `${process.env.HAMLE_TEST_POSTGRES}/postgres`]);
  return `${process.env.HAMLE_TEST_POSTGRES}/${name}`;
}

export class Server {
  log = '';
  port = 0;

  constructor(database = newFile(), ...flags) {
    Object.assign(this, { database, flags });
  }

  /** Starts the server. A restart uses the same port as the first start. */
  async start() {
    const env = { ...process.env, HAMLE_DATABASE: this.database };
    const child = (this.child = spawn(HAMLE, ['serve', '--json', '--port', this.port, ...this.flags], {
      env,
    }));
    running.add(child);
    child.stderr.on('data', (text) => (this.log = (this.log + text).slice(-20_000)));
    this.exited = once(child, 'close').finally(() => running.delete(child));
    const [line] = await Promise.race([
      once(createInterface(child.stdout), 'line'),
      this.exited.then(() => assert.fail(this.log)),
    ]);
    this.url = JSON.parse(line).url ?? assert.fail(line);
    this.port = new URL(this.url).port;
    return this;
  }

  /** Stops the server, and returns its exit code. */
  async stop(signal = 'SIGTERM') {
    this.child.kill(signal);
    return (await this.exited)[0];
  }

  async call(method, path, { body, token, headers, signal } = {}) {
    const response = await fetch(`${this.url}api/v1${path}`, {
      method,
      signal,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const isJson = response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: await (isJson ? response.json() : response.text()),
    };
  }

  /** Fetches the text at a path such as `js/main.js`. */
  async file(path) {
    const response = await fetch(this.url + path);
    assert.equal(response.status, 200, path);
    return response.text();
  }

  post(path, body, options) {
    return this.call('POST', path, { body, ...options });
  }

  /** Opens a game's socket and waits for the first snapshot. `heard` collects the later ones. */
  async watch(game, { token }) {
    const socket = new WebSocket(`${this.url.replace('http', 'ws')}api/v1/games/${game.id}/socket`, {
      headers: { authorization: `Bearer ${token}` },
    });
    const closed = new AbortController();
    socket.once('close', () => closed.abort());
    await once(socket, 'message', { signal: closed.signal });
    socket.heard = [];
    socket.on('message', (text) => socket.heard.push(JSON.parse(text)));
    return socket;
  }

  async signUp(name) {
    const { status, body } = await this.post('/accounts', { name, password: PASSWORD });
    assert.equal(status, 201);
    return { name, token: body.token };
  }

  /** Starts a rated game between two new players. The player to move comes first in `players`. */
  async startRatedGame(prefix) {
    const players = [await this.signUp(`${prefix} a`), await this.signUp(`${prefix} b`)];
    await this.post('/queue', {}, players[0]);
    const { game: id } = (await this.post('/queue', {}, players[1])).body;
    await this.post(`/games/${id}/ready`, {}, players[0]);
    const { body: game } = await this.post(`/games/${id}/ready`, {}, players[1]);
    return { game, players: game.to_move === players[0].name ? players : players.reverse() };
  }
}

export const takeOneStone = (game) => ({
  ply: game.moves.length + 1,
  heap: game.heaps.findIndex(Boolean) + 1,
  take: 1,
});

/** Polls `check`, and returns its first truthy result. */
export async function until(check) {
  for (let tries = 0; tries < 600; tries++) {
    const value = await check();
    if (value) return value;
    await sleep(50);
  }
  assert.fail(`never true: ${check}`);
}
