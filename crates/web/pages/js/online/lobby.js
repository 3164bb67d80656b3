import { get, guarded, post, remove } from '../api.js';
import { button, div, h, link } from '../dom.js';
import { startNim } from '../nim/games.js';
import { hashOf, refresh } from '../route.js';
import { save } from '../store.js';
import { language, say } from '../words.js';
import { accountDrawer, shownName, signInForm, whoAmI } from './account.js';
import { invite, joinQueue, leaveQueue } from './queue.js';
import { changeText, graph, ratingText } from './rating.js';

/** @type {(title: string, empty: string, heads: string[], rows: HTMLElement[]) => HTMLElement} */
function tableCard(title, empty, heads, rows) {
  const head = h('thead', {}, h('tr', {}, ...heads.map((text) => h('th', { scope: 'col' }, text))));
  return div(
    'card stack',
    h('h2', {}, title),
    rows.length ? h('table', {}, head, h('tbody', {}, ...rows)) : h('p', { class: 'soft' }, empty),
  );
}

/** @param {import('../dom.js').Child[]} contents */
const cells = (...contents) => contents.map((content) => h('td', {}, content));

/** @param {Schemas['Profile']} me */
function actions(me) {
  if (me.game) return [link(say('back-to-game'), hashOf('/online/game', { id: me.game }), 'button primary')];
  if (me.queued) {
    const practise = button(say('practise-meanwhile'), () => startNim({ mode: 'heaps', opponent: 'medium' }));
    return [
      h('p', { class: 'message', role: 'status' }, say('searching')),
      div('links', practise, button(say('stop-searching'), leaveQueue)),
    ];
  }
  return [
    div(
      'links',
      button(say('find-opponent'), joinQueue, { class: 'primary' }),
      button(say('invite'), invite),
    ),
  ];
}

const signOut = guarded(async () => {
  const id = (await whoAmI())?.game;
  if (id && !confirm(say('sure-to-sign-out'))) return;
  if (id) await post('/games/{id}/resign', undefined, { id });
  await remove('/queue');
  await remove('/sessions');
  save('queued', false);
  refresh();
});

/** @type {(game: Schemas['ShownSnapshot'], own: string) => HTMLElement} */
function gameRow(game, own) {
  const opponent = game.players.find((name) => name !== own) ?? '';
  const change = game.ratings?.[own];
  const result = link(say(game.winner === own ? 'won' : 'lost'), hashOf('/online/game', { id: game.id }), '');
  const date = new Date(game.created_at).toLocaleDateString(language(), { day: 'numeric', month: 'short' });
  return h('tr', {}, ...cells(date, shownName(opponent), result, change ? changeText(change) : '–'));
}

/** @type {(me: Schemas['Profile'], history: Schemas['History']) => HTMLElement} */
function ownColumn(me, { games, ratings }) {
  const rows = games.filter((game) => game.status === 'finished').map((game) => gameRow(game, me.name));
  const summary = h(
    'p',
    {},
    h('span', { class: 'rating' }, ratingText(me)),
    ' ',
    h('span', { class: 'soft' }, say('games-played', { count: me.games_played })),
  );
  return div(
    'stack',
    div(
      'card stack',
      div('row apart', h('h2', {}, me.name), button(say('sign-out'), signOut, { class: 'quiet' })),
      summary,
      ...actions(me),
      ratings.length > 0 && graph(ratings),
    ),
    tableCard(
      say('history'),
      say('no-games'),
      [say('date'), say('opponent'), say('result'), say('rating')],
      rows,
    ),
    accountDrawer(),
  );
}

/** @type {Page} */
export async function lobby({ signal }) {
  const [me, standings] = await Promise.all([whoAmI(signal), get('/leaderboard', { signal })]);
  save('queued', !!me?.queued);
  const rows = standings.map((standing, at) =>
    h(
      'tr',
      { 'aria-current': standing.name === me?.name && 'true' },
      ...cells(String(at + 1), standing.name, ratingText(standing), String(standing.games_played)),
    ),
  );
  const leaders = tableCard(
    say('leaderboard'),
    say('no-leaders'),
    [say('rank'), say('name'), say('rating'), say('games')],
    rows,
  );
  if (standings.some(({ provisional }) => provisional))
    leaders.append(h('p', { class: 'soft' }, say('provisional')));
  const heading = div(
    'stack',
    h('h1', {}, say('online-long')),
    h('p', { class: 'soft' }, say('online-rules')),
  );
  return {
    title: say('online-long'),
    body: [
      heading,
      div('cards top', me ? ownColumn(me, await get('/me/history', { signal })) : signInForm(), leaders),
    ],
  };
}
