// Making worksheets: a preview that follows the form, and the PDF.

import { post, postForFile } from '../api.js';
import { div, h } from '../dom.js';
import { failure } from '../errors.js';
import { download } from '../files.js';
import { toast } from '../notices.js';
import { showProgressNow } from '../progress.js';
import { hashOf, settle } from '../route.js';
import { copyLink } from '../sharing.js';
import { load, save } from '../store.js';
import { Task, report } from '../task.js';
import { say } from '../words.js';
import { SheetForm } from './form.js';
import {
  USUAL,
  asParams,
  asQuery,
  fileName,
  fromParams,
  newSeed,
  pathOf,
  printed,
  requestOf,
} from './choices.js';
import { Papers } from './preview.js';

/** @typedef {import('./choices.js').Choices} Choices */

const TYPING_PAUSE_MS = 350;

/** @type {Set<string>} The files that are being made. They still come if the page is left. */
const underWay = new Set();

class Press {
  papers = new Papers();
  #signal;
  #typingTimer = 0;
  /** The query of the choices whose preview is showing or on its way. */
  #previewed = '';

  #previewing = new Task(
    async (signal, /** @type {Choices} */ choices) => {
      const preview = await post(pathOf(choices), { ...requestOf(choices), format: 'preview' }, { signal });
      this.papers.show(preview);
      this.form.complain(preview.warnings.join(' '));
    },
    (text) => this.#withdrawPreview(text),
  );

  /**
   * @param {Schemas['SudokuLesson'][]} lessons
   * @param {AbortSignal} signal
   */
  constructor(lessons, signal) {
    this.#signal = signal;
    /** @type {SheetForm} */
    this.form = new SheetForm(lessons, this);
    signal.addEventListener('abort', () => clearTimeout(this.#typingTimer));
  }

  /** @param {boolean} isTyping The preview then waits for a pause. */
  follow(isTyping) {
    const { choices, fault } = this.form;
    clearTimeout(this.#typingTimer);
    if (fault) return this.#withdrawPreview(fault);
    save('sheet-form', choices);
    settle('/sheets', asParams(choices));
    if (asQuery(choices) === this.#previewed) return this.papers.setBusy(this.#previewing.isRunning);
    this.papers.setBusy(true);
    if (isTyping) {
      this.#typingTimer = setTimeout(() => this.follow(false), TYPING_PAUSE_MS);
    } else {
      this.#previewed = asQuery(choices);
      this.form.complain('');
      this.#previewing.run(choices);
    }
  }

  /** Back then leads to the puzzles from before. */
  drawOthers() {
    history.pushState(null, '', location.hash);
    this.form.choose({ ...this.form.choices, seed: newSeed() });
    this.follow(false);
  }

  share() {
    if (this.form.element.reportValidity()) copyLink(hashOf('/sheets', asParams(this.form.choices)));
  }

  /** @param {import('./choices.js').Part} part */
  async download(part) {
    if (!this.form.element.reportValidity()) return;
    const { choices } = this.form;
    const name = fileName(choices, part);
    const key = `${name} ${asQuery(choices)}`;
    if (underWay.has(key)) return showProgressNow();
    underWay.add(key);
    const done = this.form.showMaking(name);
    try {
      download(await postForFile(pathOf(choices), { ...requestOf(choices), part }), name);
      printed.keep({ id: asQuery(choices) });
    } catch (error) {
      report(error, (text) => {
        if (this.#signal.aborted) toast(`${name}: ${text}`);
        else this.form.complain(text);
      });
    } finally {
      underWay.delete(key);
      done();
    }
  }

  /** @param {string} reason */
  #withdrawPreview(reason) {
    this.#previewing.cancel();
    this.#previewed = '';
    this.papers.clear();
    this.form.complain(reason);
  }
}

/** @type {Page} */
export async function sheets({ params, signal }) {
  const press = new Press(await post('/sudoku/techniques', {}, { signal }), signal);
  const isLinked = [...params].length > 0;
  const choices = isLinked ? fromParams(params) : { ...USUAL, ...load('sheet-form', {}) };
  const isWhole = press.form.choose({ ...choices, seed: choices.seed || newSeed() });
  // Other choices than the link's would give the key of other sheets.
  if (isLinked && !isWhole) throw failure('bad-link');
  addEventListener('reconnected', () => press.follow(false), { signal });
  press.follow(false);
  const title = say('sheets');
  const heading = div('stack', h('h1', {}, title), h('p', { class: 'soft' }, say('sheets-pitch')));
  return { title, body: [heading, div('press', div('card', press.form.element), press.papers.element)] };
}
