// Changes to the marks of a variant that is being typed in.

import { range } from '../numbers.js';
import { SYMBOLS, sideOf } from './grid.js';
import { BAR, codeOf, rulesOf, withRules } from './rules.js';

/** @type {(puzzle: string, marks: string, blank: string, transform: (mark: string, index: number) => string) => string} */
const mapCellMarks = (puzzle, marks, blank, transform) =>
  range(sideOf(puzzle) ** 2)
    .map((index) => transform(marks[index] ?? blank, index))
    .join('');

/** @param {string} puzzle The regions typed so far, as a grid of their numbers. */
export const regionGrid = (puzzle) =>
  mapCellMarks(puzzle, rulesOf(codeOf(puzzle)).regions, '0', (mark) => (mark === '0' ? '.' : mark));

/** @type {(puzzle: string, cell: number, number: number) => string} */
export function withRegion(puzzle, cell, number) {
  const marks = mapCellMarks(puzzle, regionGrid(puzzle), '.', (mark, index) =>
    index === cell ? SYMBOLS[number] : mark,
  );
  return withRules(puzzle, { regions: marks.replaceAll('.', '0') });
}

/** @param {string} puzzle Whether it has no regions, or each has as many cells as a row. */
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

/** @type {(puzzle: string, cell: number, bar: number) => string} The grid's edge takes none. */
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

/** @type {(puzzle: string, cells: number[], sum: number) => string} It replaces the cages that it meets. */
export function withCage(puzzle, cells, sum) {
  const { cages } = rulesOf(codeOf(withoutCages(puzzle, cells)));
  const all = [...cages, { sum, cells: [...cells].sort((a, b) => a - b) }];
  return withRules(puzzle, { cages: all.sort((a, b) => a.cells[0] - b.cells[0]) });
}
