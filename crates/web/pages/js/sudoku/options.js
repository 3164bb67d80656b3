// The forms beside the Sudoku board.

import { checkField, div, drawer, field, form, h, select } from '../dom.js';
import { changeSettings, settings } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { newGame } from './games.js';
import { SIDES, SYMBOLS } from './grid.js';
import { notation } from './notation.js';
import { LEVELS, isOffered } from './offers.js';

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

export const starting = new Task(async (signal, /** @type {SudokuWish} */ wish) => {
  location.hash = `#/sudoku?${(await newGame(wish, signal)).id}`;
});

/**
 * @param {number} side
 * @param {Schemas['Level'] | null} chosen
 */
export function newPuzzleForm(side, chosen) {
  const size = sideSelect(side);
  const level = select(
    LEVELS.map((id) => [id, say(id)]),
    chosen ?? 'easy',
  );
  const offerLevels = () => {
    const extreme = level.options[LEVELS.indexOf('extreme')];
    extreme.disabled = !isOffered(Number(size.value), 'extreme');
    if (extreme.disabled && extreme.selected) level.value = 'expert';
  };
  size.addEventListener('change', offerLevels);
  offerLevels();
  const submit = () => starting.run({ size: Number(size.value), level: LEVELS[level.selectedIndex] });
  return div(
    'card',
    form(
      submit,
      div('fields', field(say('size'), size), field(say('level'), level)),
      h('button', {}, say('new-puzzle')),
    ),
  );
}

/** @type {(side: number, onChange: () => void) => HTMLElement} */
export function settingsForm(side, onChange) {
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
    onChange();
  });
  return drawer(
    say('settings'),
    h('div', {}, ...aids),
    field(say('cell-names'), cells),
    h(
      'p',
      { class: 'soft' },
      say('sudoku-keys'),
      side > 9 && ` ${say('letter-keys', { last: SYMBOLS[side] })}`,
    ),
  );
}
