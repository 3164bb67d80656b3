// Shows that something is under way once it has taken half a second, and lets it be cancelled.

import { button, fill, h } from './dom.js';
import { say } from './words.js';

const DELAY_MS = 500;
const TICK_MS = 250;

/** @typedef {{start: number, cancel?: () => void}} Work */

/** @type {Set<Work>} */
const underWay = new Set();
const notice = /** @type {HTMLElement} */ (document.getElementById('progress'));
// A screen reader would speak every second.
const seconds = h('span', { 'aria-hidden': 'true' });
let timer = 0;

function cancelAll() {
  for (const work of underWay) work.cancel?.();
}

function draw() {
  clearTimeout(timer);
  const all = [...underWay];
  const passed = performance.now() - Math.min(...all.map(({ start }) => start));
  const isShown = passed >= DELAY_MS;
  if (isShown && notice.hidden) {
    const canCancel = all.some(({ cancel }) => cancel);
    const bar = h('progress', { 'aria-label': say('working') });
    fill(notice, say('working'), bar, seconds, canCancel && button(say('cancel'), cancelAll));
  }
  if (!isShown && notice.contains(document.activeElement))
    document.getElementById('page')?.focus({ preventScroll: true });
  notice.hidden = !isShown;
  if (isShown) seconds.textContent = say('seconds', { seconds: Math.floor(passed / 1000) });
  if (all.length > 0) timer = setTimeout(draw, isShown ? TICK_MS : DELAY_MS - passed);
}

/** For a user who asks again for what is under way. */
export function showProgressNow() {
  for (const work of underWay) work.start = Math.min(work.start, performance.now() - DELAY_MS);
  draw();
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {() => void} [cancel] Makes the promise fail.
 */
export async function withProgress(promise, cancel) {
  const work = { start: performance.now(), cancel };
  underWay.add(work);
  draw();
  try {
    return await promise;
  } finally {
    underWay.delete(work);
    draw();
  }
}
