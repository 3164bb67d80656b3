// Keeps a board that is being drawn or typed in. Each state is a string. Every change is saved and can be
// undone.

import { clamp } from './numbers.js';
import { Collection, copyParams } from './collection.js';

/**
 * `at` is the index of the state that is showing.
 * @typedef {{id: string, copy?: string, states: string[], at: number}} SavedDraft
 */

const MAX_STATES = 500;

/** @type {(kind: string, isState: (state: string) => unknown) => Collection<SavedDraft>} */
export const draftCollection = (kind, isState) =>
  new Collection(
    kind,
    ({ states, at }) => at in states && states.every((state) => isState(state)),
    ({ states }) => states,
  );

/** @type {(...states: string[]) => SavedDraft} */
export const newDraft = (...states) => ({
  id: Math.random().toString(36).slice(2, 10),
  states,
  at: states.length - 1,
});

/** @param {SavedDraft} saved */
export const stateOf = ({ states, at }) => states[at];

/** @param {SavedDraft} saved */
export const draftParams = (saved) => ({ d: saved.id, ...copyParams(saved) });

export class Draft {
  #collection;
  #saved;

  /**
   * Opens the draft that the address names. Failing that it opens the board in the link, or without a link the
   * latest draft unless that is finished, and as a last resort a blank one.
   * @param {Collection<SavedDraft>} collection
   * @param {URLSearchParams} params
   * @param {{linked?: string | null, blank: string, isFinished?: (saved: SavedDraft) => boolean}} wanted
   */
  constructor(collection, params, { linked, blank, isFinished }) {
    function findUnnamed() {
      if (linked) return collection.all().find((saved) => stateOf(saved) === linked);
      const latest = collection
        .items()
        .find(({ deletedAt, isUntouched }) => !deletedAt && !isUntouched)?.work;
      return latest && !params.has('d') && !isFinished?.(latest) ? latest : undefined;
    }
    this.#collection = collection;
    this.#saved =
      collection.findLinked(params.get('d') ?? '', params) ?? findUnnamed() ?? newDraft(linked ?? blank);
    if (linked) collection.open(this.#saved, { isUntouched: true });
  }

  /** These parameters name the draft in an address. */
  get params() {
    return draftParams(this.#saved);
  }

  /** @returns {string | undefined} */
  get previous() {
    return this.#saved.states[this.#saved.at - 1];
  }

  get current() {
    return stateOf(this.#saved);
  }

  get canUndo() {
    return this.#saved.at > 0;
  }

  get canRedo() {
    return this.#saved.at + 1 < this.#saved.states.length;
  }

  /** @param {(now: string) => string} edit */
  change(edit) {
    this.#change((saved) => {
      const state = edit(stateOf(saved));
      if (state === stateOf(saved)) return saved;
      const states = [...saved.states.slice(0, saved.at + 1), state].slice(-MAX_STATES);
      return { ...saved, states, at: states.length - 1 };
    });
  }

  /**
   * Starts a new draft with this state, so that the present one stays among the saved work.
   * @param {string} state
   */
  replace(state) {
    if (state === this.current && this.canUndo) return;
    this.#saved = this.#collection.open(newDraft(this.current, state));
  }

  /**
   * Redoes one change for 1, and undoes one for -1.
   * @param {1 | -1} steps
   */
  moveInHistory(steps) {
    this.#change((saved) => ({ ...saved, at: clamp(saved.at + steps, 0, saved.states.length - 1) }));
  }

  /** Loads any changes that another tab has saved, and returns whether there were any. */
  sync() {
    const before = this.current;
    this.#saved = this.#collection.find(this.#saved) ?? this.#saved;
    return this.current !== before;
  }

  /** @param {(saved: SavedDraft) => SavedDraft} edit */
  #change(edit) {
    this.#saved = this.#collection.change(this.#saved, edit);
  }
}
