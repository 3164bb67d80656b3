import { get, post, remove } from '../api.js';
import { button, div, h, link } from '../dom.js';
import { starting } from '../nim/games.js';
import { numberAt } from '../ordinals.js';
import { hashOf } from '../route.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { accountDrawer, followAccount, noteAccountChange, signInForm, whoAmI } from './account.js';
import { finishedGames, historyCard } from './history.js';
import { followQueue, forgetQueue, inviting, joining, leaving } from './queue.js';
import { graph, ratingText } from './rating.js';
import { cells, tableCard } from './table-card.js';

/** @param {Schemas['Profile']} me */
function actions(me) {
  if (me.game) return [link(say('back-to-game'), hashOf('/online/game', { id: me.game }), 'button primary')];
  if (me.queued) {
    const practise = button(say('practise-meanwhile'), () =>
      starting.run({ mode: 'heaps', opponent: 'medium' }),
    );
    return [
      h('p', { class: 'message', role: 'status' }, say('searching')),
      div(
        'links',
        practise,
        button(say('stop-searching'), () => leaving.run()),
      ),
    ];
  }
  return [
    div(
      'links',
      button(say('find-opponent'), () => joining.run(), { class: 'primary' }),
      button(say('invite'), () => inviting.run()),
    ),
  ];
}

const signingOut = new Task(async () => {
  const id = (await whoAmI())?.game;
  if (id && !confirm(say('sure-to-sign-out'))) return;
  if (id) await post('/games/{id}/resign', undefined, { id });
  forgetQueue();
  await remove('/queue');
  await remove('/sessions');
  noteAccountChange();
});

/** @type {(me: Schemas['Profile'], history: Awaited<ReturnType<typeof finishedGames>>) => HTMLElement} */
function ownColumn(me, history) {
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
      div(
        'row apart',
        h('h2', {}, me.name),
        button(say('sign-out'), () => signingOut.run(), { class: 'quiet' }),
      ),
      summary,
      ...actions(me),
      history.ratings.length > 0 && graph(history.ratings),
    ),
    historyCard(me.name, history),
    accountDrawer(),
  );
}

/** @type {Page} */
export async function lobby({ signal }) {
  followAccount(signal);
  const [me, standings] = await Promise.all([whoAmI({ signal }), get('/leaderboard', { signal })]);
  followQueue(me);
  const rows = standings.map((standing, at) =>
    h(
      'tr',
      { 'aria-current': standing.name === me?.name && 'true' },
      ...cells(
        String(numberAt(at)),
        h('span', { class: 'name' }, standing.name),
        ratingText(standing),
        String(standing.games_played),
      ),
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
      div('cards top', me ? ownColumn(me, await finishedGames(null, signal)) : signInForm(), leaders),
    ],
  };
}
