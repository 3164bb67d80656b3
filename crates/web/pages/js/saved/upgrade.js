// Release 0.1.0 kept each game's last twelve in one entry, and one drawing of each kind. They move to
// the shelves, and an old entry goes only once all of it is safely there.

import { begun, stateOf } from '../draft.js';
import { drawings } from '../lambada/drawings.js';
import { shelf as lambadaGames } from '../lambada/games.js';
import { shelf as nimGames } from '../nim/games.js';
import { forget, isAllSaved, load, save } from '../store.js';
import { drafts } from '../sudoku/drafts.js';
import { shelf as sudokuGames } from '../sudoku/games.js';
import { untouched } from '../sudoku/grid.js';
import { asQuery } from '../sudoku/link.js';
import { moveBetween } from '../sudoku/moves.js';

/**
 * It had every position, where there are now moves.
 * @type {(old: any) => import('../sudoku/games.js').Game}
 */
function sudokuGame({ id, solution, level, technique, history, at, seconds }) {
  const positions = [untouched(id), ...history];
  const moves = positions.slice(1).map((after, index) => moveBetween(positions[index], after));
  const skipped = moves[0].length === 0 ? 1 : 0;
  return {
    id: asQuery(id),
    solution,
    level,
    technique,
    moves: moves.slice(skipped),
    at: at + 1 - skipped,
    seconds,
  };
}

/**
 * What is damaged stays where it is.
 * @type {(name: string, shelf: import('../collection.js').Shelf<any>, convert?: (old: any) => unknown) => void}
 */
function moveGames(name, shelf, convert = (/** @type {unknown} */ old) => old) {
  const all = load(name, /** @type {unknown[]} */ ([]));
  const now = Date.now();
  const damaged = [];
  for (const [index, old] of all.entries()) {
    try {
      const game = /** @type {{id: string}} */ (convert(old));
      if (!shelf.accepts(game)) damaged.push(old);
      else if (!shelf.find(game.id)) shelf.keep(game, now - all.length - index);
    } catch {
      damaged.push(old);
    }
  }
  if (damaged.length === all.length || !isAllSaved()) return;
  if (damaged.length > 0) save(name, damaged);
  else forget(name);
}

/** @type {(name: string, shelf: typeof drafts) => void} */
function moveDrawing(name, shelf) {
  const drawing = begun(load(name, ''));
  if (!shelf.accepts(drawing)) return;
  if (!shelf.all().some((other) => stateOf(other) === stateOf(drawing))) shelf.keep(drawing);
  if (isAllSaved()) forget(name);
}

export function upgradeStorage() {
  moveGames('sudoku', sudokuGames, sudokuGame);
  moveGames('lambada', lambadaGames);
  moveGames('nim', nimGames);
  moveDrawing('sudoku-draft', drafts);
  moveDrawing('lambada-draft', drawings);
}
