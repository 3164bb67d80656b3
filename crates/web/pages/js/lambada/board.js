// Draws a board of lamps, and lets them be pressed by pointer and keyboard.

import { classes, div, h } from '../dom.js';
import { stepInGrid } from '../keys.js';
import { range } from '../numbers.js';
import { numbersTo } from '../ordinals.js';
import { scrollWithin, zoomButton } from '../scrolling.js';
import { settings } from '../store.js';
import { say } from '../words.js';
import { placeOf } from './puzzle.js';

/**
 * `presses` are to be made, and `crosses` have been. `row` counts from 1 at the bottom.
 * @typedef {{presses?: number[], crosses?: number[], flagged?: number[], row?: number}} Marks
 */

/** @param {string | number} text */
const axisLabel = (text) => h('span', { class: 'number', 'aria-hidden': 'true' }, String(text));

/** Larger boards may have to scroll for their lamps to stay large enough to touch. */
const MAX_FITTED_SIDE = 12;

export class Board {
  #onPress;
  #cells;
  #rows;
  #scroller;
  #cursor = 0;

  /**
   * @param {import('./puzzle.js').Size} size
   * @param {(index: number) => void} onPress
   */
  constructor({ width, height }, onPress) {
    this.width = width;
    this.height = height;
    this.#onPress = onPress;
    this.#cells = range(width * height).map((index) => this.#cell(index));
    this.#rows = range(height).map((row) =>
      h(
        'div',
        { role: 'row' },
        axisLabel(height - row),
        ...this.#cells.slice(row * width, row * width + width),
      ),
    );
    const columns = numbersTo(width).map((x) => axisLabel(x));
    const axis = h('div', { class: 'across', 'aria-hidden': 'true' }, axisLabel(''), ...columns);
    const label = say('lambada-grid', { width, height });
    const grid = h('div', { role: 'grid', 'aria-label': label }, ...this.#rows, axis);
    grid.addEventListener('keydown', (event) => this.#handleKey(event));
    grid.style.setProperty('--longer', String(Math.max(width, height)));
    this.#scroller = div('lambada', grid);
    const isLarge = Math.max(width, height) > MAX_FITTED_SIDE;
    const fit = () => this.#scroller.classList.toggle('whole', !isLarge || settings.fitsLambada);
    fit();
    this.element = div('stack', this.#scroller);
    this.fitButton = isLarge && zoomButton('fitsLambada', [say('whole-board')], fit);
  }

  /** @param {number} index */
  #cell(index) {
    const onclick = () => {
      this.#moveTo(index);
      this.#onPress(index);
    };
    return h('div', { role: 'gridcell', tabindex: index ? -1 : 0, onclick });
  }

  /** @param {KeyboardEvent} event */
  #handleKey(event) {
    const target = stepInGrid(event.key, this.#cursor, this.width, this.height);
    if (target === null && !['Enter', ' '].includes(event.key)) return;
    event.preventDefault();
    if (target === null) this.#onPress(this.#cursor);
    else this.goTo(target);
  }

  get cursorCell() {
    return this.#cells[this.#cursor];
  }

  /**
   * Moves the cursor to a lamp, and scrolls it into view.
   * @param {number} index
   */
  goTo(index) {
    this.#moveTo(index);
    scrollWithin(this.#scroller, this.cursorCell);
  }

  /** @param {number} index */
  #moveTo(index) {
    this.cursorCell.tabIndex = -1;
    this.#cursor = index;
    this.cursorCell.tabIndex = 0;
    this.cursorCell.focus({ preventScroll: true });
  }

  /** @type {(puzzle: import('./puzzle.js').Puzzle, marks?: Marks) => void} */
  draw(puzzle, { presses = [], crosses = [], flagged = [], row } = {}) {
    for (const [index, cell] of this.#cells.entries()) {
      const isLit = puzzle.lamps[index] === '1';
      const isPress = presses.includes(index);
      const isFlagged = flagged.includes(index);
      const isCrossed = crosses.includes(index);
      cell.className = classes({
        lamp: true,
        lit: isLit,
        marked: isPress,
        crossed: isCrossed,
        flagged: isFlagged,
      });
      const label = [
        say('lamp-place', placeOf(puzzle, index)),
        say(isLit ? 'lit' : 'dark'),
        isPress && say('press-here'),
        isCrossed && say('crossed'),
        isFlagged && say('flagged'),
      ];
      cell.setAttribute('aria-label', label.filter(Boolean).join(', '));
    }
    for (const [index, line] of this.#rows.entries())
      line.classList.toggle('hinted', puzzle.height - index === row);
    if (presses.length === 1) scrollWithin(this.#scroller, this.#cells[presses[0]]);
    else if (row) scrollWithin(this.#scroller, this.#rows[puzzle.height - row]);
  }
}
