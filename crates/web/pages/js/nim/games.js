// Starts, saves and opens Nim games.

import { post } from '../api.js';
import { failure, hasCode } from '../errors.js';
import { go } from '../route.js';
import { Collection, copyParams } from '../collection.js';
import { Task } from '../task.js';
import { fromLink } from './link.js';

/** @typedef {RequestOf<'/nim/start'>} StartRequest */
/** @typedef {(typeof import('./names.js').OPPONENTS)[number]} Opponent */
/** @typedef {Omit<StartRequest, 'bot' | 'two_players'> & {opponent?: Opponent}} Setup */
/** @typedef {{id: string, copy?: string, game: Schemas['Game'], setup: Setup, isJoinedLate?: boolean, wasTold?: boolean}} SavedGame */

/** @type {Collection<SavedGame>} */
export const nimGames = new Collection(
  'nim',
  ({ game, setup }) => setup && game.heaps.length > 0 && game.moves.every(({ take }) => take > 0),
  ({ game }) => [game.heaps, ...game.moves],
);

/** @param {SavedGame} saved */
export const gameParams = (saved) => ({ g: saved.id, ...copyParams(saved) });

/**
 * Saved games, links and forms name the opponent in one field. The API takes either `bot` or `two_players`.
 * @type {(setup: Setup) => StartRequest}
 */
function startRequest({ opponent, ...fields }) {
  return opponent === 'friend' ? { ...fields, two_players: true } : { ...fields, bot: opponent };
}

/** @type {(setup: Setup, signal: AbortSignal) => Promise<SavedGame>} */
async function createGame(setup, signal) {
  const { game } = await post('/nim/start', startRequest(setup), { signal });
  return { id: game.seed.toString(36), game, setup };
}

/** @type {(setup: Setup, signal: AbortSignal) => Promise<SavedGame>} */
const dealGame = async (setup, signal) =>
  nimGames.open(await createGame(setup, signal), { isUntouched: true });

/** @type {(signal: AbortSignal, setup: Setup) => Promise<void>} */
export async function startGame(signal, setup) {
  go('/nim/play', gameParams(await dealGame(setup, signal)));
}

export const startGameTask = new Task(startGame);

/**
 * Opens the position in a link, with the same player to move.
 * @type {(visit: Visit) => Promise<SavedGame>}
 */
async function openShared({ params, signal }) {
  const { setup, moves, isBotFirst } = fromLink(params);
  try {
    const saved = await createGame(setup, signal);
    if (moves.length === 0 && !isBotFirst) return saved;
    const request = { game: { ...saved.game, moves, opponent_first: isBotFirst } };
    const { game } = await post('/nim/play', request, { signal });
    return { ...saved, game, isJoinedLate: moves.length > 0 };
  } catch (error) {
    throw hasCode(error, 'bad-field', 'impossible') ? failure('bad-link') : error;
  }
}

/**
 * Opens the shared position if the URL has `heaps`, and the saved game if it has `g`. Otherwise it opens the
 * latest game, or starts a first one.
 * @type {(visit: Visit) => Promise<SavedGame>}
 */
export async function openGame({ params, signal }) {
  if (params.has('heaps')) return openShared({ params, signal });
  const id = params.get('g');
  if (id === null) return nimGames.latest() ?? dealGame({ mode: '21', opponent: 'easy' }, signal);
  const saved = nimGames.findLinked(id, params);
  if (!saved) throw failure('not-saved-here');
  return saved;
}
