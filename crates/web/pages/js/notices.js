// Messages outside the page. They sit in one live region, so screen readers speak them.

import { button, fill, h, icon } from './dom.js';
import { say } from './words.js';

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let toastTimer = 0;
let toastShownAt = 0;

/** @param {string} text */
export function toast(text) {
  byId('toast').textContent = text;
  byId('toast').hidden = false;
  toastShownAt = performance.now();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId('toast').hidden = true), 3500 + 45 * text.length);
}

/** A message ends with its page or at the next touch, unless that is what raised it. */
export function dropOldToast() {
  if (performance.now() - toastShownAt > 300) byId('toast').hidden = true;
}

/** @param {string} text For screen readers alone. */
export function announce(text) {
  byId('spoken').textContent = text;
}

/** @type {Map<string, () => import('./dom.js').Child[]>} What each lasting notice says, by its id. */
const openNotices = new Map();

/**
 * A notice that stays on every page until it is hidden or closed.
 * @type {(id: string, content: () => import('./dom.js').Child[]) => void}
 */
export function showNotice(id, content) {
  if (!openNotices.has(id)) byId('spoken').before(h('p', { id, class: 'notice lasting' }));
  openNotices.set(id, content);
  const close = button(icon('close'), () => hideNotice(id), { 'aria-label': say('close-notice') });
  fill(byId(id), h('span', {}, ...content()), close);
}

/** @param {string} id */
export function hideNotice(id) {
  if (!openNotices.delete(id)) return;
  if (byId(id).contains(document.activeElement)) byId('page').focus({ preventScroll: true });
  byId(id).remove();
}

/** For when the language has changed. */
export function redrawNotices() {
  for (const [id, content] of openNotices) showNotice(id, content);
}
