// The one owner of saved work. Each game or drawing is an entry of its own, so that saving one never
// touches another, and it goes only when its player deletes it.

import { removeEntry, load, namesStartingWith, save } from './store.js';

const KEY_PREFIX = 'work.';
const DAYS_TO_RESTORE = 30;

/**
 * @template Work
 * @typedef {{work: Work, usedAt: number, deletedAt?: number}} Item
 */

/** @type {(name: string) => Item<any> | null} */
const loadItem = (name) => load(name, null);

/** @param {number} time What was deleted by then is gone for good. */
function purgeDeleted(time) {
  for (const name of namesStartingWith(KEY_PREFIX))
    if ((loadItem(name)?.deletedAt ?? Infinity) <= time) removeEntry(name);
}

export const purgeExpired = () => purgeDeleted(Date.now() - DAYS_TO_RESTORE * 24 * 3600 * 1000);
addEventListener('storagefull', () => purgeDeleted(Date.now()));

/** @template {{id: string}} Work */
export class Collection {
  #prefix;
  #validate;

  /**
   * @param {string} kind
   * @param {(work: Work) => unknown} validate It may throw for what is damaged.
   */
  constructor(kind, validate) {
    this.#prefix = `${KEY_PREFIX}${kind}.`;
    this.#validate = validate;
  }

  /** @param {Work} work */
  isValid(work) {
    try {
      return !!this.#validate(work);
    } catch {
      return false;
    }
  }

  /** The latest first, with the deleted ones. */
  items() {
    const items = namesStartingWith(this.#prefix).flatMap((name) => this.#item(name) ?? []);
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
    const item = this.#item(this.#prefix + id);
    return item?.deletedAt ? undefined : item?.work;
  }

  /** @param {Work} work */
  save(work, usedAt = Date.now()) {
    save(this.#prefix + work.id, { work, usedAt });
  }

  /**
   * Changes a little of what is stored now, without making it the latest.
   * @type {(id: string, change: (work: Work) => Partial<Work>) => void}
   */
  update(id, change) {
    const item = this.#item(this.#prefix + id);
    if (item) save(this.#prefix + id, { ...item, work: { ...item.work, ...change(item.work) } });
  }

  /**
   * Gives the item as it now stands, which {@link restore} takes even if its room has been used since.
   * @param {Item<Work>} item
   */
  remove(item) {
    const name = this.#prefix + item.work.id;
    const deleted = { ...(this.#item(name) ?? item), deletedAt: Date.now() };
    save(name, deleted);
    return deleted;
  }

  /** @param {Item<Work>} item */
  restore({ work, usedAt }) {
    if (!this.find(work.id)) this.save(work, usedAt);
  }

  /** @type {(name: string) => Item<Work> | undefined} */
  #item(name) {
    const item = loadItem(name);
    return item && this.isValid(item.work) ? item : undefined;
  }
}
