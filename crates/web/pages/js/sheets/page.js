// Builds the worksheet page, which keeps a preview in step with the form and downloads the PDF.

import { post, postForFile } from '../api.js';
import { fetchUnits } from '../course/pages.js';
import { button, div, h } from '../dom.js';
import { failure, forPage } from '../errors.js';
import { download } from '../files.js';
import { hideNotice, showNotice, toast } from '../notices.js';
import { showProgressNow } from '../progress.js';
import { hashOf, replaceRoute } from '../route.js';
import { copyLink } from '../sharing.js';
import { load, requestPersistence, save } from '../store.js';
import { Task, showError } from '../task.js';
import { say } from '../words.js';
import { knownPupils } from './class-list.js';
import { TYPING_PAUSE_MS } from './controls.js';
import { SheetForm } from './form.js';
import {
  DEFAULT_CHOICES,
  areSameSheets,
  asParams,
  asQuery,
  fileName,
  fromParams,
  newSeed,
  pathOf,
  relevantChoices,
  requestOf,
  withTopic,
} from './choices.js';
import { Preview } from './preview.js';
import { inFormWords } from './refusals.js';
import { savedSetOf, savedSets, withoutUsedPuzzles } from './saved-sets.js';

/** @typedef {import('./choices.js').Choices} Choices */
/** @typedef {Schemas['Pupil']} Pupil */

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/**
 * These files are being made. They still arrive if the user leaves the page.
 * @type {Set<string>}
 */
const pendingDownloads = new Set();

class SheetsController {
  preview = new Preview();
  #signal;
  #typingTimer = 0;
  /** This stands for the choices and the names whose preview is showing or has been requested. */
  #previewed = '';

  /** Two saved sets may have the same choices, if two releases made them. This says which the link named. */
  #copy;
  /**
   * These are the last choices that were handed out with the seed that is in the form.
   * @type {Choices | null}
   */
  #handedOut = null;
  /** @type {{query: string, set?: string} | null} */
  #lastMade = null;

