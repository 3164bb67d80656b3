// Draws a Sudoku grid, and lets cells be selected by pointer and keyboard.

import { button, div, fill, h, icon, svg } from '../dom.js';
import { isPointing } from '../focus.js';
import { stepInGrid } from '../keys.js';
import { range } from '../numbers.js';
import { indexFor, numbersTo } from '../ordinals.js';
import { scrollWithin, zoomButton } from '../scrolling.js';
import { settings } from '../store.js';
import { say } from '../words.js';
import { drawCell } from './cell.js';
import { drawShape } from './figure.js';
import { SYMBOLS, boxOf, clashesIn, columnName, filled, indexOf, peersOf, emptyProgress } from './grid.js';
import { notation } from './notation.js';
import { codeOf } from './rules.js';

/** @typedef {import('./grid.js').Progress} Progress */

/** @param {string} name */
const axis = (name) => h('div', { class: `axis ${name}`, 'aria-hidden': 'true' });

/** These are the parts of a cell that hold its notes, as in sudoku.css. Sums and bars need room. */
const NOTE_AREAS = {
  plain: { left: 0.04, top: 0.04, width: 0.92, height: 0.92 },
  bars: { left: 0.12, top: 0.12, width: 0.76, height: 0.76 },
  sums: { left: 0.11, top: 0.28, width: 0.78, height: 0.63 },
};

/** @typedef {keyof typeof NOTE_AREAS} NoteArea */

/**
 * Returns the centre of a pencil mark, in units of one cell.
 * @type {(mark: Schemas['Mark'], side: number, area: NoteArea) => {x: number, y: number}}
 */
function pointOf({ row, col, digit }, side, area) {
  const { high, wide } = boxOf(side);
  const { left, top, width, height } = NOTE_AREAS[area];
  return {
    x: indexFor(col) + left + (width * (((digit - 1) % wide) + 0.5)) / wide,
    y: indexFor(row) + top + (height * (Math.floor((digit - 1) / wide) + 0.5)) / high,
  };
}

/** @type {(link: Schemas['Link'], side: number, area: NoteArea) => SVGElement} */
function lineOf({ from, to, strong }, side, area) {
  const start = pointOf(from, side, area);
  const end = pointOf(to, side, area);
  return svg('line', { x1: start.x, y1: start.y, x2: end.x, y2: end.y, class: !strong && 'weak' });
}

/**
 * Circles a digit and strikes out the cells that it rules out: one by one in a box, and with a line
 * otherwise.
 * @type {(closing: Schemas['Closing']) => SVGElement}
 */
function strokeOf({ from, unit, cells }) {
  const [x, y] = [from.col, from.row].map((coordinate) => coordinate - 0.5);
  const strokes = cells.map(({ row, col }) => {
    const share = 0.42 / Math.hypot(col - from.col, row - from.row);
    const start = `${x + share * (col - from.col)} ${y + share * (row - from.row)}`;
    return unit.kind === 'box' ? `M${col - 0.7} ${row - 0.5}h.4` : `M${start}L${col - 0.5} ${row - 0.5}`;
  });
  return svg('path', {
    class: 'closing',
    d: `M${x - 0.42} ${y}a.42 .42 0 1 0 .84 0a.42 .42 0 1 0-.84 0${strokes.join('')}`,
  });
}

export class Board {
  /**
   * These are the indexes of the selected cells. The last one has the focus.
   * @type {number[]}
   */
  selected = [];
  /** If true, each tap adds its cell to the selection or takes it out. */
  isMultiSelect = false;
  /** @type {import('./figure.js').Figure} */
  #figure = null;
  /** @type {NoteArea} */
  #noteArea = 'plain';
  #shapes;
  #links;
  #across = axis('across');
  /** @type {Element | null | undefined} */
  #scrolledTo;
  /** @type {HTMLElement[]} */
  #cells;

