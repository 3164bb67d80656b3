// Draws the page on which a Sudoku is typed in or pasted.

import { button, div, setEnabled, field, fill, form, gameLayout, h, icon } from '../dom.js';
import { announce } from '../notices.js';
import { Warnings } from '../warnings.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { repairsOf } from './drafts.js';
import { rulesCard } from './figure.js';
import { sideOf, emptyProgress } from './grid.js';
import { hasWholeRegions, regionGrid } from './rule-edits.js';
import { sideSelect } from './options.js';
import { RuleTools } from './rule-tools.js';
import { withRules } from './rules.js';

/**
 * @typedef {object} Actions
 * @property {(digit: number) => void} write
 * @property {() => void} eraseBack
 * @property {() => void} undo
 * @property {(side: number) => void} clear
 * @property {(source: string | File) => void} read
 * @property {(repair: import('./drafts.js').Repair) => void} repair
 * @property {(next: (puzzle: string) => string) => void} change
 * @property {() => void} check
 * @property {() => void} select
 */

export class EnterView {
  #draft;
  #actions;
  #undo;
  #size;
  #rules;
  #rulesSlot = h('div');
  /**
   * While the result of a check is showing, this draws the board with its highlights.
   * @type {(() => void) | null}
   */
  #drawResult = null;
  #boardSlot = h('div');
  #keys = h('div');
  #result = div('stack');
  warnings = new Warnings();

  /**
   * @param {import('../draft.js').Draft} draft
   * @param {Actions} actions
   */
  constructor(draft, actions) {
    this.#draft = draft;
    this.#actions = actions;
    this.#undo = button([icon('undo'), say('undo')], () => actions.undo());
    this.#size = sideSelect(9);
    this.#size.addEventListener('change', () => actions.clear(Number(this.#size.value)));
    this.board = this.#newBoard();
    this.#rules = new RuleTools({
      change: (edit) => actions.change(edit),
      board: () => this.board,
      switchLayer: () => {
        this.board.selected = [];
        actions.select();
      },
    });
  }

  get layer() {
    return this.#rules.layer;
  }

  get takesDigits() {
    return this.#rules.takesDigits;
  }

  page() {
    const title = say('enter-puzzle');
    const controls = [this.#tools(), this.#keys, this.#rules.keys, this.warnings.element, this.#result];
    const extras = [this.#rules.element, this.#rulesSlot, div('card', this.#pasteForm())];
    return { title, body: [gameLayout(this.#boardSlot, [h('h1', {}, title)], controls, extras)] };
  }

  draw() {
    if (this.board.side !== sideOf(this.#draft.current)) this.board = this.#newBoard();
    const { current } = this.#draft;
    this.#drawResult = null;
    this.board.isMultiSelect = this.layer === 'cages' || this.layer === 'parity';
    if (this.layer === 'regions') this.board.draw(regionGrid(current), undefined, { isBare: true });
    else this.board.draw(hasWholeRegions(current) ? current : withRules(current, { regions: '' }));
    this.#keys.hidden = !this.takesDigits;
    this.#rules.draw(current);
    setEnabled(this.#undo, this.#draft.canUndo);
  }

  /** @param {import('./figure.js').Figure} figure */
  showFigure(figure) {
    this.board.setFigure(figure);
    fill(this.#rulesSlot, rulesCard(figure));
    if (this.#drawResult) this.#drawResult();
    else this.draw();
  }

  #newBoard() {
    const board = new Board(sideOf(this.#draft.current), () => this.#actions.select());
    this.#size.value = String(board.side);
    fill(this.#boardSlot, board.element);
    fill(
      this.#keys,
      board.pad((digit) => this.#actions.write(digit)),
    );
    return board;
  }

  clearResult() {
    fill(this.#result);
    this.warnings.show([]);
  }

  /** @param {string} text */
  showError(text) {
    fill(this.#result, h('p', { class: 'message bad' }, text));
    this.#result.firstElementChild?.scrollIntoView({ block: 'nearest' });
    announce(text);
  }

  /** @type {(puzzle: string, report: Schemas['Checked']) => void} */
  showFaults(puzzle, report) {
    const repairs = repairsOf(puzzle, report);
    const choices = repairs.map((repair) => this.#choice(puzzle, repair));
    this.showError(report.text);
    if (choices.length) this.#result.append(h('ul', { class: 'choices' }, ...choices));
    else if (report.differences.length) this.#result.append(h('p', { class: 'soft' }, say('marked-differ')));
    const cells = repairs[0]?.cells ?? report.differences;
    const mistakes = [...report.clashes.map((clash) => clash.cells), ...(report.breaches ?? [])].flat();
    this.#drawResult = () => this.board.draw(puzzle, emptyProgress(puzzle), { cells, mistakes });
    this.#drawResult();
  }

  /** @type {(puzzle: string, repair: import('./drafts.js').Repair) => HTMLElement} */
  #choice(puzzle, repair) {
    const show = () => this.board.draw(puzzle, emptyProgress(puzzle), { cells: repair.cells });
    const apply = () => this.#actions.repair(repair);
    return h('li', {}, button(repair.text, apply, { onfocus: show, onpointerenter: show }));
  }

  #tools() {
    const actions = this.#actions;
    return div(
      'tools',
      this.#undo,
      button([icon('next'), say('blank')], () => actions.write(0)),
      button([icon('erase'), say('erase')], () => actions.eraseBack()),
      button([icon('restart'), say('clear')], () => actions.clear(this.board.side)),
      button([icon('play'), say('check-and-play')], () => actions.check(), { class: 'primary' }),
    );
  }

  #pasteForm() {
    const text = h('textarea', { rows: 4, required: true, spellcheck: 'false' });
    const file = h('input', { type: 'file' });
    file.addEventListener('change', () => {
      if (file.files?.[0]) this.#actions.read(file.files[0]);
      // Without this, choosing the same file again would fire no event.
      file.value = '';
    });
    return form(
      () => this.#actions.read(text.value),
      field(say('paste-here'), text),
      h('button', {}, say('read-text')),
      field(say('or-file'), file),
      field(say('size'), this.#size),
    );
  }
}
