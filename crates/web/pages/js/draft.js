// A board that is being drawn or typed in, as a text. Every change is saved, and can be undone.

import { clamp } from './numbers.js';
import { Collection } from './collection.js';

/** @typedef {{id: string, states: string[], at: number}} SavedDraft `at` is the state that is showing. */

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
   * The one with this id; else the one that a link shows; else the latest, or a blank one.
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

  /** @param {string} state It becomes a drawing of its own, so this one stays on the shelf. */
  replace(state) {
    if (state !== this.current || !this.canUndo) this.#save(newDraft(this.current, state));
  }

  /** @param {1 | -1} steps Redoes or undoes. */
  moveInHistory(steps) {
    this.sync();
    const { states, at } = this.#saved;
    this.#save({ ...this.#saved, at: clamp(at + steps, 0, states.length - 1) });
  }

  /** Takes up another tab's changes, and gives whether there were any. */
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
