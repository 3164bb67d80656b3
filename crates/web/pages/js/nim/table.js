// The stones, or in counting the numbers, and the buttons that make a move.

import { button, classes, div, enable, fill, h } from '../dom.js';
import { range } from '../numbers.js';
import { say } from '../words.js';

/** @typedef {Schemas['View']} View */

const MOST_UNCROWDED = 35;

/** @type {(view: View, heap: number) => number} */
const mostFrom = ({ game, heaps }, heap) => Math.min(heaps[heap - 1], game.limit ?? Infinity);

/** @param {View} view With one heap and a limit, each move has a button and stones are not chosen. */
const isLone = ({ game, heaps }) => heaps.length === 1 && game.limit !== null;

/** @param {View} view The last number that was said; null unless the game is counting. */
const lastSaid = ({ game, heaps }) => (game.mode === 'count' ? game.heaps[0] - heaps[0] : null);

/** @type {(value: number, said: number, goal: number) => HTMLElement} */
const numberPiece = (value, said, goal) =>
  h('span', { class: classes({ stone: true, taken: value <= said, goal: value === goal }) }, String(value));

/** @type {(view: View, take: number) => string} */
function takeLabel(view, take) {
  const said = lastSaid(view);
  if (said === null) return say('take', { take });
  if (take > 3) return `${said + 1}…${said + take}`;
  return range(take)
    .map((step) => said + step + 1)
    .join(', ');
}

export class Table {
  element = div('nim wide');
  #onMove;
  /** @type {Schemas['Take'] | null} */
  #chosen = null;
  #mayMove = false;
  #shown = '';

  /** @param {(move: Schemas['Take']) => unknown} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
    this.element.tabIndex = -1;
  }

  /** @type {(view: View, mayMove: boolean) => void} */
  draw(view, mayMove) {
    const shown = JSON.stringify([view.game, mayMove]);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.#chosen = null;
    this.#mayMove = mayMove;
    this.#redraw(view);
  }

  /** @param {View} view */
  #redraw(view) {
    const hadFocus = this.element.contains(document.activeElement);
    const focusedKey = document.activeElement?.getAttribute('data-key');
    const rows = range(view.heaps.length).map((at) => this.#row(view, at + 1));
    const buttons = isLone(view) ? this.#takeButtons(view) : [this.#confirmButton()];
    const stones = view.game.heaps.reduce((sum, count) => sum + count);
    this.element.classList.toggle('crowded', stones > MOST_UNCROWDED);
    fill(this.element, ...rows, view.to_move && div('takes', ...buttons));
    for (const control of this.element.querySelectorAll('button'))
      enable(control, this.#mayMove && (control.dataset.key !== 'confirm' || !!this.#chosen));
    if (!hadFocus) return;
    const same = this.element.querySelector(`[data-key="${focusedKey}"]:not([data-key="confirm"])`);
    const heir = same instanceof HTMLElement ? same : this.element;
    heir.focus({ preventScroll: true });
  }

  /** @type {(view: View, heap: number) => HTMLElement} */
  #row(view, heap) {
    const { game, heaps } = view;
    const stones = heaps[heap - 1];
    const said = lastSaid(view);
    const pieces = range(game.heaps[heap - 1]).map((place) =>
      said === null ? this.#stone(view, heap, stones - place) : numberPiece(place + 1, said, game.heaps[0]),
    );
    const count = h(
      'strong',
      {},
      heaps.length > 1 && h('small', {}, say('heap-name', { heap })),
      said === null ? String(stones) : `${said} / ${game.heaps[0]}`,
    );
    const pile = h('div', { class: 'stones', 'aria-hidden': isLone(view) && 'true' }, ...pieces);
    return div(classes({ heap: true, lone: isLone(view) }), count, pile);
  }

  /** @type {(view: View, heap: number, take: number) => HTMLElement} Stones are taken from the right. */
  #stone(view, heap, take) {
    if (isLone(view) || take < 1 || take > mostFrom(view, heap))
      return h('span', { class: classes({ stone: true, taken: take < 1 }) });
    const isChosen = this.#chosen?.heap === heap && take <= this.#chosen.take;
    return button('', () => this.#choose(view, { heap, take }), {
      class: classes({ stone: true, chosen: isChosen }),
      'aria-label': say('take-from', { heap, take }),
      'data-key': `${heap}:${take}`,
    });
  }

  /** @type {(view: View, move: Schemas['Take']) => void} Choosing the same stone again makes the move. */
  #choose(view, move) {
    if (this.#chosen?.heap === move.heap && this.#chosen.take === move.take) {
      this.#onMove(move);
    } else {
      this.#chosen = move;
      this.#redraw(view);
    }
  }

  /** @param {View} view */
  #takeButtons(view) {
    return range(mostFrom(view, 1)).map((at) => {
      const take = at + 1;
      return button(takeLabel(view, take), () => this.#onMove({ heap: 1, take }), {
        'data-key': `1:${take}`,
      });
    });
  }

  #confirmButton() {
    const chosen = this.#chosen;
    const label = chosen ? say('take-from', chosen) : say('choose-stones');
    return button(label, () => chosen && this.#onMove(chosen), { 'data-key': 'confirm' });
  }
}
