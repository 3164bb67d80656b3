// Provides the keys with which a variant's parity marks, bars and cages are copied from paper.

import { button, checkField, div, fill, form, h, numberInput } from '../dom.js';
import { announce, toast } from '../notices.js';
import { say } from '../words.js';
import { cellName, sideOf } from './grid.js';
import { notation } from './notation.js';
import {
  cageWithout,
  cagesAt,
  isPossibleCage,
  sumsOf,
  withBarToggled,
  withCage,
  withParity,
  withoutCages,
} from './rule-edits.js';
import { BAR, codeOf, rulesOf, withRules } from './rules.js';

/** @typedef {import('./rules.js').Cage} Cage */

/**
 * @typedef {object} Actions
 * @property {(edit: (puzzle: string) => string) => void} change
 * @property {(edit: (puzzle: string, cells: number[]) => string) => void} changeSelected
 */

export class RuleTools {
  #actions;
  #puzzle = '';
  /** @type {number[]} */
  #selected = [];
  #diagonals = h('input', { type: 'checkbox' });
  #consecutive = h('input', { type: 'checkbox' });
  #question = div('message stack');
  #keysByLayer;
  sum = numberInput(1, 136, { required: true, placeholder: say('cage-sum'), 'aria-label': say('cage-sum') });
  /** This holds the buttons that replace the digit pad in the layers that take no digits. */
  keys = h('div');
  switches = h(
    'div',
    {},
    checkField(say('has-diagonals'), this.#diagonals),
    checkField(say('has-bars'), this.#consecutive),
  );

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#diagonals.addEventListener('change', () =>
      actions.change((puzzle) => withRules(puzzle, { diagonals: this.#diagonals.checked })),
    );
    this.#consecutive.addEventListener('change', () =>
      actions.change((puzzle) =>
        withRules(puzzle, { bars: this.#consecutive.checked ? '0'.repeat(sideOf(puzzle) ** 2) : '' }),
      ),
    );
    this.#keysByLayer = this.#makeKeys();
    this.keys.append(...Object.values(this.#keysByLayer));
  }

  /** @type {(puzzle: string, layer: import('./layers.js').Layer, selected: number[]) => void} */
  draw(puzzle, layer, selected) {
    const { diagonals, bars } = rulesOf(codeOf(puzzle));
    this.#puzzle = puzzle;
    this.#selected = selected;
    this.#diagonals.checked = diagonals;
    this.#consecutive.checked = !!bars;
    for (const [id, keys] of Object.entries(this.#keysByLayer)) keys.hidden = id !== layer.id;
    this.keys.hidden = !!layer.typed;
    fill(this.#question);
  }

  #makeKeys() {
    /** @type {(label: string, edit: (puzzle: string, cells: number[]) => string) => HTMLElement} */
    const key = (label, edit) => button(label, () => this.#actions.changeSelected(edit));
    return {
      parity: div(
        'links',
        key(say('mark-even'), (puzzle, cells) => withParity(puzzle, cells, 'e')),
        key(say('mark-odd'), (puzzle, cells) => withParity(puzzle, cells, 'o')),
      ),
      bars: div(
        'links',
        key(say('bar-right'), (puzzle, [cell]) => withBarToggled(puzzle, cell, BAR.right)),
        key(say('bar-below'), (puzzle, [cell]) => withBarToggled(puzzle, cell, BAR.below)),
      ),
      cages: form(
        () => this.#makeCage(),
        div('links', this.sum, h('button', {}, say('make-cage'))),
        this.#question,
      ),
    };
  }

  #makeCage() {
    const side = sideOf(this.#puzzle);
    const cage = { sum: this.sum.valueAsNumber, cells: this.#selected };
    const count = cage.cells.length;
    if (count === 0) return toast(say('choose-cells'));
    if (count > side) return toast(say('cage-too-large', { most: side }));
    if (!isPossibleCage(cage, side)) return toast(say('cage-range', { count, ...sumsOf(count, side) }));
    // To select all of one cage again is to change that cage. Any other overlap may be a slip of the finger.
    const touched = cagesAt(this.#puzzle, cage.cells);
    const [redrawn] = touched
      .filter((other) => other.cells.length > 1 || other.sum === cage.sum || count === 1)
      .filter((other) => cageWithout(other, cage.cells).cells.length === 0);
    const others = touched.filter((other) => other !== redrawn);
    if (others.length === 0) this.#add((puzzle) => withCage(puzzle, cage));
    else this.#askAbout(cage, others);
  }

  /** @type {(cage: Cage, others: Cage[]) => void} */
  #askAbout(cage, others) {
    const side = sideOf(this.#puzzle);
    const shared = cage.cells.filter((cell) => others.some(({ cells }) => cells.includes(cell)));
    const cells = shared.map((cell) => cellName(cell, side, notation())).join(', ');
    const text = say('cage-overlap', { cells, count: shared.length });
    const rests = others.map((other) => cageWithout(other, shared));
    const take = () => this.#add((puzzle) => withCage(puzzle, cage));
    const replace = () => this.#add((puzzle) => withCage(withoutCages(puzzle, shared), cage));
    const answers = [
      rests.every((rest) => isPossibleCage(rest, side)) && button(say('take-cells'), take),
      button(say('remove-cage', { count: others.length }), replace),
      button(say('cancel'), () => fill(this.#question)),
    ];
    fill(this.#question, h('p', {}, text), div('links', ...answers)).scrollIntoView({ block: 'nearest' });
    announce(text);
  }

  /** @param {(puzzle: string) => string} edit */
  #add(edit) {
    this.sum.value = '';
    this.#actions.changeSelected(edit);
  }
}
