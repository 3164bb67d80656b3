// What entering a puzzle looks like.

import { button, div, field, fill, form, gameLayout, h, icon } from '../dom.js';
import { announce } from '../notices.js';
import { Warnings } from '../warnings.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { repairsOf } from './draft.js';
import { untouched } from './grid.js';
import { sideSelect } from './options.js';

/**
 * @typedef {object} Actions
 * @property {(digit: number, by?: number) => void} write
 * @property {(side: number) => void} clear
 * @property {(text: string) => unknown} readText
 * @property {(file: File) => unknown} readFile
 * @property {(repair: import('./draft.js').Repair) => void} repair
 * @property {() => unknown} check
 * @property {() => void} draw
 */

export class EnterView {
  #actions;
  #finding = div('stack');
  warnings = new Warnings();

  /**
   * @param {number} side
   * @param {Actions} actions
   */
  constructor(side, actions) {
    this.#actions = actions;
    this.board = new Board(side, () => actions.draw());
  }

  page() {
    const title = say('enter-puzzle');
    const pad = this.board.pad((digit) => this.#actions.write(digit));
    const near = [this.warnings.element, this.#finding, pad, this.#tools()];
    const far = [h('p', { class: 'soft' }, say('enter-help')), div('card', this.#pasteForm())];
    return { title, body: [gameLayout(this.board.element, [h('h1', {}, title)], near, far)] };
  }

  dropFindings() {
    fill(this.#finding);
    this.warnings.show([]);
  }

  /** @param {string} text */
  complain(text) {
    fill(this.#finding, h('p', { class: 'message bad' }, text));
    this.board.element.scrollIntoView({ block: 'nearest' });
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
      button([icon('next'), say('blank')], () => actions.write(0)),
      button([icon('erase'), say('erase')], () => actions.write(0, 0)),
      button([icon('restart'), say('clear')], () => actions.clear(this.board.side)),
      button([icon('play'), say('check-and-play')], () => actions.check(), { class: 'primary' }),
    );
  }

  #pasteForm() {
    const text = h('textarea', { rows: 4, required: true, spellcheck: 'false' });
    const file = h('input', { type: 'file' });
    file.addEventListener('change', () => {
      if (file.files?.[0]) this.#actions.readFile(file.files[0]);
    });
    const size = sideSelect(this.board.side);
    size.addEventListener('change', () => {
      this.#actions.clear(Number(size.value));
      size.value = String(this.board.side);
    });
    return form(
      () => this.#actions.readText(text.value),
      field(say('paste-here'), text),
      h('button', {}, say('read-text')),
      field(say('or-file'), file),
      field(say('size'), size),
    );
  }
}
