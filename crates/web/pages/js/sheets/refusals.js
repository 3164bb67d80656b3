// Says why sheets cannot be made, in the words of the form.

import { ApiError } from '../errors.js';
import { LEVELS, isOffered } from '../sudoku/offers.js';
import { say } from '../words.js';
import { levelsOf, relevantChoices, sidesOf, techniqueOf, variantsOf } from './choices.js';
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
 * Refuses what no 4×4 can be. The engine would search long for some of that, or explain it by ratings.
 * @param {Choices} choices
 */
export function impossibleMix(choices) {
  if (!relevantChoices(choices).side || !sidesOf(choices).includes(4)) return '';
  const levels = levelsOf(choices);
  const hasVariant = variantsOf(choices).some((id) => id !== 'classic');
  if (hasVariant) return levels.some((id) => id !== LEVELS[0]) ? say('small-variants-are-easy') : '';
  return [...levels, techniqueOf(choices)].some((kind) => kind && !isOffered(4, kind))
    ? say('too-hard-for-four')
    : '';
}

/** @type {(error: unknown, choices: Choices) => unknown} */
export function inFormWords(error, choices) {
  if (!(error instanceof ApiError)) return error;
  const reworded = (/** @type {string} */ detail) => new ApiError({ code: error.code, detail });
  if (error.field === 'lamps') return reworded(say('too-many-lamps'));
  // The engine goes on with every correction and a picture, as a terminal shows them.
  const line =
    error.code === 'impossible' && error.field === 'puzzles' && /^\w+:(\d+):/.exec(error.detail)?.[1];
  if (line) return reworded(say('own-not-unique', { line }));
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
