// Converts a Sudoku position to and from the parameters of a link. Blanks are 0 and the marks end in _,
// because chat programs cut dots and dashes off the end of a link.

import { queryOf } from '../route.js';
import { everyMark, filled, isGrid, isPuzzle, sideOf, emptyProgress } from './grid.js';
import { codeOf, givensOf } from './rules.js';

/** @type {(puzzle: string, progress?: import('./grid.js').Progress) => Record<string, string>} */
export const asLink = (puzzle, { entries, marks } = emptyProgress(puzzle)) => ({
  p: puzzle.replaceAll('.', '0'),
  e: /[^.]/.test(entries) ? entries.replaceAll('.', '0') : '',
  m: marks.some(Boolean)
    ? marks.map((cellMarks) => (cellMarks ? cellMarks.toString(36) : '')).join('-') + '_'
    : '',
});

/**
 * Returns null if any part of the link is damaged or cut short.
 * @param {URLSearchParams} params
 */
export function fromLink(params) {
  const text = params.get('p') ?? '';
  const puzzle = givensOf(text).replaceAll('0', '.') + codeOf(text);
  if (!isPuzzle(puzzle)) return null;
  const count = sideOf(puzzle) ** 2;
  const written = params.get('e')?.replaceAll('0', '.') ?? emptyProgress(puzzle).entries;
  if (written.length !== count || !isGrid(written)) return null;
  const entries = [...written].map((entry, index) => (puzzle[index] === '.' ? entry : '.')).join('');
  const codes = params.get('m')?.replace(/_$/, '').split('-') ?? Array(count).fill('');
  if (codes.length !== count || !codes.every((code) => /^[\da-z]{0,4}$/.test(code))) return null;
  const marks = [...filled(puzzle, entries)].map((symbol, index) =>
    symbol === '.' ? parseInt(codes[index], 36) & everyMark(sideOf(puzzle)) : 0,
  );
  return { puzzle, progress: { entries, marks } };
}

/** @type {(...position: Parameters<typeof asLink>) => string} */
export const asQuery = (puzzle, progress) => queryOf(asLink(puzzle, progress));

/** @param {string} query */
export const fromQuery = (query) => fromLink(new URLSearchParams(query));
