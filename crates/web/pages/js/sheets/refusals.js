// Says why sheets cannot be made, in the words of the form.

import { ApiError } from '../errors.js';
import { LEVELS } from '../sudoku/offers.js';
import { say } from '../words.js';
import { levelsOf, relevantChoices, sidesOf, variantsOf } from './choices.js';
import { LABELS } from './controls.js';

/** @typedef {import('./choices.js').Choices} Choices */

/** The engine quotes the names of a request's fields. These differ from the names of the form's choices. */
const LABELS_OF_FIELDS = /** @type {const} */ ({
  ...LABELS,
  per_page: 'per-page',
  puzzles: 'own-puzzles',
  size: 'size',
  level: 'level',
  variant: 'variant',
  technique: 'technique',
});

const SLOW_CODES = ['out-of-time', 'too-long', 'too-rare', 'stopped'];

/**
 * Refuses the one mix of choices that is known not to exist, and that the engine would search long for.
 * @param {Choices} choices
 */
export function impossibleMix(choices) {
  const hasSmallVariant =
    relevantChoices(choices).side &&
    sidesOf(choices).includes(4) &&
    variantsOf(choices).some((id) => id !== 'classic');
  return hasSmallVariant && levelsOf(choices).some((id) => id !== LEVELS[0])
    ? say('small-variants-are-easy')
    : '';
}

/** @type {(error: unknown, choices: Choices) => unknown} */
export function inFormWords(error, choices) {
  if (!(error instanceof ApiError)) return error;
  const reworded = (/** @type {string} */ detail) => new ApiError({ code: error.code, detail });
  if (error.field === 'lamps') return reworded(say('too-many-lamps'));
  if (SLOW_CODES.includes(error.code))
    return reworded(
      say(choices.clues && relevantChoices(choices).clues ? 'too-slow-for-givens' : 'too-slow'),
    );
  const labels = new Map(Object.entries(LABELS_OF_FIELDS));
  const relabelled = error.message.replace(/“(\w+)”/g, (quoted, name) => {
    const label = error.code !== 'unreadable' && labels.get(name);
    return label ? `“${say(label)}”` : quoted;
  });
  return reworded(relabelled);
}
