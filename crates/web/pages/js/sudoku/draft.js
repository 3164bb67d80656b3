// A puzzle that is being typed in, and the ways to mend it.

import { drawingShelf } from '../drawing.js';
import { SYMBOLS, indexOf, isGrid, sideOf, withDigit } from './grid.js';

/** @typedef {{text: string, changes: Schemas['Mark'][]}} Repair */

/** @param {number} side */
export const emptyGrid = (side) => '.'.repeat(side * side);

export const drafts = drawingShelf('sudoku-draft', isGrid);

/**
 * The likeliest first.
 * @type {(puzzle: string, report: Schemas['Checked']) => Repair[]}
 */
export function repairsOf(puzzle, { repairs, swaps, advice }) {
  const digitAt = (/** @type {Schemas['Place']} */ place) =>
    SYMBOLS.indexOf(puzzle[indexOf(place, sideOf(puzzle))]);
  const single = repairs.map((repair) => [repair]);
  const swapped = swaps.map(([first, second]) => [
    { ...first, digit: digitAt(second) },
    { ...second, digit: digitAt(first) },
  ]);
  return [...single, ...swapped].map((changes, at) => ({ text: advice[at], changes }));
}

/** @type {(puzzle: string, repair: Repair) => string} */
export const repaired = (puzzle, { changes }) =>
  changes.reduce((grid, change) => withDigit(grid, indexOf(change, sideOf(puzzle)), change.digit), puzzle);
