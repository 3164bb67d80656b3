// Typing or pasting a puzzle, with help for a mistyped clue.

import { guarded, post } from '../api.js';
import { base64 } from '../files.js';
import { onKeys } from '../keys.js';
import { toast } from '../notices.js';
import { clamp } from '../numbers.js';
import { go, refresh, settle } from '../route.js';
import { openShared } from '../sharing.js';
import { say } from '../words.js';
import { emptyGrid, loadDraft, repaired, saveDraft } from './draft.js';
import { EnterView } from './enter-view.js';
import { progressOf, sideOf, untouched, withDigit } from './grid.js';
import { asLink, fromLink } from './link.js';
import { notation } from './notation.js';

/** @typedef {import('./grid.js').Progress} Progress */

/**
 * The warnings go along, as the page that would show them is left.
 * @type {(puzzle: string, progress: Progress, warnings: string[]) => void}
 */
function play(puzzle, progress, warnings) {
  if (warnings.length) toast(warnings.join(' '));
  go('/sudoku', asLink(puzzle, progress));
}

class Entering {
  #puzzle;
  #signal;

  /**
   * @param {string} puzzle
   * @param {AbortSignal} signal
   */
  constructor(puzzle, signal) {
    this.#puzzle = puzzle;
    this.#signal = signal;
    /** @type {EnterView} */
    this.view = new EnterView(sideOf(puzzle), this);
  }

  draw() {
    this.view.board.draw(this.#puzzle);
  }

  /** @param {number} digit The cursor moves on, so a puzzle can be typed in one go. */
  write(digit, by = 1) {
    const { board } = this.view;
    this.#change(withDigit(this.#puzzle, board.cursor, digit));
    board.select(clamp(board.cursor + by, 0, this.#puzzle.length - 1));
  }

  /** @param {number} side */
  clear(side) {
    const isEmpty = !/[^.]/.test(this.#puzzle);
    if (isEmpty || confirm(say('sure-to-clear'))) this.#change(emptyGrid(side));
  }

  /** @param {import('./draft.js').Repair} repair */
  repair(repair) {
    this.#change(repaired(this.#puzzle, repair));
    this.check();
  }

  check = guarded(
    () => this.#examine(untouched(this.#puzzle), []),
    (text) => this.view.complain(text),
  );

  /** @param {string} text */
  readText(text) {
    if (!openShared(text)) this.#read({ puzzle: text });
  }

  /** @param {File} file */
  async readFile(file) {
    this.#read({ puzzle: await base64(file), encoding: 'base64' });
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const digit = this.view.board.digitOf(event);
    if (digit === null) return this.view.board.step(event);
    if (event.key === 'Backspace') this.write(digit, -1);
    else if (event.key === 'Delete') this.write(digit, 0);
    else this.write(digit);
    return true;
  }

  /** @param {string} puzzle */
  #change(puzzle) {
    this.#puzzle = puzzle;
    saveDraft(puzzle);
    settle('/sudoku/enter');
    if (sideOf(puzzle) !== this.view.board.side) {
      refresh();
    } else {
      this.draw();
      this.view.dropFindings();
    }
  }

  #read = guarded(
    async (/** @type {SudokuRequest} */ request) => {
      const position = await post('/sudoku/read', request, { signal: this.#signal });
      const { puzzle, warnings = [] } = position;
      if (sideOf(puzzle) !== this.view.board.side) return play(puzzle, progressOf(position), warnings);
      this.#change(puzzle);
      this.view.warnings.show(warnings);
      await this.#examine(progressOf(position), warnings);
    },
    (text) => this.view.complain(text),
  );

  /** @type {(progress: Progress, warnings: string[]) => Promise<void>} */
  async #examine(progress, warnings) {
    const request = { puzzle: this.#puzzle, cells: notation() };
    const report = await post('/sudoku/check', request, { signal: this.#signal });
    if (report.status === 'unique') play(this.#puzzle, progress, warnings);
    else this.view.showFaults(this.#puzzle, report);
  }
}

/** @type {Page} */
export async function enterSudoku({ params, signal }) {
  const entering = new Entering(fromLink(params)?.puzzle ?? loadDraft(), signal);
  /** @param {ClipboardEvent} event */
  function onPaste({ target, clipboardData }) {
    if (!(target instanceof HTMLTextAreaElement)) entering.readText(clipboardData?.getData('text') ?? '');
  }
  document.addEventListener('paste', onPaste, { signal });
  onKeys(signal, (event) => entering.takeKey(event));
  entering.draw();
  if (params.has('p')) entering.check();
  return entering.view.page();
}
