// The form in which worksheets are chosen.

import { button, checkNumber, div, form, h } from '../dom.js';
import { textOf } from '../files.js';
import { toast } from '../notices.js';
import { LEVELS, isOfferedForClass } from '../sudoku/offers.js';
import { say } from '../words.js';
import { LONGEST_PUZZLES, MOST_EACH, MOST_PUPILS, labelled, makeControls, valueOf } from './controls.js';
import { USUAL, isShuffled, mostInAll, sidesOf, usesOf } from './choices.js';

/** @typedef {import('./choices.js').Choices} Choices */

/**
 * @typedef {object} Actions
 * @property {(isTyping: boolean) => void} follow
 * @property {() => void} share
 * @property {() => void} drawOthers
 * @property {(part: import('./choices.js').Part) => unknown} download
 */

const NAMES = /** @type {(keyof Choices)[]} */ (Object.keys(USUAL));

export class SheetForm {
  #controls;
  #ownPuzzles;
  #parts;
  #note = h('p', { class: 'soft' });
  #making = h('div', { class: 'stack', role: 'status' });
  #problem = h('p', { class: 'message bad', role: 'alert' });

  /**
   * @param {Schemas['SudokuLesson'][]} lessons
   * @param {Actions} actions
   */
  constructor(lessons, actions) {
    this.#controls = makeControls(lessons);
    /** @param {(keyof Choices)[]} names */
    const fields = (...names) => names.map((name) => labelled(name, this.#controls[name]));
    this.#ownPuzzles = h(
      'details',
      {},
      h('summary', {}, say('own-puzzles')),
      div('stack', ...fields('puzzles'), this.#fileField()),
    );
    this.#parts = div(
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
      this.#ownPuzzles,
      ...fields('title', 'instructions'),
      div('fields', ...fields('minutes', 'points', 'pupils', 'count', 'perPage', 'paper', 'seed')),
      ...fields('same'),
      h('button', { class: 'primary' }, say('download-pdf')),
      this.#parts,
      div(
        'links',
        button(say('other-puzzles'), () => actions.drawOthers()),
        button(say('share-sheets'), () => actions.share()),
      ),
      this.#making,
      this.#problem,
      this.#note,
    );
    for (const type of ['input', 'change'])
      this.element.addEventListener(type, ({ target }) => {
        if (target === this.#controls.layout) this.#suitLayout();
        this.#adapt();
        actions.follow(type === 'input' && !(target instanceof HTMLSelectElement));
      });
  }

  /** What keeps the choices from being a request, if anything. */
  get fault() {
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
   * Gives whether the form offers all of them.
   * @param {Choices} choices
   */
  choose(choices) {
    for (const name of NAMES) {
      const control = this.#controls[name];
      if (typeof USUAL[name] === 'boolean') Object.assign(control, { checked: choices[name] });
      else control.value = String(choices[name]);
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0)
        control.value = String(USUAL[name]);
    }
    this.#ownPuzzles.open ||= !!choices.puzzles;
    this.#adapt();
    return NAMES.every((name) => this.choices[name] === choices[name]);
  }

  /** @param {string} text It stands beside the buttons. */
  complain(text) {
    this.#problem.textContent = text;
  }

  /**
   * Gives the function to call once the file is there, or has failed.
   * @param {string} name
   */
  showMaking(name) {
    const line = h('p', { class: 'message' }, say('making', { name }));
    this.#making.append(line);
    line.scrollIntoView({ block: 'nearest' });
    return () => line.remove();
  }

  #fileField() {
    const { puzzles } = this.#controls;
    const input = h('input', { type: 'file', multiple: true, 'aria-label': say('own-files') });
    input.addEventListener('change', async () => {
      const files = [...(input.files ?? [])];
      const size = files.reduce((sum, file) => sum + file.size, 0);
      if (size > LONGEST_PUZZLES) toast(say('own-too-long', { most: LONGEST_PUZZLES }));
      else if (files.length) puzzles.value = (await Promise.all(files.map(textOf))).join('\n\n');
      input.value = '';
      puzzles.dispatchEvent(new Event('change', { bubbles: true }));
    });
    return input;
  }

  /** A book is smaller and longer than the others. */
  #suitLayout() {
    const { layout, paper, count } = this.#controls;
    const smallPapers = ['a5', '6x9'];
    if ((layout.value === 'book') !== smallPapers.includes(paper.value))
      paper.value = layout.value === 'book' ? 'a5' : 'a4';
    count.value = '';
  }

  /** Offers only what goes with the other choices. */
  #adapt() {
    this.#offerKinds();
    this.#limitNumbers();
    const { choices } = this;
    const uses = usesOf(choices);
    for (const name of NAMES) {
      const control = this.#controls[name];
      control.closest('label')?.toggleAttribute('hidden', !uses[name]);
      // A hidden field with a bad value would block the form.
      control.disabled = !uses[name];
      if (control instanceof HTMLInputElement && control.type === 'number') checkNumber(control);
    }
    for (const row of this.element.querySelectorAll('.fields'))
      row.toggleAttribute('hidden', !row.querySelector('label:not([hidden])'));
    this.#ownPuzzles.hidden = !uses.puzzles;
    this.#parts.hidden = !uses.pupils;
    const notes = [isShuffled(choices) && say('shuffled-note'), uses.seed && say('seed-note')];
    this.#note.textContent = notes.filter(Boolean).join(' ');
  }

  #offerKinds() {
    const { side, variant, kind, layout } = this.#controls;
    /** @type {(sides: string, kind: string) => boolean} */
    const isMade = (sides, kind) =>
      sidesOf({ ...USUAL, side: sides }).every((own) => isOfferedForClass(own, kind, variant.value));
    for (const option of side.options) option.disabled = !isMade(option.value, '');
    if (side.selectedOptions[0].disabled) side.value = '9';

    const isHandout = layout.value === 'handout';
    const makes = usesOf(this.choices).side;
    for (const option of kind.options) {
      const isTechnique = option.value && !LEVELS.some((id) => id === option.value);
      if (isHandout) option.disabled = !isTechnique || !isMade('9', option.value);
      else if (makes) option.disabled = !isMade(side.value, option.value);
      else option.disabled = !!option.value && !isTechnique;
    }
    const { disabled, text } = kind.selectedOptions[0];
    if (disabled && makes) toast(say('not-at-this-size', { kind: text }));
    if (disabled) kind.value = [...kind.options].find((option) => !option.disabled)?.value ?? '';
  }

  #limitNumbers() {
    const { choices } = this;
    const { pupils, count, puzzles } = this.#controls;
    const isOwnForEach = choices.layout === 'worksheet' && !choices.same;
    const each = isOwnForEach ? Number(choices.count || choices.perPage) || 1 : 0;
    pupils.max = String(Math.min(MOST_PUPILS, Math.floor(mostInAll(choices) / each)));
    count.max = String(Math.min(MOST_EACH[choices.layout], mostInAll(choices)));
    const isTooLong = choices.puzzles.length > LONGEST_PUZZLES;
    puzzles.setCustomValidity(isTooLong ? say('own-too-long', { most: LONGEST_PUZZLES }) : '');
  }
}
