// Stores each set of sheets that was downloaded or shared, so that its key can be made later.

import { Collection, copyParams } from '../collection.js';
import { queryOf } from '../route.js';
import { asParams, asQuery, fromParams } from './choices.js';

/**
 * `id` is the query of its link. `set` holds its puzzles as the engine has packed them. Sheets of the teacher's
 * own puzzles need none, and those saved by an earlier release get it when they are next opened.
 * @typedef {{id: string, copy?: string, set?: string}} SavedSet
 */

/** @type {Collection<SavedSet>} */
export const savedSets = new Collection(
  'sheets',
  ({ set = '' }) => typeof set === 'string',
  ({ set }) => (set ? [set] : []),
);

/** @param {SavedSet} saved */
export const choicesOf = ({ id }) => fromParams(new URLSearchParams(id));

/** @param {SavedSet} saved */
export const hashOfSet = (saved) =>
  `#/sheets?${queryOf({ ...asParams(choicesOf(saved)), ...copyParams(saved) })}`;

/** @type {(choices: import('./choices.js').Choices, copy: string) => SavedSet | undefined} */
export function savedSetOf(choices, copy) {
  const query = asQuery(choices);
  const sets = savedSets
    .items()
    .map(({ work }) => work)
    .filter((saved) => asQuery(choicesOf(saved)) === query);
  return sets.find((saved) => (saved.copy ?? '') === copy) ?? sets[0];
}

/**
 * Returns the choices without a seed, or own puzzles, that a saved set has used.
 * @param {import('./choices.js').Choices} choices
 */
export function withoutUsedPuzzles(choices) {
  const used = savedSets.items().map(({ work }) => choicesOf(work));
  const unlessUsed = (/** @type {'seed' | 'puzzles'} */ name) =>
    used.some((other) => other[name] === choices[name]) ? '' : choices[name];
  return { ...choices, seed: unlessUsed('seed'), puzzles: unlessUsed('puzzles') };
}
