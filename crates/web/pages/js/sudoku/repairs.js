// Applies the corrections that a check suggests for a mistyped puzzle.

import { SYMBOLS, indexOf, sideOf, withDigit } from './grid.js';
import {
  barBetween,
  cageWithout,
  mapCages,
  regionGrid,
  withBarToggled,
  withParity,
  withRegion,
} from './rule-edits.js';

/**
 * `puzzle` has the repair applied.
 * @typedef {{text: string, cells: Schemas['Place'][], puzzle: string}} Repair
 */

/** @type {(grid: string, index: number) => number} */
const numberIn = (grid, index) => SYMBOLS.indexOf(grid[index]);

/**
 * Lists the repairs that the engine suggests, with the likeliest first.
 * @type {(puzzle: string, report: Schemas['Checked']) => Repair[]}
 */
export function repairsOf(puzzle, { repairs, swaps, amendments = [], advice, order = [] }) {
  const side = sideOf(puzzle);
  const swapped = swaps.map(([first, second]) => [
    { ...first, digit: numberIn(puzzle, indexOf(second, side)) },
    { ...second, digit: numberIn(puzzle, indexOf(first, side)) },
  ]);
  const ofDigits = [...repairs.map((repair) => [repair]), ...swapped].map((cells) => ({
    cells,
    puzzle: cells.reduce((grid, cell) => withDigit(grid, indexOf(cell, side), cell.digit), puzzle),
  }));
  const ofRules = amendments.map((amendment) => ({
    cells: 'cells' in amendment ? amendment.cells : [amendment.cell],
    puzzle: amended(puzzle, amendment),
  }));
  const all = [...ofDigits, ...ofRules];
  return order.map((index) => ({ ...all[index], text: advice[index] }));
}

/** @type {(puzzle: string, amendment: Schemas['Amendment']) => string} */
function amended(puzzle, amendment) {
  const places = 'cells' in amendment ? amendment.cells : [amendment.cell];
  if ('other' in amendment) places.push(amendment.other);
  const [cell, other] = places.map((place) => indexOf(place, sideOf(puzzle)));
  const regions = regionGrid(puzzle);
  const exchanged = (/** @type {number} */ index) => ({ [cell]: other, [other]: cell })[index] ?? index;
  switch (amendment.kind) {
    case 'bar':
      return withBarToggled(puzzle, cell, barBetween(cell, other));
    case 'even':
    case 'odd':
      return withParity(puzzle, [cell], amendment.kind === 'even' ? 'e' : 'o');
    case 'join-region':
      return withRegion(puzzle, cell, numberIn(regions, other));
    case 'swap-regions':
      return withRegion(withRegion(puzzle, cell, numberIn(regions, other)), other, numberIn(regions, cell));
    case 'sum':
      return mapCages(puzzle, (cage) => (cage.cells.includes(cell) ? { ...cage, sum: amendment.sum } : cage));
    case 'swap-cages':
      return mapCages(puzzle, ({ sum, cells }) => ({ sum, cells: cells.map(exchanged) }));
    default:
      return mapCages(puzzle, (cage) => {
        const rest = cageWithout(cage, [cell]);
        const takesCell = amendment.kind === 'join-cage' && rest.cells.includes(other);
        return takesCell ? { ...rest, cells: [...rest.cells, cell] } : rest;
      });
  }
}
