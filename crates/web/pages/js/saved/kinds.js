// What the list of saved work says of each kind.

import { stateOf } from '../draft.js';
import { drawings, puzzleIn } from '../lambada/drawings.js';
import { shelf as lambadaGames } from '../lambada/games.js';
import { isDrawable } from '../lambada/puzzle.js';
import { Session as LambadaSession } from '../lambada/session.js';
import { shelf as nimGames } from '../nim/games.js';
import { modeName, opponentName } from '../nim/names.js';
import { hashOf } from '../route.js';
import { fromParams, printed, usesOf } from '../sheets/choices.js';
import { drafts } from '../sudoku/drafts.js';
import { shelf as sudokuGames } from '../sudoku/games.js';
import { sideOf } from '../sudoku/grid.js';
import { givensOf } from '../sudoku/rules.js';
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
function sudokuGame(game) {
  const { title, grid, side, isSolved } = new SudokuSession(game);
  return {
    title,
    detail: isSolved ? say('solved') : say('cells-left', { count: grid.split('.').length - 1 }),
    href: `#/sudoku?${game.id}`,
    isFinished: isSolved,
    picture: { width: side, cells: grid },
  };
}

/** @type {(draft: import('../draft.js').Saved) => Summary} */
function sudokuDraft(draft) {
  const grid = givensOf(stateOf(draft));
  return {
    title: say('typed-sudoku', { side: sideOf(grid) }),
    detail: say('digits-typed', { count: grid.replaceAll('.', '').length }),
    href: hashOf('/sudoku/enter', { d: draft.id }),
    picture: { width: sideOf(grid), cells: grid },
  };
}

/** @type {(game: import('../lambada/games.js').Game) => Summary} */
function lambadaGame(game) {
  const { title, now, presses, isSolved } = new LambadaSession(game);
  return {
    title,
    detail: say('score', { count: presses.length, minimum: game.shortest.length }),
    href: hashOf('/lambada', { b: game.id }),
    isFinished: isSolved,
    picture: { width: now.width, cells: now.lamps },
  };
}

/** @type {(drawing: import('../draft.js').Saved) => Summary} */
function lambadaDrawing(drawing) {
  const puzzle = puzzleIn(stateOf(drawing));
  return {
    title: say('drawn-lambada', puzzle),
    detail: say('lamps-lit', { count: puzzle.lamps.replaceAll('0', '').length }),
    href: hashOf('/lambada/solve', { d: drawing.id }),
    picture: isDrawable(puzzle) && { width: puzzle.width, cells: puzzle.lamps },
  };
}

/** @type {(saved: import('../nim/games.js').Saved) => Summary} */
function nimGame({ id, game }) {
  const taken = game.moves.reduce((sum, { take }) => sum + take, 0);
  return {
    title: `${modeName(game.mode)} · ${opponentName(game.opponent)}`,
    detail: say('moves-made', { count: game.moves.length }),
    href: hashOf('/nim/play', { g: id }),
    isFinished: taken === game.heaps.reduce((sum, stones) => sum + stones),
  };
}

/** @type {(sheets: {id: string}) => Summary} */
function printedSheets({ id }) {
  const choices = fromParams(new URLSearchParams(id));
  const { game, layout, title, seed, pupils } = choices;
  return {
    title: `${say(layout === 'worksheet' ? 'sheets' : `layout-${layout}`)}: ${title || say(game)}`,
    detail: usesOf(choices).pupils ? say('sheets-detail', { seed, pupils }) : `${say('seed')} ${seed}`,
    href: `#/sheets?${id}`,
  };
}

/** @type {{shelf: import('../collection.js').Shelf<any>, summarise: (work: any) => Summary}[]} */
export const KINDS = [
  { shelf: sudokuGames, summarise: sudokuGame },
  { shelf: drafts, summarise: sudokuDraft },
  { shelf: lambadaGames, summarise: lambadaGame },
  { shelf: drawings, summarise: lambadaDrawing },
  { shelf: nimGames, summarise: nimGame },
  { shelf: printed, summarise: printedSheets },
];
