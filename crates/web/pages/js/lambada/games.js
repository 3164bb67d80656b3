// Saved Lambada games, and where new ones come from.

import { ApiError, badLink, post } from '../api.js';
import { Shelf } from '../store.js';
import { say } from '../words.js';
import { asGir, asLink, fromLink, indexOf, puzzleOf } from './puzzle.js';

/** @typedef {{id: string, shortest: number[], presses: number[]}} Game The id is the board's link. */

/** @type {Shelf<Game>} */
export const shelf = new Shelf(
  'lambada',
  ({ id, shortest, presses }) => fromLink(id) && [...shortest, ...presses].every(Number.isInteger),
);

/** @type {(wish: LambadaWish, signal: AbortSignal) => Promise<string>} Gives the board's link. */
export async function generate(wish, signal) {
  const board = await post('/lambada/generate', wish, { signal });
  return asLink(puzzleOf(board)).b;
}

/**
 * The game that a link names; with no board in it, the latest or a first one.
 * @type {(visit: Visit) => Promise<{start: import('./puzzle.js').Puzzle, game: Game}>}
 */
export async function openGame({ params, signal }) {
  const id = params.get('b') ?? shelf.find(null)?.id ?? (await generate({ size: '5x5', presses: 4 }, signal));
  const start = fromLink(id);
  if (!start) throw badLink();
  const known = shelf.find(id);
  if (known) return { start, game: known };
  const { status, presses } = await post('/lambada/solve', { puzzle: asGir(start) }, { signal });
  if (status === 'unsolvable') throw new ApiError({ code: status, detail: say('unsolvable') });
  const shortest = presses.map((cell) => indexOf(start, cell)).sort((a, b) => a - b);
  return { start, game: { id, shortest, presses: [] } };
}
