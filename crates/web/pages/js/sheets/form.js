// Builds the form in which a teacher chooses worksheets.

import { button, checkNumber, div, form, h } from '../dom.js';
import { fileInput, readAsText } from '../files.js';
import { toast } from '../notices.js';
import { LEVELS, variantOf } from '../sudoku/offers.js';
import { say } from '../words.js';
import { ClassList } from './class-list.js';
import {
  MAX_PUZZLES_LENGTH,
  MAX_COUNT_BY_LAYOUT,
  MAX_PLAYERS,
  MAX_PUPILS,
  labelled,
  makeControls,
  makeTicks,
  valueOf,
} from './controls.js';
import {
  DEFAULT_CHOICES,
  isShuffled,
  levelsOf,
  maxTotalPuzzles,
  relevantChoices,
  sidesOf,
  techniqueOf,
  variantsOf,
} from './choices.js';
import { impossibleMix } from './refusals.js';

/** @typedef {import('./choices.js').Choices} Choices */

/** @typedef {keyof import('./controls.js').Controls} ControlName */

/**
 * @typedef {object} Actions
 * @property {(isTyping: boolean) => void} onChange
 * @property {() => void} share
 * @property {() => void} reseed
 * @property {(part: import('./choices.js').Part) => unknown} download
 */

const NAMES = /** @type {(keyof Choices)[]} */ (Object.keys(DEFAULT_CHOICES));
const USUAL_LEVELS = LEVELS.slice(0, 3);

export class SheetForm {
  #controls;
  #ticks;
  #isFair = true;
  /** Each game has its own text in the box for the teacher's puzzles. */
  #puzzlesByGame = new Map();
  /** This is the number of puzzles that the form has last filled in by itself. */
  #countForMix = '';
  #customPuzzles;
  #otherTechniques;
  #partButtons;
  #marksButton;
  #note = h('p', { class: 'soft' });
  #downloads = h('div', { class: 'stack', role: 'status' });
  #problem = h('p', { class: 'message bad pinned', role: 'alert', tabindex: 0 });

