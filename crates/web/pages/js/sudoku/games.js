// Starts, saves and opens Sudoku games.

import { post } from '../api.js';
import { failure, hasCode } from '../errors.js';
import { Collection, copyParams } from '../collection.js';
import { hashOf } from '../route.js';
import { progressOf, sideOf } from './grid.js';
import { asQuery, fromLink, fromQuery } from './link.js';
import { isMove } from './moves.js';
import { isShuffledForPractice } from './offers.js';
import { asText, fromRecord } from './rules.js';

/**
 * @typedef {object} Game
 * @property {string} id This is the query of a link to its start, so a friend's position is a separate game.
 * @property {string} [copy]
 * @property {string} solution
 * @property {Schemas['Level'] | null} level
 * @property {string} technique This is the technique that it practises, or empty.
 * @property {import('./moves.js').Move[]} moves
 * @property {number} at This many moves are applied. The rest have been undone.
 * @property {number} seconds
 * @property {boolean} [wasTold] A hint or the steps have shown an answer, so solving it earns no tick.
 * @property {number} [notesRow] The task is to write the candidates of this row.
 * @property {import('../course/progress.js').Place} [place] It is this exercise of the course.
 */

/** @type {Collection<Game>} */
export const sudokuGames = new Collection(
  'sudoku',
  ({ id, solution, moves, at, seconds }) =>
    Number.isFinite(seconds) &&
    Number.isInteger(at) &&
    sideOf(fromQuery(id)?.puzzle ?? '-') === sideOf(solution) &&
    solution.length > 0 &&
    at >= 0 &&
    at <= moves.length &&
    moves.every((move) => isMove(move, Math.sqrt(solution.length))),
  ({ moves }) => moves,
);

/** @param {Game} game */
export const gameParams = (game) => ({
  ...Object.fromEntries(new URLSearchParams(game.id)),
  ...copyParams(game),
});

/** @param {Game} game */
export const hashOfGame = (game) => hashOf('/sudoku', gameParams(game));

/** @type {(id: string, solution: string, level: Game['level'], technique?: string) => Game} */
const createGame = (id, solution, level, technique = '') => ({
  id,
  solution,
  level,
  technique,
  moves: [],
  at: 0,
  seconds: 0,
});

/** @param {string} puzzle */
export const latestWith = (puzzle) => sudokuGames.all().find(({ id }) => fromQuery(id)?.puzzle === puzzle);

/**
 * Deals a position in which a technique is due. `place` makes it an exercise of the course.
 * @param {RequestOf<'/sudoku/practice'>} options
 * @param {AbortSignal} signal
 * @param {Game['place']} [place]
 */
export async function newPractice({ technique, size, variant }, signal, place) {
  const request = { technique, size, variant, shuffled: isShuffledForPractice(technique) };
  const practice = await post('/sudoku/practice', request, { signal });
  const id = asQuery(fromRecord(practice), progressOf(practice));
  const game = createGame(id, practice.solution, practice.level ?? null, technique);
  // Small grids have few puzzles. One that was played before is dealt as a further copy.
  const copy = sudokuGames.freeCopy(id);
  const notesRow = practice.notes?.unit.number;
  return sudokuGames.open({ ...game, copy, notesRow, place }, { isUntouched: true });
}

/** @type {(options: NewSudokuOptions, signal: AbortSignal) => Promise<Game>} */
export async function newGame({ technique, ...options }, signal) {
  if (technique)
    return newPractice({ size: Number(options.size ?? 9), technique: String(technique) }, signal);
  const isVariant = options.variant?.some((id) => id !== 'classic');
  // Symmetry is only cosmetic, and it makes small grids and special puzzles rare or impossible.
  const symmetry = isVariant || Number(options.size ?? 9) < 9 ? 'none' : 'rotate180';
  const response = await post('/sudoku/generate', { ...options, symmetry }, { signal });
  const generated = Array.isArray(response) ? response[0] : response;
  const game = createGame(asQuery(fromRecord(generated)), generated.solution, generated.level ?? null);
  return sudokuGames.open(game, { isUntouched: true });
}

/**
 * Opens the puzzle in the URL. Without one, it opens the latest game or starts a first one. Returns null
 * unless the puzzle has exactly one solution.
 * @param {Visit} visit
 */
export async function openGame({ params, signal }) {
  if (!params.has('p')) return sudokuGames.latest() ?? newGame({ level: 'easy' }, signal);
  const linked = fromLink(params);
  if (!linked) throw failure('bad-link');
  const { puzzle, progress } = linked;
  const id = asQuery(puzzle, progress);
  const saved = sudokuGames.findLinked(id, params);
  if (saved) return saved;
  const sibling = latestWith(puzzle);
  if (sibling) return createGame(id, sibling.solution, sibling.level);
  try {
    const [{ status, solution }, { level }] = await Promise.all([
      post('/sudoku/solve', { puzzle: asText(puzzle) }, { signal }),
      post('/sudoku/rate', { puzzle: asText(puzzle) }, { signal }),
    ]);
    return solution && status === 'unique' ? createGame(id, solution, level) : null;
  } catch (error) {
    // Its regions or cages make no rules.
    if (hasCode(error, 'unreadable')) return null;
    throw error;
  }
}
