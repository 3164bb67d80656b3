// Encodes and checks the rules of Sudoku variants. A puzzle is one string: its givens, followed for a
// variant by a code of its rules. So links, saved games and drafts all carry the rules. Each part of the
// code is a dash, a letter and its marks:
//
//   j  each cell's region, or 0 while that is not typed yet
//   x  the diagonals count
//   p  for each cell e, o or n
//   c  for each cell 1 with a bar to its right, 2 with one below it, 3 with both, or else 0
//   k  cages separated by _, each a sum, an s, and its cells as two hexadecimal digits

import { range } from '../numbers.js';
import { indexFor, numberAt } from '../ordinals.js';

/** @typedef {{sum: number, cells: number[]}} Cage */
/** @typedef {{regions: string, diagonals: boolean, parity: string, bars: string, cages: Cage[]}} Rules */
/** @typedef {Pick<Schemas['Position'], 'puzzle' | 'regions' | 'diagonals' | 'parity' | 'consecutive' | 'cages'>} PuzzleRecord */

export const VARIANTS = /** @type {const} */ (['jigsaw', 'diagonal', 'odd-even', 'consecutive', 'killer']);
export const BAR = { right: 1, below: 2 };

const CODE = /^(?:-j([\dA-G]+))?(-x)?(?:-p([eon]+))?(?:-c([0-3]+))?(?:-k([\da-fs_]+))?$/;
const CAGE = /^\d{1,3}s([\da-f]{2})+$/;

/** @param {string} puzzle */
export const givensOf = (puzzle) => puzzle.split('-', 1)[0];

/**
 * Returns the code of a puzzle's rules, which is empty for classic Sudoku.
 * @param {string} puzzle
 */
export const codeOf = (puzzle) => puzzle.slice(givensOf(puzzle).length);

/** @type {(text: string) => Cage} */
function cageOf(text) {
  const [sum, cells] = text.split('s');
  return { sum: Number(sum), cells: (cells.match(/../g) ?? []).map((pair) => parseInt(pair, 16)) };
}

/** @type {(code: string) => Rules} */
export function rulesOf(code) {
  const [, regions = '', diagonals, parity = '', bars = '', cages] = CODE.exec(code) ?? [];
  return { regions, diagonals: !!diagonals, parity, bars, cages: cages?.split('_').map(cageOf) ?? [] };
}

/**
 * Returns whether the code is valid for a grid of `count` cells.
 * @type {(code: string, count: number) => boolean}
 */
export function isCode(code, count) {
  const parts = CODE.exec(code);
  if (!parts || !(parts[5]?.split('_') ?? []).every((cage) => CAGE.test(cage))) return false;
  const { regions, parity, bars, cages } = rulesOf(code);
  return (
    [regions, parity, bars].every((marks) => !marks || marks.length === count) &&
    cages.every(({ cells }) => cells.every((index) => index < count))
  );
}

/** @type {(puzzle: string, changes: Partial<Rules>) => string} */
export function withRules(puzzle, changes) {
  const { regions, diagonals, parity, bars, cages } = { ...rulesOf(codeOf(puzzle)), ...changes };
  const hex = (/** @type {number} */ index) => index.toString(16).padStart(2, '0');
  const caged = cages.map(({ sum, cells }) => `${sum}s${cells.map(hex).join('')}`);
  const parts = [
    givensOf(puzzle),
    /[^0]/.test(regions) && `j${regions}`,
    diagonals && 'x',
    /[eo]/.test(parity) && `p${parity}`,
    bars && `c${bars}`,
    cages.length > 0 && `k${caged.join('_')}`,
  ];
  return parts.filter(Boolean).join('-');
}

/** @param {string} puzzle */
export function variantsOf(puzzle) {
  const { regions, diagonals, parity, bars, cages } = rulesOf(codeOf(puzzle));
  return VARIANTS.filter((_, index) => [regions, diagonals, parity, bars, cages.length][index]);
}

/**
 * Lists each pair of neighbours, and whether a bar joins it. The list is empty without the consecutive rule.
 * @type {(bars: string) => {one: number, other: number, hasBar: boolean}[]}
 */
export function neighboursOf(bars) {
  const side = Math.sqrt(bars.length);
  return range(bars.length).flatMap((one) => {
    const has = (/** @type {number} */ bar) => !!(Number(bars[one]) & bar);
    const right = (one + 1) % side > 0 ? [{ one, other: one + 1, hasBar: has(BAR.right) }] : [];
    const below = one + side < bars.length ? [{ one, other: one + side, hasBar: has(BAR.below) }] : [];
    return [...right, ...below];
  });
}

/**
 * Returns a puzzle as the API takes it: a classic one as its givens, and a variant as a JSON record.
 * @param {string} puzzle
 */
export function asText(puzzle) {
  const givens = givensOf(puzzle);
  if (givens === puzzle) return puzzle;
  const side = Math.sqrt(givens.length);
  const name = (/** @type {number} */ index) =>
    `r${numberAt(Math.floor(index / side))}c${numberAt(index % side)}`;
  const { regions, diagonals, parity, bars, cages } = rulesOf(codeOf(puzzle));
  const barred = neighboursOf(bars).filter(({ hasBar }) => hasBar);
  return JSON.stringify({
    puzzle: givens,
    regions,
    diagonals,
    parity: parity.replaceAll('n', '.'),
    consecutive: bars && barred.map(({ one, other }) => [name(one), name(other)]),
    cages: cages.map(({ sum, cells }) => ({ sum, cells: cells.map(name) })),
  });
}

/** @param {PuzzleRecord} record */
export function fromRecord({ puzzle, regions, diagonals, parity, consecutive, cages }) {
  const side = Math.sqrt(puzzle.length);
  /** @param {string} name */
  function indexOf(name) {
    const [row, col] = name.slice(1).split('c').map(Number);
    return indexFor(row) * side + indexFor(col);
  }
  const bars = range(puzzle.length).map(() => 0);
  for (const [one, other] of (consecutive ?? []).map((pair) => pair.map(indexOf)))
    bars[one] |= other === one + 1 ? BAR.right : BAR.below;
  return withRules(puzzle, {
    regions: regions ?? '',
    diagonals: !!diagonals,
    parity: parity?.replaceAll('.', 'n') ?? '',
    bars: consecutive ? bars.join('') : '',
    cages: (cages ?? []).map(({ sum, cells }) => ({ sum, cells: cells.map(indexOf) })),
  });
}

/**
 * Lists the cells whose digits break a parity mark, a bar or a cage's sum. An empty cell's digit is 0.
 * @type {(digits: number[], code: string) => number[]}
 */
export function breachesIn(digits, code) {
  const { parity, bars, cages } = rulesOf(code);
  const parityBreaches = range(parity.length).filter(
    (index) => digits[index] && parity[index] === (digits[index] % 2 ? 'e' : 'o'),
  );
  const barBreaches = neighboursOf(bars).filter(
    ({ one, other, hasBar }) =>
      digits[one] && digits[other] && (Math.abs(digits[one] - digits[other]) === 1) !== hasBar,
  );
  const cageBreaches = cages.filter(({ sum, cells }) => {
    const found = cells.reduce((total, index) => total + digits[index], 0);
    return cells.every((index) => digits[index]) ? found !== sum : found >= sum;
  });
  return [
    ...parityBreaches,
    ...barBreaches.flatMap(({ one, other }) => [one, other]),
    ...cageBreaches.flatMap(({ cells }) => cells.filter((index) => digits[index])),
  ];
}
