// Typing or pasting a puzzle, with help for a mistyped clue.

import { post } from '../api.js';
import { Drawing } from '../draft.js';
import { base64 } from '../files.js';
import { onCommandKeys, onKeys } from '../keys.js';
import { toast } from '../notices.js';
import { go, settle } from '../route.js';
import { openShared } from '../sharing.js';
import { onOtherTabs } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { drafts, emptyGrid } from './drafts.js';
import { EnterView } from './enter-view.js';
import { figureOf } from './figure.js';
import { progressOf, sideOf, untouched, withDigit } from './grid.js';
import { asLink, fromLink } from './link.js';
import { hasWholeRegions, regionGrid, withRegion } from './rule-edits.js';
import { notation } from './notation.js';
import { asText, codeOf, fromRecord, withRules } from './rules.js';

/** @typedef {import('./grid.js').Progress} Progress */

/**
 * What there is to say goes along, as the page that would show it is left.
 * @type {(puzzle: string, progress: Progress, sentences: string[]) => void}
 */
function play(puzzle, progress, sentences) {
  if (sentences.length) toast(sentences.join(' '));
  go('/sudoku', asLink(puzzle, progress));
}

class Entering {
  #draft;
  /** @type {number | null} The cell that was typed last, while the cursor stands just after it. */
  #typed = null;

  /** With a text or a file, that is read first. */
  #checking = new Task(
    async (signal, /** @type {string | File | null} */ source) => {
      if (source === null) return this.#examine(untouched(this.#draft.now), [], signal);
      /** @type {SudokuRequest} */
      const request =
        source instanceof File ? { puzzle: await base64(source), encoding: 'base64' } : { puzzle: source };
      const position = await post('/sudoku/read', request, { signal });
      this.#draft.replace(fromRecord(position));
      this.#show();
      this.view.warnings.show(position.warnings ?? []);
      await this.#examine(progressOf(position), position.warnings ?? [], signal);
    },
    (text) => this.view.complain(text),
  );

  /** The size and the rules that the figure was last asked for. */
  #figured = '';

  #figuring = new Task(
    async (signal, /** @type {string} */ puzzle) => this.view.showFigure(await figureOf(puzzle, signal)),
    (text) => this.view.complain(text),
  );

  /** @param {Drawing} draft */
  constructor(draft) {
    this.#draft = draft;
    /** @type {EnterView} */
    this.view = new EnterView(draft, this);
  }

  select() {
    this.#typed = null;
    this.view.draw();
  }

  /** @param {number} digit The cursor moves on, so a puzzle can be typed in one go. */
  write(digit) {
    const { cursor, side } = this.view.board;
    this.#put(cursor, digit);
    this.view.board.select(Math.min(cursor + 1, side * side - 1));
    this.#typed = cursor;
  }

  /** The digit just typed; else the one at the cursor; else the one before it. */
  eraseBack() {
    const { cursor } = this.view.board;
    const shown = this.view.layer === 'regions' ? regionGrid(this.#draft.now) : this.#draft.now;
    this.#erase(this.#typed ?? (shown[cursor] === '.' ? Math.max(0, cursor - 1) : cursor));
  }

  /** @param {number} side */
  clear(side) {
    if (side === sideOf(this.#draft.now)) this.#draft.change(() => emptyGrid(side));
    else this.#draft.replace(emptyGrid(side));
    this.redraw();
    this.view.board.select(0);
  }

  undo() {
    this.#draft.travel(-1);
    this.redraw();
  }

  redo() {
    this.#draft.travel(1);
    this.redraw();
  }

  /** @param {import('./drafts.js').Repair} repair The grid stays as it was typed, for Back. */
  repair({ puzzle, text }) {
    play(puzzle, untouched(puzzle), [text]);
  }

  check() {
    if (hasWholeRegions(this.#draft.now)) this.#checking.run(null);
    else this.view.complain(say('regions-unfinished', { side: this.view.board.side }));
  }

  /** @param {string | File} source */
  read(source) {
    const wasLink = typeof source === 'string' && openShared(source);
    if (!wasLink) this.#checking.run(source);
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const { board } = this.view;
    const digit = board.digitOf(event);
    if (digit === null || !this.view.takesDigits) return board.step(event);
    if (event.key === 'Backspace') this.eraseBack();
    else if (event.key === 'Delete') this.#erase(board.cursor);
    else this.write(digit);
    return true;
  }

  /** An answer that is on its way is about the grid as it was. */
  redraw() {
    this.#checking.cancel();
    this.#show();
  }

  #show() {
    this.#typed = null;
    settle('/sudoku/enter', { d: this.#draft.id });
    this.draw();
    this.view.dropFindings();
  }

  /** Regions get their walls once they are whole. */
  draw() {
    const { now } = this.#draft;
    const puzzle = hasWholeRegions(now) ? now : withRules(now, { regions: '' });
    const wanted = sideOf(puzzle) + codeOf(puzzle);
    this.view.draw();
    if (wanted !== this.#figured) this.#figuring.run(puzzle);
    this.#figured = wanted;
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

  /** @param {(grid: string) => string} next */
  change(next) {
    this.#draft.change(next);
    this.redraw();
  }

  /** @type {(progress: Progress, warnings: string[], signal: AbortSignal) => Promise<void>} */
  async #examine(progress, warnings, signal) {
    const puzzle = this.#draft.now;
    const report = await post('/sudoku/check', { puzzle: asText(puzzle), cells: notation() }, { signal });
    if (report.status === 'unique') return play(puzzle, progress, warnings);
    // With the puzzle in the address, a reload or Back checks it again.
    settle('/sudoku/enter', { d: this.#draft.id, ...asLink(puzzle) });
    this.view.showFaults(puzzle, report);
  }
}

/** @type {Page} */
export async function enterSudoku({ params, signal }) {
  const linked = fromLink(params)?.puzzle;
  const draft = new Drawing(drafts, { id: params.get('d'), linked, blank: emptyGrid(9) });
  const entering = new Entering(draft);
  /** @param {ClipboardEvent} event */
  function onPaste({ target, clipboardData }) {
    if (!(target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement))
      entering.read(clipboardData?.getData('text') ?? '');
  }
  document.addEventListener('paste', onPaste, { signal });
  onKeys(signal, (event) => entering.takeKey(event));
  onCommandKeys(signal, entering);
  onOtherTabs(signal, () => {
    if (draft.sync()) entering.redraw();
  });
  entering.draw();
  if (linked === draft.now) entering.check();
  return entering.view.page();
}
