// A Sudoku game while it is played. Every move is made on what is stored, and saved at once.

import { clamp } from '../numbers.js';
import { settings } from '../store.js';
import { say } from '../words.js';
import { shelf } from './games.js';
import {
  filled,
  hasWrongEntry,
  sideOf,
  untouched,
  withEntry,
  withMarkToggled,
  withoutWrongEntries,
} from './grid.js';
import { fromQuery } from './link.js';
import { afterMoves, moveBetween } from './moves.js';
import { codeOf, variantsOf } from './rules.js';

/** @typedef {import('./grid.js').Progress} Progress */

export class Session {
  writesNotes = false;

  /** @param {import('./games.js').Game} game */
  constructor(game) {
    const { puzzle, progress } = fromQuery(game.id) ?? { puzzle: '', progress: untouched('') };
    this.game = game;
    this.puzzle = puzzle;
    this.side = sideOf(puzzle);
    this.start = progress;
    this.now = afterMoves(progress, game.moves.slice(0, game.at));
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
    return this.game.at < this.game.moves.length;
  }

  /** As the API spells it. */
  get variant() {
    return variantsOf(this.puzzle).join('+') || 'classic';
  }

  get title() {
    const { level, technique } = this.game;
    const variants = variantsOf(this.puzzle).map((id) => say(id));
    const size = this.side === 9 ? '' : ` ${this.side}×${this.side}`;
    return [say('sudoku') + size, variants.join(' + '), level && say(level), technique && say('practice')]
      .filter(Boolean)
      .join(' · ');
  }

  /** The latest position with no wrong entry, and how many moves ago that was. */
  get lastCorrect() {
    const { moves, at, solution } = this.game;
    let found = { progress: withoutWrongEntries(this.now, solution), count: 0 };
    let progress = this.start;
    for (let made = 0; made <= at; made++) {
      if (!hasWrongEntry(progress, solution)) found = { progress, count: at - made };
      if (made < at) progress = afterMoves(progress, [moves[made]]);
    }
    return found;
  }

  /** @returns {SudokuWish} */
  get wishForAnother() {
    const { technique, level } = this.game;
    const size = this.side;
    return technique ? { technique, size } : { size, level: level ?? 'easy', variant: [this.variant] };
  }

  /** @param {1 | -1} steps Redoes or undoes. */
  travel(steps) {
    this.sync();
    this.#take({ ...this.game, at: clamp(this.game.at + steps, 0, this.game.moves.length) });
    this.save();
  }

  /** @param {(now: Progress) => Progress} next */
  move(next) {
    this.sync();
    const { moves, at } = this.game;
    const move = moveBetween(this.now, next(this.now));
    if (move.length === 0) return;
    this.#take({ ...this.game, moves: [...moves.slice(0, at), move], at: at + 1 });
    this.save();
  }

  /**
   * A digit for several cells is always a note, and 0 erases.
   * @type {(cells: number[], digit: number, isNote: boolean) => Progress}
   */
  afterWriting(cells, digit, isNote) {
    if (digit && (isNote || cells.length > 1)) return withMarkToggled(this.now, cells, digit);
    return cells.reduce(
      (now, index) => withEntry(now, index, digit, settings.cleansNotes, codeOf(this.puzzle)),
      this.now,
    );
  }

  countSecond() {
    this.game.seconds += 1;
  }

  save() {
    shelf.keep(this.game);
  }

  saveTime() {
    shelf.amend(this.game.id, ({ seconds }) => ({ seconds: Math.max(seconds, this.game.seconds) }));
  }

  /** Takes up another tab's moves, and gives whether the position has changed. */
  sync() {
    const before = this.now;
    const stored = shelf.find(this.game.id) ?? this.game;
    this.#take({ ...stored, seconds: Math.max(stored.seconds, this.game.seconds) });
    return moveBetween(before, this.now).length > 0;
  }

  /** @param {import('./games.js').Game} game */
  #take(game) {
    this.game = game;
    this.now = afterMoves(this.start, game.moves.slice(0, game.at));
  }
}
