// Draws a grid, and lets cells be selected by pointer and keyboard.

import { button, div, fill, h, range, stepInGrid, svg } from '../dom.js';
import { settings } from '../store.js';
import { say } from '../words.js';
import {
  SYMBOLS,
  bit,
  boxOf,
  clashesIn,
  columnName,
  digitsIn,
  filled,
  indexOf,
  notation,
  peersOf,
  unitsOf,
} from './grid.js';

/**
 * @typedef {object} Emphasis
 * @property {Schemas['Unit'][]} [units]
 * @property {Schemas['Place'][]} [cells]
 * @property {Schemas['Mark'][]} [candidates]
 * @property {Schemas['Link'][]} [links]
 * @property {Schemas['Mark'][]} [placements]
 * @property {Schemas['Mark'][]} [eliminations]
 * @property {Schemas['Place'][]} [mistakes]
 */

export class Board {
  /**
   * The last one has the focus.
   * @type {number[]}
   */
  selected = [];
  #links;
  /** @type {HTMLElement[]} */
  #cells;

  /**
   * @param {number} side
   * @param {() => void} [onSelect] Without it the board is only looked at.
   */
  constructor(side, onSelect) {
    const { high, wide } = boxOf(side);
    this.side = side;
    this.onSelect = onSelect;
    this.#links = svg('svg', { viewBox: `0 0 ${side} ${side}`, 'aria-hidden': 'true' });
    this.#cells = range(side * side).map((index) =>
      h('div', {
        role: 'gridcell',
        tabindex: index ? -1 : 0,
        onclick: (/** @type {MouseEvent} */ event) =>
          this.select(index, event.shiftKey || event.ctrlKey || event.metaKey),
        onfocus: () =>
          this.#cells[index].matches(':focus-visible') &&
          !this.selected.includes(index) &&
          this.select(index),
      }),
    );
    const rows = range(side).map((row) =>
      h('div', { role: 'row' }, ...this.#cells.slice(row * side, (row + 1) * side)),
    );
    const axis = (/** @type {string} */ name, /** @type {(line: number) => string} */ label) =>
      h(
        'div',
        { class: `axis ${name}`, 'aria-hidden': 'true' },
        ...range(side).map((line) => h('span', {}, label(line + 1))),
      );
    const grid = h(
      'div',
      {
        class: 'field',
        role: 'grid',
        'aria-label': say('sudoku-grid', { side }),
        'aria-multiselectable': onSelect && 'true',
      },
      ...rows,
    );
    this.element = div('sudoku', axis('across', columnName), axis('down', String), grid, this.#links);
    this.element.addEventListener(
      'keydown',
      (event) => this.step(event) && (event.preventDefault(), event.stopPropagation()),
    );
    Object.entries({ count: side, high, wide }).forEach(([name, value]) =>
      this.element.style.setProperty(`--${name}`, String(value)),
    );
  }

  get focus() {
    return this.#cells[this.selected.at(-1) ?? 0];
  }

  /** @param {number} index */
  select(index, adds = false) {
    this.selected = [...(adds ? this.selected.filter((other) => other !== index) : []), index];
    this.#cells.forEach((cell) => (cell.tabIndex = cell === this.focus ? 0 : -1));
    this.onSelect?.();
    this.focus.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  step(event) {
    // With Shift, the numeric pad's digits arrive as arrows.
    const target = event.code.startsWith('Numpad')
      ? null
      : stepInGrid(event.key, this.selected.at(-1) ?? 0, this.side, this.side);
    if (target !== null) this.select(target, event.shiftKey);
    return target !== null;
  }

  /**
   * @param {string} puzzle
   * @param {import('./grid.js').Progress} progress
   * @param {Emphasis} [emphasis]
   */
  draw(puzzle, { entries, marks }, emphasis = {}) {
    const { side } = this;
    const [grid, { high, wide }, focus] = [filled(puzzle, entries), boxOf(side), this.selected.at(-1) ?? -1];
    const isAided = this.onSelect && settings.highlights && focus >= 0 && Object.keys(emphasis).length === 0;
    const [peers, clashes] = [isAided ? peersOf(focus, side) : [], settings.clashes ? clashesIn(grid) : []];
    this.#cells.forEach((cell, index) => {
      const here = /** @type {<T extends Schemas['Place']>(all?: T[]) => T[]} */ (all = []) =>
        all.filter((place) => indexOf(place, side) === index);
      const [units, [placed]] = [unitsOf(index, side), here(emphasis.placements)];
      const states = {
        given: puzzle[index] !== '.',
        'box-left': units.column > 1 && (units.column - 1) % wide === 0,
        'box-top': units.row > 1 && (units.row - 1) % high === 0,
        peer: peers.includes(index),
        same: isAided && grid[index] !== '.' && grid[index] === grid[focus],
        unit: emphasis.units?.some(({ kind, number }) => units[kind] === number),
        pattern: here(emphasis.cells).length > 0,
        wrong: clashes.includes(index) || here(emphasis.mistakes).length > 0,
        placed,
      };
      cell.className = [
        'cell',
        ...Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : [])),
      ].join(' ');
      if (this.onSelect) cell.setAttribute('aria-selected', String(this.selected.includes(index)));
      const symbol = placed ? SYMBOLS[placed.digit] : grid[index];
      const note = (/** @type {number} */ digit) => {
        const has = (/** @type {Schemas['Mark'][] | undefined} */ all) =>
          here(all).some((mark) => mark.digit === digit);
        return marks[index] & bit(digit)
          ? h(
              'span',
              { class: has(emphasis.eliminations) ? 'gone' : has(emphasis.candidates) && 'used' },
              `${SYMBOLS[digit]} `,
            )
          : h('span');
      };
      fill(
        cell,
        symbol !== '.' ? symbol : marks[index] > 0 && div('notes', ...range(side).map((at) => note(at + 1))),
      );
      const notes = digitsIn(marks[index])
        .map((digit) => SYMBOLS[digit])
        .join(' ');
      const label = [
        notation() === 'b4' && columnName(units.column) + units.row,
        say('cell-place', { row: units.row, column: units.column }),
        symbol === '.' ? say('cell-empty') : states.given ? say('cell-given', { digit: symbol }) : symbol,
        symbol === '.' && notes && say('cell-notes', { notes }),
        states.wrong && say('cell-wrong'),
        states.pattern && say('cell-hinted'),
      ];
      cell.setAttribute('aria-label', label.filter(Boolean).join(', '));
    });
    const point = (/** @type {Schemas['Mark']} */ { row, col, digit }) => [
      col - 0.96 + (0.92 * (((digit - 1) % wide) + 0.5)) / wide,
      row - 0.96 + (0.92 * (Math.floor((digit - 1) / wide) + 0.5)) / high,
    ];
    const crossing = (emphasis.links ?? []).filter(
      ({ from, to }) => indexOf(from, side) !== indexOf(to, side),
    );
    fill(
      this.#links,
      ...crossing.map(({ from, to, strong }) => {
        const [[x1, y1], [x2, y2]] = [point(from), point(to)];
        return svg('line', { x1, y1, x2, y2, class: !strong && 'weak' });
      }),
    );
  }

  /** @param {(digit: number) => void} onDigit */
  pad(onDigit) {
    const pad = div('pad', ...range(this.side).map((at) => button(SYMBOLS[at + 1], () => onDigit(at + 1))));
    pad.style.setProperty('--keys', String(boxOf(this.side).wide));
    pad.style.setProperty('--phone-keys', String(this.side > 9 ? this.side / 2 : this.side));
    return pad;
  }

  /**
   * The digit of a key, with 0 for erasing. Digits go by the physical key, so that Shift and
   * Turkish layouts do not change them.
   * @param {KeyboardEvent} event
   */
  digitOf({ code, key, ctrlKey, metaKey }) {
    const symbol = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key.toUpperCase();
    const digit = ['BACKSPACE', 'DELETE', '0'].includes(symbol)
      ? 0
      : symbol.length === 1
        ? SYMBOLS.indexOf(symbol)
        : -1;
    return digit >= 0 && digit <= this.side && !ctrlKey && !metaKey ? digit : null;
  }
}

/**
 * A step on the board. Singles need no pencil marks.
 * @type {(board: Board, puzzle: string, progress: import('./grid.js').Progress, step: Schemas['Step']) => void}
 */
export const drawStep = (board, puzzle, progress, step) =>
  board.draw(
    puzzle,
    step.placements.length ? { ...progress, marks: progress.marks.map(() => 0) } : progress,
    step,
  );
