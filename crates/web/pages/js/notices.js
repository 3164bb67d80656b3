// Shows toasts and notices above the page. They share one live region, so screen readers speak them.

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

/** Hides the toast at a tap or a change of page. A very new toast stays, since that same action raised it. */
export function dropOldToast() {
  if (performance.now() - toastShownAt > 300) byId('toast').hidden = true;
}

/**
 * Has screen readers speak the text, without showing it.
 * @param {string} text
 */
export function announce(text) {
  byId('spoken').textContent = text;
}

/**
 * This maps the id of each open notice to the function that builds its content.
 * @type {Map<string, () => import('./dom.js').Child[]>}
 */
const openNotices = new Map();

/**
 * Shows a notice that stays on every page until it is hidden or closed.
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

/** Builds the open notices again, after the language has changed. */
export function redrawNotices() {
  for (const [id, content] of openNotices) showNotice(id, content);
}
