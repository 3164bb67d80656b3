// Scrolls a board that is larger than the space for it, and offers a button that changes its size.

import { button } from './dom.js';
import { changeSettings, settings } from './store.js';

/** This leaves room for the row and column numbers, which stick to the edges. */
const MARGIN_PX = 30;

/**
 * Returns how far to scroll along one axis to bring the span from `start` to `end` into view.
 * @type {(start: number, end: number, viewStart: number, viewEnd: number) => number}
 */
function overshoot(start, end, viewStart, viewEnd) {
  if (start < viewStart + MARGIN_PX) return start - viewStart - MARGIN_PX;
  return Math.max(0, end - viewEnd + MARGIN_PX);
}

/**
 * Scrolls `container` until `element` is in view. Unlike `scrollIntoView`, it never scrolls the page.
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
 * Makes the button that switches between fitting and scrolling. The choice is saved as a setting.
 * @type {(setting: 'fitsLambada' | 'zoomsSudoku', label: import('./dom.js').Child[], onChange: () => void) => HTMLButtonElement}
 */
export function zoomButton(setting, label, onChange) {
  function toggle() {
    changeSettings({ [setting]: !settings[setting] });
    element.setAttribute('aria-pressed', String(settings[setting]));
    onChange();
  }
  const element = button(label, toggle, {
    class: 'zoom',
    'aria-pressed': String(settings[setting]),
  });
  return element;
}
