// Builds the "My games" page, where saved work is resumed, deleted and restored.

import { button, div, drawer, fill, h, icon, svg } from '../dom.js';
import { announce } from '../notices.js';
import { purgeExpired } from '../collection.js';
import { onOtherTabChange } from '../store.js';
import { language, say } from '../words.js';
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

  /**
   * @param {(typeof KINDS)[number]} kind
   * @param {import('../collection.js').Item<any>} item
   */
  constructor({ collection, summarise }, item) {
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
    this.element.querySelector('a')?.focus();
  }
}

/** @param {Row[]} rows */
const list = (rows) => h('ul', { class: 'shelf' }, ...rows.map((row) => row.element));

function sections() {
  const rows = KINDS.flatMap((kind) => kind.collection.items().map((item) => new Row(kind, item)));
  rows.sort((a, b) => b.item.usedAt - a.item.usedAt);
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

/** @type {Page} */
export async function savedWorkPage({ signal }) {
  purgeExpired();
  const title = say('my-games');
  const content = div('stack', ...sections());
  onOtherTabChange(signal, () => fill(content, ...sections()));
  return {
    title,
    body: [div('stack', h('h1', {}, title), h('p', { class: 'soft' }, say('my-games-help'))), content],
  };
}
