// Builds the "My games" page, where saved work is resumed, deleted and restored.

import { button, div, drawer, fill, h, icon, svg } from '../dom.js';
import { announce } from '../notices.js';
import { onOtherTabChange } from '../store.js';
import { language, say } from '../words.js';
import { backupCard } from './backup-card.js';
import { KINDS } from './kinds.js';

/** @param {import('./kinds.js').Summary['picture']} picture */
function thumbnail(picture) {
  if (!picture) return div('thumbnail');
  const { width, cells } = picture;
  const squares = [...cells].map((cell, index) =>
    '.0'.includes(cell) ? '' : `M${index % width} ${Math.floor(index / width)}h.9v.9h-.9z`,
  );
  const attributes = {
    class: 'thumbnail',
    viewBox: `0 0 ${width} ${cells.length / width}`,
    'aria-hidden': 'true',
  };
  return svg('svg', attributes, svg('path', { d: squares.join('') }));
}

/** A deleted row keeps its place and its height, so that nothing moves under the finger. */
class Row {
  element = h('li', { class: 'saved' });
  #collection;
  #onRestored;

  /**
   * @param {(typeof KINDS)[number]} kind
   * @param {import('../collection.js').Item<any>} item
   * @param {(row: Row) => void} onRestored
   */
  constructor({ collection, summarise }, item, onRestored) {
    this.#onRestored = onRestored;
    this.#collection = collection;
    this.item = item;
    this.summary = summarise(item.work);
    this.#draw();
  }

  #draw() {
    const { title, detail, href, picture } = this.summary;
    const time = new Date(this.item.usedAt).toLocaleString(language(), {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    const description = h('span', {}, h('strong', {}, title), h('small', {}, detail), h('small', {}, time));
    this.element.classList.toggle('deleted', !!this.item.deletedAt);
    if (this.item.deletedAt) {
      const restore = button(say('restore'), () => this.#restore());
      fill(this.element, h('span', {}, restore, description));
    } else {
      const remove = button(icon('bin'), () => this.#remove(), { 'aria-label': say('delete', { title }) });
      fill(this.element, h('a', { href }, thumbnail(picture), description), remove);
    }
  }

  #remove() {
    this.item = this.#collection.remove(this.item);
    this.#draw();
    this.element.querySelector('button')?.focus();
    announce(`${say('deleted')}: ${this.summary.title}`);
  }

  #restore() {
    this.#collection.restore(this.item);
    this.item = { ...this.item, deletedAt: undefined };
    this.#draw();
    this.#onRestored(this);
  }
}

/** @param {Row[]} rows */
const list = (rows) => h('ul', { class: 'shelf' }, ...rows.map((row) => row.element));

/** @param {Row[]} rows */
function sections(rows) {
  const deleted = rows.filter(({ item }) => item.deletedAt);
  const finished = rows.filter(({ item, summary }) => !item.deletedAt && summary.isFinished);
  const open = rows.filter(({ item, summary }) => !item.deletedAt && !summary.isFinished);
  return [
    open.length > 0 ? list(open) : h('p', { class: 'message' }, say('nothing-saved')),
    finished.length > 0 && div('stack', h('h2', {}, say('finished')), list(finished)),
    deleted.length > 0 &&
      drawer(say('deleted'), h('p', { class: 'soft' }, say('deleted-help')), list(deleted)),
  ];
}

class SavedList {
  element = div('stack');
  /** @type {Row[]} */
  #rows = [];

  /** Lists what is stored now. */
  load() {
    this.#rows = KINDS.flatMap((kind) => {
      const items = kind.collection.items().filter(({ isUntouched }) => !isUntouched);
      return items.map((item) => new Row(kind, item, (row) => this.#showRestored(row)));
    });
    this.#rows.sort((a, b) => b.item.usedAt - a.item.usedAt);
    this.#draw();
  }

  #draw() {
    const wasOpen = this.element.querySelector('details')?.open;
    fill(this.element, ...sections(this.#rows));
    this.element.querySelector('details')?.toggleAttribute('open', !!wasOpen);
  }

  /** @param {Row} row */
  #showRestored(row) {
    if (row.element.closest('details')) this.#draw();
    row.element.querySelector('a')?.focus();
  }
}

/** @type {Page} */
export async function savedWorkPage({ signal }) {
  const title = say('my-games');
  const saved = new SavedList();
  saved.load();
  onOtherTabChange(signal, () => saved.load());
  const heading = div('stack', h('h1', {}, title), h('p', { class: 'soft' }, say('my-games-help')));
  return { title, body: [heading, backupCard(() => saved.load()), saved.element] };
}
