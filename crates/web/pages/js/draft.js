// A board that is being drawn or typed in, as a text. Every change is saved, and can be undone.

import { clamp } from './numbers.js';
import { Shelf } from './collection.js';

/** @typedef {{id: string, states: string[], at: number}} Saved `at` is the state that is showing. */

const MOST_STATES = 500;

/** @type {(kind: string, isState: (state: string) => unknown) => Shelf<Saved>} */
export const drawingShelf = (kind, isState) => new Shelf(kind, ({ states, at }) => isState(states[at]));

/** @type {(...states: string[]) => Saved} */
export const begun = (...states) => ({
  id: Math.random().toString(36).slice(2, 10),
  states,
  at: states.length - 1,
});

/** @param {Saved} saved */
export const stateOf = ({ states, at }) => states[at];

export class Drawing {
  #shelf;
  #saved;

  /**
   * The one with this id; else the one that a link shows; else the latest, or a blank one.
   * @param {Shelf<Saved>} shelf
   * @param {{id: string | null, linked?: string | null, blank: string}} wanted
   */
  constructor(shelf, { id, linked, blank }) {
    const same = () => shelf.all().find((saved) => stateOf(saved) === linked);
    this.#shelf = shelf;
    this.#saved = shelf.find(id ?? '') ?? (linked ? same() : shelf.latest()) ?? begun(linked ?? blank);
  }

  get id() {
    return this.#saved.id;
  }

  get now() {
    return stateOf(this.#saved);
  }

  get canUndo() {
    return this.#saved.at > 0;
  }

  get canRedo() {
    return this.#saved.at + 1 < this.#saved.states.length;
  }

  /** @param {(now: string) => string} next */
  change(next) {
    this.sync();
    const { id, states, at } = this.#saved;
    const state = next(this.now);
    if (state === this.now) return;
    const kept = [...states.slice(0, at + 1), state].slice(-MOST_STATES);
    this.#keep({ id, states: kept, at: kept.length - 1 });
  }

  /** @param {string} state It becomes a drawing of its own, so this one stays on the shelf. */
  replace(state) {
    if (state !== this.now || !this.canUndo) this.#keep(begun(this.now, state));
  }

  /** @param {1 | -1} steps Redoes or undoes. */
  travel(steps) {
    this.sync();
    const { states, at } = this.#saved;
    this.#keep({ ...this.#saved, at: clamp(at + steps, 0, states.length - 1) });
  }

  /** Takes up another tab's changes, and gives whether there were any. */
  sync() {
    const before = this.now;
    this.#saved = this.#shelf.find(this.id) ?? this.#saved;
    return this.now !== before;
  }

  /** @param {Saved} saved */
  #keep(saved) {
    this.#saved = saved;
    this.#shelf.keep(saved);
  }
}
