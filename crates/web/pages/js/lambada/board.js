// A board of lamps. Its state is a text of 1 and 0, row by row from the top.

import { button, div, h, range, stepInGrid } from '../dom.js';
import { say } from '../words.js';

/** @typedef {{width: number, height: number, target: Schemas['Target'], lamps: string}} Puzzle */

export const LONGEST_SIDE = 27;

/** @type {(size: {width: number, height: number}, cell: number[]) => number} */
export const indexOf = ({ width, height }, [x, y]) => (height - y) * width + x - 1;

/** @type {(board: Schemas['Board']) => Puzzle} */
export function puzzleOf(board) {
  const lit = new Set(board.lit.map((cell) => indexOf(board, cell)));
  return {
    width: board.width,
    height: board.height,
    target: board.target,
    lamps: range(board.width * board.height)
      .map((index) => +lit.has(index))
      .join(''),
  };
}

/** @type {(puzzle: Puzzle, cells: number[]) => Puzzle} */
export const flipped = (puzzle, cells) => ({
  ...puzzle,
  lamps: [...puzzle.lamps].map((lamp, index) => +lamp ^ +cells.includes(index)).join(''),
});

/** @type {(puzzle: Puzzle, index: number) => Puzzle} */
export function pressed(puzzle, index) {
  const { width } = puzzle;
  return flipped(puzzle, [
    index,
    index - width,
    index + width,
    index % width ? index - 1 : -1,
    (index + 1) % width ? index + 1 : -1,
  ]);
}

/** @param {Puzzle} puzzle */
export const wrongLamps = ({ lamps, target }) => lamps.split(target === 'on' ? '0' : '1').length - 1;

/** @param {Puzzle} puzzle As a .gir file. */
export function asRequest({ width, height, lamps, target }) {
  const lit = [...lamps].flatMap((lamp, index) =>
    lamp === '1' ? [`${(index % width) + 1} ${height - Math.floor(index / width)}`] : [],
  );
  return { puzzle: [`${width} ${height}`, ...lit, +(target === 'on'), ''].join('\n') };
}

/** @param {Puzzle} puzzle Four lamps to a hex digit. */
export const asLink = ({ width, height, target, lamps }) => ({
  b: `${width}x${height}-${target}-${lamps.replace(/.{1,4}/g, (four) => parseInt(four.padEnd(4, '0'), 2).toString(16))}`,
});

/** @type {(code: string | null) => Puzzle | null} */
export function fromLink(code) {
  const [, wide, high, target, hex = ''] =
    /^([1-9]\d?)x([1-9]\d?)-(on|off)-([0-9a-f]+)$/.exec(code ?? '') ?? [];
  const [width, height] = [Number(wide), Number(high)];
  if (hex.length !== Math.ceil((width * height) / 4) || Math.max(width, height) > LONGEST_SIDE) return null;
  const lamps = [...hex].map((digit) => parseInt(digit, 16).toString(2).padStart(4, '0')).join('');
  return { width, height, target: target === 'on' ? 'on' : 'off', lamps: lamps.slice(0, width * height) };
}

export class Board {
  #cells;
  #rows;
  #cursor = 0;

  /**
   * @param {{width: number, height: number}} size
   * @param {(index: number) => void} onPress
   */
  constructor({ width, height }, onPress) {
    this.#cells = range(width * height).map((index) =>
      h('div', {
        role: 'gridcell',
        tabindex: index ? -1 : 0,
        onclick: () => (this.moveTo(index), onPress(index)),
      }),
    );
    const number = (/** @type {string | number} */ text) =>
      h('span', { class: 'number', 'aria-hidden': 'true' }, String(text));
    this.#rows = range(height).map((row) =>
      h('div', { role: 'row' }, number(height - row), ...this.#cells.slice(row * width, (row + 1) * width)),
    );
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const target = stepInGrid(event.key, this.#cursor, width, height);
      if (target === null && !['Enter', ' '].includes(event.key)) return;
      event.preventDefault();
      if (target === null) onPress(this.#cursor);
      else this.moveTo(target);
    };
    const axis = h(
      'div',
      { class: 'across', 'aria-hidden': 'true' },
      number(''),
      ...range(width).map((x) => number(x + 1)),
    );
    const grid = h(
      'div',
      { role: 'grid', 'aria-label': say('lambada-grid', { width, height }), onkeydown },
      ...this.#rows,
      axis,
    );
    grid.style.setProperty('--longer', String(Math.max(width, height)));
    const view = div('lambada', grid);
    /** @type {HTMLButtonElement} */
    const zoom = button(
      say('whole-board'),
      () => zoom.setAttribute('aria-pressed', String(view.classList.toggle('whole'))),
      { 'aria-pressed': 'false' },
    );
    // Larger boards may have to scroll for their lamps to stay large enough to touch.
    this.element = div('stack', view, Math.max(width, height) > 12 && zoom);
  }

  get focus() {
    return this.#cells[this.#cursor];
  }

  /** @param {number} index */
  moveTo(index) {
    this.focus.tabIndex = -1;
    this.#cursor = index;
    this.focus.tabIndex = 0;
    this.focus.focus();
  }

  /**
   * @param {Puzzle} puzzle
   * @param {{presses?: number[], flagged?: number[], row?: number}} [marks] `row` is a y.
   */
  draw({ width, height, lamps }, { presses = [], flagged = [], row } = {}) {
    this.#cells.forEach((cell, index) => {
      const [isLit, isPress, isFlagged] = [
        lamps[index] === '1',
        presses.includes(index),
        flagged.includes(index),
      ];
      cell.className = ['lamp', isLit && 'lit', (isPress || isFlagged) && 'marked', isFlagged && 'flagged']
        .filter(Boolean)
        .join(' ');
      const place = say('lamp-place', { x: (index % width) + 1, y: height - Math.floor(index / width) });
      cell.setAttribute(
        'aria-label',
        [place, say(isLit ? 'lit' : 'dark'), isPress && say('press-here'), isFlagged && say('flagged')]
          .filter(Boolean)
          .join(', '),
      );
    });
    this.#rows.forEach((line, at) => line.classList.toggle('hinted', height - at === row));
    if (presses.length === 1) this.#cells[presses[0]].scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}
