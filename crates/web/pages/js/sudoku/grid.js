// Implements Sudoku's cells, digits and pencil marks. A grid is a string with one symbol for each cell. A
// cell's marks are a bit set, whose lowest bit is the digit 1. These rules repeat the engine's, so that a
// move needs no request, and tests/web/grid.test.js compares the two.

import { range } from '../numbers.js';
import { indexFor, numberAt, numbersTo } from '../ordinals.js';
import { asText, breachesIn, codeOf, givensOf, isCode, rulesOf } from './rules.js';

/** @typedef {{entries: string, marks: number[]}} Progress */

export const SYMBOLS = '.123456789ABCDEFG';
export const SIDES = [4, 6, 9, 12, 16];

/** @param {string} puzzle */
export const sideOf = (puzzle) => Math.sqrt(givensOf(puzzle).length);

/** @param {string} text */
export const isGrid = (text) =>
  SIDES.includes(sideOf(text)) &&
  [...text].every((symbol) => SYMBOLS.slice(0, sideOf(text) + 1).includes(symbol));

/** @param {string} text */
export const isPuzzle = (text) => isGrid(givensOf(text)) && isCode(codeOf(text), sideOf(text) ** 2);

/** @param {number} side */
export function boxOf(side) {
  const high = Math.floor(Math.sqrt(side));
  return { high, wide: side / high };
}

/** @param {string} puzzle */
export const emptyProgress = (puzzle) => ({
  entries: '.'.repeat(sideOf(puzzle) ** 2),
  marks: range(sideOf(puzzle) ** 2).map(() => 0),
});

/** @type {(place: Schemas['Place'], side: number) => number} */
export const indexOf = ({ row, col }, side) => indexFor(row) * side + indexFor(col);

/** @param {number} digit */
export const bit = (digit) => 1 << (digit - 1);

/** @param {number} side */
export const everyMark = (side) => 2 ** side - 1;

/** @param {number} marks */
export const digitsIn = (marks) => numbersTo(16).filter((digit) => marks & bit(digit));

/** @type {(grid: string, index: number, digit: number) => string} */
export const withDigit = (grid, index, digit) =>
  grid.slice(0, index) + SYMBOLS[digit] + grid.slice(index + 1);

/** @type {(puzzle: string, entries: string) => string} */
export const filled = (puzzle, entries) =>
  [...givensOf(puzzle)].map((given, index) => (given === '.' ? entries[index] : given)).join('');

/** @type {(position: Schemas['Position']) => Progress} */
export const progressOf = ({ entries, marks }) => ({
  entries,
  marks: marks.map((digits) => digits.reduce((all, digit) => all | bit(digit), 0)),
});

/**
 * Returns the request fields that describe a position to the API.
 * @type {(puzzle: string, progress: Progress) => SudokuRequest}
 */
export const asFields = (puzzle, { entries, marks }) => ({
  puzzle: asText(puzzle),
  entries,
  marks: marks.map(digitsIn),
});

/** @type {(index: number, side: number) => {row: number, column: number, box: number}} */
export function unitsOf(index, side) {
  const row = Math.floor(index / side);
  const col = index % side;
  const { high, wide } = boxOf(side);
  return {
    row: numberAt(row),
    column: numberAt(col),
    box: numberAt(Math.floor(row / high) * high + Math.floor(col / wide)),
  };
}

/**
 * It lists each cell's units, such as `row 3`, and its peers.
 * @typedef {{units: string[][], peers: number[][]}} Layout
 */

/** @type {Map<string, Layout>} */
const layouts = new Map();

/** @type {(side: number, code: string) => Layout} */
function findLayout(side, code) {
  const { regions, diagonals, cages } = rulesOf(code);
  // The engine numbers regions by their first cells.
  const labels = [...new Set(regions)];
  const cells = range(side * side);
  const units = cells.map((cell) => {
    const { row, column, box } = unitsOf(cell, side);
    const cageIndex = cages.findIndex((cage) => cage.cells.includes(cell));
    const more = [
      diagonals && row === column && 'diagonal 1',
      diagonals && row + column === side + 1 && 'diagonal 2',
      cageIndex >= 0 && `cage ${cageIndex}`,
    ];
    const region = regions ? numberAt(labels.indexOf(regions[cell])) : box;
    return [`row ${row}`, `column ${column}`, `box ${region}`, ...more.flatMap((name) => name || [])];
  });
  const peers = units.map((cellUnits, cell) =>
    cells.filter((other) => other !== cell && units[other].some((name) => cellUnits.includes(name))),
  );
  return { units, peers };
}

