// Stores the Sudokus that are being typed in.

import { draftCollection } from '../draft.js';
import { latestWith } from './games.js';
import { isPuzzle } from './grid.js';
import { Session } from './session.js';

/** @param {number} side */
export const emptyGrid = (side) => '.'.repeat(side * side);

export const drafts = draftCollection('sudoku-draft', isPuzzle);

/**
 * Returns whether the player has solved the puzzle of a draft. Back from the game undoes a repair, so the next
 * state counts too.
 * @param {import('../draft.js').SavedDraft} draft
 */
export const isSolvedDraft = ({ states, at }) =>
  states.slice(at, at + 2).some((puzzle) => {
    const game = latestWith(puzzle);
    return !!game && new Session(game).isSolved;
  });
