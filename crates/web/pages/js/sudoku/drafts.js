// Stores the Sudokus that are being typed in, and works out the repairs for a mistyped one.

import { draftCollection } from '../draft.js';
import { SYMBOLS, indexOf, isPuzzle, sideOf, withDigit } from './grid.js';
import { withBarToggled, withCage, withParity } from './rule-edits.js';
import { BAR, codeOf, rulesOf } from './rules.js';

/**
 * `puzzle` has the repair applied.
 * @typedef {{text: string, cells: Schemas['Place'][], puzzle: string}} Repair
 */

/** @param {number} side */
export const emptyGrid = (side) => '.'.repeat(side * side);

export const drafts = draftCollection('sudoku-draft', isPuzzle);

/**
 * Lists the repairs that the engine suggests, with the likeliest first.
 * @type {(puzzle: string, report: Schemas['Checked']) => Repair[]}
 */
export function repairsOf(puzzle, { repairs, swaps, amendments = [], advice }) {
  const digitAt = (/** @type {Schemas['Place']} */ place) =>
    SYMBOLS.indexOf(puzzle[indexOf(place, sideOf(puzzle))]);
  const single = repairs.map((repair) => [repair]);
  const swapped = swaps.map(([first, second]) => [
    { ...first, digit: digitAt(second) },
    { ...second, digit: digitAt(first) },
  ]);
  const digitRepairs = [...single, ...swapped].map((cells) => ({
    cells,
    puzzle: cells.reduce((grid, cell) => withDigit(grid, indexOf(cell, sideOf(puzzle)), cell.digit), puzzle),
  }));
  const ruleRepairs = amendments.map((amendment) => ({
    cells: 'cells' in amendment ? amendment.cells : [amendment.cell],
    puzzle: amended(puzzle, amendment),
  }));
  return [...digitRepairs, ...ruleRepairs].map((repair, index) => ({ ...repair, text: advice[index] }));
}

/** @type {(puzzle: string, amendment: Schemas['Amendment']) => string} */
function amended(puzzle, amendment) {
  const side = sideOf(puzzle);
  if (amendment.kind === 'bar') {
    const [one, other] = amendment.cells;
    return withBarToggled(puzzle, indexOf(one, side), one.row === other.row ? BAR.right : BAR.below);
  }
  const cell = indexOf(amendment.cell, side);
  if (amendment.kind !== 'sum') return withParity(puzzle, [cell], amendment.kind === 'even' ? 'e' : 'o');
  const cage = rulesOf(codeOf(puzzle)).cages.find(({ cells }) => cells.includes(cell));
  return withCage(puzzle, cage?.cells ?? [cell], amendment.sum);
}
