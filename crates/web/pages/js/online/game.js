import { ApiError, get, guarded, post } from '../api.js';
import { button, div, field, fill, gameLayout, h, link } from '../dom.js';
import { Table, modeName, reviewCard } from '../nim/table.js';
import { announce, copyLink } from '../notices.js';
import { say } from '../words.js';
import { shownName, signInForm, whoAmI } from './account.js';
import { follow } from './feed.js';
import { changeText } from './lobby.js';
import { joinQueue } from './queue.js';

const ENDINGS = /** @type {const} */ ({
  'last-stone': 'by-last-stone',
  time: 'by-time',
  resignation: 'by-resignation',
  absence: 'by-absence',
  outage: 'by-outage',
});

/** @param {number} milliseconds */
const clockText = (milliseconds) => (Math.max(0, milliseconds) / 1000).toFixed(milliseconds < 10_000 ? 1 : 0);

/** @type {Page} */
export async function playOnline({ params, signal }) {
  const [id, me, title] = [params.get('id') ?? '', await whoAmI(signal), say('online-long')];
  if (!me)
    return {
      title,
      body: [h('h1', {}, title), h('p', {}, say('sign-in-to-play')), div('narrow', signInForm())],
    };
  const own = me.name;
  let game = await get('/games/{id}', { id, signal });
  if (!game.players.includes(own)) game = await post('/games/{id}/join', undefined, { id, signal });
  /** The clocks are worked out from this moment, never counted, so a sleeping tab stays right. */
  let receivedAt = performance.now();
  const over = new AbortController();

  const send = guarded(async (/** @type {'/games/{id}/ready' | '/games/{id}/resign'} */ path) =>
    receive(await post(path, undefined, { id })),
  );
  const table = new Table(
    guarded(async (move) => {
      const body = { ...move, ply: (game.moves?.length ?? 0) + 1 };
      // Repeating a move is harmless, so one that met an outage is sent until it arrives.
      for (;;) {
        try {
          return receive(await post('/games/{id}/moves', body, { id, signal }));
        } catch (error) {
          if (!(error instanceof ApiError && ['away', 'database-away'].includes(error.code))) throw error;
          await new Promise((resolve) => setTimeout(resolve, 500));
        }
      }
    }),
  );
  const [root, countdown, heading, state, after] = [
    div('stack'),
    h('span', { role: 'timer' }),
    h('h1'),
    div('stack'),
    div('stack'),
  ];
  const clocks = [0, 1].map(() => ({ name: h('span'), time: h('strong', { role: 'timer' }) }));
  const faces = clocks.map(({ name, time }) => div('clock', name, time));
  const layout = gameLayout(
    table.element,
    [heading, h('span', { class: 'soft' }, say(game.rated ? 'rated' : 'unrated'))],
    [div('clocks', ...faces), state],
    [after],
  );
  const names = () => [own, game.players.find((name) => name !== own) ?? ''];
  const again = () =>
    div(
      'links',
      button(say('find-opponent'), joinQueue, { class: 'primary' }),
      link(say('to-lobby'), '#/online'),
    );

  function tick() {
    const passed = performance.now() - receivedAt;
    countdown.textContent =
      game.players.length > 1 && game.expires_ms
        ? say('seconds-left', { seconds: Math.max(0, Math.ceil((game.expires_ms - passed) / 1000)) })
        : '';
    names().forEach(
      (name, at) =>
        (clocks[at].time.textContent = clockText(
          (game.clocks_ms?.[name] ?? 0) - (game.to_move === name ? passed : 0),
        )),
    );
  }

  function drawWaiting() {
    const [isReady, other] = [game.ready.includes(own), names()[1]];
    const leave = button(say('leave'), () => send('/games/{id}/resign'));
    const ready = button(say('ready'), () => send('/games/{id}/ready'), { class: 'primary' });
    const invitation = [
      field(say('send-link'), h('input', { readonly: true, value: location.href })),
      div(
        'links',
        button(say('copy-link'), () => copyLink(location.hash), { class: 'primary' }),
        leave,
      ),
    ];
    const text = game.finish
      ? say(ENDINGS[game.finish])
      : !other
        ? say('waiting-for-friend')
        : say(isReady ? 'waiting-for' : 'ready-against', { name: other });
    const controls = game.finish
      ? [again()]
      : other
        ? [
            h('p', { class: 'soft' }, say('ready-help'), ' ', countdown),
            div('links', !isReady && ready, leave),
          ]
        : invitation;
    fill(root, div('card stack narrow', h('h1', {}, title), h('p', { class: 'message' }, text), ...controls));
    announce(text);
  }

  /** @param {Schemas['View']} view */
  function drawPlay(view) {
    const [hasWon, change] = [game.winner === own, game.ratings?.[own]];
    if (!layout.isConnected) (fill(root, layout), table.element.focus({ preventScroll: true }));
    heading.textContent = modeName(view.game.mode);
    table.draw(game.finish ? { ...view, to_move: null } : view, game.to_move === own);
    names().forEach(
      (name, at) => (
        (clocks[at].name.textContent = shownName(name)),
        faces[at].classList.toggle('running', game.to_move === name)
      ),
    );
    const ending = game.finish && [
      game.winner && say(hasWon ? 'you-won' : 'you-lost'),
      say(ENDINGS[game.finish]),
      change && say('rating-now', { rating: changeText(change) }),
    ];
    const text = ending ? ending.filter(Boolean).join(' ') : view.text;
    fill(
      state,
      h('p', { class: 'rules' }, h('strong', {}, view.rules)),
      div(
        `message stack ${hasWon ? 'good' : ''}`,
        view.recent.length > 0 && h('p', {}, view.recent.at(-1)),
        h('strong', {}, text),
      ),
    );
    const resign = button(say('resign'), () => confirm(say('sure-to-resign')) && send('/games/{id}/resign'), {
      class: 'danger',
    });
    fill(
      after,
      ...(game.finish
        ? [again(), view.game.moves.length > 1 && view.review && reviewCard(view.review)]
        : [resign]),
    );
    announce(`${view.recent.at(-1) ?? view.rules} ${text}`);
  }

  /** @param {Schemas['Snapshot']} snapshot */
  function receive(snapshot, isFirst = false) {
    if (snapshot.version < game.version) return;
    const isNew = isFirst || snapshot.version > game.version;
    [game, receivedAt] = [snapshot, performance.now()];
    if (isNew && game.view) drawPlay(game.view);
    else if (isNew) drawWaiting();
    if (game.finish) over.abort();
    tick();
  }

  receive(game, true);
  if (!game.finish) follow(id, over.signal, receive);
  const ticking = setInterval(tick, 100);
  signal.addEventListener('abort', () => (clearInterval(ticking), over.abort()));
  return { title, body: [root] };
}
