// Builds the box for a teacher's class list. Its names are no part of the choices, so they never reach a link
// or a saved set.

import { post } from '../api.js';
import { checkField, div, field, h } from '../dom.js';
import { forPage } from '../errors.js';
import { fileInput, readAsBase64 } from '../files.js';
import { load, removeEntry, save } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { TYPING_PAUSE_MS } from './controls.js';

/** @typedef {Schemas['Pupil']} Pupil */

const ENTRY = 'class-list';
/** The engine reads no larger list. */
const MAX_FILE_BYTES = 8 << 20;

/** This lasts until the tab is closed or reloaded, so that it stays on no shared computer unasked. */
let lastList = /** @type {Pupil[] | null} */ (null);

/** @param {Pupil[]} pupils */
function asText(pupils) {
  // With a header, no name can be taken for a title when the text is read again.
  const hasTeams = pupils.some(({ team }) => team);
  const rows = [
    [say('list-name'), ...(hasTeams ? [say('list-team')] : [])],
    ...pupils.map(({ name, team }) => (hasTeams ? [name, team ?? ''] : [name])),
  ];
  const quoted = (/** @type {string} */ cell) =>
    /[;,"|]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return rows.map((row) => row.map(quoted).join('; ')).join('\n');
}

/** Returns the list of this tab, or else the one that the teacher has had remembered. */
export const knownPupils = () =>
  lastList ?? load(ENTRY, /** @type {Pupil[]} */ ([])).filter((pupil) => typeof pupil?.name === 'string');

export class ClassList {
  /** @type {Pupil[]} */
  pupils = [];
  /** This says why the list cannot be used, or is empty. */
  error = '';
  #onRead;
  #text = h('textarea', { rows: 5, spellcheck: 'false', autocomplete: 'off' });
  #remember = h('input', { type: 'checkbox', checked: load(ENTRY, []).length > 0 });
  #status = h('p', { class: 'soft', 'aria-live': 'polite' });
  #typingTimer = 0;
  #isUnread = false;
  #isFromFile = false;
  /** @type {Promise<unknown>} */
  #reading = Promise.resolve();

  #readTask = new Task(
    async (signal, /** @type {string | File} */ source) => {
      const request =
        typeof source === 'string'
          ? { pupils: source }
          : { pupils: await readAsBase64(source), encoding: /** @type {const} */ ('base64') };
      const { pupils, warnings = [] } = await post('/sheet/pupils', request, { signal });
      if (source instanceof File) this.#text.value = asText(pupils);
      this.#take(pupils, warnings.map(forPage));
    },
    (text) => this.#refuse(text),
  );

  /** @param {() => void} onRead */
  constructor(onRead) {
    this.#onRead = onRead;
    const file = fileInput(([chosen]) => this.#readFile(chosen), { 'aria-label': say('class-file') });
    this.element = h(
      'details',
      {},
      h('summary', {}, say('class-list')),
      div(
        'stack',
        field(say('class-list-help'), this.#text),
        file,
        this.#status,
        checkField(say('remember-class'), this.#remember),
        h('p', { class: 'soft' }, say('names-note')),
      ),
    );
    // The form hears of a list once it has been read, and not of each letter.
    for (const type of ['input', 'change'])
      this.element.addEventListener(type, (event) => event.stopPropagation());
    this.#text.addEventListener('input', () => {
      this.#readTask.cancel();
      this.#isUnread = true;
      clearTimeout(this.#typingTimer);
      this.#typingTimer = setTimeout(() => this.#readText(), TYPING_PAUSE_MS);
    });
    this.#remember.addEventListener('change', () => this.#store());
  }

  /** @param {Pupil[]} pupils */
  show(pupils) {
    this.pupils = pupils;
    this.#text.value = pupils.length > 0 ? asText(pupils) : '';
    this.element.open = pupils.length > 0;
    this.#showStatus([]);
  }

  /** Resolves once all that was typed or chosen has been read. */
  async whenRead() {
    if (this.#isUnread) this.#readText();
    await this.#reading;
  }

  #readText() {
    clearTimeout(this.#typingTimer);
    this.#isUnread = false;
    this.#isFromFile = false;
    if (this.#text.value.trim()) this.#reading = this.#readTask.run(this.#text.value);
    else this.#take([], []);
  }

  /** @param {File} file */
  #readFile(file) {
    clearTimeout(this.#typingTimer);
    this.#isUnread = false;
    this.#isFromFile = true;
    if (file.size > MAX_FILE_BYTES) this.#refuse(say('class-file-too-large'));
    else this.#reading = this.#readTask.run(file);
  }

  /** @type {(pupils: Pupil[], warnings: string[]) => void} */
  #take(pupils, warnings) {
    this.pupils = pupils;
    lastList = pupils;
    this.error = '';
    this.#store();
    this.#showStatus(warnings);
    this.#onRead();
  }

  /** @param {string} text */
  #refuse(text) {
    this.#status.textContent = text;
    // A file that cannot be read leaves the list in the box as it was.
    if (!this.#isFromFile) this.error = `${say('class-list')}: ${text}`;
    this.#onRead();
  }

  #store() {
    if (this.#remember.checked && this.pupils.length > 0) save(ENTRY, this.pupils);
    else removeEntry(ENTRY);
  }

  /** @param {string[]} warnings */
  #showStatus(warnings) {
    const { length, 0: first, [length - 1]: last } = this.pupils;
    const summary = first ? say('class-read', { count: length, first: first.name, last: last.name }) : '';
    this.#status.textContent = [summary, ...warnings].join(' ');
  }
}