  #previewTask = new Task(
    async (signal, /** @type {Choices} */ choices, /** @type {Pupil[]} */ pupils) => {
      const preview = await this.#fetchPreview(choices, pupils, signal);
      this.preview.show(preview);
      this.form.showError(preview.warnings.map(forPage).join(' '));
    },
    (text) => this.#withdrawPreview(text),
  );

  /**
   * @param {import('./controls.js').Topics} topics
   * @param {Visit} visit
   */
  constructor(topics, { params, signal }) {
    this.#signal = signal;
    this.#copy = params.get('copy') ?? '';
    /** @type {SheetForm} */
    this.form = new SheetForm(topics, this);
    signal.addEventListener('abort', () => {
      clearTimeout(this.#typingTimer);
      hideNotice('renewed');
    });
  }

  /**
   * Saves the choices and updates the preview. While the user is typing, the preview is debounced.
   * @param {boolean} isTyping
   */
  onChange(isTyping) {
    if (this.#signal.aborted) return;
    this.#renewUsedPuzzles();
    const { choices, pupils, validationError } = this.form;
    clearTimeout(this.#typingTimer);
    if (validationError) return this.#withdrawPreview(validationError);
    // The next visit gets the same choices, with new puzzles.
    save('sheet-form', { ...choices, seed: '' });
    const saved = savedSetOf(choices, this.#copy);
    if (saved) this.#handedOut = choices;
    replaceRoute('/sheets', { ...asParams(choices), copy: saved?.copy ?? '' });
    const wanted = JSON.stringify([choices, pupils]);
    if (wanted === this.#previewed) return this.preview.setBusy(this.#previewTask.isRunning);
    this.preview.setBusy(true);
    this.form.showError('');
    if (isTyping) {
      this.#typingTimer = setTimeout(() => this.onChange(false), TYPING_PAUSE_MS);
    } else {
      this.#previewed = wanted;
      this.#previewTask.run(choices, pupils);
    }
  }

  reseed() {
    this.#takeNewSeed();
    this.onChange(false);
  }

  async share() {
    if (!this.#isValid()) return;
    const { choices } = this.form;
    copyLink(hashOf('/sheets', asParams(choices)));
    await this.#reportingFailure(async () => this.#keep(choices, await this.#setOf(choices)));
  }

  /** @param {import('./choices.js').Part} part */
  async download(part) {
    await this.form.classList.whenRead();
    if (!this.#isValid()) return;
    const { choices, pupils } = this.form;
    const name = fileName(choices, part);
    const key = JSON.stringify([part, choices, pupils]);
    if (pendingDownloads.has(key)) return showProgressNow();
    pendingDownloads.add(key);
    const hideDownloading = this.form.showDownloading(name);
    await this.#reportingFailure(async () => {
      const set = await this.#setOf(choices);
      const request = {
        ...requestOf(choices, pupils),
        set,
        ...(part === 'marks' ? { marks: true } : { part }),
      };
      const file = postForFile(pathOf(choices), request, part === 'marks' ? XLSX : 'application/pdf');
      download(await file.catch((error) => Promise.reject(inFormWords(error, choices))), name);
      this.#keep(choices, set);
    }).finally(() => {
      pendingDownloads.delete(key);
      hideDownloading();
    });
  }

  #isValid() {
    return this.form.element.reportValidity() && !this.form.validationError;
  }

  /** @param {() => Promise<void>} work It goes on if the user leaves the page. */
  #reportingFailure(work) {
    const show = (/** @type {string} */ text) =>
      this.#signal.aborted ? toast(text) : this.form.showError(text);
    return work().catch((error) => showError(error, show));
  }

  /** It adds a history entry, so that Back leads to the previous puzzles. */
  #takeNewSeed() {
    history.pushState(null, '', location.hash);
    this.form.setSeed({ seed: newSeed(), fair: true });
  }

  /** The pupils have seen the puzzles that were handed out, so other sheets get other puzzles. */
  #renewUsedPuzzles() {
    const { choices } = this.form;
    const used = this.#handedOut;
    if (used?.seed !== choices.seed) this.#handedOut = null;
    if (!used || !this.#handedOut || !relevantChoices(choices).seed || areSameSheets(used, choices)) return;
    this.#handedOut = null;
    this.#takeNewSeed();
    const keep = () => {
      hideNotice('renewed');
      this.form.setSeed(used);
      this.onChange(false);
    };
    showNotice('renewed', () => [say('puzzles-renewed'), ' ', button(say('keep-puzzles'), keep)]);
  }

  /** @type {(choices: Choices, pupils: Pupil[], signal?: AbortSignal) => Promise<Schemas['Preview']>} */
  async #fetchPreview(choices, pupils, signal) {
    const saved = savedSetOf(choices, this.#copy);
    const request = {
      ...requestOf(choices, pupils),
      set: saved?.set,
      format: /** @type {const} */ ('preview'),
    };
    const preview = await post(pathOf(choices), request, { signal }).catch((error) =>
      Promise.reject(inFormWords(error, choices)),
    );
    this.#lastMade = { query: asQuery(choices), set: preview.set ?? undefined };
    if (saved && !saved.set) savedSets.update(saved, () => ({ set: this.#lastMade?.set }));
    return preview;
  }

  /**
   * Returns the packed puzzles of these choices, so that every file and the saved set have the same ones.
   * @param {Choices} choices
   */
  async #setOf(choices) {
    const saved = savedSetOf(choices, this.#copy);
    if (saved?.set) return saved.set;
    if (this.#lastMade?.query === asQuery(choices)) return this.#lastMade.set;
    return (await this.#fetchPreview(choices, [])).set ?? undefined;
  }

  /** @type {(choices: Choices, set?: string) => void} */
  #keep(choices, set) {
    const saved = savedSetOf(choices, this.#copy) ?? { id: asQuery(choices), set };
    savedSets.merge({ work: saved, usedAt: Date.now() });
    requestPersistence();
    hideNotice('renewed');
    if (this.#signal.aborted || this.form.choices.seed !== choices.seed) return;
    this.#handedOut = choices;
    // The teacher may have begun the next sheets while these were being made.
    if (!areSameSheets(choices, this.form.choices)) this.onChange(false);
  }

  /** @param {string} reason */
  #withdrawPreview(reason) {
    this.#previewTask.cancel();
    this.#previewed = '';
    this.preview.clear();
    this.form.showError(reason);
  }
}

/** @type {Page} */
export async function sheets({ params, signal }) {
  // The quick request goes first. If it waited behind the slow one, the single file would start a second engine.
  const [units, lessons] = await Promise.all([
    fetchUnits(signal),
    post('/sudoku/techniques', {}, { signal }),
  ]);
  const controller = new SheetsController({ lessons, units }, { params, signal });
  const isLinked = [...params].length > 0;
  const choices = isLinked
    ? fromParams(params)
    : withoutUsedPuzzles(withTopic({ ...DEFAULT_CHOICES, ...load('sheet-form', {}) }));
  // A list would change the sheets of a link that is not for a class of its size.
  const pupils = knownPupils();
  const suitsList = !choices.seed || (choices.fair && Number(choices.pupils) === pupils.length);
  const areAllOffered = controller.form.setChoices(
    choices.seed ? choices : { ...choices, seed: newSeed(), fair: true },
  );
  // If the form changed any of the link's choices, its key would not match the printed sheets.
  if (isLinked && !areAllOffered) throw failure('bad-link');
  if (suitsList) controller.form.showPupils(pupils);
  addEventListener('reconnected', () => controller.onChange(false), { signal });
  controller.onChange(false);
  const title = say('sheets');
  const heading = div('stack', h('h1', {}, title), h('p', { class: 'soft' }, say('sheets-pitch')));
  return {
    title,
    body: [heading, div('press', div('card', controller.form.element), controller.preview.element)],
  };
}
