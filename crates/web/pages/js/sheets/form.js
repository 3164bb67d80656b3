// Builds the form in which a teacher chooses worksheets.

import { button, checkNumber, div, form, h } from '../dom.js';
import { readAsText } from '../files.js';
import { toast } from '../notices.js';
import { LEVELS, isOfferedForClass } from '../sudoku/offers.js';
import { say } from '../words.js';
import {
  MAX_PUZZLES_LENGTH,
  MAX_COUNT_BY_LAYOUT,
  MAX_PUPILS,
  labelled,
  makeControls,
  valueOf,
} from './controls.js';
import { DEFAULT_CHOICES, isShuffled, maxTotalPuzzles, sidesOf, relevantChoices } from './choices.js';

/** @typedef {import('./choices.js').Choices} Choices */

/**
 * @typedef {object} Actions
 * @property {(isTyping: boolean) => void} onChange
 * @property {() => void} share
 * @property {() => void} reseed
 * @property {(part: import('./choices.js').Part) => unknown} download
 */

const NAMES = /** @type {(keyof Choices)[]} */ (Object.keys(DEFAULT_CHOICES));

export class SheetForm {
  #controls;
  #customPuzzles;
  #partButtons;
  #note = h('p', { class: 'soft' });
  #downloads = h('div', { class: 'stack', role: 'status' });
  #problem = h('p', { class: 'message bad', role: 'alert' });

  /**
   * @param {Schemas['SudokuLesson'][]} lessons
   * @param {Actions} actions
   */
  constructor(lessons, actions) {
    this.#controls = makeControls(lessons);
    /** @param {(keyof Choices)[]} names */
    const fields = (...names) => names.map((name) => labelled(name, this.#controls[name]));
    this.#customPuzzles = h(
      'details',
      {},
      h('summary', {}, say('own-puzzles')),
      div('stack', ...fields('puzzles'), this.#fileField()),
    );
    this.#partButtons = div(
      'links',
      button(say('only-sheets'), () => actions.download('sheets')),
      button(say('only-key'), () => actions.download('key')),
    );
    this.element = form(
      () => actions.download('all'),
      ...fields('game', 'layout'),
      div('fields', ...fields('variant', 'side', 'kind', 'clues')),
      ...fields('lesson', 'practice'),
      div('fields', ...fields('board', 'target', 'presses', 'mode')),
      ...fields('misere', 'lessons'),
      this.#customPuzzles,
      ...fields('title', 'instructions'),
      div('fields', ...fields('minutes', 'points', 'pupils', 'count', 'perPage', 'paper', 'seed')),
      ...fields('same'),
      h('button', { class: 'primary' }, say('download-pdf')),
      this.#partButtons,
      div(
        'links',
        button(say('other-puzzles'), () => actions.reseed()),
        button(say('share-sheets'), () => actions.share()),
      ),
      this.#downloads,
      this.#problem,
      this.#note,
    );
    for (const type of ['input', 'change'])
      this.element.addEventListener(type, ({ target }) => {
        if (target === this.#controls.layout) this.#applyLayoutDefaults();
        this.#updateControls();
        actions.onChange(type === 'input' && !(target instanceof HTMLSelectElement));
      });
  }

  /** This describes the first invalid field, or is empty if all are valid. */
  get validationError() {
    const control = Object.values(this.#controls).find(
      ({ willValidate, validity }) => willValidate && !validity.valid,
    );
    return control ? `${control.labels?.[0]?.firstChild?.textContent}: ${control.validationMessage}` : '';
  }

  get choices() {
    const values = Object.entries(this.#controls).map(([name, control]) => [name, valueOf(control)]);
    return /** @type {Choices} */ (Object.fromEntries(values));
  }

  /**
   * Fills in the form, and returns whether it offers all of these choices.
   * @param {Choices} choices
   */
  setChoices(choices) {
    for (const name of NAMES) {
      const control = this.#controls[name];
      if (typeof DEFAULT_CHOICES[name] === 'boolean') Object.assign(control, { checked: choices[name] });
      else control.value = String(choices[name]);
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0)
        control.value = String(DEFAULT_CHOICES[name]);
    }
    this.#customPuzzles.open ||= !!choices.puzzles;
    this.#updateControls();
    return NAMES.every((name) => this.choices[name] === choices[name]);
  }

  /**
   * Shows an error beside the buttons.
   * @param {string} text
   */
  showError(text) {
    this.#problem.textContent = text;
  }

  /**
   * Shows that a file is being made. Returns a function that removes the message.
   * @param {string} name
   */
  showDownloading(name) {
    const line = h('p', { class: 'message' }, say('making', { name }));
    this.#downloads.append(line);
    line.scrollIntoView({ block: 'nearest' });
    return () => line.remove();
  }

  #fileField() {
    const { puzzles } = this.#controls;
    const input = h('input', { type: 'file', multiple: true, 'aria-label': say('own-files') });
    input.addEventListener('change', async () => {
      const files = [...(input.files ?? [])];
      const size = files.reduce((sum, file) => sum + file.size, 0);
      if (size > MAX_PUZZLES_LENGTH) toast(say('own-too-long', { most: MAX_PUZZLES_LENGTH }));
      else if (files.length) puzzles.value = (await Promise.all(files.map(readAsText))).join('\n\n');
      input.value = '';
      puzzles.dispatchEvent(new Event('change', { bubbles: true }));
    });
    return input;
  }

  /** A book has smaller paper and more puzzles than the other layouts, so a new layout resets both. */
  #applyLayoutDefaults() {
    const { layout, paper, count } = this.#controls;
    const smallPapers = ['a5', '6x9'];
    if ((layout.value === 'book') !== smallPapers.includes(paper.value))
      paper.value = layout.value === 'book' ? 'a5' : 'a4';
    count.value = '';
  }

