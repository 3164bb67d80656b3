// Handles the keys and buttons with which a reading is checked and corrected, and then opens it for a hint.

import { post } from '../api.js';
import { button } from '../dom.js';
import { draftParams, newDraft } from '../draft.js';
import { announce, toast } from '../notices.js';
import { go } from '../route.js';
import { drafts } from '../sudoku/drafts.js';
import { asLink } from '../sudoku/link.js';
import { notation } from '../sudoku/notation.js';
import { repairsOf } from '../sudoku/repairs.js';
import { codeOf } from '../sudoku/rules.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { ReviewView } from './review-view.js';

export class Review {
  #reading;
  /**
   * This is what the result of a check marks on the board, while one is showing.
   * @type {import('../sudoku/cell.js').Emphasis}
   */
  #finding = {};

  #checking = new Task(
    (signal) => this.#check(signal),
    (text) => this.view.result.show(text),
  );

  /**
   * @param {HTMLCanvasElement} picture
   * @param {import('./reading.js').Reading} reading
   */
  constructor(picture, reading) {
    this.#reading = reading;
    /** @type {ReviewView} */
    this.view = new ReviewView(picture, reading, this);
    this.view.board.select(reading.cursor);
    // Doubtful cells need no warning besides their marks.
    const { reason } = reading;
    if (reason && reason !== 'cells' && reason !== 'no-grid') this.view.result.show(say(`photo-${reason}`));
  }

  /** Corrections are made one cell at a time. */
  select() {
    const { board } = this.view;
    board.selected = [board.cursor];
    this.#reading.cursor = board.cursor;
    this.view.draw(this.#finding);
  }

  /** @param {number} digit */
  write(digit) {
    this.#reading.write(digit);
    this.redraw();
  }

  /** @param {boolean} isEntry */
  setIsEntry(isEntry) {
    this.#reading.setIsEntry(isEntry);
    this.redraw();
  }

  /** Confirms the marked cell at the cursor and shows the next. Only when none is left does it leave the page. */
  goOn() {
    const reading = this.#reading;
    if (reading.unchecked.length > 0) {
      reading.confirm();
      this.view.board.select(reading.unchecked[0] ?? reading.cursor);
      announce(this.view.summary);
    } else if (reading.hasOtherRules) {
      this.openEditor();
    } else {
      this.#checking.run();
    }
  }

  /** Takes the digits to the page that has the tools for a variant's rules. */
  openEditor() {
    const { puzzle, progress, reason, unchecked } = this.#reading;
    if (unchecked.length > 0) return toast(say('photo-marked-first'));
    const draft = drafts.open(newDraft(puzzle));
    const layer = reason === 'regions' ? 'regions' : 'cages';
    toast(say('photo-rules-help'));
    go('/sudoku/enter', { ...draftParams(draft), layer, e: asLink(puzzle, progress).e });
  }

  /** Draws the reading again, and cancels any check, which would be about the previous digits. */
  redraw() {
    this.cancel();
    this.#finding = {};
    this.view.result.hide();
    this.view.draw(this.#finding);
    announce(this.view.summary);
  }

  cancel() {
    this.#checking.cancel();
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const { board } = this.view;
    const digit = board.digitOf(event);
    const isOnControl = event.target instanceof Element && event.target.matches('button, a');
    if (digit !== null) this.write(digit);
    else if (event.key === ' ' && !isOnControl) this.setIsEntry(!this.#reading.isEntry);
    // A key that is held down would confirm cells that nobody has seen.
    else if (event.key === 'Enter' && !isOnControl && !event.repeat) this.goOn();
    else return board.moveByKey(event);
    return true;
  }

  /** @param {AbortSignal} signal */
  async #check(signal) {
    const { puzzle, progress } = this.#reading;
    const report = await post('/sudoku/check', { puzzle, cells: notation() }, { signal });
    if (report.status === 'unique') return go('/sudoku', { ...asLink(puzzle, progress), hint: 1 });
    const repairs = repairsOf(puzzle, report).filter((repair) => !codeOf(repair.puzzle));
    const mistakes = report.clashes.flatMap(({ cells }) => cells);
    this.#showFinding({ cells: repairs[0]?.cells, mistakes });
    this.view.result.show(
      report.text,
      repairs.map((repair) => this.#choice(repair)),
    );
  }

  /** @param {import('../sudoku/cell.js').Emphasis} finding */
  #showFinding(finding) {
    this.#finding = finding;
    this.view.draw(finding);
  }

  /** @param {import('../sudoku/repairs.js').Repair} repair */
  #choice({ puzzle, text, cells }) {
    const show = () => this.#showFinding({ cells });
    const apply = () => {
      this.#reading.replacePuzzle(puzzle);
      this.redraw();
      this.view.board.cursorCell.focus({ preventScroll: true });
    };
    return button(text, apply, { onfocus: show, onpointerenter: show });
  }
}
