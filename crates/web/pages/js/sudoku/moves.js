// Represents a game's history as moves. A move lists only the cells that it changed, so even a long history
// is small enough to store.

import { SYMBOLS } from './grid.js';

/** @typedef {import('./grid.js').Progress} Progress */
/**
 * It lists the cells' new contents.
 * @typedef {[index: number, digit: number, marks: number][]} Move
 */

/** @type {(before: Progress, after: Progress) => Move} */
export const moveBetween = (before, { entries, marks }) =>
  marks.flatMap((cellMarks, index) => {
    if (cellMarks === before.marks[index] && entries[index] === before.entries[index]) return [];
    return [/** @type {Move[number]} */ ([index, SYMBOLS.indexOf(entries[index]), cellMarks])];
  });

/** @type {(start: Progress, moves: Move[]) => Progress} */
export function afterMoves(start, moves) {
  const entries = [...start.entries];
  const marks = [...start.marks];
  for (const [index, digit, cellMarks] of moves.flat()) {
    entries[index] = SYMBOLS[digit];
    marks[index] = cellMarks;
  }
  return { entries: entries.join(''), marks };
}

/** @type {(value: number, bound: number) => boolean} */
const isBelow = (value, bound) => Number.isInteger(value) && value >= 0 && value < bound;

/** @type {(move: Move, side: number) => boolean} */
export const isMove = (move, side) =>
  move.every(
    ([index, digit, marks]) =>
      isBelow(index, side * side) && isBelow(digit, side + 1) && isBelow(marks, 2 ** side),
  );
