// Shows what a check has found in a typed puzzle, and the corrections to choose from.

import { button, div, fill, h, icon } from '../dom.js';
import { announce } from '../notices.js';
import { say } from '../words.js';

export class CheckPanel {
  element = div('findings stack');
  #onClose;

  /** @param {() => void} onClose */
  constructor(onClose) {
    this.#onClose = onClose;
  }

  /** @type {(text: string, choices?: HTMLElement[]) => void} */
  show(text, choices = []) {
    const close = button(icon('close'), this.#onClose, { class: 'quiet', 'aria-label': say('close-notice') });
    const list =
      choices.length > 0 && h('ul', { class: 'choices' }, ...choices.map((choice) => h('li', {}, choice)));
    fill(this.element, div('message bad', close, h('p', {}, text)), list);
    // A page that opens with a result is not on the screen yet.
    requestAnimationFrame(() => this.element.scrollIntoView({ block: 'nearest' }));
    announce(text);
  }

  hide() {
    fill(this.element);
  }
}
