// The box in which hints and explanations appear. Its buttons come before its words, so they stay put.

import { button, div, fill, h, icon } from './dom.js';
import { announce } from './notices.js';
import { say } from './words.js';

/**
 * A paragraph, or for a table of columns text that keeps its spaces.
 * @param {string} text
 */
export const paragraph = (text) => h(/\n {2}/.test(text) ? 'pre' : 'p', {}, text);

export class Coach {
  #words = h('div', { class: 'words message', tabindex: 0, role: 'group', 'aria-label': say('hint') });
  /** @type {HTMLButtonElement} */
  #next;
  /** @type {HTMLElement} */
  element;

  /**
   * @param {() => unknown} onNext
   * @param {() => unknown} onClose
   */
  constructor(onNext, onClose) {
    this.#next = button('', onNext, { class: 'primary' });
    const close = button(icon('close'), onClose, { 'aria-label': say('close-hint') });
    this.element = h('div', { class: 'coach', hidden: true }, div('ways', close, this.#next), this.#words);
  }

  /**
   * @param {string[]} texts The last is the new one.
   * @param {string | false} next The label of the button that goes on.
   */
  show(texts, next, isWarning = false) {
    const hadFocus = document.activeElement === this.#next;
    fill(this.#words, ...texts.map(paragraph)).classList.toggle('bad', isWarning);
    this.#next.textContent = next || '';
    this.#next.hidden = !next;
    this.element.hidden = false;
    if (hadFocus && !next) this.#words.focus({ preventScroll: true });
    const newest = /** @type {HTMLElement} */ (this.#words.lastElementChild);
    this.#words.scrollTop +=
      newest.getBoundingClientRect().top - this.#words.getBoundingClientRect().top - 12;
    announce(texts[texts.length - 1] ?? '');
  }

  /** @param {HTMLElement} [heir] Takes the focus if the box had it. */
  hide(heir) {
    if (this.element.contains(document.activeElement)) heir?.focus({ preventScroll: true });
    this.element.hidden = true;
  }
}
