// Builds a group of tick boxes, of which any number can be chosen.

import { checkField, div, h } from '../dom.js';

export class Ticks {
  #boxes;

  /**
   * @param {string} legend
   * @param {(string | number)[][]} options Each is a value and its label.
   */
  constructor(legend, options) {
    this.legend = legend;
    this.#boxes = options.map(([value]) => h('input', { type: 'checkbox', value }));
    const fields = this.#boxes.map((box, index) => checkField(String(options[index][1]), box));
    this.element = h('fieldset', {}, h('legend', {}, legend), div('ticks', ...fields));
  }

  get values() {
    return this.#boxes.filter(({ checked }) => checked).map(({ value }) => value);
  }

  /** @param {readonly string[]} values */
  set values(values) {
    for (const box of this.#boxes) box.checked = values.includes(box.value);
  }

  get areAllTicked() {
    return this.values.length === this.#boxes.length;
  }
}
