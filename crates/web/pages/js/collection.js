// The one owner of saved work. Each game or drawing is an entry of its own, so that saving one never
// touches another, and it goes only when its player deletes it.

import { forget, load, namesFrom, save } from './store.js';

const START = 'work.';
const DAYS_TO_RESTORE = 30;

/**
 * @template Work
 * @typedef {{work: Work, usedAt: number, deletedAt?: number}} Item
 */

/** @type {(name: string) => Item<any> | null} */
const itemNamed = (name) => load(name, null);

/** @param {number} time What was deleted by then is gone for good. */
function emptyBin(time) {
  for (const name of namesFrom(START)) if ((itemNamed(name)?.deletedAt ?? Infinity) <= time) forget(name);
}

export const forgetLongDeleted = () => emptyBin(Date.now() - DAYS_TO_RESTORE * 24 * 3600 * 1000);
addEventListener('storagefull', () => emptyBin(Date.now()));

/** @template {{id: string}} Work */
export class Shelf {
  #start;
  #isSound;

  /**
   * @param {string} kind
   * @param {(work: Work) => unknown} isSound It may throw for what is damaged.
   */
  constructor(kind, isSound) {
    this.#start = `${START}${kind}.`;
    this.#isSound = isSound;
  }

  /** @param {Work} work */
  accepts(work) {
    try {
      return !!this.#isSound(work);
    } catch {
      return false;
    }
  }

  /** The latest first, with the deleted ones. */
  items() {
    const items = namesFrom(this.#start).flatMap((name) => this.#item(name) ?? []);
    return items.sort((a, b) => b.usedAt - a.usedAt);
  }

  /** The latest first. */
  all() {
    return this.items().flatMap(({ work, deletedAt }) => (deletedAt ? [] : [work]));
  }

  /** @returns {Work | undefined} */
  latest() {
    return this.all()[0];
  }

  /** @param {string} id */
  find(id) {
    const item = this.#item(this.#start + id);
    return item?.deletedAt ? undefined : item?.work;
  }

  /** @param {Work} work */
  keep(work, usedAt = Date.now()) {
    save(this.#start + work.id, { work, usedAt });
  }

  /**
   * Changes a little of what is stored now, without making it the latest.
   * @type {(id: string, change: (work: Work) => Partial<Work>) => void}
   */
  amend(id, change) {
    const item = this.#item(this.#start + id);
    if (item) save(this.#start + id, { ...item, work: { ...item.work, ...change(item.work) } });
  }

  /**
   * Gives the item as it now stands, which {@link restore} takes even if its room has been used since.
   * @param {Item<Work>} item
   */
  remove(item) {
    const name = this.#start + item.work.id;
    const deleted = { ...(this.#item(name) ?? item), deletedAt: Date.now() };
    save(name, deleted);
    return deleted;
  }

  /** @param {Item<Work>} item */
  restore({ work, usedAt }) {
    if (!this.find(work.id)) this.keep(work, usedAt);
  }

  /** @type {(name: string) => Item<Work> | undefined} */
  #item(name) {
    const item = itemNamed(name);
    return item && this.accepts(item.work) ? item : undefined;
  }
}
