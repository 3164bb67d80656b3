// A board that may be larger than its room, and then scrolls inside it.

import { button } from './dom.js';
import { changeSettings, settings } from './store.js';
import { say } from './words.js';

/** Room for the numbers of rows and columns, which stay at the edges. */
const MARGIN_PX = 30;

/** @type {(start: number, end: number, least: number, most: number) => number} */
function overshoot(start, end, least, most) {
  if (start < least + MARGIN_PX) return start - least - MARGIN_PX;
  return Math.max(0, end - most + MARGIN_PX);
}

/**
 * Scrolls `pane`, and never the page, until `element` is in sight.
 * @type {(pane: Element, element: Element | null | undefined) => void}
 */
export function reveal(pane, element) {
  if (!element) return;
  if (!pane.isConnected) {
    requestAnimationFrame(() => {
      if (pane.isConnected) reveal(pane, element);
    });
    return;
  }
  const room = pane.getBoundingClientRect();
  const box = element.getBoundingClientRect();
  if (box.width < room.width) pane.scrollLeft += overshoot(box.left, box.right, room.left, room.right);
  pane.scrollTop += overshoot(box.top, box.bottom, room.top, room.bottom);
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
