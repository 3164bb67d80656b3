// Draws a variant's marks and rules. The engine describes them as a figure, which PDFs and the terminal use
// too.

import { post } from '../api.js';
import { div, h, svg } from '../dom.js';
import { notation } from './notation.js';
import { asText, codeOf } from './rules.js';

/**
 * It is null for classic Sudoku.
 * @typedef {Schemas['Figure'] | null} Figure
 */

/** @type {(puzzle: string, signal: AbortSignal) => Promise<Figure>} */
export async function figureOf(puzzle, signal) {
  if (!codeOf(puzzle)) return null;
  const { figure } = await post('/sudoku/read', { puzzle: asText(puzzle), cells: notation() }, { signal });
  return figure ?? null;
}

/** @type {(shape: Schemas['Shape']) => SVGElement} */
export function drawShape({ role, from: [x, y], to: [right, bottom], text }) {
  const width = right - x;
  const height = bottom - y;
  const cx = x + width / 2;
  const cy = y + height / 2;
  if (role === 'odd') return svg('circle', { class: role, cx, cy, r: width / 2 });
  if (role === 'even' || role === 'bar') return svg('rect', { class: role, x, y, width, height });
  if (role !== 'sum') return svg('line', { class: role, x1: x, y1: y, x2: right, y2: bottom });
  // Browsers have a minimum font size, so the text is set large and then scaled down to cell units.
  const label = svg('text', { transform: `translate(${cx} ${cy}) scale(${height / 20})` }, text);
  return svg('g', { class: role }, svg('rect', { x, y, width, height }), label);
}

/**
 * Builds the list of rules that stands beside the grid.
 * @param {Figure} figure
 */
export function rulesCard(figure) {
  const rules = figure?.rules.map(({ text, stress }) =>
    h('p', {}, text, stress && ' ', stress && h('strong', {}, stress)),
  );
  return !!rules && div('rules', ...rules);
}
