// Messages outside the page. They sit in one live region, so screen readers speak them.

import { button, fill, h, icon } from './dom.js';
import { say } from './words.js';

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let toastTimer = 0;
let toastTime = 0;

/** @param {string} text */
export function toast(text) {
  part('toast').textContent = text;
  part('toast').hidden = false;
  toastTime = performance.now();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (part('toast').hidden = true), 3500 + 45 * text.length);
}

/** A message ends with its page or at the next touch, unless that is what raised it. */
export function dropOldToast() {
  if (performance.now() - toastTime > 300) part('toast').hidden = true;
}

/** @param {string} text For screen readers alone. */
export function announce(text) {
  part('spoken').textContent = text;
}

/** @type {Map<string, () => import('./dom.js').Child[]>} What each lasting notice says, by its id. */
const lasting = new Map();

/**
 * A notice that stays on every page until it is hidden or closed.
 * @type {(id: string, content: () => import('./dom.js').Child[]) => void}
 */
export function showNotice(id, content) {
  if (!lasting.has(id)) part('spoken').before(h('p', { id, class: 'notice lasting' }));
  lasting.set(id, content);
  const close = button(icon('close'), () => hideNotice(id), { 'aria-label': say('close-notice') });
  fill(part(id), h('span', {}, ...content()), close);
}

/** @param {string} id */
export function hideNotice(id) {
  if (!lasting.delete(id)) return;
  if (part(id).contains(document.activeElement)) part('page').focus({ preventScroll: true });
  part(id).remove();
}

/** For when the language has changed. */
export function redrawNotices() {
  for (const [id, content] of lasting) showNotice(id, content);
}
