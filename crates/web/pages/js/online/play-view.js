// An online game once it has begun: the stones, the clocks and the result.

import { button, classes, div, fill, gameLayout, h } from '../dom.js';
import { modeName } from '../nim/names.js';
import { reviewCard } from '../nim/review.js';
import { Table } from '../nim/table.js';
import { announce } from '../notices.js';
import { say } from '../words.js';
import { shownName } from './account.js';
import { endingText, waysOn } from './ending.js';

/** @typedef {import('./match.js').Match} Match */

class Clock {
  #name = h('span');
  #time = h('strong', { role: 'timer' });
  element = div('clock', this.#name, this.#time);

  /** @type {(match: Match, player: string) => void} */
  draw(match, player) {
    this.#name.textContent = shownName(player);
    this.element.classList.toggle('running', match.game.to_move === player);
  }

  /** @param {number} milliseconds */
  drawTime(milliseconds) {
    this.#time.textContent = (Math.max(0, milliseconds) / 1000).toFixed(milliseconds < 10_000 ? 1 : 0);
  }
}

export class PlayView {
  #match;
  #actions;
  #table;
  #ownClock = new Clock();
  #otherClock = new Clock();
  #heading = h('h1');
  #state = div('stack');
  #after = div('stack');

  /**
   * @param {Match} match
   * @param {{move(move: Schemas['Take']): unknown, resign(): void}} actions
   */
  constructor(match, actions) {
    this.#match = match;
    this.#actions = actions;
    this.#table = new Table((move) => actions.move(move));
    const heading = [
      this.#heading,
      h('span', { class: 'soft' }, say(match.game.rated ? 'rated' : 'unrated')),
    ];
    const clocks = div('clocks', this.#ownClock.element, this.#otherClock.element);
    this.element = gameLayout(this.#table.element, heading, [clocks, this.#state], [this.#after]);
  }

  focus() {
    this.#table.element.focus({ preventScroll: true });
  }

  /** @param {Schemas['View']} position */
  draw(position) {
    const { game, own, opponent } = this.#match;
    this.#heading.textContent = modeName(position.game.mode);
    this.#table.draw(game.finish ? { ...position, to_move: null } : position, game.to_move === own);
    this.#ownClock.draw(this.#match, own);
    this.#otherClock.draw(this.#match, opponent);
    this.#drawState(position);
    const review = position.game.moves.length > 1 && position.review;
    if (game.finish) fill(this.#after, waysOn(), review && reviewCard(review));
    else fill(this.#after, this.#resignButton());
  }

  drawTime() {
    const match = this.#match;
    this.#ownClock.drawTime(match.millisecondsLeft(match.own));
    this.#otherClock.drawTime(match.millisecondsLeft(match.opponent));
  }

  /** @param {Schemas['View']} position */
  #drawState({ rules, recent, text }) {
    const { game, own } = this.#match;
    const lastMove = recent[recent.length - 1];
    const standing = endingText(this.#match) || text;
    const message = div(
      classes({ message: true, stack: true, good: game.winner === own }),
      lastMove && h('p', {}, lastMove),
      h('strong', {}, standing),
    );
    fill(this.#state, h('p', { class: 'rules' }, h('strong', {}, rules)), message);
    announce(`${lastMove ?? rules} ${standing}`);
  }

  #resignButton() {
    const resign = () => {
      if (confirm(say('sure-to-resign'))) this.#actions.resign();
    };
    return button(say('resign'), resign, { class: 'danger' });
  }
}
