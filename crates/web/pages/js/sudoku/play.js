// Handles the buttons and keys of a Sudoku game.

import { post } from '../api.js';
import { onCommandKeys, onKeys } from '../keys.js';
import { announce, toast } from '../notices.js';
import { go, hashOf, replaceRoute } from '../route.js';
import { copyLink } from '../sharing.js';
import { achieve, onOtherTabChange } from '../store.js';
import { say } from '../words.js';
import { withNotesRemoved } from './advice.js';
import { enterSudoku } from './enter.js';
import { figureOf } from './figure.js';
import { gameParams, openGame, sudokuGames } from './games.js';
import { allMarks, hasWrongEntry, withMarksMended } from './grid.js';
import { Hints } from './hints.js';
import { asLink } from './link.js';
import { moveBetween } from './moves.js';
import { PlayView } from './play-view.js';
import { codeOf } from './rules.js';
import { Session } from './session.js';

/** @typedef {import('./grid.js').Progress} Progress */

/**
 * Windows reports Shift with a digit of the numeric pad as that key's arrow, without Shift.
 * @param {KeyboardEvent} event
 */
const isShifted = (event) =>
  event.shiftKey ||
  (event.code.startsWith('Numpad') && event.getModifierState('NumLock') && event.key.length > 1);

class PlayController {
  #session;
  #hints;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#hints = new Hints(session, this);
    /** @type {PlayView} */
    this.view = new PlayView(session, this.#hints.panel, this);
  }

  /** This is what a change of language must not close. */
  get state() {
    return {
      hint: this.#hints.request,
      selected: this.view.board.selected,
      writesNotes: this.#session.writesNotes,
    };
  }

  /** @param {PlayController['state']} state */
  resume({ hint, selected, writesNotes }) {
    this.view.board.selected = selected;
    this.#session.writesNotes = writesNotes;
    if (hint) this.#hints.ask(hint);
  }

