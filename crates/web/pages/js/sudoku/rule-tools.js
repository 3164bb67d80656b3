// Provides the tools with which a variant's regions, parity marks, bars and cages are copied from paper.

import { button, checkField, div, field, fill, form, h, numberInput, select } from '../dom.js';
import { toast } from '../notices.js';
import { say } from '../words.js';
import { sideOf } from './grid.js';
import { withBarToggled, withCage, withParity, withoutCages } from './rule-edits.js';
import { BAR, codeOf, rulesOf, withRules } from './rules.js';

const LAYERS = /** @type {const} */ (['digits', 'regions', 'parity', 'bars', 'cages']);

/**
 * @typedef {object} Actions
 * @property {(next: (puzzle: string) => string) => void} change
 * @property {() => void} switchLayer
 * @property {() => import('./board.js').Board} board
 */

export class RuleTools {
  #actions;
  #layer = select(
    LAYERS.map((id) => [id, say(`layer-${id}`)]),
    'digits',
  );
  #diagonals = h('input', { type: 'checkbox' });
  #consecutive = h('input', { type: 'checkbox' });
  #sum = numberInput(1, 136, { required: true });
  #help = h('p', { class: 'soft' });
  /** This holds the buttons that replace the digit pad in the layers that take no digits. */
  keys = h('div');

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#layer.addEventListener('change', () => {
      fill(this.keys, this.#keysOfLayer());
      actions.switchLayer();
    });
    this.#diagonals.addEventListener('change', () =>
      actions.change((puzzle) => withRules(puzzle, { diagonals: this.#diagonals.checked })),
    );
    this.#consecutive.addEventListener('change', () =>
      actions.change((puzzle) =>
        withRules(puzzle, { bars: this.#consecutive.checked ? '0'.repeat(sideOf(puzzle) ** 2) : '' }),
      ),
    );
    this.element = div(
      'stack',
      field(say('layer'), this.#layer),
      this.#help,
      h(
        'div',
        {},
        checkField(say('has-diagonals'), this.#diagonals),
        checkField(say('has-bars'), this.#consecutive),
      ),
    );
  }

  get layer() {
    return LAYERS[this.#layer.selectedIndex];
  }

  get takesDigits() {
    return this.layer === 'digits' || this.layer === 'regions';
  }

  /** @param {string} puzzle */
  draw(puzzle) {
    const { diagonals, bars } = rulesOf(codeOf(puzzle));
    this.#diagonals.checked = diagonals;
    this.#consecutive.checked = !!bars;
    this.#help.textContent = say(`layer-${this.layer}-help`);
  }

  /** @type {(edit: (puzzle: string, cells: number[]) => string) => void} */
  #changeSelected(edit) {
    const board = this.#actions.board();
    const cells = board.selected;
    if (cells.length === 0) return toast(say('choose-cells'));
    if (board.isMultiSelect) board.selected = [];
    this.#actions.change((puzzle) => edit(puzzle, cells));
  }

  #keysOfLayer() {
    /** @type {(label: string, edit: (puzzle: string, cells: number[]) => string) => HTMLElement} */
    const key = (label, edit) => button(label, () => this.#changeSelected(edit));
    switch (this.layer) {
      case 'parity':
        return div(
          'links',
          key(say('mark-even'), (puzzle, cells) => withParity(puzzle, cells, 'e')),
          key(say('mark-odd'), (puzzle, cells) => withParity(puzzle, cells, 'o')),
          key(say('mark-none'), (puzzle, cells) => withParity(puzzle, cells, 'n')),
        );
      case 'bars':
        return div(
          'links',
          key(say('bar-right'), (puzzle, [cell]) => withBarToggled(puzzle, cell, BAR.right)),
          key(say('bar-below'), (puzzle, [cell]) => withBarToggled(puzzle, cell, BAR.below)),
        );
      case 'cages':
        return form(
          () => this.#makeCage(),
          div(
            'cage-keys',
            field(say('cage-sum'), this.#sum),
            h('button', {}, say('make-cage')),
            key(say('remove-cage'), withoutCages),
          ),
        );
      default:
        return null;
    }
  }

  #makeCage() {
    const { selected, side } = this.#actions.board();
    const count = selected.length;
    const minSum = (count * (count + 1)) / 2;
    const maxSum = (count * (2 * side - count + 1)) / 2;
    const sum = this.#sum.valueAsNumber;
    if (count > side) return toast(say('cage-too-large', { most: side }));
    if (count > 0 && (sum < minSum || sum > maxSum))
      return toast(say('cage-range', { count, least: minSum, most: maxSum }));
    if (count > 0) this.#sum.value = '';
    this.#changeSelected((puzzle, cells) => withCage(puzzle, cells, sum));
  }
}
