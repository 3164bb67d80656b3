// Draws the stones, or the numbers of a counting game, and the buttons that make a move. Nothing shifts
// during a game, so a tap cannot land on the wrong control.

import { button, classes, div, setEnabled, fill, h } from '../dom.js';
import { range } from '../numbers.js';
import { indexFor, numberAfter, numberAt, numbersTo } from '../ordinals.js';
import { scrollWithin } from '../scrolling.js';
import { say } from '../words.js';

/** @typedef {Schemas['View']} View */

const MAX_FULL_SIZE_STONES = 28;
/** So many stones of full size fit across the narrowest phone. */
const STONES_IN_A_ROW = 7;

/** @type {(view: View, heap: number) => number} */
const maxTake = ({ game, heaps }, heap) => Math.min(heaps[indexFor(heap)], game.limit ?? Infinity);

/**
 * With one heap and a limit, each move has a button. Otherwise the player selects stones.
 * @param {View} view
 */
const hasTakeButtons = ({ game, heaps }) => heaps.length === 1 && game.limit !== null;

/**
 * Returns the last number that was said, or null if this is not a counting game.
 * @param {View} view
 */
const lastSaid = ({ game, heaps }) => (game.mode === 'count' ? game.heaps[0] - heaps[0] : null);

/** @type {(value: number, said: number, goal: number) => HTMLElement} */
const numberPiece = (value, said, goal) =>
  h('span', { class: classes({ stone: true, taken: value <= said, goal: value === goal }) }, String(value));

/** @type {(view: View, move: Schemas['Take']) => string} */
export function moveName(view, { heap, take }) {
  const said = lastSaid(view);
  if (!hasTakeButtons(view)) return say('take-from', { heap, take });
  if (said === null) return say('take', { take });
  if (take > 3 || (take > 1 && said + take > 99)) return `${numberAfter(said)}…${said + take}`;
  return numbersTo(take)
    .map((step) => said + step)
    .join(', ');
}

export class Table {
  #rules = h('p', { class: 'rules' });
  #count = h('strong', { class: 'count' });
  #heaps = h('div', { class: 'heaps', tabindex: 0, role: 'group', 'aria-label': say('stones') });
  #takes = div('takes');
  element = div('nim wide', this.#rules, this.#count, this.#heaps, this.#takes);
  #onMove;
  /** @type {Schemas['Take'] | null} */
  #chosen = null;
  #mayMove = false;
  #drawnState = '';

  /** @param {(move: Schemas['Take']) => unknown} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
    this.element.tabIndex = -1;
  }

  /** @type {(view: View, mayMove: boolean) => void} */
  draw(view, mayMove) {
    const state = JSON.stringify([view.game, view.to_move, mayMove]);
    if (state === this.#drawnState) return;
    const said = lastSaid(view);
    this.#drawnState = state;
    this.#chosen = null;
    this.#mayMove = mayMove;
    this.#rules.textContent = view.rules;
    this.#count.hidden = !hasTakeButtons(view);
    this.#count.textContent = said === null ? String(view.heaps[0]) : `${said} / ${view.game.heaps[0]}`;
    this.#redraw(view);
    // If not all stones fit, scroll to where the next move happens.
    if (hasTakeButtons(view))
      scrollWithin(this.#heaps, this.#heaps.querySelectorAll('.stone')[said ?? view.heaps[0] - 1]);
  }

  /** @param {View} view */
  #redraw(view) {
    const hadFocus = this.element.contains(document.activeElement);
    const focusedKey = document.activeElement?.getAttribute('data-key');
    const stones = view.game.heaps.reduce((sum, count) => sum + count);
    this.element.classList.toggle('crowded', stones > MAX_FULL_SIZE_STONES);
    this.element.classList.toggle(
      'many-heaps',
      view.heaps.length > 3 && Math.max(...view.game.heaps) > STONES_IN_A_ROW,
    );
    fill(this.#heaps, ...numbersTo(view.heaps.length).map((heap) => this.#row(view, heap)));
    if (!view.to_move) fill(this.#takes);
    else fill(this.#takes, ...(hasTakeButtons(view) ? this.#takeButtons(view) : [this.#confirmButton(view)]));
    if (!hadFocus) return;
    const sameControl = this.element.querySelector(`[data-key="${focusedKey}"]:not([data-key="confirm"])`);
    const focusTarget = sameControl instanceof HTMLElement ? sameControl : this.element;
    focusTarget.focus({ preventScroll: true });
  }

  /** @type {(view: View, heap: number) => HTMLElement} */
  #row(view, heap) {
    const { game, heaps } = view;
    const stones = heaps[indexFor(heap)];
    const said = lastSaid(view);
    const pieces = range(game.heaps[indexFor(heap)]).map((place) =>
      said === null
        ? this.#stone(view, heap, stones - place)
        : numberPiece(numberAt(place), said, game.heaps[0]),
    );
    const name = heaps.length > 1 && h('small', {}, say('heap-name', { heap }));
    const pile = h('div', { class: 'stones', 'aria-hidden': hasTakeButtons(view) && 'true' }, ...pieces);
    return div(
      classes({ heap: true, lone: hasTakeButtons(view) }),
      !hasTakeButtons(view) && h('strong', {}, name, String(stones)),
      pile,
    );
  }

  /** @type {(view: View, heap: number, take: number) => HTMLElement} Stones are taken from the right. */
  #stone(view, heap, take) {
    if (hasTakeButtons(view) || !view.to_move || take < 1 || take > maxTake(view, heap))
      return h('span', { class: classes({ stone: true, taken: take < 1 }) });
    const isChosen = this.#chosen?.heap === heap && take <= this.#chosen.take;
    return this.#control('', () => this.#choose(view, { heap, take }), true, {
      class: classes({ stone: true, chosen: isChosen }),
      'aria-label': moveName(view, { heap, take }),
      'data-key': `${heap}:${take}`,
    });
  }

  /**
   * Selects the stones of a move. Selecting the same stone again makes the move.
   * @type {(view: View, move: Schemas['Take']) => void}
   */
  #choose(view, move) {
    if (this.#chosen?.heap === move.heap && this.#chosen.take === move.take) {
      this.#onMove(move);
    } else {
      this.#chosen = move;
      this.#redraw(view);
    }
  }

  /**
   * Makes a button for each amount. One that would take too many stones stays in its place, disabled.
   * @param {View} view
   */
  #takeButtons(view) {
    return numbersTo(maxTake({ ...view, heaps: view.game.heaps }, 1)).map((take) => {
      const move = { heap: 1, take };
      const isPossible = move.take <= view.heaps[0];
      const label = isPossible || lastSaid(view) === null ? moveName(view, move) : '–';
      return this.#control(label, () => this.#onMove(move), isPossible, { 'data-key': `1:${move.take}` });
    });
  }

  /** @param {View} view */
  #confirmButton(view) {
    const chosen = this.#chosen;
    const label = chosen ? moveName(view, chosen) : say('choose-stones');
    const confirmMove = () => {
      if (chosen) this.#onMove(chosen);
    };
    return this.#control(label, confirmMove, !!chosen, { 'data-key': 'confirm' });
  }

  /** @type {(label: string, action: () => unknown, isPossible: boolean, attributes: import('../dom.js').Attributes) => HTMLElement} */
  #control(label, action, isPossible, attributes) {
    const control = button(label, action, attributes);
    setEnabled(control, this.#mayMove && isPossible);
    return control;
  }
}
