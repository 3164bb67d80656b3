// Handles the keys and buttons with which a Sudoku is typed in.

import { Draft } from '../draft.js';
import { failure } from '../errors.js';
import { onCommandKeys, onKeys } from '../keys.js';
import { toast } from '../notices.js';
import { openShared } from '../pasted-links.js';
import { openPicture } from '../photo/photo.js';
import { onDroppedFile, pastedPicture } from '../photo/picker.js';
import { isPicture } from '../photo/picture.js';
import { replaceRoute } from '../route.js';
import { onOtherTabChange } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { drafts, emptyGrid, isSolvedDraft } from './drafts.js';
import { Checker } from './enter-check.js';
import { EnterView } from './enter-view.js';
import { figureOf } from './figure.js';
import { emptyProgress, sideOf } from './grid.js';
import { LAYERS, layerNamed, layerOfChange, soundPart } from './layers.js';
import { asLink, fromLink } from './link.js';
import { codeOf } from './rules.js';

/** @typedef {import('./layers.js').Layer} Layer */

class EnterController {
  #layer;
  #checker;
  /** These are the player's own digits from a picture, as a link has them. They go along into the game. */
  #entries;
  /**
   * This is the cell that was typed last, until the user moves the cursor.
   * @type {number | null}
   */
  #lastTyped = null;
  /**
   * This is what the result of a check marks on the board, while one is showing.
   * @type {import('./cell.js').Emphasis | null}
   */
  #finding = null;
  /** @type {import('./figure.js').Figure} */
  #figure = null;
  /** This holds the size and the rules for which the figure was last requested. */
  #figureKey = '';

