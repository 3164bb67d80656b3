// Making worksheets: a preview that follows the form, and the PDF.

import { ApiError, guarded, post, postForFile } from '../api.js';
import { div, h } from '../dom.js';
import { download } from '../files.js';
import { load, save } from '../store.js';
import { say } from '../words.js';
import { SheetForm } from './form.js';
import { fileName, newSeed, pathOf, requestOf } from './order.js';
import { Papers } from './papers.js';

class Press {
  papers = new Papers();
  #signal;
  #seed = newSeed();
  #previewing = new AbortController();

  /**
   * @param {Schemas['SudokuLesson'][]} lessons
   * @param {AbortSignal} signal
   */
  constructor(lessons, signal) {
    this.#signal = signal;
    /** @type {SheetForm} */
    this.form = new SheetForm(lessons, this);
    this.form.choose(load('sheet-form', {}));
    signal.addEventListener('abort', () => this.#previewing.abort());
  }

  /** Takes the place of any preview that is still on its way. */
  async preview() {
    const { choices } = this.form;
    save('sheet-form', choices);
    this.#previewing.abort();
    this.#previewing = new AbortController();
    const { signal } = this.#previewing;
    const request = requestOf(choices, this.#seed);
    this.papers.setBusy(true);
    try {
      this.papers.show(await post(pathOf(choices), { ...request, pupils: 1, format: 'preview' }, { signal }));
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof ApiError)) throw error;
      this.papers.clear();
      this.papers.complain(error.message);
    }
    this.papers.setBusy(false);
  }

  drawOthers() {
    this.#seed = newSeed();
    this.preview();
  }

  download = guarded(
    (/** @type {import('./order.js').Part} */ part) => this.#getPdf(part),
    (text) => this.papers.complain(text),
  );

  /** @param {import('./order.js').Part} part */
  async #getPdf(part) {
    if (!this.form.element.reportValidity()) return;
    const { choices } = this.form;
    const request = { ...requestOf(choices, this.#seed), part };
    const name = fileName(choices, this.#seed, part);
    this.papers.setBusy(true);
    try {
      download(await postForFile(pathOf(choices), request, { signal: this.#signal }), name);
    } finally {
      this.papers.setBusy(false);
    }
  }
}

/** @type {Page} */
export async function sheets({ signal }) {
  const press = new Press(await post('/sudoku/techniques', {}, { signal }), signal);
  addEventListener('reconnected', () => press.preview(), { signal });
  press.preview();
  const title = say('sheets');
  const heading = div('stack', h('h1', {}, title), h('p', { class: 'soft' }, say('sheets-pitch')));
  return { title, body: [heading, div('press', div('card', press.form.element), press.papers.element)] };
}
