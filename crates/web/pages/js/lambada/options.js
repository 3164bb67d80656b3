// Builds the form for a new Lambada board.

import { div, field, form, h, numberInput, select } from '../dom.js';
import { say } from '../words.js';
import { MAX_DRAWN_SIDE } from './puzzle.js';

/** @param {Schemas['Target']} target */
export const targetSelect = (target) =>
  select(
    [
      ['off', say('all-off')],
      ['on', say('all-on')],
    ],
    target,
  );

/** @type {(value: string) => Schemas['Target']} */
export const targetOf = (value) => (value === 'on' ? 'on' : 'off');

/**
 * @param {import('./puzzle.js').Puzzle} template
 * @param {number} pressCount This is the length of solution to ask for, or 0 for any.
 * @param {(wish: NewLambadaOptions) => unknown} start
 */
export function newBoardForm(template, pressCount, start) {
  const width = numberInput(1, MAX_DRAWN_SIDE, { value: template.width, required: true });
  const height = numberInput(1, MAX_DRAWN_SIDE, { value: template.height, required: true });
  const target = targetSelect(template.target);
  const presses = numberInput(1, MAX_DRAWN_SIDE ** 2, {
    value: pressCount || undefined,
    placeholder: say('any'),
  });
  const submit = () =>
    start({
      size: `${width.value}x${height.value}`,
      presses: presses.valueAsNumber || undefined,
      target: targetOf(target.value),
    });
  const fields = div(
    'fields',
    field(say('width'), width),
    field(say('height'), height),
    field(say('target'), target),
    field(say('fewest-presses'), presses),
  );
  return form(submit, fields, h('button', {}, say('new-board')));
}
