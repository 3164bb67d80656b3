// Edits the regions, parity marks, bars and cages of a variant that is being typed in.

import { range } from '../numbers.js';
import { SYMBOLS, sideOf } from './grid.js';
import { BAR, codeOf, rulesOf, withRules } from './rules.js';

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
export function withoutCages(puzzle, cells) {
  const { cages } = rulesOf(codeOf(puzzle));
  return withRules(puzzle, {
    cages: cages.filter((cage) => !cage.cells.some((cell) => cells.includes(cell))),
  });
}

/**
 * Adds a cage, and removes any cage that overlaps it.
 * @type {(puzzle: string, cells: number[], sum: number) => string}
 */
export function withCage(puzzle, cells, sum) {
  const { cages } = rulesOf(codeOf(withoutCages(puzzle, cells)));
  const all = [...cages, { sum, cells: [...cells].sort((a, b) => a - b) }];
  return withRules(puzzle, { cages: all.sort((a, b) => a.cells[0] - b.cells[0]) });
}
