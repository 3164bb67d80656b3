// What following a hint does to a position. tests/web/hints.test.js shows that it always leads on.

import { afterStep, bit, indexOf, sideOf, workingMarks } from './grid.js';
import { codeOf } from './rules.js';

/** @typedef {import('./grid.js').Progress} Progress */
/** @typedef {Pick<Schemas['Step'], 'placements' | 'eliminations'>} Outcome */

/**
 * A note can only be removed from a cell that has notes, so these cells get theirs if they have none.
 * @type {(puzzle: string, progress: Progress, cells: number[]) => Progress}
 */
function withNotesIn(puzzle, progress, cells) {
  const working = workingMarks(puzzle, progress);
  const marks = progress.marks.map((own, index) => own || (cells.includes(index) ? working[index] : 0));
  return { ...progress, marks };
}

/**
 * What is drawn while a step is explained: its pattern needs every cell's notes, unless it is a single.
 * @type {(puzzle: string, progress: Progress, step: Schemas['Step']) => Progress}
 */
export const asExplained = (puzzle, progress, step) =>
  step.placements.length ? progress : withNotesIn(puzzle, progress, [...progress.marks.keys()]);

/** @type {(puzzle: string, progress: Progress, marks: Schemas['Mark'][]) => Progress} */
export function withNotesRemoved(puzzle, progress, marks) {
  const cells = marks.map((mark) => indexOf(mark, sideOf(puzzle)));
  return afterStep(withNotesIn(puzzle, progress, cells), { placements: [], eliminations: marks });
}

/** @type {(puzzle: string, progress: Progress, step: Outcome, cleans: boolean) => Progress} */
export const withStepMade = (puzzle, progress, { placements, eliminations }, cleans) =>
  afterStep(
    withNotesRemoved(puzzle, progress, eliminations),
    { placements, eliminations: [] },
    cleans,
    codeOf(puzzle),
  );

/**
 * The notes that a step has yet to remove.
 * @type {(progress: Progress, step: Schemas['Step']) => Schemas['Mark'][]}
 */
export const stillToRemove = ({ entries, marks }, { eliminations }) =>
  eliminations.filter((mark) => {
    const own = marks[indexOf(mark, sideOf(entries))];
    return !own || own & bit(mark.digit);
  });

/**
 * A player without notes gets the digit that a hint leads to, and no notes.
 * @type {(hint: Schemas['Hint'], step: Schemas['Step']) => Outcome}
 */
export const outcomeOf = ({ digit }, step) => (digit ? { placements: [digit], eliminations: [] } : step);

/** @type {(progress: Progress, shown: Schemas['Mark'][]) => Progress} */
export function withMarksShown({ entries, marks }, shown) {
  const all = [...marks];
  for (const mark of shown) all[indexOf(mark, sideOf(entries))] |= bit(mark.digit);
  return { entries, marks: all };
}
