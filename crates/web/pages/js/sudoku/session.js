// Holds a Sudoku game during play. Another tab may have the same game open, so every move is applied to the
// stored game and saved at once.

import { clamp } from '../numbers.js';
import { settings } from '../store.js';
import { say } from '../words.js';
import { sudokuGames } from './games.js';
import {
  filled,
  hasWrongEntry,
  sideOf,
  emptyProgress,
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
    const { puzzle, progress } = fromQuery(game.id) ?? { puzzle: '', progress: emptyProgress('') };
    this.game = game;
    this.puzzle = puzzle;
    this.side = sideOf(puzzle);
    this.start = progress;
    this.current = afterMoves(progress, game.moves.slice(0, game.at));
  }

  get grid() {
    return filled(this.puzzle, this.current.entries);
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

  /** This is the variant's name as the API spells it. */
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

  /** This is the latest position without a wrong entry, and how many moves ago that was. */
  get lastCorrect() {
    const { moves, at, solution } = this.game;
    let found = { progress: withoutWrongEntries(this.current, solution), count: 0 };
    let progress = this.start;
    for (let made = 0; made <= at; made++) {
      if (!hasWrongEntry(progress, solution)) found = { progress, count: at - made };
      if (made < at) progress = afterMoves(progress, [moves[made]]);
    }
    return found;
  }

  /** @returns {NewSudokuOptions} */
  get optionsForAnother() {
    const { technique, level } = this.game;
    const size = this.side;
    return technique ? { technique, size } : { size, level: level ?? 'easy', variant: [this.variant] };
  }

  /**
   * Redoes one move for 1, and undoes one for -1.
   * @param {1 | -1} steps
   */
  moveInHistory(steps) {
    this.sync();
    this.#setGame({ ...this.game, at: clamp(this.game.at + steps, 0, this.game.moves.length) });
    this.save();
  }

  /** @param {(now: Progress) => Progress} edit */
  move(edit) {
    this.sync();
    const { moves, at } = this.game;
    const move = moveBetween(this.current, edit(this.current));
    if (move.length === 0) return;
    this.#setGame({ ...this.game, moves: [...moves.slice(0, at), move], at: at + 1 });
    this.save();
  }

  /**
   * Returns the position after a digit is written. In several cells it is always a note, and 0 erases.
   * @type {(cells: number[], digit: number, isNote: boolean) => Progress}
   */
  afterWriting(cells, digit, isNote) {
    if (digit && (isNote || cells.length > 1)) return withMarkToggled(this.current, cells, digit);
    return cells.reduce(
      (current, index) => withEntry(current, index, digit, settings.cleansNotes, codeOf(this.puzzle)),
      this.current,
    );
  }

  countSecond() {
    this.game.seconds += 1;
  }

  save() {
    sudokuGames.save(this.game);
  }

  saveTime() {
    sudokuGames.update(this.game.id, ({ seconds }) => ({ seconds: Math.max(seconds, this.game.seconds) }));
  }

  /** Loads any moves that another tab has saved, and returns whether the position has changed. */
  sync() {
    const before = this.current;
    const stored = sudokuGames.find(this.game.id) ?? this.game;
    this.#setGame({ ...stored, seconds: Math.max(stored.seconds, this.game.seconds) });
    return moveBetween(before, this.current).length > 0;
  }

  /** @param {import('./games.js').Game} game */
  #setGame(game) {
    this.game = game;
    this.current = afterMoves(this.start, game.moves.slice(0, game.at));
  }
}