  /**
   * @param {number} side
   * @param {() => void} [onSelect] Without it the board is read-only.
   */
  constructor(side, onSelect) {
    this.side = side;
    this.onSelect = onSelect;
    this.#links = svg('svg', { viewBox: `0 0 ${side} ${side}`, 'aria-hidden': 'true' });
    this.#shapes = svg('svg', {
      class: 'figure',
      viewBox: `0 0 ${side} ${side}`,
      preserveAspectRatio: 'none',
      'aria-hidden': 'true',
    });
    this.#cells = range(side * side).map((index) => this.#cell(index));
    const down = fill(axis('down'), ...numbersTo(side).map((row) => h('span', {}, String(row))));
    this.element = div('sudoku', this.#across, down, this.#field(), this.#shapes, this.#links);
    /** Only a phone shows this button. There a large grid is easy to touch and read only if it scrolls. */
    this.zoomButton =
      side > 9 && zoomButton('zoomsSudoku', [icon('zoom'), say('enlarge')], () => this.#zoom());
    this.element.addEventListener('keydown', (event) => {
      if (!this.moveByKey(event)) return;
      event.preventDefault();
      event.stopPropagation();
    });
    for (const [name, value] of Object.entries({ count: side, ...boxOf(side) }))
      this.element.style.setProperty(`--${name}`, String(value));
  }

  /** @param {number} index */
  #cell(index) {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (this.isMultiSelect) this.#toggle(index);
      else this.select(index, event.shiftKey || event.ctrlKey || event.metaKey);
    };
    // A pointer selects in the click handler instead, because a click may extend the selection.
    const onfocus = () => {
      if (!isPointing() && !this.selected.includes(index)) this.select(index);
    };
    return h('div', { role: 'gridcell', tabindex: index ? -1 : 0, onclick, onfocus });
  }

  #field() {
    const { side } = this;
    const rows = range(side).map((row) =>
      h('div', { role: 'row' }, ...this.#cells.slice(row * side, row * side + side)),
    );
    const attributes = {
      class: 'field',
      role: 'grid',
      'aria-label': say('sudoku-grid', { side }),
      'aria-multiselectable': this.onSelect && 'true',
    };
    return h('div', attributes, ...rows);
  }

  /** @param {number} index */
  #toggle(index) {
    if (!this.selected.includes(index)) return this.select(index, true);
    this.selected = this.selected.filter((other) => other !== index);
    this.onSelect?.();
  }

  /**
   * Sets a variant's marks. The cells adapt to them at the next call of `draw`.
   * @param {import('./figure.js').Figure} figure
   */
  setFigure(figure) {
    this.#figure = figure;
    fill(this.#shapes, ...(figure?.shapes.map(drawShape) ?? []));
    this.element.classList.toggle('has-figure', !!figure);
    const has = (/** @type {string} */ wanted) => !!figure?.shapes.some(({ role }) => role === wanted);
    this.#noteArea = 'plain';
    if (has('bar')) this.#noteArea = 'bars';
    if (has('sum')) this.#noteArea = 'sums';
    this.element.dataset.notes = this.#noteArea;
  }

  /** This is the index of the cell that has the focus. */
  get cursor() {
    return this.selected[this.selected.length - 1] ?? 0;
  }

  get cursorCell() {
    return this.#cells[this.cursor];
  }

  /** @param {number} index */
  select(index, extendsSelection = false) {
    const kept = extendsSelection ? this.selected.filter((other) => other !== index) : [];
    this.selected = [...kept, index];
    for (const cell of this.#cells) cell.tabIndex = cell === this.cursorCell ? 0 : -1;
    this.onSelect?.();
    this.cursorCell.focus({ preventScroll: true });
    if (!isPointing()) scrollWithin(this.element, this.cursorCell);
  }

  /**
   * Moves the cursor for an arrow key, Home or End, and returns whether it was such a key.
   * @param {KeyboardEvent} event
   */
  moveByKey(event) {
    // With Shift, the numeric pad's digits arrive as arrows.
    if (event.code.startsWith('Numpad')) return false;
    const target = stepInGrid(event.key, this.cursor, this.side, this.side);
    if (target === null) return false;
    this.select(target, event.shiftKey);
    return true;
  }

  /**
   * @param {string} puzzle
   * @param {Progress} [progress]
   * @param {import('./cell.js').Emphasis} [emphasis]
   */
  draw(puzzle, { entries, marks } = emptyProgress(puzzle), emphasis = {}) {
    const { side, selected, cursor } = this;
    const grid = filled(puzzle, entries);
    const showsHighlights =
      this.onSelect &&
      !this.isMultiSelect &&
      settings.highlights &&
      selected.length > 0 &&
      Object.keys(emphasis).length === 0;
    const picture = {
      puzzle,
      grid,
      marks,
      emphasis,
      peers: showsHighlights ? peersOf(cursor, side, codeOf(puzzle)) : [],
      selectedSymbol: showsHighlights ? grid[cursor] : '.',
      clashes: settings.clashes && !emphasis.isBare ? clashesIn(grid, codeOf(puzzle)) : [],
      figure: this.#figure,
    };
    for (const [index, cell] of this.#cells.entries()) {
      drawCell(cell, picture, index);
      if (this.onSelect) cell.setAttribute('aria-selected', String(selected.includes(index)));
    }
    const crossing = (emphasis.links ?? []).filter(
      ({ from, to }) => indexOf(from, side) !== indexOf(to, side),
    );
    fill(
      this.#links,
      ...(emphasis.closings ?? []).map(strokeOf),
      ...crossing.map((link) => lineOf(link, side, this.#noteArea)),
    );
    this.#nameColumns();
    this.#zoom();
  }

  #nameColumns() {
    const names = numbersTo(this.side).map((column) => columnName(column, notation()));
    if (this.#across.textContent !== names.join(''))
      fill(this.#across, ...names.map((name) => h('span', {}, name)));
  }

  /** Enlarges a large grid on a phone, as its button does. */
  enlarge() {
    if (this.zoomButton && this.zoomButton.offsetParent && !settings.zoomsSudoku) this.zoomButton.click();
  }

  #zoom() {
    const isZoomed = this.side > 9 && settings.zoomsSudoku;
    const isNew = isZoomed !== this.element.classList.contains('zoomed');
    this.element.classList.toggle('zoomed', isZoomed);
    if (!isZoomed) return;
    const hinted = ['.gone', '.placed', '.pattern', '.unit']
      .map((kind) => this.element.querySelector(kind))
      .find(Boolean);
    // Scroll to each hint only once, since the player may scroll away from it to select a cell.
    if (hinted ? hinted !== this.#scrolledTo : isNew) scrollWithin(this.element, hinted ?? this.cursorCell);
    this.#scrolledTo = hinted;
  }

  /**
   * Draws a step. One that places a digit needs no pencil marks, so they are hidden.
   * @type {(puzzle: string, progress: Progress, step: Schemas['Step']) => void}
   */
  drawStep(puzzle, progress, step) {
    const marks = step.placements.length ? emptyProgress(puzzle).marks : progress.marks;
    this.draw(puzzle, { ...progress, marks }, step);
  }

  /** @param {(digit: number) => void} onDigit */
  pad(onDigit) {
    const pad = div(
      'pad',
      ...numbersTo(this.side).map((digit) => button(SYMBOLS[digit], () => onDigit(digit))),
    );
    pad.style.setProperty('--keys', String(boxOf(this.side).wide));
    pad.style.setProperty('--phone-keys', String(this.side > 9 ? this.side / 2 : this.side));
    return pad;
  }

  /**
   * Returns the digit of a key, 0 for a key that erases, or null. Digits are read from the physical key, so
   * that Shift and Turkish layouts do not change them.
   * @param {KeyboardEvent} event
   */
  digitOf({ code, key, ctrlKey, metaKey }) {
    if (ctrlKey || metaKey) return null;
    const symbol = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key.toUpperCase();
    if (['BACKSPACE', 'DELETE', '0'].includes(symbol)) return 0;
    const digit = symbol.length === 1 ? SYMBOLS.indexOf(symbol) : -1;
    return digit >= 0 && digit <= this.side ? digit : null;
  }
}
