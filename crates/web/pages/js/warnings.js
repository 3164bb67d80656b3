// Shows the engine's warnings about a puzzle that it could read despite some oddity.

import { div, fill, h } from './dom.js';
import { forPage } from './errors.js';

export class Warnings {
  element = div('warnings stack');
  /** @type {string[]} */
  sentences = [];

  constructor() {
    this.show([]);
  }

  /** @param {string[]} warnings */
  show(warnings) {
    this.sentences = warnings.map(forPage);
    fill(this.element, ...this.sentences.map((text) => h('p', { class: 'message', role: 'alert' }, text)));
    this.element.hidden = warnings.length === 0;
  }
}
