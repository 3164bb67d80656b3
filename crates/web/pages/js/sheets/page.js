// Builds the worksheet page, which keeps a preview in step with the form and downloads the PDF.

import { post, postForFile } from '../api.js';
import { div, h } from '../dom.js';
import { failure } from '../errors.js';
import { download } from '../files.js';
import { toast } from '../notices.js';
import { showProgressNow } from '../progress.js';
import { hashOf, replaceRoute } from '../route.js';
import { copyLink } from '../sharing.js';
import { load, save } from '../store.js';
import { Task, showError } from '../task.js';
import { say } from '../words.js';
import { SheetForm } from './form.js';
import {
  DEFAULT_CHOICES,
  asParams,
  asQuery,
  fileName,
  fromParams,
  newSeed,
  pathOf,
  savedSheets,
  requestOf,
} from './choices.js';
import { Preview } from './preview.js';

/** @typedef {import('./choices.js').Choices} Choices */

const TYPING_PAUSE_MS = 350;

/**
 * These files are being made. They still arrive if the user leaves the page.
 * @type {Set<string>}
 */
const pendingDownloads = new Set();

class SheetsController {
  preview = new Preview();
  #signal;
  #typingTimer = 0;
  /** This is the query of the choices whose preview is showing or has been requested. */
  #previewedQuery = '';

  #previewTask = new Task(
    async (signal, /** @type {Choices} */ choices) => {
      const preview = await post(pathOf(choices), { ...requestOf(choices), format: 'preview' }, { signal });
      this.preview.show(preview);
      this.form.showError(preview.warnings.join(' '));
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

  /**
   * Saves the choices and updates the preview. While the user is typing, the preview is debounced.
   * @param {boolean} isTyping
   */
  onChange(isTyping) {
    const { choices, validationError } = this.form;
    clearTimeout(this.#typingTimer);
    if (validationError) return this.#withdrawPreview(validationError);
    save('sheet-form', choices);
    replaceRoute('/sheets', asParams(choices));
    if (asQuery(choices) === this.#previewedQuery) return this.preview.setBusy(this.#previewTask.isRunning);
    this.preview.setBusy(true);
    if (isTyping) {
      this.#typingTimer = setTimeout(() => this.onChange(false), TYPING_PAUSE_MS);
    } else {
      this.#previewedQuery = asQuery(choices);
      this.form.showError('');
      this.#previewTask.run(choices);
    }
  }

  /** Picks a new seed. It adds a history entry, so that Back leads to the previous puzzles. */
  reseed() {
    history.pushState(null, '', location.hash);
    this.form.setChoices({ ...this.form.choices, seed: newSeed() });
    this.onChange(false);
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
    if (pendingDownloads.has(key)) return showProgressNow();
    pendingDownloads.add(key);
    const hideDownloading = this.form.showDownloading(name);
    try {
      download(await postForFile(pathOf(choices), { ...requestOf(choices), part }), name);
      savedSheets.save({ id: asQuery(choices) });
    } catch (error) {
      showError(error, (text) => {
        if (this.#signal.aborted) toast(`${name}: ${text}`);
        else this.form.showError(text);
      });
    } finally {
      pendingDownloads.delete(key);
      hideDownloading();
    }
  }

  /** @param {string} reason */
  #withdrawPreview(reason) {
    this.#previewTask.cancel();
    this.#previewedQuery = '';
    this.preview.clear();
    this.form.showError(reason);
  }
}

/** @type {Page} */
export async function sheets({ params, signal }) {
  const controller = new SheetsController(await post('/sudoku/techniques', {}, { signal }), signal);
  const isLinked = [...params].length > 0;
  const choices = isLinked ? fromParams(params) : { ...DEFAULT_CHOICES, ...load('sheet-form', {}) };
  const areAllOffered = controller.form.setChoices({ ...choices, seed: choices.seed || newSeed() });
  // If the form changed any of the link's choices, its key would not match the printed sheets.
  if (isLinked && !areAllOffered) throw failure('bad-link');
  addEventListener('reconnected', () => controller.onChange(false), { signal });
  controller.onChange(false);
  const title = say('sheets');
  const heading = div('stack', h('h1', {}, title), h('p', { class: 'soft' }, say('sheets-pitch')));
  return {
    title,
    body: [heading, div('press', div('card', controller.form.element), controller.preview.element)],
  };
}
