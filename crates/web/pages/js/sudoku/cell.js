// Draws one cell of a grid, with its colours, its digit or notes, and its label for screen readers.

import { classes, div, fill, h } from '../dom.js';
import { indexFor, numbersTo } from '../ordinals.js';
import { say } from '../words.js';
import { SYMBOLS, bit, boxOf, cellName, digitsIn, indexOf, isInUnit, sideOf, unitsOf } from './grid.js';
import { notation } from './notation.js';

/**
 * @typedef {object} Emphasis
 * @property {Schemas['Unit'][]} [units]
 * @property {Schemas['Place'][]} [cells]
 * @property {Schemas['Mark'][]} [candidates]
 * @property {Schemas['Link'][]} [links]
 * @property {Schemas['Closing'][]} [closings]
 * @property {Schemas['Mark'][]} [placements]
 * @property {Schemas['Mark'][]} [eliminations]
 * @property {Schemas['Place'][]} [mistakes]
 * @property {number[]} [doubtful] These are the indexes of cells that may have been misread in a picture.
 * @property {boolean} [isBare] No clashes are marked, as when the symbols are the numbers of regions.
 */

/**
 * @typedef {object} BoardState This is everything that a board shows.
 * @property {string} puzzle
 * @property {string} grid This has both the givens and the entries.
 * @property {number[]} marks
 * @property {number[]} peers These cells share a unit with the selected one.
 * @property {number[]} clashes
 * @property {string} selectedSymbol
 * @property {Emphasis} emphasis
 * @property {import('./figure.js').Figure} figure If there is one, it draws the walls of the boxes.
 */

/** @typedef {ReturnType<typeof describe>} Cell */

/**
 * @param {BoardState} picture
 * @param {number} index
 */
function describe({ puzzle, grid, marks, peers, clashes, selectedSymbol, emphasis, figure }, index) {
  const side = sideOf(puzzle);
  const { high, wide } = boxOf(side);
  const units = unitsOf(index, side);
  const isHere = (/** @type {Schemas['Place']} */ place) => indexOf(place, side) === index;
  const digitsHere = (/** @type {Schemas['Mark'][]} */ allMarks = []) =>
    allMarks.filter(isHere).map(({ digit }) => digit);
  const [placed] = digitsHere(emphasis.placements);
  return {
    index,
    side,
    symbol: placed ? SYMBOLS[placed] : grid[index],
    marks: marks[index],
    rules: figure?.cells[index],
    gone: digitsHere(emphasis.eliminations),
    used: digitsHere(emphasis.candidates),
    states: {
      given: puzzle[index] !== '.',
      'box-left': !figure && units.column > 1 && indexFor(units.column) % wide === 0,
      'box-top': !figure && units.row > 1 && indexFor(units.row) % high === 0,
      peer: peers.includes(index),
      same: grid[index] !== '.' && grid[index] === selectedSymbol,
      unit: emphasis.units?.some((unit) => isInUnit(index, unit, puzzle)),
      pattern: emphasis.cells?.some(isHere),
      wrong: clashes.includes(index) || emphasis.mistakes?.some(isHere),
      doubtful: emphasis.doubtful?.includes(index),
      placed,
    },
  };
}

/** @type {(cell: Cell, digit: number) => HTMLElement} */
function note({ marks, gone, used }, digit) {
  if (!(marks & bit(digit))) return h('span');
  const isGone = gone.includes(digit);
  const className = classes({ gone: isGone, used: !isGone && used.includes(digit) });
  return h('span', { class: className || undefined }, `${SYMBOLS[digit]} `);
}

/** @param {Cell} cell */
function content(cell) {
  if (cell.symbol !== '.') return cell.symbol;
  return cell.marks > 0 && div('notes', ...numbersTo(cell.side).map((digit) => note(cell, digit)));
}

/** @param {Cell} cell */
function label({ index, side, symbol, marks, rules, states }) {
  const { row, column } = unitsOf(index, side);
  const isEmpty = symbol === '.';
  const notes = digitsIn(marks).map((digit) => SYMBOLS[digit]);
  const parts = [
    notation() === 'b4' && cellName(index, side, 'b4'),
    say('cell-place', { row, column }),
    isEmpty && say('cell-empty'),
    !isEmpty && (states.given ? say('cell-given', { digit: symbol }) : symbol),
    isEmpty && notes.length > 0 && say('cell-notes', { notes: notes.join(' ') }),
    rules,
    states.wrong && say('cell-wrong'),
    states.doubtful && say('cell-doubtful'),
    states.pattern && say('cell-hinted'),
  ];
  return parts.filter(Boolean).join(', ');
}

/**
 * This records what each element shows, so that unchanged cells are not drawn again.
 * @type {WeakMap<HTMLElement, string>}
 */
const shown = new WeakMap();

/** @type {(element: HTMLElement, boardState: BoardState, index: number) => void} */
export function drawCell(element, boardState, index) {
  const cell = describe(boardState, index);
  const className = classes({ cell: true, ...cell.states });
  if (element.className !== className) element.className = className;
  const ariaLabel = label(cell);
  const summary = [ariaLabel, cell.gone, cell.used].join('|');
  if (shown.get(element) === summary) return;
  shown.set(element, summary);
  element.setAttribute('aria-label', ariaLabel);
  fill(element, content(cell));
}
