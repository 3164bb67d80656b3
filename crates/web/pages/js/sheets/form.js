// The form in which worksheets are chosen.

import { button, checkField, checkNumber, div, field, form, h, numberInput, select } from '../dom.js';
import { targetSelect } from '../lambada/options.js';
import { MODES, modeName } from '../nim/names.js';
import { toast } from '../notices.js';
import { LEVELS, isOffered, isOfferedForClass, mostPuzzles } from '../sudoku/offers.js';
import { sideSelect, variantSelect } from '../sudoku/options.js';
import { say } from '../words.js';
import { GAMES, LARGEST_SEED, USUAL, isShuffled, techniqueOf } from './order.js';

/** @typedef {import('./order.js').Choices} Choices */

/**
 * @typedef {object} Actions
 * @property {(isTyping: boolean) => void} follow
 * @property {() => void} share
 * @property {() => void} drawOthers
 * @property {(part: import('./order.js').Part) => unknown} download
 */

const MOST_PUPILS = 60;

/** @param {Schemas['SudokuLesson'][]} lessons */
function makeControls(lessons) {
  const games = GAMES.map((id) => [id, say(id)]);
  const counts = [1, 2, 4, 6].map((count) => [count, count]);
  const papers = [
    ['a4', 'A4'],
    ['letter', 'Letter'],
  ];
  const mixed = ['', say('mixed')];
  const levels = LEVELS.map((id) => [id, say(id)]);
  const techniques = lessons.filter(({ id }) => isOffered(9, id)).map(({ id, name }) => [id, name]);
  const boards = [3, 4, 5, 6, 7, 9, 12].map((side) => [`${side}x${side}`, `${side}×${side}`]);
  const modes = MODES.map((id) => [id, modeName(id)]);
  const variant = variantSelect('classic');
  variant.append(h('option', { value: 'all' }, say('mixed')));
  return {
    game: select(games, 'sudoku'),
    title: h('input', { maxlength: 200 }),
    pupils: numberInput(1, MOST_PUPILS, { value: 30, required: true }),
    perPage: select([['', say('automatic')], ...counts], ''),
    paper: select(papers, 'a4'),
    side: sideSelect(9),
    variant,
    kind: select([mixed, ...levels, ...techniques], ''),
    lesson: h('input', { type: 'checkbox', checked: true }),
    board: select(boards, '5x5'),
    target: targetSelect('off'),
    presses: numberInput(1, 40, { placeholder: '3–6' }),
    mode: select([mixed, ...modes], ''),
    misere: h('input', { type: 'checkbox' }),
    seed: numberInput(0, LARGEST_SEED, { required: true }),
  };
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
const valueOf = (control) =>
  control instanceof HTMLInputElement && control.type === 'checkbox' ? control.checked : control.value;

export class SheetForm {
  #controls;
  #lessonField;
  #groups;
  #note = h('p', { class: 'soft' });
  #making = h('div', { class: 'stack', role: 'status' });
  #problem = h('p', { class: 'message bad', role: 'alert' });

  /**
   * @param {Schemas['SudokuLesson'][]} lessons
   * @param {Actions} actions
   */
  constructor(lessons, actions) {
    this.#controls = makeControls(lessons);
    const { game, title, pupils, perPage, paper, lesson, seed } = this.#controls;
    this.#lessonField = checkField(say('with-lesson'), lesson);
    this.#groups = this.#makeGroups();
    this.element = form(
      () => actions.download('all'),
      field(say('game'), game),
      ...Object.values(this.#groups),
      field(say('title'), title),
      div(
        'fields',
        field(say('pupils'), pupils),
        field(say('per-page'), perPage),
        field(say('paper'), paper),
        field(say('seed'), seed),
      ),
      h('button', { class: 'primary' }, say('download-pdf')),
      div(
        'links',
        button(say('only-sheets'), () => actions.download('sheets')),
        button(say('only-key'), () => actions.download('key')),
      ),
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
        this.#adapt();
        actions.follow(type === 'input' && target instanceof HTMLInputElement);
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
    const names = /** @type {(keyof Choices)[]} */ (Object.keys(this.#controls));
    for (const name of names) {
      const control = this.#controls[name];
      if (typeof USUAL[name] === 'boolean') Object.assign(control, { checked: choices[name] });
      else control.value = String(choices[name]);
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0)
        control.value = String(USUAL[name]);
    }
    this.#adapt();
    return names.every((name) => this.choices[name] === choices[name]);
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

  /** The fields that only one game has. */
  #makeGroups() {
    const { side, variant, kind, board, target, presses, mode, misere } = this.#controls;
    const puzzles = div(
      'fields',
      field(say('variant'), variant),
      field(say('size'), side),
      field(say('level-or-technique'), kind),
    );
    return {
      sudoku: div('stack', puzzles, this.#lessonField),
      lambada: div(
        'fields',
        field(say('size'), board),
        field(say('target'), target),
        field(say('fewest-presses'), presses),
      ),
      nim: div('stack', field(say('kind'), mode), checkField(say('misere'), misere)),
    };
  }

  /** Offers only what goes with the other choices. */
  #adapt() {
    const { side, variant, kind, pupils, perPage, game } = this.#controls;
    for (const option of side.options)
      option.disabled = !isOfferedForClass(Number(option.value), '', variant.value);
    if (side.selectedOptions[0].disabled) side.value = '9';
    for (const option of kind.options)
      option.disabled = !isOfferedForClass(Number(side.value), option.value, variant.value);
    const dropped = kind.selectedOptions[0].disabled && kind.selectedOptions[0].text;
    if (dropped) kind.value = '';
    const most = game.value === 'sudoku' ? mostPuzzles(Number(side.value)) : Infinity;
    pupils.max = String(Math.min(MOST_PUPILS, Math.floor(most / (Number(perPage.value) || 1))));
    for (const input of [pupils, this.#controls.presses, this.#controls.seed]) checkNumber(input);
    if (dropped) toast(say('not-at-this-size', { kind: dropped }));
    this.#note.textContent = [isShuffled(this.choices) && say('shuffled-note'), say('seed-note')]
      .filter(Boolean)
      .join(' ');
    this.#hideUnused();
  }

  #hideUnused() {
    const { choices } = this;
    for (const [game, group] of Object.entries(this.#groups)) {
      group.hidden = game !== choices.game;
      // A hidden field with a bad value would block the form.
      for (const input of group.querySelectorAll('input')) input.disabled = group.hidden;
    }
    this.#lessonField.hidden = !techniqueOf(choices);
  }
}
