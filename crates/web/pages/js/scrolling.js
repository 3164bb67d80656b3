// A board that may be larger than its room, and then scrolls inside it.

import { button } from './dom.js';
import { changeSettings, settings } from './store.js';
import { say } from './words.js';

/** Room for the numbers of rows and columns, which stay at the edges. */
const MARGIN_PX = 30;

/** @type {(start: number, end: number, viewStart: number, viewEnd: number) => number} */
function overshoot(start, end, viewStart, viewEnd) {
  if (start < viewStart + MARGIN_PX) return start - viewStart - MARGIN_PX;
  return Math.max(0, end - viewEnd + MARGIN_PX);
}

/**
 * Scrolls `pane`, and never the page, until `element` is in sight.
 * @type {(container: Element, element: Element | null | undefined) => void}
 */
export function scrollWithin(container, element) {
  if (!element) return;
  if (!container.isConnected) {
    requestAnimationFrame(() => {
      if (container.isConnected) scrollWithin(container, element);
    });
    return;
  }
  const viewport = container.getBoundingClientRect();
  const box = element.getBoundingClientRect();
  if (box.width < viewport.width)
    container.scrollLeft += overshoot(box.left, box.right, viewport.left, viewport.right);
  container.scrollTop += overshoot(box.top, box.bottom, viewport.top, viewport.bottom);
}

/**
 * The choice is remembered.
 * @type {(setting: 'fitsLambada' | 'fitsSudoku', onChange: () => void) => HTMLButtonElement}
 */
export function fitButton(setting, onChange) {
  function toggle() {
    changeSettings({ [setting]: !settings[setting] });
    element.setAttribute('aria-pressed', String(settings[setting]));
    onChange();
  }
  const element = button(say('whole-board'), toggle, {
    class: 'fit',
    'aria-pressed': String(settings[setting]),
  });
  return element;
}
