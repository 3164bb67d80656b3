// Holds what was read in one grid of a picture, with the player's corrections.

import { SYMBOLS, emptyProgress, filled, indexOf, sideOf, withDigit } from '../sudoku/grid.js';

/** @typedef {ResponseBody<Operation<'/sudoku/scan', 'post'>>[number]} ScannedGrid */

export class Reading {
  /** This is the index of the selected cell. */
  cursor;
  /** A digit that is typed into an empty cell is the player's if this is true, and printed otherwise. */
  #typesEntries = false;

  /** @param {ScannedGrid} scanned */
  constructor({ puzzle, entries, doubtful, reason, crossings }) {
    this.puzzle = puzzle;
    this.entries = entries;
    this.side = sideOf(puzzle);
    this.reason = reason;
    this.crossings = crossings;
    /** These are the doubtful cells that the player has not yet confirmed or corrected. */
    this.unchecked = doubtful.map((place) => indexOf(place, this.side));
    this.cursor = this.unchecked[0] ?? 0;
  }

  get progress() {
    return { ...emptyProgress(this.puzzle), entries: this.entries };
  }

  /** The reader saw cages, regions or marks, which it cannot read. */
  get hasOtherRules() {
    return this.reason === 'marks' || this.reason === 'regions';
  }

  /** This is the digit at the cursor, or 0. */
  get digit() {
    return SYMBOLS.indexOf(filled(this.puzzle, this.entries)[this.cursor]);
  }

  /** This says whether the digit at the cursor is the player's, or in an empty cell whether it would be. */
  get isEntry() {
    return this.digit ? this.puzzle[this.cursor] === '.' : this.#typesEntries;
  }

  get isCursorUnchecked() {
    return this.unchecked.includes(this.cursor);
  }

  /**
   * Corrects the cell at the cursor, and 0 empties it.
   * @param {number} digit
   */
  write(digit) {
    this.#put(digit, this.isEntry);
    this.confirm();
  }

  /**
   * Says whose the digit at the cursor is. The digit itself may still be wrong, so the cell stays marked.
   * @param {boolean} isEntry
   */
  setIsEntry(isEntry) {
    this.#typesEntries = isEntry;
    this.#put(this.digit, isEntry);
  }

  confirm() {
    this.unchecked = this.unchecked.filter((index) => index !== this.cursor);
  }

  /**
   * Takes other printed digits. An entry under one of them goes.
   * @param {string} puzzle
   */
  replacePuzzle(puzzle) {
    this.puzzle = puzzle;
    this.entries = [...this.entries].map((entry, index) => (puzzle[index] === '.' ? entry : '.')).join('');
  }

  /** @type {(digit: number, isEntry: boolean) => void} */
  #put(digit, isEntry) {
    this.puzzle = withDigit(this.puzzle, this.cursor, isEntry ? 0 : digit);
    this.entries = withDigit(this.entries, this.cursor, isEntry ? digit : 0);
  }
}
