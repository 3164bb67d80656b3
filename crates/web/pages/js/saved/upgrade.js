// Migrates what release 0.1.0 stored. It kept the last twelve games of each kind in one entry, and one draft
// of each kind. An old entry is removed only once all of it has been saved in the new collections.

import { newDraft, stateOf } from '../draft.js';
import { drawings } from '../lambada/drawings.js';
import { lambadaGames } from '../lambada/games.js';
import { nimGames } from '../nim/games.js';
import { removeEntry, isAllSaved, load, save } from '../store.js';
import { drafts } from '../sudoku/drafts.js';
import { sudokuGames } from '../sudoku/games.js';
import { emptyProgress } from '../sudoku/grid.js';
import { asQuery } from '../sudoku/link.js';
import { moveBetween } from '../sudoku/moves.js';

/**
 * The old format stored every position, and the new one stores the moves between them.
 * @type {(old: any) => import('../sudoku/games.js').Game}
 */
function upgradeSudokuGame({ id, solution, level, technique, history, at, seconds }) {
  const positions = [emptyProgress(id), ...history];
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
 * Moves the games of one old entry into a collection. Damaged games stay in the old entry.
 * @type {(name: string, collection: import('../collection.js').Collection<any>, convert?: (old: any) => unknown) => void}
 */
function migrateGames(name, collection, convert = (/** @type {unknown} */ old) => old) {
  const oldGames = load(name, /** @type {unknown[]} */ ([]));
  const now = Date.now();
  const damaged = [];
  for (const [index, old] of oldGames.entries()) {
    try {
      const game = /** @type {{id: string}} */ (convert(old));
      if (collection.isValid(game)) collection.merge({ work: game, usedAt: now - oldGames.length - index });
      else damaged.push(old);
    } catch {
      damaged.push(old);
    }
  }
  if (damaged.length === oldGames.length || !isAllSaved()) return;
  if (damaged.length > 0) save(name, damaged);
  else removeEntry(name);
}

/** @type {(name: string, collection: typeof drafts) => void} */
function migrateDraft(name, collection) {
  const draft = newDraft(load(name, ''));
  if (!collection.isValid(draft)) return;
  if (!collection.all().some((other) => stateOf(other) === stateOf(draft))) collection.open(draft);
  if (isAllSaved()) removeEntry(name);
}

export function upgradeStorage() {
  migrateGames('sudoku', sudokuGames, upgradeSudokuGame);
  migrateGames('lambada', lambadaGames);
  migrateGames('nim', nimGames);
  migrateDraft('sudoku-draft', drafts);
  migrateDraft('lambada-draft', drawings);
}
