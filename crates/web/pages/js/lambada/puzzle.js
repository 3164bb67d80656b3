// Holds the rules and formats of a Lambada board. Its lamps are a string of 1 and 0, row by row from the top.

import { range } from '../numbers.js';
import { indexFor, numberAt } from '../ordinals.js';

/** @typedef {{width: number, height: number}} Size */
/** @typedef {Size & {target: Schemas['Target'], lamps: string}} Puzzle */

export const MAX_DRAWN_SIDE = 27;
/** Boards up to this side are solved and judged, though not drawn. */
export const MAX_SIDE = 256;

/** @type {Puzzle} */
export const BLANK = { width: 9, height: 9, target: 'off', lamps: '0'.repeat(81) };

/** @param {Size} size */
export const isDrawable = ({ width, height }) => Math.max(width, height) <= MAX_DRAWN_SIDE;

/**
 * Returns the index of a lamp. `x` and `y` count from 1 at the bottom left.
 * @type {(size: Size, cell: number[]) => number}
 */
export const indexOf = ({ width, height }, [x, y]) => (height - y) * width + indexFor(x);

/** @type {(size: Size, index: number) => {x: number, y: number}} */
export const placeOf = ({ width, height }, index) => ({
  x: numberAt(index % width),
  y: height - Math.floor(index / width),
});

/** @type {(board: Schemas['Board']) => Puzzle} */
export function puzzleOf(board) {
  const { width, height, target } = board;
  const lit = new Set(board.lit.map((cell) => indexOf(board, cell)));
  const lamps = range(width * height).map((index) => (lit.has(index) ? '1' : '0'));
  return { width, height, target, lamps: lamps.join('') };
}

/** @type {(puzzle: Puzzle, cells: number[]) => Puzzle} A cell flips as often as it is listed. */
export function flipped(puzzle, cells) {
  const lamps = [...puzzle.lamps];
  for (const cell of cells) if (cell in lamps) lamps[cell] = lamps[cell] === '1' ? '0' : '1';
  return { ...puzzle, lamps: lamps.join('') };
}

/** @type {(puzzle: Puzzle, presses: number[]) => Puzzle} */
export function pressed(puzzle, presses) {
  const { width } = puzzle;
  const cells = presses.flatMap((index) => {
    const { x } = placeOf(puzzle, index);
    return [index, index - width, index + width, x > 1 ? index - 1 : -1, x < width ? index + 1 : -1];
  });
  return flipped(puzzle, cells);
}

/**
 * Returns the buttons that are pressed an odd number of times. Two presses of one button cancel.
 * @param {number[]} presses
 */
export const crossesOf = (presses) =>
  [...new Set(presses)].filter((index) => presses.filter((other) => other === index).length % 2 === 1);

/** @type {(size: Size, presses: number[]) => number[][]} This is the form in which the API takes presses. */
export const asCells = (size, presses) =>
  presses.map((index) => placeOf(size, index)).map(({ x, y }) => [x, y]);

/**
 * Changes the size of a board, and keeps its lamps anchored at the bottom left.
 * @type {(puzzle: Puzzle, size: Size) => Puzzle}
 */
export function resized(puzzle, size) {
  const lamps = range(size.width * size.height).map((index) => {
    const { x, y } = placeOf(size, index);
    return x <= puzzle.width && y <= puzzle.height ? puzzle.lamps[indexOf(puzzle, [x, y])] : '0';
  });
  return { ...puzzle, ...size, lamps: lamps.join('') };
}

/** @param {Puzzle} puzzle */
export const solved = (puzzle) => ({
  ...puzzle,
  lamps: (puzzle.target === 'on' ? '1' : '0').repeat(puzzle.lamps.length),
});

/** @param {Puzzle} puzzle */
export const countWrongLamps = ({ lamps, target }) => lamps.split(target === 'on' ? '0' : '1').length - 1;

/**
 * Writes a board as a .gir file, which is also the form in which the API takes it.
 * @param {Puzzle} puzzle
 */
export function asGir(puzzle) {
  const { width, height, lamps, target } = puzzle;
  const lit = range(lamps.length)
    .filter((index) => lamps[index] === '1')
    .map((index) => placeOf(puzzle, index))
    .map(({ x, y }) => `${x} ${y}`);
  return [`${width} ${height}`, ...lit, target === 'on' ? '1' : '0', ''].join('\n');
}

/**
 * Encodes a board for a link, with four lamps in each hexadecimal digit.
 * @param {Puzzle} puzzle
 */
export function asLink({ width, height, target, lamps }) {
  const hex = lamps.replace(/.{1,4}/g, (four) => parseInt(four.padEnd(4, '0'), 2).toString(16));
  return { b: `${width}x${height}-${target}-${hex}` };
}

/** @type {(code: string | null) => Puzzle | null} */
export function decode(code) {
  const parts = /^(?<width>[1-9]\d{0,2})x(?<height>[1-9]\d{0,2})-(?<target>on|off)-(?<hex>[0-9a-f]+)$/.exec(
    code ?? '',
  );
  if (!parts?.groups) return null;
  const { target, hex } = parts.groups;
  const size = { width: Number(parts.groups.width), height: Number(parts.groups.height) };
  const count = size.width * size.height;
  if (hex.length !== Math.ceil(count / 4)) return null;
  const lamps = [...hex].map((digit) => parseInt(digit, 16).toString(2).padStart(4, '0')).join('');
  return { ...size, target: target === 'on' ? 'on' : 'off', lamps: lamps.slice(0, count) };
}

/** @param {string | null} code Links hold only boards that can be drawn. */
export function fromLink(code) {
  const puzzle = decode(code);
  return puzzle && isDrawable(puzzle) ? puzzle : null;
}
