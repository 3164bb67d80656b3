// Playing Sudoku: what each button and key does.

import { onKeys } from '../keys.js';
import { announce, toast } from '../notices.js';
import { copyLink } from '../sharing.js';
import { go, hashOf, settle } from '../route.js';
import { achieve } from '../store.js';
import { say } from '../words.js';
import { enterSudoku } from './enter.js';
import { openGame } from './games.js';
import { allMarks, untouched } from './grid.js';
import { Hints } from './hints.js';
import { asLink } from './link.js';
import { startNew } from './options.js';
import { PlayView } from './play-view.js';
import { Session } from './session.js';

/**
 * Windows reports Shift with a digit of the numeric pad as that key's arrow, without Shift.
 * @param {KeyboardEvent} event
 */
const isShifted = (event) =>
  event.shiftKey ||
  (event.code.startsWith('Numpad') && event.getModifierState('NumLock') && event.key.length > 1);

class Play {
  #session;
  #hints;

  /**
   * @param {Session} session
   * @param {AbortSignal} signal
   */
  constructor(session, signal) {
    this.#session = session;
    this.#hints = new Hints(session, this);
    this.start = startNew(signal);
    /** @type {PlayView} */
    this.view = new PlayView(session, this.#hints.coach, this);
  }

  draw() {
    this.view.draw(this.#hints.scene());
  }

  /** @param {import('./grid.js').Progress} progress */
  move(progress) {
    this.#session.move(progress);
    this.#showPosition();
  }

  /** @param {number} digit */
  write(digit, isNote = this.#session.writesNotes) {
    const { board } = this.view;
    const cells = board.selected.filter((index) => this.#session.puzzle[index] === '.');
    if (cells.length === 0) return toast(say('choose-cell'));
    this.move(this.#session.afterWriting(cells, digit, isNote));
    if (!this.#session.isSolved) announce(board.focus.getAttribute('aria-label') ?? '');
  }

  erase() {
    this.write(0);
  }

  undo() {
    this.#goTo(this.#session.game.at - 1);
  }

  redo() {
    this.#goTo(this.#session.game.at + 1);
  }

  goBack() {
    const { game, lastCorrect } = this.#session;
    const count = game.at - lastCorrect;
    toast(count === 0 ? say('all-right') : say('went-back', { count }));
    this.#goTo(lastCorrect);
  }

  restart() {
    this.move(untouched(this.#session.puzzle));
  }

  toggleNotes() {
    this.#session.writesNotes = !this.#session.writesNotes;
    this.draw();
  }

  fillNotes() {
    this.move({ ...this.#session.now, marks: allMarks(this.#session.grid) });
  }

  hint() {
    this.#hints.next();
  }

  closeHint() {
    this.#hints.forget(this.view.board.focus);
    this.draw();
  }

  showSteps() {
    go('/sudoku/steps', asLink(this.#session.puzzle, this.#session.now));
  }

  sharePuzzle() {
    copyLink(hashOf('/sudoku', asLink(this.#session.puzzle)));
  }

  sharePosition() {
    copyLink(hashOf('/sudoku', asLink(this.#session.puzzle, this.#session.now)));
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const digit = this.view.board.digitOf(event);
    const key = event.key.toLowerCase();
    const isCommand = event.ctrlKey || event.metaKey;
    if (digit !== null) this.write(digit, this.#session.writesNotes !== isShifted(event));
    else if (isCommand && key === 'z' && !event.shiftKey) this.undo();
    else if (isCommand && (key === 'z' || key === 'y')) this.redo();
    else if (!isCommand && key === 'h') this.hint();
    else if (!isCommand && key === 'n') this.toggleNotes();
    else if (key === 'escape') this.closeHint();
    else return this.view.board.step(event);
    return true;
  }

  /** @param {number} at */
  #goTo(at) {
    this.#session.goTo(at);
    this.#showPosition();
  }

  #showPosition() {
    const { game, grid, isSolved } = this.#session;
    this.closeHint();
    if (isSolved) {
      announce(say('sudoku-solved'));
      if (game.technique) achieve(game.technique);
    } else if (!grid.includes('.')) {
      toast(say('full-but-wrong'));
    }
  }
}

/**
 * Counts the seconds in which the unsolved game is in sight, and saves them on leaving.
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

/** @type {Page} */
export async function playSudoku(visit) {
  const game = await openGame(visit);
  if (!game) return enterSudoku(visit);
  const { signal } = visit;
  const session = new Session(game);
  const play = new Play(session, signal);
  function followOtherTab() {
    session.reload();
    play.draw();
  }
  addEventListener('storage', followOtherTab, { signal });
  onKeys(signal, (event) => play.takeKey(event));
  runClock(session, play.view, signal);
  settle('/sudoku', asLink(session.puzzle));
  session.save();
  play.draw();
  return play.view.page();
}
