// A Sudoku game while it is played. Every move is saved.

import { clamp } from '../numbers.js';
import { settings } from '../store.js';
import { record, shelf } from './games.js';
import { filled, isCorrect, sideOf, withEntry, withMarkToggled } from './grid.js';

/** @typedef {import('./grid.js').Progress} Progress */

export class Session {
  writesNotes = false;

  /** @param {import('./games.js').Game} game */
  constructor(game) {
    this.game = game;
    this.puzzle = game.id;
    this.side = sideOf(game.id);
  }

  get now() {
    return this.game.history[this.game.at];
  }

  get grid() {
    return filled(this.puzzle, this.now.entries);
  }

  get isSolved() {
    return this.grid === this.game.solution;
  }

  get canUndo() {
    return this.game.at > 0;
  }

  get canRedo() {
    return this.game.at + 1 < this.game.history.length;
  }

  /** Its place in the history. */
  get lastCorrect() {
    const { history, at, solution } = this.game;
    const verdicts = history.slice(0, at + 1).map((progress) => isCorrect(this.puzzle, progress, solution));
    return verdicts.lastIndexOf(true);
  }

  /** @returns {SudokuWish} */
  get wishForAnother() {
    const { technique, level } = this.game;
    return technique ? { technique } : { size: this.side, level: level ?? 'easy' };
  }

  /** @param {number} at Later moves can still be redone. */
  goTo(at) {
    this.game.at = clamp(at, 0, this.game.history.length - 1);
    this.save();
  }

  /** @param {Progress} progress */
  move(progress) {
    record(this.game, progress);
    this.save();
  }

  /**
   * A digit for several cells is always a note, and 0 erases.
   * @type {(cells: number[], digit: number, isNote: boolean) => Progress}
   */
  afterWriting(cells, digit, isNote) {
    if (digit && (isNote || cells.length > 1)) return withMarkToggled(this.now, cells, digit);
    return cells.reduce((now, index) => withEntry(now, index, digit, settings.cleansNotes), this.now);
  }

  countSecond() {
    this.game.seconds += 1;
  }

  save() {
    shelf.keep(this.game);
  }

  /** Leaves the moves as they are stored, since another tab may have made later ones. */
  saveTime() {
    shelf.keep({ ...(shelf.find(this.puzzle) ?? this.game), seconds: this.game.seconds });
  }

  /** Takes up the moves of another tab. */
  reload() {
    Object.assign(this.game, shelf.find(this.puzzle), { seconds: this.game.seconds });
  }
}
