// What following a hint does to a position. The hint says what to draw and what to change. A player may
// also cross out its notes by hand, one at a time. tests/web/hints.test.js shows that both ways end alike.

import { afterStep, bit, indexOf, sideOf, withEntry, workingMarks } from './grid.js';
import { codeOf } from './rules.js';

/** @typedef {import('./grid.js').Progress} Progress */

/**
 * Carries out a hint. A digit is entered as the player's own would be, so it follows their setting for
 * cleaning notes.
 * @type {(puzzle: string, progress: Progress, edits: Schemas['Edit'][], cleansNotes: boolean) => Progress}
 */
export function withEdits(puzzle, progress, edits, cleansNotes) {
  let edited = progress;
  for (const edit of edits) {
    const index = indexOf(edit, sideOf(puzzle));
    if (edit.kind === 'enter') {
      edited = withEntry(edited, index, edit.digit, cleansNotes, codeOf(puzzle));
    } else {
      const marks = [...edited.marks];
      marks[index] = edit.digits.reduce((all, digit) => all | bit(digit), 0);
      edited = { ...edited, marks };
    }
  }
  return edited;
}

/**
 * The position with the notes that a stage of a hint draws besides the player's own.
 * @type {(puzzle: string, progress: Progress, highlight: Schemas['Highlight']) => Progress}
 */
export function asHighlighted(puzzle, progress, { notes, candidates = [], eliminations = [], written = [] }) {
  const base = notes === 'all' ? withNotesIn(puzzle, progress, [...progress.marks.keys()]) : progress;
  return withMarksShown(base, [...candidates, ...eliminations, ...written]);
}

/**
 * Removes some of a step's notes, when the player does that by hand. A note can only be removed from a
 * cell that has notes, so a cell with none first gets all that it may hold.
 * @type {(puzzle: string, progress: Progress, marks: Schemas['Mark'][]) => Progress}
 */
export function withNotesRemoved(puzzle, progress, marks) {
  const cells = marks.map((mark) => indexOf(mark, sideOf(puzzle)));
  return afterStep(withNotesIn(puzzle, progress, cells), { placements: [], eliminations: marks });
}

/**
 * The notes that the result of a step has yet to remove. A step that is kept in mind removes none.
 * @type {(progress: Progress, result: Schemas['HintStage']) => Schemas['Mark'][]}
 */
export function stillToRemove({ entries, marks }, { highlight, edits = [] }) {
  const side = sideOf(entries);
  const edited = edits.flatMap((edit) => (edit.kind === 'notes' ? [indexOf(edit, side)] : []));
  return (highlight.eliminations ?? []).filter((mark) => {
    const written = marks[indexOf(mark, side)];
    return edited.includes(indexOf(mark, side)) && (!written || written & bit(mark.digit));
  });
}

/** @type {(progress: Progress, shown: Schemas['Mark'][]) => Progress} */
function withMarksShown({ entries, marks }, shown) {
  const all = [...marks];
  for (const mark of shown) all[indexOf(mark, sideOf(entries))] |= bit(mark.digit);
  return { entries, marks: all };
}

/**
 * Gives each of these cells that has no notes all that it may hold.
 * @type {(puzzle: string, progress: Progress, cells: number[]) => Progress}
 */
function withNotesIn(puzzle, progress, cells) {
  const working = workingMarks(puzzle, progress);
  const marks = progress.marks.map(
    (written, index) => written || (cells.includes(index) ? working[index] : 0),
  );
  return { ...progress, marks };
}
