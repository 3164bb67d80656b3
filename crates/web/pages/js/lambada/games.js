// Starts, saves and opens Lambada games.

import { post } from '../api.js';
import { failure } from '../errors.js';
import { Collection, copyParams } from '../collection.js';
import { asGir, asLink, fromLink, indexOf, puzzleOf } from './puzzle.js';

/**
 * @typedef {object} Game
 * @property {string} id This is the board's link code.
 * @property {string} [copy]
 * @property {number[]} shortest
 * @property {number[]} presses They include `RESTART` markers, so that a restart can be undone.
 * @property {number} [asked] The player asked for a solution of this length, or 0 for any.
 */

/** This marks the place among the presses where the player started over. */
const RESTART = -1;

/** @type {Collection<Game>} */
export const lambadaGames = new Collection(
  'lambada',
  ({ id, shortest, presses }) => fromLink(id) && [...shortest, ...presses].every(Number.isInteger),
  ({ presses }) => presses,
);

/** @param {Game} game */
export const gameParams = (game) => ({ b: game.id, ...copyParams(game) });

/** @param {Game} game */
export const pressesSinceRestart = ({ presses }) => presses.slice(presses.lastIndexOf(RESTART) + 1);

/** @param {Game} game */
export const restarted = (game) =>
  pressesSinceRestart(game).length > 0 ? { ...game, presses: [...game.presses, RESTART] } : game;

/**
 * Finds the saved game of a board or makes a new one. Returns null if the board has no solution.
 * @type {(start: import('./puzzle.js').Puzzle, signal: AbortSignal, params?: URLSearchParams) => Promise<Game | null>}
 */
async function gameOf(start, signal, params = new URLSearchParams()) {
  const id = asLink(start).b;
  const saved = lambadaGames.findLinked(id, params);
  if (saved) return saved;
  const { status, presses } = await post('/lambada/solve', { puzzle: asGir(start) }, { signal });
  const shortest = presses.map((cell) => indexOf(start, cell)).sort((a, b) => a - b);
  return status === 'unsolvable' ? null : { id, shortest, presses: [] };
}

/** @type {(options: NewLambadaOptions, signal: AbortSignal) => Promise<Game | null>} */
export async function newGame(options, signal) {
  const found = await gameOf(puzzleOf(await post('/lambada/generate', options, { signal })), signal);
  if (!found) return null;
  lambadaGames.open(found, { isUntouched: true });
  lambadaGames.update(found, () => ({ asked: Number(options.presses ?? 0) }));
  // A small size has few boards, so this one may have been played before.
  return lambadaGames.change(found, restarted);
}

/**
 * Opens the board in the URL. Without one, it opens the latest game or starts a first one. Returns null if
 * the board has no solution.
 * @type {(visit: Visit) => Promise<Game | null>}
 */
export async function openGame({ params, signal }) {
  if (!params.has('b')) return lambadaGames.latest() ?? newGame({ size: '5x5', presses: 4 }, signal);
  const start = fromLink(params.get('b'));
  if (!start) throw failure('bad-link');
  return gameOf(start, signal, params);
}
