// Gives back the notes that an entry took, when it is erased. A game stores only its moves, so the notes that
// are owed are found by replaying those.

import { SYMBOLS, bit, everyMark, peersOf, sideOf } from './grid.js';
import { afterMoves } from './moves.js';
import { codeOf, givensOf } from './rules.js';

/** @typedef {import('./grid.js').Progress} Progress */
/** @typedef {{puzzle: string, start: Progress, moves: import('./moves.js').Move[]}} History */

/**
 * Returns the digits of `grid` that a cell sees.
 * @type {(puzzle: string, grid: string, index: number) => number}
 */
const seenFrom = (puzzle, grid, index) =>
  peersOf(index, sideOf(puzzle), codeOf(puzzle)).reduce(
    (seen, peer) => (grid[peer] === '.' ? seen : seen | bit(SYMBOLS.indexOf(grid[peer]))),
    0,
  );

/**
 * Returns the digits that the player's entries keep out of a cell's notes.
 * @type {(puzzle: string, progress: Progress, index: number) => number}
 */
const blockedIn = (puzzle, { entries }, index) =>
  entries[index] === '.' ? seenFrom(puzzle, entries, index) : everyMark(sideOf(puzzle));

/**
 * Notes that list all that fits a cell would have had more but for the entries around it. Returns those.
 * @type {(puzzle: string, progress: Progress, index: number) => number}
 */
function neverWrittenIn(puzzle, progress, index) {
  const possible = everyMark(sideOf(puzzle)) & ~seenFrom(puzzle, givensOf(puzzle), index);
  const blocked = blockedIn(puzzle, progress, index);
  const marks = progress.marks[index];
  return marks && !(possible & ~blocked & ~marks) ? possible & blocked : 0;
}

/**
 * Returns, for each cell, the notes that it lacks only because of entries that are still on the board.
 * @param {History} history
 */
function takenNotes({ puzzle, start, moves }) {
  let progress = start;
  let taken = start.marks.map((_, index) => neverWrittenIn(puzzle, start, index));
  for (const move of moves) {
    const before = progress;
    const after = afterMoves(before, [move]);
    const isEntry = move.some(([index, digit]) => digit && SYMBOLS[digit] !== before.entries[index]);
    for (const [index, , marks] of move) {
      if (isEntry) taken[index] |= before.marks[index] & ~marks & blockedIn(puzzle, after, index);
      else taken[index] = marks ? taken[index] | neverWrittenIn(puzzle, after, index) : 0;
    }
    const isErasure = move.some(([index, digit]) => !['.', SYMBOLS[digit]].includes(before.entries[index]));
    if (isErasure) taken = taken.map((notes, index) => notes && notes & blockedIn(puzzle, after, index));
    progress = after;
  }
  return { taken, current: progress };
}

/**
 * `erased` is the position at the end of the history, less some entries. If notes are cleaned automatically,
 * one that another entry also rules out waits until that is erased too.
 * @type {(history: History, erased: Progress, cleansNotes: boolean) => Progress}
 */
export function withNotesReturned(history, erased, cleansNotes) {
  const { taken, current } = takenNotes(history);
  const marks = erased.marks.map((notes, index) => {
    const isEmptied = erased.entries[index] !== current.entries[index];
    const waiting = isEmptied && !cleansNotes ? 0 : blockedIn(history.puzzle, erased, index);
    return notes | (taken[index] & ~waiting);
  });
  return { entries: erased.entries, marks };
}
