// An online game once it has begun: the stones, the clocks and the result.

import { button, classes, div, fill, gameLayout, h } from '../dom.js';
import { modeName } from '../nim/names.js';
import { reviewCard } from '../nim/review.js';
import { Table, moveName } from '../nim/table.js';
import { announce } from '../notices.js';
import { say } from '../words.js';
import { shownName } from './account.js';
import { WaysOn, endingText } from './ending.js';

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

  /** @type {(match: Match, player: string) => void} Out of touch, a running clock has at least this much. */
  drawTime(match, player) {
    const left = Math.max(0, match.millisecondsLeft(player));
    const seconds = (left / 1000).toFixed(left < 10_000 ? 1 : 0);
    const isKnown = match.isInTouch || match.game.to_move !== player;
    if (isKnown) this.#time.textContent = seconds;
    else this.#time.textContent = left > 0 ? `≥ ${seconds}` : '?';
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
  /** @type {WaysOn | null} */
  #waysOn = null;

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
    fill(this.#after, this.#resignButton());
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
    if (!game.finish) return;
    if (!this.#waysOn) {
      const review = position.game.moves.length > 1 && position.review;
      this.#waysOn = new WaysOn(this.#match);
      fill(this.#after, this.#waysOn.element, review && reviewCard(review));
    }
    this.#waysOn.draw(this.#match);
  }

  drawTime() {
    const match = this.#match;
    this.#ownClock.drawTime(match, match.own);
    this.#otherClock.drawTime(match, match.opponent);
  }

  /** @param {Schemas['View']} position */
  #drawState(position) {
    const { game, own, sent, isInTouch } = this.#match;
    const lastMove = position.recent[position.recent.length - 1];
    const standing = sent
      ? say('sending', { move: moveName(position, sent) })
      : endingText(this.#match) || position.text;
    const isCutOff = !isInTouch && !game.finish;
    const message = div(
      classes({ message: true, stack: true, good: game.winner === own, bad: isCutOff }),
      h('strong', {}, standing),
      isCutOff ? h('p', {}, say('out-of-touch')) : lastMove && h('p', {}, lastMove),
    );
    fill(this.#state, message);
    announce(`${isCutOff ? say('out-of-touch') : (lastMove ?? position.rules)} ${standing}`);
  }

  #resignButton() {
    const resign = () => {
      if (confirm(say('sure-to-resign'))) this.#actions.resign();
    };
    return button(say('resign'), resign, { class: 'danger' });
  }
}