  /**
   * @param {import('./controls.js').Topics} topics
   * @param {Actions} actions
   */
  constructor(topics, actions) {
    this.#controls = makeControls(topics);
    this.#ticks = makeTicks(topics);
    this.classList = new ClassList(() => {
      this.#updateControls();
      actions.onChange(false);
    });
    const { also } = this.#ticks;
    this.#otherTechniques = h('details', {}, h('summary', {}, say('mix-techniques')), also.element);
    this.#marksButton = button(say('download-marks'), () => actions.download('marks'));
    this.#customPuzzles = h(
      'details',
      {},
      h('summary', {}, say('own-puzzles')),
      div('stack', ...this.#fields('puzzles'), this.#fileField(), ...this.#fields('classic')),
    );
    this.#partButtons = div(
      'links',
      button(say('only-sheets'), () => actions.download('sheets')),
      button(say('only-key'), () => actions.download('key')),
      this.#marksButton,
    );
    this.element = this.#layOut(actions);
    for (const type of ['input', 'change'])
      this.element.addEventListener(type, ({ target }) => {
        this.#adaptTo(target);
        this.#updateControls();
        actions.onChange(type === 'input' && !(target instanceof HTMLSelectElement));
      });
  }

  /** @param {ControlName[]} names */
  #fields(...names) {
    return names.map((name) => labelled(name, this.#controls[name]));
  }

  /** @param {Actions} actions */
  #layOut(actions) {
    const { variant, side, level } = this.#ticks;
    return form(
      () => actions.download('all'),
      ...this.#fields('game', 'layout', 'unit', 'system'),
      ...[variant, side, level].map(({ element }) => element),
      div('fields', ...this.#fields('kind', 'topic', 'clues')),
      this.#otherTechniques,
      ...this.#fields('lesson', 'practice'),
      div('fields', ...this.#fields('board', 'lastBoard', 'target', 'presses', 'mode')),
      ...this.#fields('unsolvable', 'misere', 'lessons'),
      this.#customPuzzles,
      this.classList.element,
      ...this.#fields('title', 'instructions', 'author', 'preface'),
      div('fields', ...this.#fields('minutes', 'points', 'pupils', 'count', 'perPage', 'paper', 'seed')),
      ...this.#fields('same'),
      h('button', { class: 'primary' }, say('download-pdf')),
      this.#partButtons,
      div(
        'links',
        button(say('other-puzzles'), () => actions.reseed()),
        button(say('share-sheets'), () => actions.share()),
      ),
      this.#downloads,
      this.#note,
      this.#problem,
    );
  }

  /** This says what keeps the choices from being sent, or is empty. */
  get validationError() {
    const listError = this.#classListError;
    if (listError) return listError;
    const { variant, side, level } = this.#ticks;
    const unticked = [variant, side, level].find(
      ({ element, values }) => !element.hidden && values.length === 0,
    );
    if (unticked) return say('tick-one', { name: unticked.legend });
    const control = Object.values(this.#controls).find(
      ({ willValidate, validity }) => willValidate && !validity.valid,
    );
    if (!control) return impossibleMix(this.choices);
    return `${control.closest('label')?.firstChild?.textContent}: ${control.validationMessage}`;
  }

  /** These are the pupils whose names go on the sheets. */
  get pupils() {
    return this.classList.element.hidden ? [] : this.classList.pupils;
  }

  /** A list makes the number of pupils read-only, and a browser checks no read-only field. */
  get #classListError() {
    if (this.classList.element.hidden) return '';
    const { min, max } = this.#controls.pupils;
    const { length } = this.pupils;
    const isMisfit = length > 0 && (length < Number(min) || length > Number(max));
    return this.classList.error || (isMisfit ? say('class-misfit', { count: length, min, max }) : '');
  }

  /** @returns {Choices} */
  get choices() {
    const { variant, side, level, also } = this.#ticks;
    const values = Object.entries(this.#controls).map(([name, control]) => [name, valueOf(control)]);
    const { game, layout, kind, topic } = this.#controls;
    const levels = level.values.join();
    return {
      ...Object.fromEntries(values),
      side: side.values.join() || DEFAULT_CHOICES.side,
      variant: variant.areAllTicked ? 'all' : variant.values.join() || DEFAULT_CHOICES.variant,
      kind: kind.value || (levels === USUAL_LEVELS.join() ? '' : levels),
      also: also.values.join(),
      fair: this.#isFair,
      topic: game.value === 'sudoku' && layout.value === 'handout' ? topic.value : '',
    };
  }

  /**
   * Fills in the form, and returns whether it offers all of these choices that matter.
   * @param {Choices} choices
   */
  setChoices(choices) {
    const values = { ...choices, kind: techniqueOf(choices) };
    for (const [name, control] of this.#namedControls) {
      if (typeof values[name] === 'boolean') Object.assign(control, { checked: values[name] });
      else control.value = values[name];
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
    }
    this.#ticks.side.values = choices.side.split(',');
    this.#ticks.variant.values = variantsOf(choices);
    this.#ticks.level.values = levelsOf(choices).length > 0 ? levelsOf(choices) : USUAL_LEVELS;
    this.#ticks.also.values = choices.also.split(',');
    this.#otherTechniques.open ||= !!choices.also;
    this.#isFair = choices.fair;
    this.#puzzlesByGame.set(choices.game, choices.puzzles);
    this.#customPuzzles.open ||= !!choices.puzzles;
    this.#updateControls();
    const shown = this.choices;
    const relevant = relevantChoices(shown);
    return NAMES.every(
      (name) => !relevant[name] || shown[name] === choices[name] || (name === 'topic' && !choices.topic),
    );
  }

  /** @param {Pick<Choices, 'seed' | 'fair'>} choices */
  setSeed({ seed, fair }) {
    this.#isFair = fair;
    this.#controls.seed.value = seed;
    this.#updateControls();
  }

  /** @param {Schemas['Pupil'][]} pupils */
  showPupils(pupils) {
    this.classList.show(pupils);
    this.#updateControls();
  }

  get #namedControls() {
    return /** @type {[ControlName, import('./controls.js').Control][]} */ (Object.entries(this.#controls));
  }

  /**
   * Shows an error at the lower edge of the screen.
   * @param {string} text
   */
  showError(text) {
    this.#problem.textContent = text;
    // The message must not cover the field that is being typed in.
    const field = document.activeElement;
    if (!text || !field || !this.element.contains(field)) return;
    const covered = field.getBoundingClientRect().bottom - this.#problem.getBoundingClientRect().top;
    if (covered > 0 && field.getBoundingClientRect().top < innerHeight) scrollBy(0, covered + 8);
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
    /** @param {File[]} files */
    async function readInto(files) {
      const size = files.reduce((sum, file) => sum + file.size, 0);
      if (size > MAX_PUZZLES_LENGTH) return toast(say('own-too-long', { most: MAX_PUZZLES_LENGTH }));
      puzzles.value = (await Promise.all(files.map(readAsText))).join('\n\n');
      puzzles.dispatchEvent(new Event('change', { bubbles: true }));
    }
    return fileInput(readInto, { multiple: true, 'aria-label': say('own-files') });
  }

  /**
   * Changes the other choices to suit the one that the teacher has just made.
   * @param {EventTarget | null} changed
   */
  #adaptTo(changed) {
    const { game, layout, kind, puzzles } = this.#controls;
    if (changed === puzzles) this.#puzzlesByGame.set(game.value, puzzles.value);
    if (changed === game) puzzles.value = this.#puzzlesByGame.get(game.value) ?? '';
    if (changed === kind && variantOf(kind.value) !== 'classic')
      this.#ticks.variant.values = [variantOf(kind.value)];
    const isCourse = changed === game && game.value === 'course';
    if (isCourse || (game.value !== 'nim' && layout.value === 'tournament')) layout.value = 'worksheet';
    if (changed === layout || isCourse) this.#applyLayoutDefaults();
    if (changed === layout || (changed instanceof Element && changed.closest('fieldset')))
      this.#makeRoomForMix();
  }

  /** A worksheet is one page by default, which may be too few puzzles to have one of each ticked kind. */
  #makeRoomForMix() {
    const { count } = this.#controls;
    if (count.value === this.#countForMix) count.value = '';
    const { choices } = this;
    if (choices.layout !== 'worksheet' || !relevantChoices(choices).side) return;
    const needed = Math.max(sidesOf(choices).length * variantsOf(choices).length, levelsOf(choices).length);
    const onOnePage = Math.max(...sidesOf(choices)) > 9 ? 1 : 4;
    if (needed <= (Number(choices.count || choices.perPage) || onOnePage)) return;
    this.#countForMix = String(Math.min(needed, MAX_COUNT_BY_LAYOUT.worksheet));
    count.value = this.#countForMix;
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
    this.#followClassList();
    this.#limitNumbers();
    this.#checkPatterns();
    const { choices } = this;
    const relevant = relevantChoices(choices);
    this.#ticks.side.element.hidden = !relevant.side;
    this.#ticks.variant.element.hidden = !relevant.variant;
    this.#ticks.level.element.hidden = !relevant.side || !!techniqueOf(choices);
    for (const [name, control] of this.#namedControls) {
      control.closest('label')?.toggleAttribute('hidden', !relevant[name]);
      // A hidden field with a bad value would block the form.
      control.disabled = !relevant[name];
      if (control instanceof HTMLInputElement && control.type === 'number') checkNumber(control);
    }
    for (const row of this.element.querySelectorAll('.fields'))
      row.toggleAttribute('hidden', !row.querySelector('label:not([hidden])'));
    this.#customPuzzles.hidden = !relevant.puzzles;
    this.#otherTechniques.hidden = !relevant.also;
    this.#partButtons.hidden = !relevant.pupils;
    this.#marksButton.hidden = choices.layout === 'tournament';
    // A tournament plays one kind of game throughout.
    this.#controls.mode.options[0].text = say(choices.layout === 'tournament' ? 'automatic' : 'mixed');
    const tournament = [...this.#controls.layout.options].find(({ value }) => value === 'tournament');
    if (tournament) tournament.disabled = choices.game !== 'nim';
    const notes = [isShuffled(choices) && say('shuffled-note'), relevant.seed && say('seed-note')];
    this.#note.textContent = notes.filter(Boolean).join(' ');
  }

  /** A class list says how many sheets there are, and the engine makes them fair. The link must say both. */
  #followClassList() {
    const { pupils } = this.#controls;
    this.classList.element.hidden = !relevantChoices(this.choices).pupils;
    pupils.readOnly = this.pupils.length > 0;
    if (!pupils.readOnly) return;
    pupils.value = String(this.pupils.length);
    this.#isFair = true;
  }

  /** The browser's own message names no format, and may be in another language. */
  #checkPatterns() {
    const { clues, points, presses } = this.#controls;
    presses.setCustomValidity(presses.validity.patternMismatch ? say('presses-rule') : '');
    clues.setCustomValidity(clues.validity.patternMismatch ? say('givens-rule') : '');
    points.setCustomValidity(points.validity.patternMismatch ? say('points-rule') : '');
  }

  #limitNumbers() {
    const { choices } = this;
    const { pupils, count, puzzles } = this.#controls;
    const differsPerPupil = choices.layout === 'worksheet' && !choices.same;
    const puzzlesPerPupil = differsPerPupil ? Number(choices.count || choices.perPage) || 1 : 0;
    const isTournament = choices.layout === 'tournament';
    pupils.min = isTournament ? '2' : '1';
    pupils.max = String(
      Math.min(
        isTournament ? MAX_PLAYERS : MAX_PUPILS,
        Math.floor(maxTotalPuzzles(choices) / puzzlesPerPupil),
      ),
    );
    count.max = String(Math.min(MAX_COUNT_BY_LAYOUT[choices.layout], maxTotalPuzzles(choices)));
    const isTooLong = choices.puzzles.length > MAX_PUZZLES_LENGTH;
    puzzles.setCustomValidity(isTooLong ? say('own-too-long', { most: MAX_PUZZLES_LENGTH }) : '');
  }
}
