// Saved Sudoku games, and where new ones come from.

import { post } from '../api.js';
import { failure } from '../errors.js';
import { Shelf } from '../collection.js';
import { progressOf, sideOf, untouched, workingMarks } from './grid.js';
import { asQuery, fromLink, fromQuery } from './link.js';
import { isMove } from './moves.js';
import { isShuffledForPractice } from './offers.js';
import { asText, fromRecord } from './rules.js';

/**
 * @typedef {object} Game
 * @property {string} id The query of a link to its start, so a friend's position is a game of its own.
 * @property {string} solution
 * @property {Schemas['Level'] | null} level
 * @property {string} technique What it practises, if anything.
 * @property {import('./moves.js').Move[]} moves
 * @property {number} at The moves after this many are undone.
 * @property {number} seconds
 */

/** @type {Shelf<Game>} */
export const shelf = new Shelf(
  'sudoku',
  ({ id, solution, moves, at }) =>
    sideOf(fromQuery(id)?.puzzle ?? '-') === sideOf(solution) &&
    solution.length > 0 &&
    at >= 0 &&
    at <= moves.length &&
    moves.every((move) => isMove(move, Math.sqrt(solution.length))),
);

/** @type {(id: string, solution: string, level: Game['level'], technique?: string) => Game} */
const begin = (id, solution, level, technique = '') => ({
  id,
  solution,
  level,
  technique,
  moves: [],
  at: 0,
  seconds: 0,
});

/** @param {string} puzzle */
export const latestWith = (puzzle) => shelf.all().find(({ id }) => fromQuery(id)?.puzzle === puzzle);

/**
 * Where the wished technique is due. A single is looked for without notes.
 * @type {(made: Schemas['Generated'], technique: string, signal: AbortSignal) => Promise<import('./grid.js').Progress>}
 */
async function practiceStart(made, technique, signal) {
  const puzzle = fromRecord(made);
  const position = made.position;
  if (!position) return untouched(puzzle);
  const due = progressOf(await post('/sudoku/read', { puzzle: position }, { signal }));
  const isSingle = /single|full-house|missing-digits|last-cell|bar-end|innie-outie/.test(technique);
  return { ...due, marks: isSingle ? untouched(puzzle).marks : workingMarks(puzzle, due) };
}

/** @type {(wish: SudokuWish, signal: AbortSignal) => Promise<Game>} */
export async function newGame(wish, signal) {
  const isVariant = wish.variant?.some((id) => id !== 'classic');
  // Symmetry is for the eye. It makes small grids and special puzzles rare, or impossible.
  const symmetry = wish.technique || isVariant || Number(wish.size ?? 9) < 9 ? 'none' : 'rotate180';
  const technique = wish.technique ?? '';
  const shuffled = isShuffledForPractice(technique);
  const answer = await post('/sudoku/generate', { ...wish, symmetry, shuffled }, { signal });
  const made = Array.isArray(answer) ? answer[0] : answer;
  const id = asQuery(fromRecord(made), await practiceStart(made, technique, signal));
  const game = shelf.find(id) ?? begin(id, made.solution, made.level ?? null, technique);
  shelf.keep(game);
  return game;
}

/**
 * The game that a link names; with no puzzle in it, the latest or a first one. Null if the puzzle has
 * no single solution.
 * @param {Visit} visit
 */
export async function openGame({ params, signal }) {
  if (!params.has('p')) return shelf.latest() ?? newGame({ level: 'easy' }, signal);
  const linked = fromLink(params);
  if (!linked) throw failure('bad-link');
  const { puzzle, progress } = linked;
  const id = asQuery(puzzle, progress);
  const known = shelf.find(id);
  if (known) return known;
  const sibling = latestWith(puzzle);
  if (sibling) return id === asQuery(puzzle) ? sibling : begin(id, sibling.solution, sibling.level);
  const [{ status, solution }, { level }] = await Promise.all([
    post('/sudoku/solve', { puzzle: asText(puzzle) }, { signal }),
    post('/sudoku/rate', { puzzle: asText(puzzle) }, { signal }),
  ]);
  return solution && status === 'unique' ? begin(id, solution, level) : null;
}
