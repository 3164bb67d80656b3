// Keeps a board that is being drawn or typed in. Each state is a string. Every change is saved and can be
// undone.

import { clamp } from './numbers.js';
import { Collection } from './collection.js';

/**
 * `at` is the index of the state that is showing.
 * @typedef {{id: string, states: string[], at: number}} SavedDraft
 */

const MAX_STATES = 500;

/** @type {(kind: string, isState: (state: string) => unknown) => Collection<SavedDraft>} */
export const draftCollection = (kind, isState) =>
  new Collection(kind, ({ states, at }) => isState(states[at]));

/** @type {(...states: string[]) => SavedDraft} */
export const newDraft = (...states) => ({
  id: Math.random().toString(36).slice(2, 10),
  states,
  at: states.length - 1,
});

/** @param {SavedDraft} saved */
export const stateOf = ({ states, at }) => states[at];

export class Draft {
  #collection;
  #saved;

  /**
   * Opens the draft with this id. Failing that it opens the board in the link, or without a link the latest
   * draft, and as a last resort a blank one.
   * @param {Collection<SavedDraft>} collection
   * @param {{id: string | null, linked?: string | null, blank: string}} wanted
   */
  constructor(collection, { id, linked, blank }) {
    const findLinked = () => collection.all().find((saved) => stateOf(saved) === linked);
    this.#collection = collection;
    this.#saved =
      collection.find(id ?? '') ?? (linked ? findLinked() : collection.latest()) ?? newDraft(linked ?? blank);
  }

  get id() {
    return this.#saved.id;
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
    this.sync();
    const { id, states, at } = this.#saved;
    const state = edit(this.current);
    if (state === this.current) return;
    const kept = [...states.slice(0, at + 1), state].slice(-MAX_STATES);
    this.#save({ id, states: kept, at: kept.length - 1 });
  }

  /**
   * Starts a new draft with this state, so that the present one stays among the saved work.
   * @param {string} state
   */
  replace(state) {
    if (state !== this.current || !this.canUndo) this.#save(newDraft(this.current, state));
  }

  /**
   * Redoes one change for 1, and undoes one for -1.
   * @param {1 | -1} steps
   */
  moveInHistory(steps) {
    this.sync();
    const { states, at } = this.#saved;
    this.#save({ ...this.#saved, at: clamp(at + steps, 0, states.length - 1) });
  }

  /** Loads any changes that another tab has saved, and returns whether there were any. */
  sync() {
    const before = this.current;
    this.#saved = this.#collection.find(this.id) ?? this.#saved;
    return this.current !== before;
  }

  /** @param {SavedDraft} saved */
  #save(saved) {
    this.#saved = saved;
    this.#collection.save(saved);
  }
}
