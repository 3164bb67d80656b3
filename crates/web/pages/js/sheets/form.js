// The form in which worksheets are chosen.

import { button, checkField, div, field, form, h, numberInput, select } from '../dom.js';
import { targetSelect } from '../lambada/options.js';
import { MODES, modeName } from '../nim/names.js';
import { LEVELS, sideSelect } from '../sudoku/options.js';
import { say } from '../words.js';
import { GAMES, techniqueOf } from './order.js';

/** @typedef {import('./order.js').Choices} Choices */

/**
 * @typedef {object} Actions
 * @property {() => unknown} preview
 * @property {() => void} drawOthers
 * @property {(part: import('./order.js').Part) => unknown} download
 */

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
  // Puzzles that need a search are far too rare to make on request.
  const techniques = lessons.filter(({ id }) => id !== 'search').map(({ id, name }) => [id, name]);
  const boards = [3, 4, 5, 6, 7, 9, 12].map((side) => [`${side}x${side}`, `${side}×${side}`]);
  const modes = MODES.map((id) => [id, modeName(id)]);
  return {
    game: select(games, 'sudoku'),
    title: h('input', { maxlength: 200 }),
    pupils: numberInput(1, 60, { value: 30, required: true }),
    perPage: select([['', say('automatic')], ...counts], ''),
    paper: select(papers, 'a4'),
    side: sideSelect(9),
    kind: select([mixed, ...levels, ...techniques], ''),
    lesson: h('input', { type: 'checkbox', checked: true }),
    board: select(boards, '5x5'),
    target: targetSelect('off'),
    presses: numberInput(1, 40, { placeholder: '3–6' }),
    mode: select([mixed, ...modes], ''),
    misere: h('input', { type: 'checkbox' }),
  };
}

/** @param {HTMLInputElement | HTMLSelectElement} control */
const valueOf = (control) =>
  control instanceof HTMLInputElement && control.type === 'checkbox' ? control.checked : control.value;

export class SheetForm {
  #controls;
  #lessonField;
  #groups;

  /**
   * @param {Schemas['SudokuLesson'][]} lessons
   * @param {Actions} actions
   */
  constructor(lessons, actions) {
    this.#controls = makeControls(lessons);
    const { game, title, pupils, perPage, paper, lesson } = this.#controls;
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
      ),
      h('button', { class: 'primary' }, say('download-pdf')),
      div(
        'links',
        button(say('only-sheets'), () => actions.download('sheets')),
        button(say('only-key'), () => actions.download('key')),
      ),
      button(say('other-puzzles'), () => actions.drawOthers()),
    );
    this.element.addEventListener('change', () => {
      this.#hideUnused();
      actions.preview();
    });
  }

  get choices() {
    const values = Object.entries(this.#controls).map(([name, control]) => [name, valueOf(control)]);
    return /** @type {Choices} */ (Object.fromEntries(values));
  }

  /** @param {Partial<Choices>} choices */
  choose(choices) {
    for (const [name, control] of Object.entries(this.#controls)) {
      const value = choices[/** @type {keyof Choices} */ (name)];
      if (typeof value === 'string') control.value = value;
      else if (typeof value === 'boolean' && control instanceof HTMLInputElement) control.checked = value;
    }
    this.#hideUnused();
  }

  /** The fields that only one game has. */
  #makeGroups() {
    const { side, kind, board, target, presses, mode, misere } = this.#controls;
    const puzzles = div('fields', field(say('size'), side), field(say('level-or-technique'), kind));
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
