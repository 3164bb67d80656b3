// Saved Sudoku games, and where new ones come from.

import { badLink, post } from '../api.js';
import { Shelf } from '../store.js';
import { isGrid, progressOf, untouched, workingMarks } from './grid.js';
import { fromLink } from './link.js';

/**
 * @typedef {object} Game
 * @property {string} id The puzzle.
 * @property {string} solution
 * @property {Schemas['Level'] | null} level
 * @property {string} technique What it practises, if anything.
 * @property {import('./grid.js').Progress[]} history
 * @property {number} at The position in the history that is showing.
 * @property {number} seconds
 */

const LONGEST_HISTORY = 400;

/** @type {Shelf<Game>} */
export const shelf = new Shelf(
  'sudoku',
  ({ id, solution, history, at }) =>
    isGrid(id) &&
    solution.length === id.length &&
    history[at] &&
    history.every(({ entries, marks }) => entries.length === id.length && marks.length === id.length),
);

/** @type {(puzzle: string, solution: string, level: Game['level'], technique?: string) => Game} */
const begin = (id, solution, level, technique = '') => ({
  id,
  solution,
  level,
  technique,
  history: [untouched(id)],
  at: 0,
  seconds: 0,
});

/** @type {(game: Game, progress: import('./grid.js').Progress) => void} */
export function record(game, progress) {
  const { entries, marks } = game.history[game.at];
  if (entries === progress.entries && marks.join() === progress.marks.join()) return;
  game.history = [...game.history.slice(0, game.at + 1), progress];
  // The empty start stays, as a correct position to go back to.
  game.history.splice(1, Math.max(0, game.history.length - LONGEST_HISTORY));
  game.at = game.history.length - 1;
}

/**
 * A puzzle for a technique starts where that is due.
 * @type {(wish: SudokuWish, signal: AbortSignal) => Promise<Game>}
 */
export async function newGame(wish, signal) {
  const symmetry = wish.technique ? 'none' : 'rotate180';
  const answer = await post('/sudoku/generate', { ...wish, symmetry }, { signal });
  const made = Array.isArray(answer) ? answer[0] : answer;
  const game = begin(made.puzzle, made.solution, made.level ?? null, wish.technique ?? undefined);
  if (made.position && !/single|full-house|missing-digits/.test(game.technique)) {
    const due = progressOf(await post('/sudoku/read', { puzzle: made.position }, { signal }));
    record(game, { ...due, marks: workingMarks(made.puzzle, due) });
  }
  shelf.keep(game);
  return game;
}

/**
 * The game that a link names; with no puzzle in it, the latest or a first one.
 * @param {Visit} visit
 */
export async function openGame({ params, signal }) {
  if (!params.has('p')) return shelf.find(null) ?? newGame({ level: 'easy' }, signal);
  const linked = fromLink(params);
  if (!linked) throw badLink();
  const { puzzle, progress } = linked;
  let game = shelf.find(puzzle);
  if (!game) {
    const [{ solution }, { level }] = await Promise.all([
      post('/sudoku/solve', { puzzle }, { signal }),
      post('/sudoku/rate', { puzzle }, { signal }),
    ]);
    if (!solution) return null;
    game = begin(puzzle, solution, level);
  }
  if (params.has('e') || params.has('m')) record(game, progress);
  return game;
}
