// Stores the user's games, drafts and sheets, in one collection for each kind. Each has its own storage entry.
// Three rules keep every move, whatever the order of tabs, links, deletions and files:
//
//   1. Work is never written blindly. A change is a function of what is stored, even if that is deleted.
//   2. Looking at work changes none of it. A change to deleted work restores it.
//   3. Work from elsewhere replaces stored work only if it continues it. Otherwise both are kept.

import { load, namesStartingWith, onStorageFull, removeEntry, requestPersistence, save } from './store.js';

const KEY_PREFIX = 'work.';
const DAYS_TO_RESTORE = 30;

/**
 * `copy` tells apart works with one id whose histories differ. Their links have it as a parameter.
 * @typedef {{id: string, copy?: string}} Identity
 */

/**
 * `isUntouched` marks a game that the app dealt and the player has not begun. It is not listed, and is kept
 * only as long as deleted work.
 * @template Work
 * @typedef {{work: Work, usedAt: number, deletedAt?: number, isUntouched?: boolean}} Item
 */

/** @type {(name: string) => Item<any> | null} */
const loadItem = (name) => load(name, null);

/** Lists the entries that may go, each with the time since when, and the oldest first. */
function spareEntries() {
  const entries = namesStartingWith(KEY_PREFIX).flatMap((name) => {
    const item = loadItem(name);
    const since = item?.isUntouched ? item.usedAt : item?.deletedAt;
    return since ? [{ name, since }] : [];
  });
  return entries.sort((a, b) => a.since - b.since);
}

export function purgeExpired() {
  const limit = Date.now() - DAYS_TO_RESTORE * 24 * 3600 * 1000;
  for (const { name, since } of spareEntries()) if (since <= limit) removeEntry(name);
}

onStorageFull(() => {
  const [oldest] = spareEntries();
  if (oldest) removeEntry(oldest.name);
  return !!oldest;
});

/** @param {Identity} work */
export const copyParams = ({ copy = '' }) => ({ copy });

/** @template {Identity} Work */
export class Collection {
  #validate;
  #historyOf;

  /**
   * @param {string} kind
   * @param {(work: Work) => unknown} validate It checks stored work, and may throw if that is damaged.
   * @param {(work: Work) => unknown[]} historyOf It lists the steps that made the work, from the first on.
   */
  constructor(kind, validate, historyOf) {
    this.kind = kind;
    this.#validate = validate;
    this.#historyOf = historyOf;
  }

  /** @param {Work} work */
  isValid(work) {
    try {
      return typeof work.id === 'string' && /^\d*$/.test(work.copy ?? '') && !!this.#validate(work);
    } catch {
      return false;
    }
  }

  /** Lists the items with the most recent first, including the deleted and the untouched ones. */
  items() {
    return this.#itemsUnder(this.#nameOf({ id: '' }));
  }

  /** Lists the work that is not deleted, with the most recent first. */
  all() {
    return this.items().flatMap(({ work, deletedAt }) => (deletedAt ? [] : [work]));
  }

  /** @returns {Work | undefined} */
  latest() {
    return this.all()[0];
  }

  /**
   * Finds stored work, deleted or not.
   * @param {Identity} identity
   */
  find(identity) {
    return this.#item(this.#nameOf(identity))?.work;
  }

  /**
   * Finds the work that a link names. A link from another device may name a copy that this one lacks.
   * @type {(id: string, params: URLSearchParams) => Work | undefined}
   */
  findLinked(id, params) {
    return this.find({ id, copy: params.get('copy') ?? '' }) ?? this.find({ id });
  }

  /**
   * Makes this the most recent work, and adds it if it is new. Returns the stored work.
   * @param {Work} work
   * @param {{isUntouched?: true}} [ifNew]
   */
  open(work, ifNew = {}) {
    const item = this.#item(this.#nameOf(work)) ?? { work, ...ifNew };
    this.#write({ ...item, usedAt: Date.now() });
    return item.work;
  }

