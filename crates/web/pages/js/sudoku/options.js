// Builds the forms beside the Sudoku board, for a new puzzle and for the settings.

import { checkField, div, drawer, field, form, h, select } from '../dom.js';
import { changeSettings, settings } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { hashOfGame, newGame } from './games.js';
import { SIDES, SYMBOLS } from './grid.js';
import { notation } from './notation.js';
import { LEVELS, isOffered } from './offers.js';
import { VARIANTS } from './rules.js';

const AIDS = /** @type {const} */ ([
  { name: 'highlights', label: 'highlights' },
  { name: 'clashes', label: 'clashes' },
  { name: 'cleansNotes', label: 'cleans-notes' },
  { name: 'timer', label: 'timer' },
]);

/** @param {number} side */
export const sideSelect = (side) =>
  select(
    SIDES.map((size) => [size, `${size}×${size}`]),
    side,
  );

export const newGameTask = new Task(async (signal, /** @type {NewSudokuOptions} */ options) => {
  location.hash = hashOfGame(await newGame(options, signal));
});

/**
 * Makes the list of variants. A combination of several is listed only if it is the chosen one.
 * @param {string} chosen
 */
function variantSelect(chosen) {
  const name = (/** @type {string} */ id) =>
    VARIANTS.filter((variant) => id.split('+').includes(variant))
      .map((variant) => say(variant))
      .join(' + ') || say('classic');
  return select(
    [...new Set(['classic', ...VARIANTS, chosen])].map((id) => [id, name(id)]),
    chosen,
  );
}

/**
 * @param {number} side
 * @param {Schemas['Level'] | null} chosen
 * @param {string} kind
 */
export function newPuzzleForm(side, chosen, kind) {
  const size = sideSelect(side);
  const variant = variantSelect(kind);
  const level = select(
    LEVELS.map((id) => [id, say(id)]),
    chosen ?? 'easy',
  );
  const updateOffers = () => {
    offerOnly(size, (value) => isOffered(Number(value), 'easy', variant.value));
    offerOnly(level, (value) => isOffered(Number(size.value), value, variant.value));
  };
  size.addEventListener('change', updateOffers);
  variant.addEventListener('change', updateOffers);
  updateOffers();
  const submit = () =>
    newGameTask.run({
      size: Number(size.value),
      level: LEVELS[level.selectedIndex],
      variant: [variant.value],
    });
  return div(
    'card',
    form(
      submit,
      div('fields', field(say('variant'), variant), field(say('size'), size), field(say('level'), level)),
      h('button', {}, say('new-puzzle')),
    ),
  );
}

/**
 * Disables the options that are not available. If the selected one is among them, it selects the last
 * available one.
 * @type {(list: HTMLSelectElement, isAvailable: (value: string) => boolean) => void}
 */
function offerOnly(list, isAvailable) {
  const options = [...list.options];
  for (const option of options) option.disabled = !isAvailable(option.value);
  if (list.selectedOptions[0].disabled)
    list.value = options.filter(({ disabled }) => !disabled).pop()?.value ?? '';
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
