// The forms beside the Sudoku board.

import { guarded } from '../api.js';
import { checkField, div, drawer, field, form, h, select } from '../dom.js';
import { go, refresh } from '../route.js';
import { changeSettings, settings } from '../store.js';
import { say } from '../words.js';
import { newGame } from './games.js';
import { SIDES } from './grid.js';
import { asLink } from './link.js';
import { notation } from './notation.js';

export const LEVELS = /** @type {const} */ (['easy', 'medium', 'hard', 'expert', 'extreme']);

const AIDS = /** @type {const} */ ([
  { name: 'highlights', label: 'highlights' },
  { name: 'clashes', label: 'clashes' },
  { name: 'cleansNotes', label: 'cleans-notes' },
  { name: 'timer', label: 'timer' },
]);

/** @param {number} side */
export const sideSelect = (side) =>
  select(
    SIDES.map((own) => [own, `${own}×${own}`]),
    side,
  );

/** @param {AbortSignal} signal */
export const startNew = (signal) =>
  guarded(async (/** @type {SudokuWish} */ wish) => {
    const page = document.getElementById('page');
    page?.setAttribute('aria-busy', 'true');
    const { id } = await newGame(wish, signal).finally(() => page?.removeAttribute('aria-busy'));
    go('/sudoku', asLink(id));
  });

/**
 * @param {number} side
 * @param {Schemas['Level'] | null} chosen
 * @param {(wish: SudokuWish) => unknown} start
 */
export function newPuzzleForm(side, chosen, start) {
  const size = sideSelect(side);
  const level = select(
    LEVELS.map((id) => [id, say(id)]),
    chosen ?? 'easy',
  );
  const offerLevels = () => {
    const extreme = level.options[LEVELS.indexOf('extreme')];
    extreme.disabled = size.value === '4';
    if (extreme.disabled && extreme.selected) level.value = 'expert';
  };
  size.addEventListener('change', offerLevels);
  offerLevels();
  const submit = () => start({ size: Number(size.value), level: LEVELS[level.selectedIndex] });
  return div(
    'card',
    form(
      submit,
      div('fields', field(say('size'), size), field(say('level'), level)),
      h('button', {}, say('new-puzzle')),
    ),
  );
}

/** @param {() => void} onChange */
export function settingsForm(onChange) {
  const aids = AIDS.map(({ name, label }) => {
    const box = h('input', { type: 'checkbox', checked: settings[name] });
    box.addEventListener('change', () => {
      changeSettings({ [name]: box.checked });
      onChange();
    });
    return checkField(say(label), box);
  });
  const cells = select(
    [
      ['r4c2', 'r4c2'],
      ['b4', 'b4'],
    ],
    notation(),
  );
  cells.addEventListener('change', () => {
    changeSettings({ cells: cells.value });
    refresh();
  });
  return drawer(
    say('settings'),
    h('div', {}, ...aids),
    field(say('cell-names'), cells),
    h('p', { class: 'soft' }, say('sudoku-keys')),
  );
}
