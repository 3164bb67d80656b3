// Lists the kinds of saved work, each with its summary for the "My games" page and its check for a file.

import { draftParams, stateOf } from '../draft.js';
import { drawings, puzzleIn } from '../lambada/drawings.js';
import { gameParams as lambadaParams, lambadaGames } from '../lambada/games.js';
import { countWrongLamps, isDrawable } from '../lambada/puzzle.js';
import { Session as LambadaSession } from '../lambada/session.js';
import { gameParams as nimParams, nimGames } from '../nim/games.js';
import { modeName, opponentName } from '../nim/names.js';
import { indexFor } from '../ordinals.js';
import { hashOf } from '../route.js';
import { relevantChoices, sidesOf } from '../sheets/choices.js';
import { choicesOf, hashOfSet, savedSets } from '../sheets/saved-sets.js';
import { drafts, isSolvedDraft } from '../sudoku/drafts.js';
import { hashOfGame, sudokuGames } from '../sudoku/games.js';
import { clashesIn, filled, isGrid, sideOf } from '../sudoku/grid.js';
import { codeOf, givensOf } from '../sudoku/rules.js';
import { Session as SudokuSession } from '../sudoku/session.js';
import { say } from '../words.js';

/**
 * @typedef {object} Summary
 * @property {string} title
 * @property {string} detail
 * @property {string} href
 * @property {boolean} [isFinished]
 * @property {{width: number, cells: string} | false} [picture] A cell is filled unless it is `.` or `0`.
 */

/** @type {(game: import('../sudoku/games.js').Game) => Summary} */
function summariseSudokuGame(game) {
  const { title, grid, side, isSolved } = new SudokuSession(game);
  return {
    title,
    detail: isSolved ? say('solved') : say('cells-left', { count: grid.split('.').length - 1 }),
    href: hashOfGame(game),
    isFinished: isSolved,
    picture: { width: side, cells: grid },
  };
}

/** @type {(draft: import('../draft.js').SavedDraft) => Summary} */
function summariseSudokuDraft(draft) {
  const grid = givensOf(stateOf(draft));
  return {
    title: say('typed-sudoku', { side: sideOf(grid) }),
    detail: say('digits-typed', { count: grid.replaceAll('.', '').length }),
    href: hashOf('/sudoku/enter', draftParams(draft)),
    isFinished: isSolvedDraft(draft),
    picture: { width: sideOf(grid), cells: grid },
  };
}

/** @type {(game: import('../lambada/games.js').Game) => Summary} */
function summariseLambadaGame(game) {
  const { title, current, presses, isSolved } = new LambadaSession(game);
  return {
    title,
    detail: say('score', { count: presses.length, minimum: game.shortest.length }),
    href: hashOf('/lambada', lambadaParams(game)),
    isFinished: isSolved,
    picture: { width: current.width, cells: current.lamps },
  };
}

/** @type {(drawing: import('../draft.js').SavedDraft) => Summary} */
function summariseLambadaDrawing(drawing) {
  const puzzle = puzzleIn(stateOf(drawing));
  return {
    title: say('drawn-lambada', puzzle),
    detail: say('lamps-lit', { count: puzzle.lamps.replaceAll('0', '').length }),
    href: hashOf('/lambada/solve', draftParams(drawing)),
    picture: isDrawable(puzzle) && { width: puzzle.width, cells: puzzle.lamps },
  };
}

/** @type {(saved: import('../nim/games.js').SavedGame) => Summary} */
function summariseNimGame(saved) {
  const { game } = saved;
  const taken = game.moves.reduce((sum, { take }) => sum + take, 0);
  return {
    title: `${modeName(game.mode)} · ${opponentName(game.opponent)}`,
    detail: say('moves-made', { count: game.moves.length }),
    href: hashOf('/nim/play', nimParams(saved)),
    isFinished: taken === game.heaps.reduce((sum, stones) => sum + stones),
  };
}

/** @type {(saved: import('../sheets/saved-sets.js').SavedSet) => Summary} */
function summariseSheets(saved) {
  const choices = choicesOf(saved);
  const { game, layout, title, seed, pupils } = choices;
  const sizes = relevantChoices(choices).side ? sidesOf(choices).map((side) => `${side}×${side}`) : [];
  return {
    title: `${say(layout === 'worksheet' ? 'sheets' : `layout-${layout}`)}: ${title || [say(game), ...sizes].join(' ')}`,
    detail: relevantChoices(choices).pupils
      ? say('sheets-detail', { seed, pupils })
      : `${say('seed')} ${seed}`,
    href: hashOfSet(saved),
  };
}

/** @param {import('../sudoku/games.js').Game} game */
function hasTrueSolution(game) {
  const { puzzle } = new SudokuSession(game);
  const { solution } = game;
  const isFull = isGrid(solution) && !solution.includes('.');
  return isFull && filled(puzzle, solution) === solution && clashesIn(solution, codeOf(puzzle)).length === 0;
}

/** @param {import('../lambada/games.js').Game} game */
function hasTruePresses(game) {
  const session = new LambadaSession(game);
  const isOnBoard = [...game.presses, ...game.shortest].every(
    (index) => index < session.start.lamps.length && index >= -1,
  );
  return isOnBoard && countWrongLamps(session.replayed(game.shortest.length)) === 0;
}

/** @param {import('../nim/games.js').SavedGame} saved */
function hasLegalMoves({ game }) {
  const left = [...game.heaps];
  return game.moves.every(
    ({ heap, take }) => take <= (game.limit ?? take) && (left[indexFor(heap)] -= take) >= 0,
  );
}

/**
 * `isTrue` checks the work itself, which takes too long to do for any but that from a file.
 * @type {{collection: import('../collection.js').Collection<any>, summarise: (work: any) => Summary, isTrue?: (work: any) => boolean}[]}
 */
export const KINDS = [
  { collection: sudokuGames, summarise: summariseSudokuGame, isTrue: hasTrueSolution },
  { collection: drafts, summarise: summariseSudokuDraft },
  { collection: lambadaGames, summarise: summariseLambadaGame, isTrue: hasTruePresses },
  { collection: drawings, summarise: summariseLambadaDrawing },
  { collection: nimGames, summarise: summariseNimGame, isTrue: hasLegalMoves },
  { collection: savedSets, summarise: summariseSheets },
];
