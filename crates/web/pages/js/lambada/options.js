// The forms beside the Lambada board.

import { div, field, form, h, numberInput, select } from '../dom.js';
import { say } from '../words.js';
import { LONGEST_SIDE } from './puzzle.js';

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
 * @param {import('./puzzle.js').Puzzle} like
 * @param {number} fewest The presses to ask for, or 0 for any.
 * @param {(wish: LambadaWish) => unknown} start
 */
export function newBoardForm(like, fewest, start) {
  const width = numberInput(1, LONGEST_SIDE, { value: like.width, required: true });
  const height = numberInput(1, LONGEST_SIDE, { value: like.height, required: true });
  const target = targetSelect(like.target);
  const presses = numberInput(1, LONGEST_SIDE ** 2, {
    value: fewest || undefined,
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
