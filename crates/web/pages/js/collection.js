// Stores the user's games and drafts, in one collection for each kind. Each has its own storage entry, so
// that saving one never overwrites another. Nothing is dropped unless the user deletes it.

import { removeEntry, load, namesStartingWith, save } from './store.js';

const KEY_PREFIX = 'work.';
const DAYS_TO_RESTORE = 30;

/**
 * @template Work
 * @typedef {{work: Work, usedAt: number, deletedAt?: number}} Item
 */

/** @type {(name: string) => Item<any> | null} */
const loadItem = (name) => load(name, null);

/**
 * Removes for good everything that the user deleted at or before this time.
 * @param {number} time
 */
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
   * @param {(work: Work) => unknown} validate It checks stored work, and may throw if that is damaged.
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

  /** Lists the items with the most recent first, including the deleted ones. */
  items() {
    const items = namesStartingWith(this.#prefix).flatMap((name) => this.#item(name) ?? []);
    return items.sort((a, b) => b.usedAt - a.usedAt);
  }

  /** Lists the work that is not deleted, with the most recent first. */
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
   * Merges a change into the stored work, without making it the most recent.
   * @type {(id: string, change: (work: Work) => Partial<Work>) => void}
   */
  update(id, change) {
    const item = this.#item(this.#prefix + id);
    if (item) save(this.#prefix + id, { ...item, work: { ...item.work, ...change(item.work) } });
  }

  /**
   * Marks an item as deleted and returns it. {@link restore} can bring the result back even after a purge.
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
