// Builds the online lobby, with the player's profile and history, and the leaderboard.

import { get, post, remove } from '../api.js';
import { button, div, h, link } from '../dom.js';
import { startGameTask } from '../nim/games.js';
import { numberAt } from '../ordinals.js';
import { hashOf, refresh } from '../route.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { accountDrawer, followAccount, broadcastAccountChange, signInForm, fetchProfile } from './account.js';
import { finishedGames, historyCard } from './history.js';
import { syncQueueState, markNotQueued, inviteTask, joinQueueTask, leaveQueueTask } from './queue.js';
import { ratingGraph, ratingText } from './rating.js';
import { cells, tableCard } from './table-card.js';

const POLL_MS = 1000;

/** @param {Schemas['Profile']} profile */
function actions(profile) {
  if (profile.game)
    return [link(say('back-to-game'), hashOf('/online/game', { id: profile.game }), 'button primary')];
  if (profile.queued) {
    const practise = button(say('practise-meanwhile'), () =>
      startGameTask.run({ mode: 'heaps', opponent: 'medium' }),
    );
    return [
      h('p', { class: 'message', role: 'status' }, say('searching')),
      div(
        'links',
        practise,
        button(say('stop-searching'), () => leaveQueueTask.run()),
      ),
    ];
  }
  return [
    div(
      'links',
      button(say('find-opponent'), () => joinQueueTask.run(), { class: 'primary' }),
      button(say('invite'), () => inviteTask.run()),
    ),
  ];
}

const signOutTask = new Task(async () => {
  const id = (await fetchProfile())?.game;
  if (id && !confirm(say('sure-to-sign-out'))) return;
  if (id) await post('/games/{id}/resign', undefined, { id });
  markNotQueued();
  await remove('/queue');
  await remove('/sessions');
  broadcastAccountChange();
});

/** @type {(profile: Schemas['Profile'], history: Awaited<ReturnType<typeof finishedGames>>) => HTMLElement} */
function profileColumn(profile, history) {
  const summary = h(
    'p',
    {},
    h('span', { class: 'rating' }, ratingText(profile)),
    ' ',
    h('span', { class: 'soft' }, say('games-played', { count: profile.games_played })),
  );
  return div(
    'stack',
    div(
      'card stack',
      div(
        'row apart',
        h('h2', {}, profile.name),
        button(say('sign-out'), () => signOutTask.run(), { class: 'quiet' }),
      ),
      summary,
      ...actions(profile),
      history.ratings.length > 0 && ratingGraph(history.ratings),
    ),
    historyCard(profile.name, history),
    accountDrawer(),
  );
}

/**
 * Draws the lobby again when the player's game has ended, since that changes its buttons, ratings and history.
 * @type {(id: string, signal: AbortSignal) => void}
 */
function refreshAfterGame(id, signal) {
  const checkTask = new Task(
    async () => {
      if ((await fetchProfile({ signal, isQuiet: true }))?.game !== id) refresh();
    },
    // The next check makes up for one that fails.
    () => {},
  );
  const timer = setInterval(() => checkTask.isRunning || checkTask.run(), POLL_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
}

/** @type {Page} */
export async function lobby({ signal }) {
  followAccount(signal);
  const [profile, standings] = await Promise.all([fetchProfile({ signal }), get('/leaderboard', { signal })]);
  syncQueueState(profile);
  if (profile?.game) refreshAfterGame(profile.game, signal);
  const rows = standings.map((standing, index) =>
    h(
      'tr',
      { 'aria-current': standing.name === profile?.name && 'true' },
      ...cells(
        String(numberAt(index)),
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
      div(
        'cards top',
        profile ? profileColumn(profile, await finishedGames(null, signal)) : signInForm(),
        leaders,
      ),
    ],
  };
}
