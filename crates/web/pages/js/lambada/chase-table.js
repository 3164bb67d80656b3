// Draws the table of the method that the lessons teach.

import { post } from '../api.js';
import { div, drawer, fill, h } from '../dom.js';
import { numberAt, numbersTo } from '../ordinals.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { patternChoice } from './patterns.js';
import { asGir, solved } from './puzzle.js';

/** A wider table does not fit a phone. */
const MAX_WIDTH = 12;

/**
 * Draws a table that shows, for each button of the top row, which bottom lamps it changes after a chase.
 * @param {number[][]} rows
 */
export function chaseTable(rows) {
  const columns = numbersTo(rows.length);
  const lamp = (/** @type {boolean} */ isChanged) => h('td', {}, isChanged ? '●' : '·');
  const line = (/** @type {number[]} */ lamps, /** @type {number} */ index) =>
    h(
      'tr',
      {},
      h('th', { scope: 'row' }, say('top-button', { x: numberAt(index) })),
      ...columns.map((x) => lamp(lamps.includes(x))),
    );
  const head = h(
    'tr',
    {},
    h('th', { scope: 'col' }, say('bottom-lamps')),
    ...columns.map((x) => h('th', { scope: 'col' }, String(x))),
  );
  return rows.length > 0 && h('table', { class: 'chase-table' }, head, ...rows.map(line));
}

/**
 * Makes a drawer with the table and the quiet patterns for a board, which are fetched when the drawer opens.
 * @type {(puzzle: import('./puzzle.js').Puzzle, isOpen: boolean, onPattern: (presses: number[]) => void) => HTMLDetailsElement | null}
 */
export function chaseTableDrawer(puzzle, isOpen, onPattern) {
  if (puzzle.width > MAX_WIDTH || puzzle.height < 2) return null;
  const slot = div('stack');
  const fetchTask = new Task(async (signal) => {
    const { table, patterns = [] } = await post(
      '/lambada/hint',
      { puzzle: asGir(solved(puzzle)), by_hand: true },
      { signal },
    );
    fill(
      slot,
      chaseTable(table ?? []),
      h('p', { class: 'soft' }, say('chase-table-help')),
      patternChoice(puzzle, patterns, onPattern),
    );
  });
  const element = drawer(say('chase-table'), slot);
  element.addEventListener('toggle', () => {
    if (element.open && !slot.firstChild) fetchTask.run();
  });
  element.open = isOpen;
  return element;
}