  /** Hides or disables whatever does not go with the other choices. */
  #updateControls() {
    this.#limitOptions();
    this.#limitNumbers();
    const { choices } = this;
    const relevant = relevantChoices(choices);
    for (const name of NAMES) {
      const control = this.#controls[name];
      control.closest('label')?.toggleAttribute('hidden', !relevant[name]);
      // A hidden field with a bad value would block the form.
      control.disabled = !relevant[name];
      if (control instanceof HTMLInputElement && control.type === 'number') checkNumber(control);
    }
    for (const row of this.element.querySelectorAll('.fields'))
      row.toggleAttribute('hidden', !row.querySelector('label:not([hidden])'));
    this.#customPuzzles.hidden = !relevant.puzzles;
    this.#partButtons.hidden = !relevant.pupils;
    const notes = [isShuffled(choices) && say('shuffled-note'), relevant.seed && say('seed-note')];
    this.#note.textContent = notes.filter(Boolean).join(' ');
  }

  #limitOptions() {
    const { side, variant, kind, layout } = this.#controls;
    /** @type {(sides: string, kind: string) => boolean} */
    const isAvailable = (sides, kind) =>
      sidesOf({ ...DEFAULT_CHOICES, side: sides }).every((size) =>
        isOfferedForClass(size, kind, variant.value),
      );
    for (const option of side.options) option.disabled = !isAvailable(option.value, '');
    if (side.selectedOptions[0].disabled) side.value = '9';

    const isHandout = layout.value === 'handout';
    const isGenerated = relevantChoices(this.choices).side;
    for (const option of kind.options) {
      const isTechnique = option.value && !LEVELS.some((id) => id === option.value);
      if (isHandout) option.disabled = !isTechnique || !isAvailable('9', option.value);
      else if (isGenerated) option.disabled = !isAvailable(side.value, option.value);
      else option.disabled = !!option.value && !isTechnique;
    }
    const { disabled, text } = kind.selectedOptions[0];
    if (disabled && isGenerated) toast(say('not-at-this-size', { kind: text }));
    if (disabled) kind.value = [...kind.options].find((option) => !option.disabled)?.value ?? '';
  }

  #limitNumbers() {
    const { choices } = this;
    const { pupils, count, puzzles } = this.#controls;
    const differsPerPupil = choices.layout === 'worksheet' && !choices.same;
    const puzzlesPerPupil = differsPerPupil ? Number(choices.count || choices.perPage) || 1 : 0;
    pupils.max = String(Math.min(MAX_PUPILS, Math.floor(maxTotalPuzzles(choices) / puzzlesPerPupil)));
    count.max = String(Math.min(MAX_COUNT_BY_LAYOUT[choices.layout], maxTotalPuzzles(choices)));
    const isTooLong = choices.puzzles.length > MAX_PUZZLES_LENGTH;
    puzzles.setCustomValidity(isTooLong ? say('own-too-long', { most: MAX_PUZZLES_LENGTH }) : '');
  }
}
