// Shows hints and explanations in a panel. The buttons are above the text, so they do not move when it grows.

import { button, div, fill, h, icon } from './dom.js';
import { announce } from './notices.js';
import { say } from './words.js';

/**
 * Makes a paragraph. Text with indented lines is a table, so it keeps its spaces.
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
   * @param {string[]} texts The last text is the new one, and is scrolled into view and announced.
   * @param {string | false} nextLabel This labels the button that continues. False hides the button.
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

  /** @param {HTMLAnchorElement} anchor It goes under the texts that are showing. */
  addLink(anchor) {
    this.#textBox.append(anchor);
  }

  /**
   * Hides the panel. If the focus was inside it, `focusFallback` gets the focus.
   * @param {HTMLElement} [focusFallback]
   */
  hide(focusFallback) {
    if (this.element.contains(document.activeElement)) focusFallback?.focus({ preventScroll: true });
    this.element.hidden = true;
  }
}
