// Splits a puzzle that is being typed in into layers. One layer is in view at a time, and every key and button
// acts on that one.

import { emptyGrid } from './drafts.js';
import { sideOf, withDigit } from './grid.js';
import {
  cagesAt,
  hasWholeRegions,
  isPossibleCage,
  regionGrid,
  withParity,
  withRegion,
  withoutBars,
  withoutCages,
} from './rule-edits.js';
import { codeOf, givensOf, neighboursOf, rulesOf, withRules } from './rules.js';

/**
 * @typedef {object} Layer
 * @property {'digits' | 'regions' | 'parity' | 'bars' | 'cages'} id
 * @property {(puzzle: string, cells: number[]) => string} erase
 * @property {(puzzle: string) => string} clear
 * @property {{grid: (puzzle: string) => string, write: typeof withDigit}} [typed] It has a number in each cell.
 * @property {boolean} [isMultiSelect]
 */

/** @type {(write: typeof withDigit) => Layer['erase']} */
const eraser = (write) => (puzzle, cells) => cells.reduce((rest, cell) => write(rest, cell, 0), puzzle);

/** @type {Layer[]} */
export const LAYERS = [
  {
    id: 'digits',
    typed: { grid: givensOf, write: withDigit },
    erase: eraser(withDigit),
    clear: (puzzle) => emptyGrid(sideOf(puzzle)) + codeOf(puzzle),
  },
  {
    id: 'regions',
    typed: { grid: regionGrid, write: withRegion },
    erase: eraser(withRegion),
    clear: (puzzle) => withRules(puzzle, { regions: '' }),
  },
  {
    id: 'parity',
    isMultiSelect: true,
    erase: (puzzle, cells) => withParity(puzzle, cells, 'n'),
    clear: (puzzle) => withRules(puzzle, { parity: '' }),
  },
  { id: 'bars', erase: withoutBars, clear: (puzzle) => withRules(puzzle, { bars: '' }) },
  {
    id: 'cages',
    isMultiSelect: true,
    erase: withoutCages,
    clear: (puzzle) => withRules(puzzle, { cages: [] }),
  },
];

/** @param {string | null} id */
export const layerNamed = (id) => LAYERS.find((layer) => layer.id === id) ?? LAYERS[0];

/**
 * Returns the layer in which two puzzles differ, if they differ in just one.
 * @type {(one: string, other: string) => Layer | undefined}
 */
export const layerOfChange = (one, other) =>
  one === other ? undefined : LAYERS.find(({ clear }) => clear(one) === clear(other));

/**
 * Draws a wall wherever neighbours have different regions, however many of those are typed yet.
 * @type {(puzzle: string) => Schemas['Shape'][]}
 */
function wallsOf(puzzle) {
  const regions = regionGrid(puzzle);
  const side = sideOf(puzzle);
  const apart = neighboursOf('0'.repeat(regions.length)).filter(
    ({ one, other }) => regions[one] !== regions[other],
  );
  return apart.map(({ one, other }) => {
    const from = [other % side, Math.floor(other / side)];
    const along = other === one + 1 ? [0, 1] : [1, 0];
    return { role: 'wall', from, to: from.map((start, axis) => start + along[axis]) };
  });
}

/**
 * Returns the part of a draft that makes rules, and so can be drawn by the engine.
 * @param {string} puzzle
 */
export function soundPart(puzzle) {
  const { regions, cages } = rulesOf(codeOf(puzzle));
  const sound = cages.filter(
    (cage) => isPossibleCage(cage, sideOf(puzzle)) && cagesAt(puzzle, cage.cells).length === 1,
  );
  return withRules(puzzle, { regions: hasWholeRegions(puzzle) ? regions : '', cages: sound });
}

/**
 * Returns what the board draws in a layer. `figure` is that of the draft's sound part.
 * @type {(layer: Layer, puzzle: string, figure: import('./figure.js').Figure) => import('./figure.js').Figure}
 */
export function figureIn(layer, puzzle, figure) {
  if (layer.id === 'regions') return { shapes: wallsOf(puzzle), cells: [], rules: [] };
  if (hasWholeRegions(puzzle)) return figure;
  const marks = figure?.shapes.filter(({ role }) => role !== 'wall') ?? [];
  return { cells: [], rules: [], ...figure, shapes: [...marks, ...wallsOf(puzzle)] };
}