  #figureTask = new Task(
    async (signal, /** @type {string} */ puzzle) => {
      this.#figure = await figureOf(puzzle, signal);
      this.#draw();
    },
    (text) => this.view.result.show(text),
  );

  /**
   * @param {Draft} draft
   * @param {Layer} layer
   * @param {string} entries
   */
  constructor(draft, layer, entries) {
    this.#entries = entries;
    this.draft = draft;
    this.#layer = layer;
    /** @type {EnterView} */
    this.view = new EnterView(sideOf(draft.current), this);
    /** @type {Checker} */
    this.#checker = new Checker(this);
  }

  select() {
    this.#lastTyped = null;
    this.#draw();
  }

  /** @param {Layer} layer */
  switchLayer(layer) {
    this.#setLayer(layer);
    this.#draw();
    this.#updateUrl();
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
   * In a layer of numbers it erases the one that was just typed, or else the one at the cursor, or if that cell
   * is empty the one before it.
   */
  erase() {
    const { cursor } = this.view.board;
    const grid = this.#layer.typed?.grid(this.draft.current);
    if (!grid) return this.changeSelected(this.#layer.erase);
    const index = this.#lastTyped ?? (grid[cursor] === '.' ? Math.max(0, cursor - 1) : cursor);
    this.#put(index, 0);
    this.view.board.select(index);
  }

  clearLayer() {
    if (this.#layer === LAYERS[0]) this.#entries = '';
    this.change(this.#layer.clear);
    if (this.#layer.typed) this.view.board.select(0);
  }

  /** @param {number} side */
  startNew(side) {
    this.replaceDraft(emptyGrid(side));
    this.#setLayer(LAYERS[0]);
    this.redraw();
    this.view.board.select(0);
  }

  /** @param {string} puzzle */
  replaceDraft(puzzle) {
    this.#entries = '';
    this.draft.replace(puzzle);
  }

  /**
   * Returns the player's digits in the cells that a puzzle leaves empty.
   * @param {string} puzzle
   */
  progressIn(puzzle) {
    const params = new URLSearchParams({ p: puzzle, e: this.#entries });
    return fromLink(params)?.progress ?? emptyProgress(puzzle);
  }

  undo() {
    this.#moveInHistory(-1);
  }

  redo() {
    this.#moveInHistory(1);
  }

  check() {
    this.#checker.task.run(null);
  }

  /** @param {string | File} source */
  read(source) {
    if (source instanceof File && isPicture(source)) return openPicture(source);
    const wasLink = typeof source === 'string' && openShared(source);
    if (!wasLink) this.#checker.task.run(source);
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const { board, ruleTools } = this.view;
    const digit = board.digitOf(event);
    if (event.key === 'Backspace') this.erase();
    else if (event.key === 'Delete') this.changeSelected(this.#layer.erase);
    else if (digit !== null && this.#layer.typed) this.write(digit);
    else {
      // The key goes on to the field that now has the focus.
      if (digit !== null && this.#layer.id === 'cages') ruleTools.sum.focus();
      return board.moveByKey(event);
    }
    return true;
  }

  /** @param {(puzzle: string) => string} edit */
  change(edit) {
    this.draft.change(edit);
    this.redraw();
  }

  /** @param {(puzzle: string, cells: number[]) => string} edit */
  changeSelected(edit) {
    const { board } = this.view;
    const cells = board.selected;
    if (cells.length === 0) return toast(say('choose-cells'));
    if (board.isMultiSelect) board.selected = [];
    this.change((puzzle) => edit(puzzle, cells));
  }

  /** Draws the draft again, and cancels any check, which would be about the previous grid. */
  redraw() {
    this.#checker.task.cancel();
    this.showDraft();
  }

  showDraft() {
    this.#lastTyped = null;
    this.#finding = null;
    this.view.result.hide();
    this.view.warnings.show([]);
    this.#requestFigure();
    this.#draw();
    this.#updateUrl();
  }

  /** @type {(emphasis: import('./cell.js').Emphasis, layer?: Layer) => void} */
  showFinding(emphasis, layer = this.#layer) {
    this.#finding = emphasis;
    this.switchLayer(layer);
  }

  /** @param {Layer} layer */
  #setLayer(layer) {
    if (layer === this.#layer) return;
    this.#layer = layer;
    this.#lastTyped = null;
    this.view.board.selected = [];
  }

  /**
   * The layer in which something changes comes into view.
   * @param {1 | -1} steps
   */
  #moveInHistory(steps) {
    const before = this.draft.current;
    this.draft.moveInHistory(steps);
    this.#setLayer(layerOfChange(before, this.draft.current) ?? this.#layer);
    this.redraw();
  }

  /** @type {(index: number, digit: number) => void} */
  #put(index, digit) {
    this.change((puzzle) => this.#layer.typed?.write(puzzle, index, digit) ?? puzzle);
  }

  #requestFigure() {
    const sound = soundPart(this.draft.current);
    const figureKey = sideOf(sound) + codeOf(sound);
    if (figureKey === this.#figureKey) return;
    if (sideOf(sound) !== this.view.board.side) this.#figure = null;
    this.#figureKey = figureKey;
    this.#figureTask.run(sound);
  }

  #draw() {
    this.view.draw({
      draft: this.draft,
      progress: this.progressIn(this.draft.current),
      layer: this.#layer,
      figure: this.#figure,
      emphasis: this.#finding ?? {},
    });
  }

  /** With the puzzle in the address, a reload or Back checks it again. */
  #updateUrl() {
    const layer = this.#layer === LAYERS[0] ? '' : this.#layer.id;
    replaceRoute('/sudoku/enter', {
      ...this.draft.params,
      layer,
      ...(this.#finding && asLink(this.draft.current)),
      e: this.#entries,
    });
  }
}

/** @type {Page} */
export async function enterSudoku({ params, signal, kept }) {
  const linked = fromLink(params)?.puzzle;
  if (params.has('p') && !linked) throw failure('bad-link');
  const draft = new Draft(drafts, params, { linked, blank: emptyGrid(9), isFinished: isSolvedDraft });
  // Back from a game takes back the repair that led there, so that another can be chosen.
  if (linked && linked === draft.previous) draft.moveInHistory(-1);
  const controller = new EnterController(draft, layerNamed(params.get('layer')), params.get('e') ?? '');
  /** @param {ClipboardEvent} event */
  function onPaste(event) {
    const { target, clipboardData } = event;
    const picture = pastedPicture(event);
    if (picture) openPicture(picture);
    else if (!(target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement))
      controller.read(clipboardData?.getData('text') ?? '');
  }
  document.addEventListener('paste', onPaste, { signal });
  onDroppedFile(signal, (file) => controller.read(file));
  onKeys(signal, (event) => controller.handleKey(event));
  onCommandKeys(signal, controller);
  onOtherTabChange(signal, () => {
    if (draft.sync()) controller.redraw();
  });
  controller.view.board.selected = kept ?? [];
  controller.showDraft();
  if (linked === draft.current) controller.check();
  return { ...controller.view.page(), keep: () => controller.view.board.selected };
}
