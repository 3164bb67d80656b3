// Holds a Sudoku game during play. Another tab may have the same game open, so every move is applied to the
// stored game and saved at once.

import { clamp, range } from '../numbers.js';
import { settings } from '../store.js';
import { say } from '../words.js';
import { sudokuGames } from './games.js';
import {
  allMarks,
  filled,
  hasWrongEntry,
  sideOf,
  emptyProgress,
  unitsOf,
  withDigit,
  withEntry,
  withMarkToggled,
  withoutWrongEntries,
} from './grid.js';
import { fromQuery } from './link.js';
import { afterMoves, moveBetween } from './moves.js';
import { withNotesReturned } from './taken-notes.js';
import { codeOf, variantsOf } from './rules.js';

/** @typedef {import('./grid.js').Progress} Progress */
/** @typedef {import('./games.js').Game} Game */

export class Session {
  /** @param {Game} game */
  constructor(game) {
    const { puzzle, progress } = fromQuery(game.id) ?? { puzzle: '', progress: emptyProgress('') };
    this.game = game;
    this.writesNotes = !!game.notesRow;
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

  /** In the exercise of writing candidates, this counts the row's empty cells and those with the right notes. */
  get notesScore() {
    const { grid, current, side, game } = this;
    const fitting = allMarks(grid, codeOf(this.puzzle));
    const isToWrite = (/** @type {number} */ index) =>
      unitsOf(index, side).row === game.notesRow && grid[index] === '.';
    const cells = range(grid.length).filter(isToWrite);
    const right = cells.filter((index) => current.marks[index] === fitting[index]);
    return { count: right.length, total: cells.length };
  }

  /** This says whether the task is done, which is to solve the puzzle unless it is to write candidates. */
  get isDone() {
    if (!this.game.notesRow) return this.isSolved;
    const { count, total } = this.notesScore;
    return count === total && !hasWrongEntry(this.current, this.game.solution);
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
    const { level, technique, place } = this.game;
    const variants = variantsOf(this.puzzle).map((id) => say(id));
    const size = this.side === 9 ? '' : ` ${this.side}×${this.side}`;
    const purpose = place
      ? [say(place.again ? 'revision' : 'course')]
      : [level && say(level), technique && say('practice')];
    return [say('sudoku') + size, variants.join(' + '), ...purpose].filter(Boolean).join(' · ');
  }

  /** This is the latest position without a wrong entry, and how many moves ago that was. */
  get lastCorrect() {
    const { moves, at, solution } = this.game;
    let found = { progress: this.#withNotesReturned(withoutWrongEntries(this.current, solution)), count: 0 };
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
    this.#change((game) => ({ ...game, at: clamp(game.at + steps, 0, game.moves.length) }));
  }

  /** @param {(now: Progress) => Progress} edit */
  move(edit) {
    this.#change((game) => {
      const move = moveBetween(this.current, edit(this.current));
      if (move.length === 0) return game;
      return {
        ...game,
        seconds: this.game.seconds,
        moves: [...game.moves.slice(0, game.at), move],
        at: game.at + 1,
      };
    });
  }

  /**
   * Returns the position after a digit is written. In several cells it is always a note, and 0 erases.
   * @type {(cells: number[], digit: number, isNote: boolean) => Progress}
   */
  afterWriting(cells, digit, isNote) {
    if (digit && (isNote || cells.length > 1)) return withMarkToggled(this.current, cells, digit);
    const { current } = this;
    const isFilled = (/** @type {number} */ index) => current.entries[index] !== '.';
    // Erasing empties a cell of its digit, or if it has none, of its notes.
    const emptied = {
      entries: cells.reduce((entries, index) => withDigit(entries, index, 0), current.entries),
      marks: current.marks.map((marks, index) => (!digit && cells.includes(index) ? 0 : marks)),
    };
    const erased = cells.some(isFilled) ? this.#withNotesReturned(emptied) : emptied;
    return digit ? withEntry(erased, cells[0], digit, settings.cleansNotes, codeOf(this.puzzle)) : erased;
  }

  /** This is where Start over leads: to the position of the link, and from there to the givens. */
  get restartPosition() {
    const isAtStart = moveBetween(this.current, this.start).length === 0;
    const isAtGivens = moveBetween(this.current, emptyProgress(this.puzzle)).length === 0;
    return (isAtStart || isAtGivens) && !this.game.technique ? emptyProgress(this.puzzle) : this.start;
  }

  markTold() {
    if (this.isDone) return;
    this.game.wasTold = true;
    sudokuGames.update(this.game, () => ({ wasTold: true }));
  }

  countSecond() {
    this.game.seconds += 1;
  }

  saveTime() {
    sudokuGames.update(this.game, ({ seconds }) => ({ seconds: Math.max(seconds, this.game.seconds) }));
  }

  /** Loads any moves that another tab has saved, and returns whether the position has changed. */
  sync() {
    const before = this.current;
    this.#setGame(sudokuGames.find(this.game) ?? this.game);
    return moveBetween(before, this.current).length > 0;
  }

  /** @param {Progress} erased It is the present position less some entries. */
  #withNotesReturned(erased) {
    const history = { puzzle: this.puzzle, start: this.start, moves: this.game.moves.slice(0, this.game.at) };
    return withNotesReturned(history, erased, settings.cleansNotes);
  }

  /** @param {(game: Game) => Game} edit */
  #change(edit) {
    this.sync();
    this.#setGame(sudokuGames.change(this.game, edit));
  }

  /** @param {Game} game */
  #setGame(game) {
    this.game = { ...game, seconds: Math.max(game.seconds, this.game.seconds) };
    this.current = afterMoves(this.start, game.moves.slice(0, game.at));
  }
}