/** @type {(side: number, code: string) => Layout} */
function layoutOf(side, code) {
  const layout = layouts.get(side + code) ?? findLayout(side, code);
  layouts.set(side + code, layout);
  return layout;
}

/** @type {(index: number, side: number, code?: string) => number[]} */
export const peersOf = (index, side, code = '') => layoutOf(side, code).peers[index];

/** @type {(index: number, unit: Schemas['Unit'], puzzle: string) => boolean} */
export const isInUnit = (index, { kind, number }, puzzle) =>
  layoutOf(sideOf(puzzle), codeOf(puzzle)).units[index].includes(`${kind} ${number}`);

/** @type {(grid: string, code?: string) => number[]} */
export function clashesIn(grid, code = '') {
  const digits = [...grid].map((symbol) => SYMBOLS.indexOf(symbol));
  const breaches = breachesIn(digits, code);
  const repeats = (/** @type {number} */ index) =>
    digits[index] && peersOf(index, sideOf(grid), code).some((peer) => digits[peer] === digits[index]);
  return range(grid.length).filter((index) => repeats(index) || breaches.includes(index));
}

/**
 * Returns, for each empty cell, the digits that none of its peers holds.
 * @type {(grid: string, code?: string) => number[]}
 */
export function allMarks(grid, code = '') {
  const side = sideOf(grid);
  const without = (/** @type {number} */ marks, /** @type {number} */ peer) =>
    grid[peer] === '.' ? marks : marks & ~bit(SYMBOLS.indexOf(grid[peer]));
  return [...grid].map((symbol, index) =>
    symbol === '.' ? peersOf(index, side, code).reduce(without, everyMark(side)) : 0,
  );
}

/**
 * Returns the candidates that the engine reasons from. They are the digits that would not clash, narrowed to
 * the player's marks in a cell that has any.
 * @type {(puzzle: string, progress: Progress) => number[]}
 */
export const workingMarks = (puzzle, { entries, marks }) =>
  allMarks(filled(puzzle, entries), codeOf(puzzle)).map(
    (possible, index) => possible & (marks[index] || possible),
  );

/** @type {(progress: Progress, solution: string) => Progress} */
export const withoutWrongEntries = ({ entries, marks }, solution) => ({
  entries: [...entries].map((entry, index) => (entry === solution[index] ? entry : '.')).join(''),
  marks,
});

/** @type {(progress: Progress, solution: string) => boolean} */
export const hasWrongEntry = (progress, solution) =>
  withoutWrongEntries(progress, solution).entries !== progress.entries;

/**
 * Wherever a cell's marks leave out its true digit, it adds every digit that fits there. Adding only the true
 * one would give it away.
 * @type {(puzzle: string, progress: Progress, solution: string) => Progress}
 */
export function withMarksMended(puzzle, { entries, marks }, solution) {
  const possible = allMarks(filled(puzzle, entries), codeOf(puzzle));
  const isSound = (/** @type {number} */ index) =>
    !marks[index] || marks[index] & bit(SYMBOLS.indexOf(solution[index]));
  return {
    entries,
    marks: marks.map((cellMarks, index) => (isSound(index) ? cellMarks : cellMarks | possible[index])),
  };
}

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

/** @type {(progress: Progress, index: number, digit: number, cleansNotes?: boolean, code?: string) => Progress} */
export function withEntry({ entries, marks }, index, digit, cleansNotes = true, code = '') {
  const changed = [...marks];
  changed[index] = 0;
  if (cleansNotes && digit)
    for (const peer of peersOf(index, sideOf(entries), code)) changed[peer] &= ~bit(digit);
  return { entries: withDigit(entries, index, digit), marks: changed };
}

/** @type {(progress: Progress, step: Pick<Schemas['Step'], 'placements' | 'eliminations'>, cleansNotes?: boolean, code?: string) => Progress} */
export function afterStep(progress, { placements, eliminations }, cleansNotes = true, code = '') {
  const side = sideOf(progress.entries);
  const marks = [...progress.marks];
  for (const gone of eliminations) marks[indexOf(gone, side)] &= ~bit(gone.digit);
  return placements.reduce(
    (current, placed) => withEntry(current, indexOf(placed, side), placed.digit, cleansNotes, code),
    {
      ...progress,
      marks,
    },
  );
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
