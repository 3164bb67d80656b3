// The stones, or in counting the numbers, and the buttons that make a move.

import { button, div, enable, fill, h, range } from '../dom.js';
import { say } from '../words.js';

export class Table {
  element = div('nim wide');
  /** @type {Schemas['Take'] | null} */
  #chosen = null;
  #shown = '';

  /** @param {(move: Schemas['Take']) => unknown} onMove */
  constructor(onMove) {
    this.onMove = onMove;
    this.element.tabIndex = -1;
  }

  /**
   * @param {Schemas['View']} view
   * @param {boolean} mayMove
   */
  draw(view, mayMove) {
    const shown = JSON.stringify([view.game, mayMove]);
    if (shown === this.#shown) return;
    [this.#shown, this.#chosen] = [shown, null];
    this.#redraw(view, mayMove);
  }

  /** @type {(view: Schemas['View'], mayMove: boolean) => void} */
  #redraw(view, mayMove) {
    const { game, heaps } = view;
    const hadFocus = this.element.contains(document.activeElement);
    const key = document.activeElement?.getAttribute('data-key');
    const most = (/** @type {number} */ stones) => Math.min(stones, game.limit ?? stones);
    const isLone = heaps.length === 1 && game.limit !== null;
    const said = game.mode === 'count' ? game.heaps[0] - heaps[0] : null;

    /** @type {(heap: number, take: number) => HTMLElement} Stones are taken from the right. */
    const stone = (heap, take) => {
      const isChosen = this.#chosen?.heap === heap && take <= this.#chosen.take;
      if (isLone || take < 1 || take > most(heaps[heap - 1]))
        return h('span', { class: take < 1 ? 'stone taken' : 'stone' });
      const choose = () => {
        if (isChosen && this.#chosen?.take === take) return this.onMove({ heap, take });
        this.#chosen = { heap, take };
        this.#redraw(view, mayMove);
      };
      return button('', choose, {
        class: isChosen ? 'stone chosen' : 'stone',
        'aria-label': say('take-from', { heap, take }),
        'data-key': `${heap}:${take}`,
      });
    };
    /** @param {number} value */
    const number = (value) =>
      h(
        'span',
        {
          class: ['stone', value <= (said ?? 0) && 'taken', value === game.heaps[0] && 'goal']
            .filter(Boolean)
            .join(' '),
        },
        String(value),
      );
    const rows = heaps.map((stones, at) => {
      const pieces = range(game.heaps[at]).map((place) =>
        said === null ? stone(at + 1, stones - place) : number(place + 1),
      );
      const count = h(
        'strong',
        {},
        heaps.length > 1 && h('small', {}, say('heap-name', { heap: at + 1 })),
        said === null ? String(stones) : `${said} / ${game.heaps[0]}`,
      );
      return div(
        isLone ? 'heap lone' : 'heap',
        count,
        h('div', { class: 'stones', 'aria-hidden': isLone && 'true' }, ...pieces),
      );
    });

    const chosen = this.#chosen;
    const label = (/** @type {number} */ take) =>
      said === null
        ? say('take', { take })
        : take <= 3
          ? range(take)
              .map((step) => said + step + 1)
              .join(', ')
          : `${said + 1}…${said + take}`;
    const takes = isLone
      ? range(most(heaps[0])).map((at) =>
          button(label(at + 1), () => this.onMove({ heap: 1, take: at + 1 }), { 'data-key': `1:${at + 1}` }),
        )
      : [
          button(
            chosen ? say('take-from', { ...chosen }) : say('choose-stones'),
            () => chosen && this.onMove(chosen),
            { 'data-key': 'confirm' },
          ),
        ];
    this.element.classList.toggle('crowded', game.heaps.reduce((sum, stones) => sum + stones) > 35);
    fill(this.element, ...rows, view.to_move && div('takes', ...takes));
    for (const control of this.element.querySelectorAll('button'))
      enable(control, mayMove && (control.dataset.key !== 'confirm' || !!chosen));
    const same = this.element.querySelector(`[data-key="${key}"]:not([data-key="confirm"])`);
    if (hadFocus) (same instanceof HTMLElement ? same : this.element).focus({ preventScroll: true });
  }
}

/** @param {Schemas['Review']} review */
export const reviewCard = ({ text, mistakes }) =>
  div(
    'card stack',
    h('h2', {}, say('review')),
    h('p', {}, text),
    ...mistakes.map((mistake) =>
      h('p', { class: mistake.decisive ? 'message bad' : 'message' }, mistake.text),
    ),
  );

/** @param {Schemas['Mode']} mode */
export const modeName = (mode) =>
  say(
    /** @type {const} */ ({ 21: 'mode-21', count: 'mode-count', limit: 'mode-limit', heaps: 'mode-heaps' })[
      mode
    ],
  );