  draw() {
    this.view.draw(this.#hints.scene());
  }

  /** @param {(now: Progress) => Progress} edit */
  move(edit) {
    this.#session.move(edit);
    this.#showPosition();
  }

  /** @param {number} digit */
  write(digit, isNote = this.#session.writesNotes) {
    const { board } = this.view;
    const { puzzle } = this.#session;
    const cells = board.selected.filter((index) => puzzle[index] === '.');
    const isFilled = (/** @type {number} */ index) => this.#session.current.entries[index] !== '.';
    if (cells.length === 0 || (digit && isNote && cells.every(isFilled))) return toast(say('choose-cell'));
    const removed = this.#hints.removedBy(cells, digit, isNote);
    if (removed.length > 0) this.#removeNotes(removed);
    else this.move(() => this.#session.afterWriting(cells, digit, isNote));
    if (!this.#session.isSolved) announce(board.cursorCell.getAttribute('aria-label') ?? '');
  }

  erase() {
    this.write(0);
  }

  undo() {
    this.#session.moveInHistory(-1);
    this.#showPosition();
  }

  redo() {
    this.#session.moveInHistory(1);
    this.#showPosition();
  }

  /** Returns to the last correct position. This is an ordinary move, so Undo brings back what it removed. */
  goBack() {
    const { puzzle, current, game, lastCorrect } = this.#session;
    const corrected = withMarksMended(puzzle, lastCorrect.progress, game.solution);
    if (lastCorrect.count > 0) toast(say('went-back', { count: lastCorrect.count }));
    else if (hasWrongEntry(current, game.solution)) toast(say('wrong-erased'));
    else toast(say(moveBetween(current, corrected).length > 0 ? 'notes-put-back' : 'all-right'));
    this.move(() => corrected);
  }

  restart() {
    const { current, restartPosition } = this.#session;
    if (moveBetween(current, restartPosition).length > 0) toast(say('restarted'));
    this.move(() => restartPosition);
  }

  toggleNotes() {
    this.#session.writesNotes = !this.#session.writesNotes;
    this.draw();
  }

  fillNotes() {
    this.view.board.enlarge();
    if (this.#session.game.notesRow) this.#session.markTold();
    this.move((current) => ({
      ...current,
      marks: allMarks(this.#session.grid, codeOf(this.#session.puzzle)),
    }));
  }

  hint() {
    this.#hints.next();
  }

  hintForCell() {
    const [cell] = this.view.board.selected;
    if (this.#session.grid[cell] !== '.') return toast(say('choose-cell'));
    this.view.board.element.scrollIntoView({ block: 'nearest' });
    this.#hints.ask({ at: 0, cell });
  }

  closeHint() {
    this.#hints.forget(this.view.board.cursorCell);
    this.draw();
  }

  showSteps() {
    this.#session.markTold();
    go('/sudoku/steps', asLink(this.#session.puzzle, this.#session.current));
  }

  sharePuzzle() {
    copyLink(hashOf('/sudoku', asLink(this.#session.puzzle)));
  }

  sharePosition() {
    copyLink(hashOf('/sudoku', asLink(this.#session.puzzle, this.#session.current)));
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const digit = this.view.board.digitOf(event);
    if (digit !== null) this.write(digit, this.#session.writesNotes !== isShifted(event));
    else if (event.key.toLowerCase() === 'n' && !event.ctrlKey && !event.metaKey) this.toggleNotes();
    else if (event.key === '?') this.hintForCell();
    else return this.view.board.moveByKey(event);
    return true;
  }

  /**
   * Removes notes that the hint crosses out. Once all of them are gone, it goes on to its next step.
   * @param {Schemas['Mark'][]} marks
   */
  #removeNotes(marks) {
    this.#session.move((current) => withNotesRemoved(this.#session.puzzle, current, marks));
    if (this.#hints.toRemove.length > 0) this.draw();
    else this.#hints.finishStep();
  }

  #showPosition() {
    const { game, grid, isDone } = this.#session;
    this.closeHint();
    if (isDone) {
      announce(say('sudoku-solved'));
      if (game.technique && !game.place && !game.wasTold) achieve(game.technique);
    } else if (!grid.includes('.')) {
      toast(say('full-but-wrong'));
    }
  }
}

/**
 * Counts the seconds in which the unsolved game is visible, and saves them when the page is left.
 * @type {(session: Session, view: PlayView, signal: AbortSignal) => void}
 */
function runClock(session, view, signal) {
  const timer = setInterval(() => {
    if (document.hidden || session.isSolved) return;
    session.countSecond();
    view.drawTime();
  }, 1000);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    session.saveTime();
  });
  addEventListener('pagehide', () => session.saveTime(), { signal });
}

/**
 * Fetches the technique's name in the background, so that the game can be played while the server is down.
 * @type {(technique: string, view: PlayView, signal: AbortSignal) => Promise<void>}
 */
async function nameTechnique(technique, view, signal) {
  const lessons = await post(
    '/sudoku/techniques',
    { techniques: [technique] },
    { signal, isQuiet: true },
  ).catch(() => []);
  const name = lessons.find(({ id }) => id === technique)?.name;
  if (name) view.namePractice(name);
}

/** @type {Page} */
export async function playSudoku(visit) {
  const game = await openGame(visit);
  if (!game) return enterSudoku(visit);
  const { params, signal, kept } = visit;
  const figure = await figureOf(new Session(game).puzzle, signal);
  const session = new Session(sudokuGames.open(game));
  const play = new PlayController(session);
  play.view.board.setFigure(figure);
  onOtherTabChange(signal, () => {
    if (session.sync()) play.closeHint();
  });
  onKeys(signal, (event) => play.handleKey(event));
  onCommandKeys(signal, play);
  runClock(session, play.view, signal);
  if (game.technique && !game.place) nameTechnique(game.technique, play.view, signal);
  replaceRoute('/sudoku', gameParams(game));
  if (kept) play.resume(kept);
  else if (params.has('hint')) play.hint();
  play.draw();
  return { ...play.view.page(figure), keep: () => play.state };
}
