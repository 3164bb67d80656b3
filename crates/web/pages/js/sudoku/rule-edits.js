// Edits the regions, parity marks, bars and cages of a variant that is being typed in.

import { range } from '../numbers.js';
import { SYMBOLS, sideOf } from './grid.js';
import { BAR, codeOf, neighboursOf, rulesOf, withRules } from './rules.js';

/** @typedef {import('./rules.js').Cage} Cage */

/** @type {(puzzle: string, marks: string, blank: string, transform: (mark: string, index: number) => string) => string} */
const mapCellMarks = (puzzle, marks, blank, transform) =>
  range(sideOf(puzzle) ** 2)
    .map((index) => transform(marks[index] ?? blank, index))
    .join('');

/**
 * Returns the regions that have been typed so far, as a grid of their numbers.
 * @param {string} puzzle
 */
export const regionGrid = (puzzle) =>
  mapCellMarks(puzzle, rulesOf(codeOf(puzzle)).regions, '0', (mark) => (mark === '0' ? '.' : mark));

/** @type {(puzzle: string, cell: number, number: number) => string} */
export function withRegion(puzzle, cell, number) {
  const marks = mapCellMarks(puzzle, regionGrid(puzzle), '.', (mark, index) =>
    index === cell ? SYMBOLS[number] : mark,
  );
  return withRules(puzzle, { regions: marks.replaceAll('.', '0') });
}

/**
 * Returns true if there are no regions, or if each has as many cells as a row.
 * @param {string} puzzle
 */
export function hasWholeRegions(puzzle) {
  const { regions } = rulesOf(codeOf(puzzle));
  return [...regions].every((mark) => mark !== '0' && regions.split(mark).length - 1 === sideOf(puzzle));
}

/** @type {(puzzle: string, cells: number[], newMark: 'e' | 'o' | 'n') => string} */
export function withParity(puzzle, cells, newMark) {
  const { parity } = rulesOf(codeOf(puzzle));
  return withRules(puzzle, {
    parity: mapCellMarks(puzzle, parity, 'n', (mark, index) => (cells.includes(index) ? newMark : mark)),
  });
}

/**
 * Adds or removes a bar beside a cell. No bar can be put on the edge of the grid.
 * @type {(puzzle: string, cell: number, bar: number) => string}
 */
export function withBarToggled(puzzle, cell, bar) {
  const side = sideOf(puzzle);
  const isAtEdge = bar === BAR.right ? (cell + 1) % side === 0 : cell + side >= side * side;
  if (isAtEdge) return puzzle;
  const { bars } = rulesOf(codeOf(puzzle));
  return withRules(puzzle, {
    bars: mapCellMarks(puzzle, bars, '0', (mark, index) =>
      index === cell ? String(Number(mark) ^ bar) : mark,
    ),
  });
}

/** @type {(puzzle: string, cells: number[]) => string} */
export function withoutBars(puzzle, cells) {
  const around = neighboursOf(rulesOf(codeOf(puzzle)).bars).filter(
    ({ one, other, hasBar }) => hasBar && (cells.includes(one) || cells.includes(other)),
  );
  return around.reduce((rest, { one, other }) => withBarToggled(rest, one, barBetween(one, other)), puzzle);
}

/** @type {(one: number, other: number) => number} `one` is the left or the upper cell. */
export const barBetween = (one, other) => (other === one + 1 ? BAR.right : BAR.below);

/** @type {(puzzle: string, cells: number[]) => Cage[]} */
export const cagesAt = (puzzle, cells) =>
  rulesOf(codeOf(puzzle)).cages.filter((cage) => cage.cells.some((cell) => cells.includes(cell)));

/** @type {(count: number, side: number) => {least: number, most: number}} */
export const sumsOf = (count, side) => ({
  least: (count * (count + 1)) / 2,
  most: (count * (2 * side - count + 1)) / 2,
});

/** @type {(cage: Cage, side: number) => boolean} */
export function isPossibleCage({ cells, sum }, side) {
  const { least, most } = sumsOf(cells.length, side);
  return cells.length <= side && sum >= least && sum <= most;
}

/**
 * Changes each cage. One that is left with no cells goes.
 * @type {(puzzle: string, transform: (cage: Cage) => Cage, ...added: Cage[]) => string}
 */
export function mapCages(puzzle, transform, ...added) {
  const cages = [...rulesOf(codeOf(puzzle)).cages.map(transform), ...added]
    .filter(({ cells }) => cells.length > 0)
    .map(({ sum, cells }) => ({ sum, cells: [...cells].sort((a, b) => a - b) }));
  return withRules(puzzle, { cages: cages.sort((a, b) => a.cells[0] - b.cells[0]) });
}

/** @type {(cage: Cage, taken: number[]) => Cage} */
export const cageWithout = ({ sum, cells }, taken) => ({
  sum,
  cells: cells.filter((cell) => !taken.includes(cell)),
});

/** @type {(puzzle: string, cells: number[]) => string} */
export const withoutCages = (puzzle, cells) =>
  mapCages(puzzle, (cage) =>
    cage.cells.some((cell) => cells.includes(cell)) ? { ...cage, cells: [] } : cage,
  );

/**
 * Adds a cage. Any other cage loses the cells that it shares with the new one, and keeps its sum.
 * @type {(puzzle: string, cage: Cage) => string}
 */
export const withCage = (puzzle, cage) => mapCages(puzzle, (other) => cageWithout(other, cage.cells), cage);