  /**
   * Applies a change of the user's to the stored work, or to `work` if none is stored, and returns the result.
   * @type {(work: Work, edit: (stored: Work) => Work) => Work}
   */
  change(work, edit) {
    const stored = this.find(work) ?? work;
    const changed = edit(stored);
    if (JSON.stringify(changed) === JSON.stringify(stored)) return stored;
    this.#write({ work: changed, usedAt: Date.now() });
    requestPersistence();
    return changed;
  }

  /**
   * Records what the user did not do, such as the time that has passed. Deleted work stays deleted.
   * @type {(identity: Identity, edit: (stored: Work) => Partial<Work>) => void}
   */
  update(identity, edit) {
    const item = this.#item(this.#nameOf(identity));
    if (item) this.#write({ ...item, work: { ...item.work, ...edit(item.work) } });
  }

  /**
   * Marks an item as deleted and returns it. {@link restore} can bring the result back even after a purge.
   * @param {Item<Work>} item
   */
  remove(item) {
    const deleted = { ...(this.#item(this.#nameOf(item.work)) ?? item), deletedAt: Date.now() };
    this.#write(deleted);
    return deleted;
  }

  /** @param {Item<Work>} item */
  restore({ work, usedAt }) {
    this.merge({ work, usedAt });
  }

  /**
   * Takes in work from elsewhere, and says what came of it. The result is deleted only if both were.
   * @param {Item<Work>} item
   * @returns {'new' | 'known' | 'continued' | 'copied'}
   */
  merge({ work, usedAt, deletedAt }) {
    const namesakes = this.#itemsUnder(this.#nameOf({ id: work.id })).filter(
      (item) => item.work.id === work.id,
    );
    const longer = namesakes.find((item) => this.#continues(item.work, work));
    const shorter = namesakes.find((item) => this.#continues(work, item.work));
    const match = longer ?? shorter;
    if (!match) {
      this.#write({ work: { ...work, copy: this.freeCopy(work.id) }, usedAt, deletedAt });
      return namesakes.length > 0 ? 'copied' : 'new';
    }
    // Of two equal histories, the later one knows how much of it is undone.
    const isReplaced = !longer || (this.#continues(work, match.work) && usedAt > match.usedAt);
    this.#write({
      work: isReplaced ? { ...work, copy: match.work.copy } : match.work,
      usedAt: Math.max(usedAt, match.usedAt),
      deletedAt: deletedAt && match.deletedAt,
    });
    if (match.isUntouched || (match.deletedAt && !deletedAt)) return 'new';
    return longer ? 'known' : 'continued';
  }

  /** @type {(later: Work, earlier: Work) => boolean} */
  #continues(later, earlier) {
    const start = this.#historyOf(earlier);
    return JSON.stringify(this.#historyOf(later).slice(0, start.length)) === JSON.stringify(start);
  }

  /**
   * Returns the first `copy` under which no work with this id is stored.
   * @param {string} id
   */
  freeCopy(id) {
    if (!this.find({ id })) return undefined;
    let number = 2;
    while (this.find({ id, copy: String(number) })) number += 1;
    return String(number);
  }

  /** @param {Identity} identity */
  #nameOf({ id, copy }) {
    return `${KEY_PREFIX}${this.kind}.${id}${copy ? `~${copy}` : ''}`;
  }

  /** @param {string} prefix */
  #itemsUnder(prefix) {
    const items = namesStartingWith(prefix).flatMap((name) => this.#item(name) ?? []);
    return items.sort((a, b) => b.usedAt - a.usedAt);
  }

  /** @type {(name: string) => Item<Work> | undefined} */
  #item(name) {
    const item = loadItem(name);
    return item && this.isValid(item.work) ? item : undefined;
  }

  /** @param {Item<Work>} item */
  #write(item) {
    save(this.#nameOf(item.work), item, (late) => this.merge(late));
  }
}
