// Cells, digits and pencil marks. A grid is its text, and a cell's marks are bits, the lowest for 1.
// These rules repeat the engine's, so that a move needs no request; tests/web/grid.test.js compares them.

import { range } from '../numbers.js';

/** @typedef {{entries: string, marks: number[]}} Progress */

export const SYMBOLS = '.123456789ABCDEFG';
export const SIDES = [4, 6, 9, 12, 16];

/** @param {string} grid */
export const sideOf = (grid) => Math.sqrt(grid.length);

/** @param {string} text */
export const isGrid = (text) =>
  SIDES.includes(sideOf(text)) &&
  [...text].every((symbol) => SYMBOLS.slice(0, sideOf(text) + 1).includes(symbol));

/** @param {number} side */
export function boxOf(side) {
  const high = Math.floor(Math.sqrt(side));
  return { high, wide: side / high };
}

/** @param {string} puzzle */
export const untouched = (puzzle) => ({
  entries: '.'.repeat(puzzle.length),
  marks: range(puzzle.length).map(() => 0),
});

/** @type {(place: Schemas['Place'], side: number) => number} */
export const indexOf = ({ row, col }, side) => (row - 1) * side + col - 1;

/** @param {number} digit */
export const bit = (digit) => 1 << (digit - 1);

/** @param {number} side */
export const everyMark = (side) => 2 ** side - 1;

/** @param {number} marks */
export const digitsIn = (marks) =>
  range(16)
    .map((index) => index + 1)
    .filter((digit) => marks & bit(digit));

/** @type {(grid: string, index: number, digit: number) => string} */
export const withDigit = (grid, index, digit) =>
  grid.slice(0, index) + SYMBOLS[digit] + grid.slice(index + 1);

/** @type {(puzzle: string, entries: string) => string} */
export const filled = (puzzle, entries) =>
  [...puzzle].map((given, index) => (given === '.' ? entries[index] : given)).join('');

/** @type {(position: Schemas['Position']) => Progress} */
export const progressOf = ({ entries, marks }) => ({
  entries,
  marks: marks.map((digits) => digits.reduce((all, digit) => all | bit(digit), 0)),
});

/**
 * The fields with which the API takes a position.
 * @type {(puzzle: string, progress: Progress) => SudokuRequest}
 */
export const asFields = (puzzle, { entries, marks }) => ({ puzzle, entries, marks: marks.map(digitsIn) });

/** @type {(index: number, side: number) => Record<Schemas['Unit']['kind'], number>} */
export function unitsOf(index, side) {
  const row = Math.floor(index / side);
  const col = index % side;
  const { high, wide } = boxOf(side);
  return { row: row + 1, column: col + 1, box: Math.floor(row / high) * high + Math.floor(col / wide) + 1 };
}

/** @type {Record<number, number[][]>} */
const peersBySide = {};

/** @param {number} side */
function findPeers(side) {
  const cells = range(side * side);
  const units = cells.map((cell) => unitsOf(cell, side));
  return units.map(({ row, column, box }, cell) =>
    cells.filter((other) => {
      const theirs = units[other];
      return other !== cell && (theirs.row === row || theirs.column === column || theirs.box === box);
    }),
  );
}

/** @type {(index: number, side: number) => number[]} */
export function peersOf(index, side) {
  peersBySide[side] ??= findPeers(side);
  return peersBySide[side][index];
}

/** @param {string} grid */
export const clashesIn = (grid) =>
  range(grid.length).filter(
    (index) => grid[index] !== '.' && peersOf(index, sideOf(grid)).some((peer) => grid[peer] === grid[index]),
  );

/**
 * For each empty cell, the digits that would not clash there.
 * @param {string} grid
 */
export function allMarks(grid) {
  const side = sideOf(grid);
  const without = (/** @type {number} */ marks, /** @type {number} */ peer) =>
    grid[peer] === '.' ? marks : marks & ~bit(SYMBOLS.indexOf(grid[peer]));
  return [...grid].map((symbol, index) =>
    symbol === '.' ? peersOf(index, side).reduce(without, everyMark(side)) : 0,
  );
}

/**
 * The marks that the engine reasons from: a cell's own, or where it has none all that would not clash.
 * @type {(puzzle: string, progress: Progress) => number[]}
 */
export const workingMarks = (puzzle, { entries, marks }) =>
  allMarks(filled(puzzle, entries)).map((possible, index) => possible & (marks[index] || possible));

/** @type {(progress: Progress, solution: string) => Progress} */
export const withoutWrongEntries = ({ entries, marks }, solution) => ({
  entries: [...entries].map((entry, index) => (entry === solution[index] ? entry : '.')).join(''),
  marks,
});

/** @type {(progress: Progress, solution: string) => boolean} */
export const hasWrongEntry = (progress, solution) =>
  withoutWrongEntries(progress, solution).entries !== progress.entries;

/**
 * Puts the true digit back wherever a cell's marks leave it out.
 * @type {(progress: Progress, solution: string) => Progress}
 */
export const withTrueMarks = ({ entries, marks }, solution) => ({
  entries,
  marks: marks.map((own, index) => own && own | bit(SYMBOLS.indexOf(solution[index]))),
});

/**
 * Marks the digit in the empty ones of these cells, or unmarks it if they all have it.
 * @type {(progress: Progress, cells: number[], digit: number) => Progress}
 */
export function withMarkToggled({ entries, marks }, cells, digit) {
  const open = cells.filter((index) => entries[index] === '.');
  const adds = open.some((index) => !(marks[index] & bit(digit)));
  const changed = [...marks];
  for (const index of open) changed[index] = adds ? marks[index] | bit(digit) : marks[index] & ~bit(digit);
  return { entries, marks: changed };
}

/** @type {(progress: Progress, index: number, digit: number, cleans?: boolean) => Progress} */
export function withEntry({ entries, marks }, index, digit, cleans = true) {
  const changed = [...marks];
  changed[index] = 0;
  if (cleans && digit) for (const peer of peersOf(index, sideOf(entries))) changed[peer] &= ~bit(digit);
  return { entries: withDigit(entries, index, digit), marks: changed };
}

/** @type {(progress: Progress, step: Pick<Schemas['Step'], 'placements' | 'eliminations'>, cleans?: boolean) => Progress} */
export function afterStep(progress, { placements, eliminations }, cleans = true) {
  const side = sideOf(progress.entries);
  const marks = [...progress.marks];
  for (const gone of eliminations) marks[indexOf(gone, side)] &= ~bit(gone.digit);
  return placements.reduce((now, placed) => withEntry(now, indexOf(placed, side), placed.digit, cleans), {
    ...progress,
    marks,
  });
}

/** @type {(language: string) => Notation} */
export const usualNotation = (language) => (language === 'tr' ? 'b4' : 'r4c2');

/** @type {(column: number, notation: Notation) => string} Columns count from 1. */
export const columnName = (column, notation) =>
  notation === 'b4' ? String.fromCharCode(96 + column) : String(column);

/** @type {(index: number, side: number, notation: Notation) => string} */
export function cellName(index, side, notation) {
  const { row, column } = unitsOf(index, side);
  return notation === 'b4' ? columnName(column, notation) + row : `r${row}c${column}`;
}
