// Lists the player's finished games, a page at a time.

import { get } from '../api.js';
import { button, h, link } from '../dom.js';
import { hashOf } from '../route.js';
import { Task } from '../task.js';
import { language, say } from '../words.js';
import { displayName } from './account.js';
import { changeText } from './rating.js';
import { cells, tableCard } from './table-card.js';

/** The server's pages also hold cancelled games, so filling the list may take several of them. */
const SERVER_PAGE_SIZE = 50;
const MIN_GAMES_SHOWN = 20;

/**
 * Fetches the games that are older than `before`. The result's `before` is null once there are no more.
 * @type {(before: number | null, signal: AbortSignal) => Promise<Schemas['History'] & {before: number | null}>}
 */
export async function finishedGames(before, signal) {
  const games = [];
  for (;;) {
    const page = await get('/me/history', {
      signal,
      query: before === null ? {} : { before: String(before) },
    });
    games.push(...page.games.filter(({ status }) => status === 'finished'));
    before = page.games.length < SERVER_PAGE_SIZE ? null : page.games[page.games.length - 1].created_at;
    if (before === null || games.length >= MIN_GAMES_SHOWN) return { games, ratings: page.ratings, before };
  }
}

/** @type {(game: Schemas['ShownSnapshot'], playerName: string) => HTMLElement} */
function gameRow(game, playerName) {
  const opponent = h(
    'span',
    { class: 'name' },
    displayName(game.players.find((name) => name !== playerName) ?? ''),
  );
  const change = game.ratings?.[playerName];
  const result = link(
    say(game.winner === playerName ? 'won' : 'lost'),
    hashOf('/online/game', { id: game.id }),
    '',
  );
  const date = new Date(game.created_at).toLocaleDateString(language(), { day: 'numeric', month: 'short' });
  return h('tr', {}, ...cells(date, opponent, result, change ? changeText(change) : '–'));
}

/** @type {(playerName: string, first: Awaited<ReturnType<typeof finishedGames>>) => HTMLElement} */
export function historyCard(playerName, { games, before }) {
  const headings = [say('date'), say('opponent'), say('result'), say('rating')];
  const card = tableCard(
    say('history'),
    say('no-games'),
    headings,
    games.map((game) => gameRow(game, playerName)),
  );
  const loadOlderTask = new Task(async (signal) => {
    const older = await finishedGames(before, signal);
    const rows = older.games.map((game) => gameRow(game, playerName));
    card.querySelector('tbody')?.append(...rows);
    rows[0]?.querySelector('a')?.focus({ preventScroll: true });
    before = older.before;
    more.hidden = before === null;
  });
  const more = button(say('older-games'), () => loadOlderTask.run(), { hidden: before === null });
  card.append(more);
  return card;
}
