// What entering a puzzle looks like.

import { button, div, enable, field, fill, form, gameLayout, h, icon } from '../dom.js';
import { announce } from '../notices.js';
import { Warnings } from '../warnings.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { repairsOf } from './draft.js';
import { sideOf, untouched } from './grid.js';
import { sideSelect } from './options.js';

/**
 * @typedef {object} Actions
 * @property {(digit: number) => void} write
 * @property {() => void} eraseBack
 * @property {() => void} undo
 * @property {(side: number) => void} clear
 * @property {(source: string | File) => void} read
 * @property {(repair: import('./draft.js').Repair) => void} repair
 * @property {() => void} check
 * @property {() => void} select
 */

export class EnterView {
  #draft;
  #actions;
  #undo;
  #size;
  #stage = h('div');
  #keys = h('div');
  #finding = div('stack');
  warnings = new Warnings();

  /**
   * @param {import('../drawing.js').Drawing} draft
   * @param {Actions} actions
   */
  constructor(draft, actions) {
    this.#draft = draft;
    this.#actions = actions;
    this.#undo = button([icon('undo'), say('undo')], () => actions.undo());
    this.#size = sideSelect(9);
    this.#size.addEventListener('change', () => actions.clear(Number(this.#size.value)));
    this.board = this.#newBoard();
  }

  page() {
    const title = say('enter-puzzle');
    const near = [this.#tools(), this.#keys, this.warnings.element, this.#finding];
    const far = [h('p', { class: 'soft' }, say('enter-help')), div('card', this.#pasteForm())];
    return { title, body: [gameLayout(this.#stage, [h('h1', {}, title)], near, far)] };
  }

  draw() {
    if (this.board.side !== sideOf(this.#draft.now)) this.board = this.#newBoard();
    this.board.draw(this.#draft.now);
    enable(this.#undo, this.#draft.canUndo);
  }

  #newBoard() {
    const board = new Board(sideOf(this.#draft.now), () => this.#actions.select());
    this.#size.value = String(board.side);
    fill(this.#stage, board.element);
    fill(
      this.#keys,
      board.pad((digit) => this.#actions.write(digit)),
    );
    return board;
  }

  dropFindings() {
    fill(this.#finding);
    this.warnings.show([]);
  }

  /** @param {string} text */
  complain(text) {
    fill(this.#finding, h('p', { class: 'message bad' }, text));
    this.#finding.firstElementChild?.scrollIntoView({ block: 'nearest' });
    announce(text);
  }

  /** @type {(puzzle: string, report: Schemas['Checked']) => void} */
  showFaults(puzzle, report) {
    const repairs = repairsOf(puzzle, report);
    const choices = repairs.map((repair) => this.#choice(puzzle, repair));
    this.complain(report.text);
    if (choices.length) this.#finding.append(h('ul', { class: 'choices' }, ...choices));
    else if (report.differences.length) this.#finding.append(h('p', { class: 'soft' }, say('marked-differ')));
    this.board.draw(puzzle, untouched(puzzle), {
      cells: repairs[0]?.changes ?? report.differences,
      mistakes: report.clashes.flatMap((clash) => clash.cells),
    });
  }

  /** @type {(puzzle: string, repair: import('./draft.js').Repair) => HTMLElement} */
  #choice(puzzle, repair) {
    const show = () => this.board.draw(puzzle, untouched(puzzle), { cells: repair.changes });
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
      // So that choosing the same file again is a change.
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
