// Tests servers whose connection to PostgreSQL falls silent without closing, as when either end freezes.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, test } from 'node:test';
import { Server, newPostgres, takeOneStone, until } from './server.js';

/** Relays a node's connections to the test database, and can leave any of them hanging for good. */
class DatabaseProxy {
  pairs = new Set();
  /** This is called with what the node sends, and with its connection, before the bytes are passed on. */
  onSent = () => {};

  async open(database, context) {
    const url = new URL(database);
    const { hostname, port } = url;
    const relay = createServer((node) => this.relay(node, connect(port, hostname)));
    await once(relay.listen(0, '127.0.0.1'), 'listening');
    context.after(() => {
      relay.close();
      this.pairs.forEach(({ ends }) => ends.forEach((end) => end.destroy()));
    });
    url.port = relay.address().port;
    url.searchParams.set('sslmode', 'disable');
    return url.href;
  }

  relay(node, server) {
    const pair = { ends: [node, server], sends: true, answers: true };
    this.pairs.add(pair);
    node.on('data', (bytes) => {
      this.onSent(String(bytes), pair);
      if (pair.sends) server.write(bytes);
    });
    server.on('data', (bytes) => {
      if (pair.answers) node.write(bytes);
    });
    node.on('close', () => {
      if (pair.sends) server.destroy();
    });
    server.on('close', () => {
      if (pair.answers) node.destroy();
    });
    pair.ends.forEach((end) => end.setNoDelay().on('error', () => {}));
  }

  hangAll() {
    this.pairs.forEach((pair) => Object.assign(pair, { sends: false, answers: false }));
  }

  /** Runs `action` at the next COMMIT. */
  atCommit(action) {
    return new Promise((resolve) => {
      this.onSent = (text, pair) => {
        if (!text.includes('COMMIT')) return;
        this.onSent = () => {};
        resolve(action(pair));
      };
    });
  }
}

const succeeds = (call) => until(async () => (await call()).status === 200);

describe('a silent link', { concurrency: true, timeout: 90_000 }, () => {
  test('a node frozen inside its transactions does not block the others', async (context) => {
    const [database, proxy] = [newPostgres(), new DatabaseProxy()];
    const frozen = await new Server(await proxy.open(database, context)).start();
    const other = await new Server(database).start();
    const { game, players } = await other.startRatedGame('Frozen');
    const guests = await Promise.all(Array.from({ length: 9 }, (_, index) => other.signUp(`Guest ${index}`)));
    // Each of these wants the one lock, and the first to get it never lets go.
    const freezing = proxy.atCommit((pair) => {
      pair.sends = false;
      return new Promise((resolve) => setTimeout(resolve, 500));
    });
    guests.slice(1).forEach((guest) => frozen.post('/invitations', {}, guest).catch(() => {}));
    await freezing;
    frozen.child.kill('SIGSTOP');
    await succeeds(() => other.post('/queue', {}, guests[0]));
    await succeeds(() => other.post(`/games/${game.id}/moves`, takeOneStone(game), players[0]));
    frozen.child.kill('SIGCONT');
    await succeeds(() => frozen.call('DELETE', '/queue', guests[0]));
    const { body } = await frozen.call('GET', `/games/${game.id}`, players[0]);
    assert.deepEqual([body.status, body.moves.length], ['playing', 1]);
    await Promise.all([frozen.stop(), other.stop()]);
  });

  test('a COMMIT that is never answered does not block the queue', async (context) => {
    const proxy = new DatabaseProxy();
    const node = await new Server(await proxy.open(newPostgres(), context)).start();
    const player = await node.signUp('Unanswered');
    await node.post('/queue', {}, player);
    // The heartbeat commits too, so the queue's connection is recognised by its statement.
    proxy.onSent = (text, pair) => {
      pair.isQueue ||= text.includes('DELETE FROM queue WHERE player');
      if (!pair.isQueue || !text.includes('COMMIT')) return;
      pair.answers = false;
      proxy.onSent = () => {};
    };
    assert.equal((await node.call('DELETE', '/queue', player)).body.code, 'database-away');
    await succeeds(() => node.post('/queue', {}, player));
    await node.stop();
  });

  test('play goes on after every connection has fallen silent, again and again', async (context) => {
    const proxy = new DatabaseProxy();
    const node = await new Server(await proxy.open(newPostgres(), context)).start();
    let { game, players } = await node.startRatedGame('Silent');
    for (const player of [...players, players[0]]) {
      const reads = Array.from({ length: 60 }, () => node.call('GET', `/games/${game.id}`, player));
      await reads[20];
      proxy.hangAll();
      await Promise.all(reads);
      const move = takeOneStone(game);
      await succeeds(() => node.post(`/games/${game.id}/moves`, move, player));
      game = (await node.call('GET', `/games/${game.id}`, player)).body;
      assert.equal(game.moves.length, move.ply);
    }
    await node.stop();
  });
});
