// Handles typing or pasting a Sudoku, and offers repairs for a mistyped clue.

import { post } from '../api.js';
import { Draft } from '../draft.js';
import { readAsBase64 } from '../files.js';
import { onCommandKeys, onKeys } from '../keys.js';
import { toast } from '../notices.js';
import { go, replaceRoute } from '../route.js';
import { openShared } from '../sharing.js';
import { onOtherTabChange } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { drafts, emptyGrid } from './drafts.js';
import { EnterView } from './enter-view.js';
import { figureOf } from './figure.js';
import { progressOf, sideOf, emptyProgress, withDigit } from './grid.js';
import { asLink, fromLink } from './link.js';
import { hasWholeRegions, regionGrid, withRegion } from './rule-edits.js';
import { notation } from './notation.js';
import { asText, codeOf, fromRecord, withRules } from './rules.js';

/** @typedef {import('./grid.js').Progress} Progress */

/**
 * Opens the puzzle for play. The sentences go into a toast, because this page is about to be left.
 * @type {(puzzle: string, progress: Progress, sentences: string[]) => void}
 */
function play(puzzle, progress, sentences) {
  if (sentences.length) toast(sentences.join(' '));
  go('/sudoku', asLink(puzzle, progress));
}

class EnterController {
  #draft;
  /**
   * This is the cell that was typed last, until the user moves the cursor.
   * @type {number | null}
   */
  #lastTyped = null;

  /** Checks the draft. If it is given a text or a file, it reads that into the draft first. */
  #checkTask = new Task(
    async (signal, /** @type {string | File | null} */ source) => {
      if (source === null) return this.#checkAndPlay(emptyProgress(this.#draft.current), [], signal);
      /** @type {SudokuRequest} */
      const request =
        source instanceof File
          ? { puzzle: await readAsBase64(source), encoding: 'base64' }
          : { puzzle: source };
      const position = await post('/sudoku/read', request, { signal });
      this.#draft.replace(fromRecord(position));
      this.#show();
      this.view.warnings.show(position.warnings ?? []);
      await this.#checkAndPlay(progressOf(position), position.warnings ?? [], signal);
    },
    (text) => this.view.showError(text),
  );

  /** This holds the size and the rules for which the figure was last requested. */
  #figureKey = '';

  #figureTask = new Task(
    async (signal, /** @type {string} */ puzzle) => this.view.showFigure(await figureOf(puzzle, signal)),
    (text) => this.view.showError(text),
  );

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    /** @type {EnterView} */
    this.view = new EnterView(draft, this);
  }

  select() {
    this.#lastTyped = null;
    this.view.draw();
  }

  /**
   * Writes a digit and advances the cursor, so that a puzzle can be typed in one go.
   * @param {number} digit
   */
  write(digit) {
    const { cursor, side } = this.view.board;
    this.#put(cursor, digit);
    this.view.board.select(Math.min(cursor + 1, side * side - 1));
    this.#lastTyped = cursor;
  }

  /**
   * Erases the digit that was just typed. Otherwise it erases the one at the cursor, or if that cell is empty
   * the one before it.
   */
  eraseBack() {
    const { cursor } = this.view.board;
    const shown = this.view.layer === 'regions' ? regionGrid(this.#draft.current) : this.#draft.current;
    this.#erase(this.#lastTyped ?? (shown[cursor] === '.' ? Math.max(0, cursor - 1) : cursor));
  }

  /** @param {number} side */
  clear(side) {
    if (side === sideOf(this.#draft.current)) this.#draft.change(() => emptyGrid(side));
    else this.#draft.replace(emptyGrid(side));
    this.redraw();
    this.view.board.select(0);
  }

  undo() {
    this.#draft.moveInHistory(-1);
    this.redraw();
  }

  redo() {
    this.#draft.moveInHistory(1);
    this.redraw();
  }

  /**
   * Plays the repaired puzzle. The draft stays as it was typed, so that Back returns to it.
   * @param {import('./drafts.js').Repair} repair
   */
  repair({ puzzle, text }) {
    play(puzzle, emptyProgress(puzzle), [text]);
  }

  check() {
    if (hasWholeRegions(this.#draft.current)) this.#checkTask.run(null);
    else this.view.showError(say('regions-unfinished', { side: this.view.board.side }));
  }

  /** @param {string | File} source */
  read(source) {
    const wasLink = typeof source === 'string' && openShared(source);
    if (!wasLink) this.#checkTask.run(source);
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const { board } = this.view;
    const digit = board.digitOf(event);
    if (digit === null || !this.view.takesDigits) return board.moveByKey(event);
    if (event.key === 'Backspace') this.eraseBack();
    else if (event.key === 'Delete') this.#erase(board.cursor);
    else this.write(digit);
    return true;
  }

  /** Draws the draft again, and cancels any check, which would be about the previous grid. */
  redraw() {
    this.#checkTask.cancel();
    this.#show();
  }

  #show() {
    this.#lastTyped = null;
    replaceRoute('/sudoku/enter', { d: this.#draft.id });
    this.draw();
    this.view.clearResult();
  }

  /** Draws the draft. Regions get their walls only once all of them are complete. */
  draw() {
    const { current } = this.#draft;
    const puzzle = hasWholeRegions(current) ? current : withRules(current, { regions: '' });
    const figureKey = sideOf(puzzle) + codeOf(puzzle);
    this.view.draw();
    if (figureKey !== this.#figureKey) this.#figureTask.run(puzzle);
    this.#figureKey = figureKey;
  }

  /** @type {(index: number, digit: number) => void} */
  #put(index, digit) {
    const write = this.view.layer === 'regions' ? withRegion : withDigit;
    this.change((puzzle) => write(puzzle, index, digit));
  }

  /** @param {number} index */
  #erase(index) {
    this.#put(index, 0);
    this.view.board.select(index);
  }

  /** @param {(grid: string) => string} edit */
  change(edit) {
    this.#draft.change(edit);
    this.redraw();
  }

  /** @type {(progress: Progress, warnings: string[], signal: AbortSignal) => Promise<void>} */
  async #checkAndPlay(progress, warnings, signal) {
    const puzzle = this.#draft.current;
    const report = await post('/sudoku/check', { puzzle: asText(puzzle), cells: notation() }, { signal });
    if (report.status === 'unique') return play(puzzle, progress, warnings);
    // With the puzzle in the address, a reload or Back checks it again.
    replaceRoute('/sudoku/enter', { d: this.#draft.id, ...asLink(puzzle) });
    this.view.showFaults(puzzle, report);
  }
}

/** @type {Page} */
export async function enterSudoku({ params, signal }) {
  const linked = fromLink(params)?.puzzle;
  const draft = new Draft(drafts, { id: params.get('d'), linked, blank: emptyGrid(9) });
  const controller = new EnterController(draft);
  /** @param {ClipboardEvent} event */
  function onPaste({ target, clipboardData }) {
    if (!(target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement))
      controller.read(clipboardData?.getData('text') ?? '');
  }
  document.addEventListener('paste', onPaste, { signal });
  onKeys(signal, (event) => controller.handleKey(event));
  onCommandKeys(signal, controller);
  onOtherTabChange(signal, () => {
    if (draft.sync()) controller.redraw();
  });
  controller.draw();
  if (linked === draft.current) controller.check();
  return controller.view.page();
}
