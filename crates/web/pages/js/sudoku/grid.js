// Cells, digits and pencil marks. A grid is its text, and a cell's marks are bits, the lowest for 1.

import { range } from '../dom.js';
import { settings } from '../store.js';
import { language } from '../words.js';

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

/** @type {(index: number, side: number) => Record<Schemas['Unit']['kind'], number>} */
export function unitsOf(index, side) {
  const [row, col, { high, wide }] = [Math.floor(index / side), index % side, boxOf(side)];
  return { row: row + 1, column: col + 1, box: Math.floor(row / high) * high + Math.floor(col / wide) + 1 };
}

/** @type {Record<number, number[][]>} */
const peersBySide = {};

/** @type {(index: number, side: number) => number[]} */
export function peersOf(index, side) {
  const units = peersBySide[side] ? [] : range(side * side).map((cell) => unitsOf(cell, side));
  peersBySide[side] ??= units.map((own, cell) =>
    range(side * side).filter(
      (other) =>
        other !== cell &&
        (units[other].row === own.row || units[other].column === own.column || units[other].box === own.box),
    ),
  );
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
export const allMarks = (grid) =>
  range(grid.length).map((index) => {
    const without = (/** @type {number} */ marks, /** @type {number} */ peer) =>
      grid[peer] === '.' ? marks : marks & ~bit(SYMBOLS.indexOf(grid[peer]));
    return grid[index] === '.' ? peersOf(index, sideOf(grid)).reduce(without, 2 ** sideOf(grid) - 1) : 0;
  });

/**
 * The marks that the server reasons from: the player's if every empty cell has some.
 * @type {(puzzle: string, progress: Progress) => number[]}
 */
export function workingMarks(puzzle, { entries, marks }) {
  const grid = filled(puzzle, entries);
  const isComplete = marks.every((own, index) => own || grid[index] !== '.');
  return allMarks(grid).map((all, index) => (isComplete ? all & marks[index] : all));
}

/** @type {(progress: Progress, index: number, digit: number, cleans?: boolean) => Progress} */
export function withEntry({ entries, marks }, index, digit, cleans = true) {
  const peers = cleans && digit ? peersOf(index, sideOf(entries)) : [];
  return {
    entries: withDigit(entries, index, digit),
    marks: marks.map((own, cell) => (cell === index ? 0 : peers.includes(cell) ? own & ~bit(digit) : own)),
  };
}

/** @type {(progress: Progress, step: Schemas['Step']) => Progress} */
export function afterStep(progress, { placements, eliminations }) {
  const [side, marks] = [sideOf(progress.entries), [...progress.marks]];
  for (const gone of eliminations) marks[indexOf(gone, side)] &= ~bit(gone.digit);
  return placements.reduce((now, placed) => withEntry(now, indexOf(placed, side), placed.digit), {
    ...progress,
    marks,
  });
}

/** @returns {Schemas['Notation']} */
export const notation = () =>
  settings.cells === 'b4' || (!settings.cells && language() === 'tr') ? 'b4' : 'r4c2';

/** @param {number} col From 1. */
export const columnName = (col) => (notation() === 'b4' ? String.fromCharCode(96 + col) : String(col));

/**
 * The fields with which the API takes a position.
 * @type {(puzzle: string, progress: Progress) => Schemas['SudokuRequest']}
 */
export const asRequest = (puzzle, { entries, marks }) => ({
  puzzle,
  entries,
  marks: marks.map(digitsIn),
  cells: notation(),
});

/** @type {(puzzle: string, progress: Progress) => Record<string, string>} */
export const asLink = (puzzle, { entries, marks }) => ({
  p: puzzle.replaceAll('.', '0'),
  e: /[^.]/.test(entries) ? entries.replaceAll('.', '0') : '',
  m: marks.some(Boolean) ? marks.map((own) => (own ? own.toString(36) : '')).join('-') + '_' : '',
});

/**
 * Blanks are 0 and the marks end in _, since chat programs cut dots and dashes off the end of a link.
 * @param {URLSearchParams} params
 */
export function fromLink(params) {
  const [puzzle, entries] = ['p', 'e'].map((name) => params.get(name)?.replaceAll('0', '.'));
  if (!puzzle || !isGrid(puzzle)) return null;
  const [marks, empty] = [params.get('m')?.split('-') ?? [], untouched(puzzle)];
  const own = entries?.length === puzzle.length && isGrid(entries) ? entries : empty.entries;
  const grid = filled(puzzle, own);
  return {
    puzzle,
    progress: {
      entries: [...own].map((entry, index) => (puzzle[index] === '.' ? entry : '.')).join(''),
      marks: empty.marks.map((_, index) =>
        grid[index] === '.' ? parseInt(marks[index] ?? '', 36) & (2 ** sideOf(puzzle) - 1) : 0,
      ),
    },
  };
}
