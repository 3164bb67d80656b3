// The box in which hints and explanations appear. Its buttons come before its words, so they stay put.

import { button, div, fill, h, icon } from './dom.js';
import { announce } from './notices.js';
import { say } from './words.js';

/**
 * A paragraph, or for a table of columns text that keeps its spaces.
 * @param {string} text
 */
export const paragraph = (text) => h(/\n {2}/.test(text) ? 'pre' : 'p', {}, text);

export class HintPanel {
  #textBox = h('div', { class: 'words message', tabindex: 0, role: 'group', 'aria-label': say('hint') });
  /** @type {HTMLButtonElement} */
  #nextButton;
  /** @type {HTMLElement} */
  element;

  /**
   * @param {() => unknown} onNext
   * @param {() => unknown} onClose
   */
  constructor(onNext, onClose) {
    this.#nextButton = button('', onNext, { class: 'primary' });
    const close = button(icon('close'), onClose, { 'aria-label': say('close-hint') });
    this.element = h(
      'div',
      { class: 'coach', hidden: true },
      div('ways', close, this.#nextButton),
      this.#textBox,
    );
  }

  /**
   * @param {string[]} texts The last is the new one.
   * @param {string | false} nextLabel The label of the button that goes on.
   */
  show(texts, nextLabel, isWarning = false) {
    const hadFocus = document.activeElement === this.#nextButton;
    fill(this.#textBox, ...texts.map(paragraph)).classList.toggle('bad', isWarning);
    this.#nextButton.textContent = nextLabel || '';
    this.#nextButton.hidden = !nextLabel;
    this.element.hidden = false;
    if (hadFocus && !nextLabel) this.#textBox.focus({ preventScroll: true });
    const newest = /** @type {HTMLElement} */ (this.#textBox.lastElementChild);
    this.#textBox.scrollTop +=
      newest.getBoundingClientRect().top - this.#textBox.getBoundingClientRect().top - 12;
    announce(texts[texts.length - 1] ?? '');
  }

  /** @param {HTMLElement} [focusFallback] Takes the focus if the box had it. */
  hide(focusFallback) {
    if (this.element.contains(document.activeElement)) focusFallback?.focus({ preventScroll: true });
    this.element.hidden = true;
  }
}
