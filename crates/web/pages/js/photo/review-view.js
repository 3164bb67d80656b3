// Draws a reading over its straightened picture, with the keys that correct it.

import { button, div, fill, gameLayout, h, icon } from '../dom.js';
import { numberAt } from '../ordinals.js';
import { Board } from '../sudoku/board.js';
import { CheckPanel } from '../sudoku/check-panel.js';
import { cellName } from '../sudoku/grid.js';
import { notation } from '../sudoku/notation.js';
import { say } from '../words.js';
import { picturePicker } from './picker.js';
import { copyCell, straighten } from './straighten.js';

/** @typedef {import('./reading.js').Reading} Reading */

/**
 * @typedef {object} Actions
 * @property {() => void} select
 * @property {(digit: number) => void} write
 * @property {(isEntry: boolean) => void} setIsEntry
 * @property {() => void} goOn
 * @property {() => void} redraw
 * @property {() => void} openEditor
 */

/** @typedef {{placeCorners: () => void, chooseNextGrid: () => void}} PageActions */

/** @param {Reading} reading */
function nextStep(reading) {
  if (reading.isCursorUnchecked) return say('photo-confirm');
  if (reading.unchecked.length > 0) return say('photo-next-marked');
  return say(reading.hasOtherRules ? 'photo-draw-rules' : 'photo-get-hint');
}

/** @param {Reading} reading */
function describeCursor({ cursor, side, digit, isEntry }) {
  const cell = cellName(cursor, side, notation());
  if (!digit) return say('photo-cell-empty', { cell });
  return say(isEntry ? 'photo-cell-mine' : 'photo-cell-printed', { cell, digit });
}

const legend = () =>
  h(
    'ul',
    { class: 'legend' },
    h('li', {}, h('span', { class: 'sample printed', 'aria-hidden': 'true' }, '1'), say('photo-printed')),
    h('li', {}, h('span', { class: 'sample mine', 'aria-hidden': 'true' }, '2'), say('photo-mine')),
    h('li', {}, h('span', { class: 'sample doubtful', 'aria-hidden': 'true' }, '?'), say('photo-doubtful')),
  );

export class ReviewView {
  #actions;
  #reading;
  #square;
  #closeUp = h('canvas', { 'aria-hidden': 'true' });
  #status = h('p');
  #printed = button(say('photo-printed'), () => this.#actions.setIsEntry(false));
  #mine = button(say('photo-mine'), () => this.#actions.setIsEntry(true));
  #next = h('button');
  result = new CheckPanel(() => this.#actions.redraw());

  /**
   * @param {HTMLCanvasElement} picture
   * @param {Reading} reading
   * @param {Actions} actions
   */
  constructor(picture, reading, actions) {
    this.#actions = actions;
    this.#reading = reading;
    this.#square = straighten(picture, reading.crossings);
    this.#square.setAttribute('aria-hidden', 'true');
    this.board = new Board(reading.side, () => actions.select());
    this.board.element.classList.add('reading');
    this.board.element.prepend(this.#square);
  }

  /** This is what a screen reader says when the reading appears or changes. */
  get summary() {
    return this.#status.textContent ?? '';
  }

  /** @type {(photo: import('./photo.js').Photo, pageActions: PageActions) => HTMLElement} */
  layout({ readings, chosenIndex }, { placeCorners, chooseNextGrid }) {
    const whichGrid = say('photo-grid', { number: numberAt(chosenIndex), count: readings.length });
    const heading = [
      h('h1', { class: 'long-title' }, say('photo-review')),
      readings.length > 1 && button([whichGrid, icon('next')], chooseNextGrid, { class: 'compact' }),
    ];
    const empty = button(say('blank'), () => this.#actions.write(0));
    const controls = [
      this.result.element,
      div('close-up', this.#closeUp, this.#status),
      div('tools review-tools', empty, this.#printed, this.#mine, this.#next),
      this.board.pad((digit) => this.#actions.write(digit)),
    ];
    const extras = [
      legend(),
      h('p', { class: 'soft' }, say('photo-review-help')),
      div(
        'links',
        button(say('photo-move-corners'), placeCorners),
        button(say('photo-has-rules'), () => this.#actions.openEditor()),
      ),
      picturePicker(),
    ];
    return gameLayout(this.board.element, heading, controls, extras);
  }

  /** @param {import('../sudoku/cell.js').Emphasis} finding It marks what a check has found. */
  draw(finding) {
    const reading = this.#reading;
    const count = reading.unchecked.length;
    // The boxes of a jigsaw are not the usual ones, so nobody can say yet which digits clash.
    const emphasis = { ...finding, doubtful: reading.unchecked, isBare: reading.reason === 'regions' };
    this.board.draw(reading.puzzle, reading.progress, emphasis);
    copyCell(this.#closeUp, this.#square, reading.cursor, reading.side);
    fill(
      this.#status,
      h('strong', {}, describeCursor(reading)),
      ' ',
      h('span', {}, count > 0 ? say('photo-marked', { count }) : say('photo-none-marked')),
    );
    this.#printed.setAttribute('aria-pressed', String(!reading.isEntry));
    this.#mine.setAttribute('aria-pressed', String(reading.isEntry));
    // The second tap of a double tap is ignored on a new button, so it cannot confirm a cell that nobody has seen.
    const next = button(nextStep(reading), () => this.#actions.goOn(), { class: 'primary' });
    this.#next.replaceWith(next);
    this.#next = next;
  }
}
