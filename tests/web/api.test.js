// Checks the HTTP API against its OpenAPI document, and tests its limits, cookies and sockets.

import Ajv from 'ajv/dist/2020.js';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { HAMLE, PASSWORD, Server, newFile, takeOneStone, until } from './server.js';

const server = await new Server(newFile(), '--threads', '2').start();
after(() => server.stop());
const { body: document } = await server.call('GET', '/openapi.json');
const ajv = new Ajv({ validateFormats: false, strict: false }).addSchema(document, 'api');
const ENDLESS = { rating: '12..' };

function assertFits(value, ...pointer) {
  const fits = ajv.getSchema(
    `api#/${pointer.map((part) => encodeURIComponent(String(part).replaceAll('/', '~1'))).join('/')}`,
  );
  assert(
    fits(value),
    `${pointer.join(' ')}: ${ajv.errorsText(fits.errors)} in ${JSON.stringify(value).slice(0, 300)}`,
  );
}

const socket = (id, headers) =>
  new WebSocket(`${server.url.replace('http', 'ws')}api/v1/games/${id}/socket`, { headers });

test('every route answers as the document says', async () => {
  const untried = new Set(
    Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method} ${path}`),
    ),
  );
  const call = async (method, path, options = {}) => {
    const { status, body } = await server.call(
      method.toUpperCase(),
      path.replace('{id}', options.id) + '?lang=tr',
      options,
    );
    assert(document.paths[path][method].responses[status], `${path} ${status} ${JSON.stringify(body)}`);
    if (status !== 204)
      assertFits(body, 'paths', path, method, 'responses', status, 'content', 'application/json', 'schema');
    untried.delete(`${method} ${path}`);
    return body;
  };
  for (const [path, { post }] of Object.entries(document.paths)) {
    const example = post?.requestBody?.content['application/json'].example;
    if (!example) continue;
    assertFits(example, 'paths', path, 'post', 'requestBody', 'content', 'application/json', 'schema');
    await call('post', path, { body: example });
  }
  const login = { body: { name: 'Host', password: PASSWORD } };
  await call('delete', '/sessions', await call('post', '/accounts', login));
  const [host, guest] = [await call('post', '/sessions', login), await server.signUp('Guest')];
  for (const method of ['post', 'delete']) await call(method, '/queue', host);
  const { id } = await call('post', '/invitations', host);
  await call('get', '/invitations/{id}', { id });
  await call('post', '/games/{id}/join', { id, ...guest });
  await call('post', '/games/{id}/ready', { id, ...guest });
  const game = await call('post', '/games/{id}/ready', { id, ...host });
  const pushed = socket(id, { authorization: `Bearer ${host.token}` });
  assertFits(JSON.parse((await once(pushed, 'message'))[0]), 'components', 'schemas', 'ShownSnapshot');
  await call('post', '/games/{id}/moves', {
    id,
    body: takeOneStone(game),
    ...(game.to_move === 'Host' ? host : guest),
  });
  await Promise.all([call('post', '/games/{id}/resign', { id, ...host }), once(pushed, 'close')]);
  await call('post', '/games/{id}/rematch', { id, ...guest });
  for (const path of ['/games/{id}', '/me', '/me/history', '/leaderboard'])
    await call('get', path, { id, ...host });
  await call('delete', '/me', { ...host, ...login });
  assert.deepEqual([...untried], ['get /games/{id}/socket']);
});

test('bad and oversized requests get a problem', async () => {
  const cases = [
    [422, 'unreadable', '/sudoku/solve', { puzzle: '123' }],
    [422, 'missing-field', '/sudoku/solve', {}],
    [422, 'bad-field', '/nim/analyze', { heaps: [-1] }],
    [422, 'unknown-field', '/nim/analyze', { heap: [3] }],
    [422, 'bad-field', '/sheet/nim', { takes: [2, 3], limit: 3 }],
    [422, 'impossible', '/sudoku/generate', { size: 4, technique: 'jellyfish' }],
    [422, 'too-much-work', '/sudoku/generate', { count: 1e9 }],
    [422, 'too-much-work', '/lambada/solve', { size: '79x79' }],
    [422, 'too-much-work', '/lambada/solve', { size: '9999x9999', any: true }],
    [422, 'too-much-work', '/nim/analyze', { heaps: [1e6, 1e6], takes: [2, 3], misere: true }],
    [422, 'too-much-work', '/sheet/nim', { pupils: 1000 }],
    [400, 'not-json', '/sudoku/solve', '['.repeat(9999)],
    [413, 'too-large', '/sudoku/solve', { puzzle: '.'.repeat(3e6) }],
    [404, 'not-found', '/sudoku/%ff', {}],
    [405, 'wrong-method', '/leaderboard', {}],
    [401, 'not-signed-in', '/queue', {}],
  ];
  for (const [expected, code, path, sent] of cases) {
    const { status, headers, body } = await server.post(path, sent);
    assert.deepEqual(
      [status, body.code, headers.get('content-type')],
      [expected, code, 'application/problem+json'],
    );
    assertFits(body, 'components', 'schemas', 'Problem');
  }
});

test('hard requests stall nothing, and stop when their clients leave', async () => {
  const disconnect = new AbortController();
  let ended = 0;
  const hard = Array.from({ length: 6 }, () =>
    server
      .post('/sudoku/generate', ENDLESS, { signal: disconnect.signal })
      .finally(() => ended++)
      .catch(() => {}),
  );
  await sleep(600);
  assert.deepEqual([(await server.post('/sudoku/generate', { level: 'easy' })).status, ended], [200, 0]);
  disconnect.abort();
  await Promise.all(hard);
  await sleep(500);
  const ticks = () =>
    String(readFileSync(`/proc/${server.child.pid}/stat`))
      .split(' ')
      .slice(13, 15)
      .reduce((sum, text) => sum + Number(text), 0);
  const before = ticks();
  await sleep(1000);
  assert(ticks() - before < 30, 'the searches still run');
});

test('forty pupils pass and a flood does not', async () => {
  const testServer = await new Server(newFile(), '--behind-proxy').start();
  const from = (address) => ({ headers: { 'x-forwarded-for': `198.51.100.1, ${address}` } });
  const pupil = async (_, number) => {
    const statuses = [
      (await testServer.post('/accounts', { name: `Pupil ${number}`, password: PASSWORD }, from('192.0.2.1')))
        .status,
    ];
    for (let count = 0; count < 25; count++)
      statuses.push((await testServer.post('/nim/analyze', {}, from('192.0.2.1'))).status);
    return statuses;
  };
  assert((await Promise.all(Array.from({ length: 40 }, pupil))).flat().every((status) => status < 300));
  const burst = () =>
    Promise.all(Array.from({ length: 100 }, () => testServer.post('/nim/none', {}, from('192.0.2.2'))));
  const refused = await until(async () => (await burst()).find(({ status }) => status === 429));
  assert.equal(refused.headers.get('retry-after'), '1');
  assert.equal((await testServer.post('/nim/analyze', {}, from('192.0.2.3'))).status, 200);
  await testServer.stop();
});

test('assets are compressed and guarded, requests are logged, and it stops cleanly', async () => {
  const testServer = await new Server().start();
  const { headers } = await fetch(`${testServer.url}js/main.js`);
  assert.equal(headers.get('content-encoding'), 'gzip');
  assert.match(headers.get('content-security-policy'), /^default-src 'none'(?!.*unsafe)/);
  assert.equal(
    (await fetch(`${testServer.url}js/main.js`, { headers: { 'if-none-match': headers.get('etag') } }))
      .status,
    304,
  );
  const inFlight = testServer.post('/sheet/sudoku', { pupils: 10 });
  await sleep(100);
  assert.deepEqual([await testServer.stop(), (await inFlight).status], [0, 200]);
  assert.match(testServer.log, /POST \/api\/v1\/sheet\/sudoku 200/);
});

test('a cookie works only from this site, and nobody moves for another', async () => {
  const { game, players } = await server.startRatedGame('Cookie');
  const [{ headers }, stranger] = [
    await server.post('/sessions', { name: players[0].name, password: PASSWORD }),
    await server.signUp('Stranger'),
  ];
  assert.match(headers.get('set-cookie'), /HttpOnly; SameSite=Strict/);
  const [cookie, path] = [headers.get('set-cookie').split(';')[0], `/games/${game.id}/moves`];
  const statuses = [{ headers: { cookie, origin: 'http://elsewhere.example' } }, stranger, players[1]].map(
    async (who) => (await server.post(path, takeOneStone(game), who)).status,
  );
  assert.deepEqual(await Promise.all(statuses), [403, 403, 409]);
  assert.match(
    (await once(socket(game.id, { cookie, origin: 'http://elsewhere.example' }), 'error'))[0].message,
    /403/,
  );
  const sameOrigin = { headers: { cookie, origin: new URL(server.url).origin } };
  assert.equal((await server.post(path, { ...takeOneStone(game), take: 99 }, sameOrigin)).status, 422);
  assert.equal((await server.post(path, takeOneStone(game), sameOrigin)).body.moves.length, 1);
});

test('flooding and silent sockets are dropped, and others go on', async () => {
  const { game, players } = await server.startRatedGame('Flood');
  const open = async (options) => {
    const opened = new WebSocket(`${server.url.replace('http', 'ws')}api/v1/games/${game.id}/socket`, {
      headers: { authorization: `Bearer ${players[1].token}` },
      ...options,
    });
    await once(
      opened.on('error', () => {}),
      'message',
    );
    return opened;
  };
  const [flooder, giant, silent, polite] = await Promise.all([
    open(),
    open(),
    open({ autoPong: false }),
    open(),
  ]);
  const dropped = [flooder, giant, silent].map(
    (client) => new Promise((resolve) => client.on('close', resolve)),
  );
  for (let count = 0; count < 5000; count++) flooder.send('x');
  giant.send(Buffer.alloc(1 << 20));
  await Promise.all(dropped);
  const [[pushed]] = await Promise.all([
    once(polite, 'message'),
    server.post(`/games/${game.id}/moves`, takeOneStone(game), players[0]),
  ]);
  assert.equal(JSON.parse(pushed).moves.length, 1);
  polite.close();
});

test('an operator resets a password and backs up while it serves', async () => {
  const [{ token }, copy] = [await server.signUp('Işık'), newFile()];
  const admin = (...words) =>
    String(execFileSync(HAMLE, ['admin', ...words, '--database', server.database])).trim();
  const password = admin('reset-password', 'İŞİK');
  admin('backup', copy);
  const restored = await new Server(copy).start();
  assert.equal((await server.call('GET', '/me', { token })).status, 401);
  assert.equal((await restored.post('/sessions', { name: 'Işık', password })).status, 200);
  await restored.stop();
});
