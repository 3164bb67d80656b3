// Shows the engine's warnings about a puzzle that it could read despite some oddity.

import { div, fill, h } from './dom.js';

export class Warnings {
  element = div('warnings stack');

  constructor() {
    this.show([]);
  }

  /** @param {string[]} sentences */
  show(sentences) {
    fill(this.element, ...sentences.map((text) => h('p', { class: 'message', role: 'alert' }, text)));
    this.element.hidden = sentences.length === 0;
  }
}
