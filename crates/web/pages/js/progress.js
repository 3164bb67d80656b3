// Shows that something is under way once it has taken half a second, and lets it be cancelled.
//
// A count of seconds is all that moves. An animated bar is painted again for every frame, and where WebKit has
// no graphics card, that takes more of the processor than the work that the user is waiting for.

import { button, fill, h } from './dom.js';
import { say } from './words.js';

const DELAY_MS = 500;
const SECOND_MS = 1000;

/** @typedef {{start: number, cancel?: () => void}} Work */

/** @type {Set<Work>} */
const pending = new Set();
const notice = /** @type {HTMLElement} */ (document.getElementById('progress'));
// The counter is hidden from screen readers, which would otherwise speak every second.
const seconds = h('span', { 'aria-hidden': 'true' });
let timer = 0;

function cancelAll() {
  for (const work of pending) work.cancel?.();
}

function draw() {
  clearTimeout(timer);
  const works = [...pending];
  const elapsedMs = performance.now() - Math.min(...works.map(({ start }) => start));
  const isShown = elapsedMs >= DELAY_MS;
  if (isShown && notice.hidden) {
    const canCancel = works.some(({ cancel }) => cancel);
    fill(notice, say('working'), seconds, canCancel && button(say('cancel'), cancelAll));
  }
  if (!isShown && notice.contains(document.activeElement))
    document.getElementById('page')?.focus({ preventScroll: true });
  notice.hidden = !isShown;
  if (isShown) seconds.textContent = say('seconds', { seconds: Math.floor(elapsedMs / SECOND_MS) });
  const nextChangeMs = isShown ? SECOND_MS - (elapsedMs % SECOND_MS) : DELAY_MS - elapsedMs;
  if (works.length > 0) timer = setTimeout(draw, nextChangeMs);
}

/** Skips the delay. This is for a user who asks again for something that is already under way. */
export function showProgressNow() {
  for (const work of pending) work.start = Math.min(work.start, performance.now() - DELAY_MS);
  draw();
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {() => void} [cancel] It must make the promise reject.
 */
export async function withProgress(promise, cancel) {
  const work = { start: performance.now(), cancel };
  pending.add(work);
  draw();
  try {
    return await promise;
  } finally {
    pending.delete(work);
    draw();
  }
}
