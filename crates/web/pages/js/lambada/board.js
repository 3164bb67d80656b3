// Draws a board of lamps, and lets them be pressed by pointer and keyboard.

import { button, classes, div, h } from '../dom.js';
import { stepInGrid } from '../keys.js';
import { range } from '../numbers.js';
import { say } from '../words.js';
import { placeOf } from './puzzle.js';

/** @typedef {{presses?: number[], flagged?: number[], row?: number}} Marks `row` is a y. */

/** @param {string | number} text */
const number = (text) => h('span', { class: 'number', 'aria-hidden': 'true' }, String(text));

/** @param {HTMLElement} view */
function zoomButton(view) {
  function zoom() {
    const isWhole = view.classList.toggle('whole');
    element.setAttribute('aria-pressed', String(isWhole));
  }
  const element = button(say('whole-board'), zoom, { 'aria-pressed': 'false' });
  return element;
}

export class Board {
  #onPress;
  #cells;
  #rows;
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
      h('div', { role: 'row' }, number(height - row), ...this.#cells.slice(row * width, (row + 1) * width)),
    );
    const columns = range(width).map((x) => number(x + 1));
    const axis = h('div', { class: 'across', 'aria-hidden': 'true' }, number(''), ...columns);
    const label = say('lambada-grid', { width, height });
    const grid = h('div', { role: 'grid', 'aria-label': label }, ...this.#rows, axis);
    grid.addEventListener('keydown', (event) => this.#takeKey(event));
    grid.style.setProperty('--longer', String(Math.max(width, height)));
    const view = div('lambada', grid);
    // Larger boards may have to scroll for their lamps to stay large enough to touch.
    this.element = div('stack', view, Math.max(width, height) > 12 && zoomButton(view));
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
  #takeKey(event) {
    const target = stepInGrid(event.key, this.#cursor, this.width, this.height);
    if (target === null && !['Enter', ' '].includes(event.key)) return;
    event.preventDefault();
    if (target === null) this.#onPress(this.#cursor);
    else this.#moveTo(target);
  }

  get focus() {
    return this.#cells[this.#cursor];
  }

  /** @param {number} index */
  #moveTo(index) {
    this.focus.tabIndex = -1;
    this.#cursor = index;
    this.focus.tabIndex = 0;
    this.focus.focus();
  }

  /** @type {(puzzle: import('./puzzle.js').Puzzle, marks?: Marks) => void} */
  draw(puzzle, { presses = [], flagged = [], row } = {}) {
    for (const [index, cell] of this.#cells.entries()) {
      const isLit = puzzle.lamps[index] === '1';
      const isPress = presses.includes(index);
      const isFlagged = flagged.includes(index);
      cell.className = classes({ lamp: true, lit: isLit, marked: isPress || isFlagged, flagged: isFlagged });
      const label = [
        say('lamp-place', placeOf(puzzle, index)),
        say(isLit ? 'lit' : 'dark'),
        isPress && say('press-here'),
        isFlagged && say('flagged'),
      ];
      cell.setAttribute('aria-label', label.filter(Boolean).join(', '));
    }
    for (const [at, line] of this.#rows.entries())
      line.classList.toggle('hinted', puzzle.height - at === row);
    if (presses.length === 1) this.#cells[presses[0]].scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
