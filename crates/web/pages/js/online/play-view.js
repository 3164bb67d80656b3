// Draws an online game that has begun, with the stones, the clocks and the result.

import { button, classes, div, fill, gameLayout, h } from '../dom.js';
import { modeName } from '../nim/names.js';
import { reviewCard } from '../nim/review.js';
import { Table, moveName } from '../nim/table.js';
import { announce } from '../notices.js';
import { say } from '../words.js';
import { displayName } from './account.js';
import { NextActions, endingText } from './ending.js';

/** @typedef {import('./match.js').Match} Match */

class Clock {
  #name = h('span');
  #time = h('strong', { role: 'timer' });
  element = div('clock', this.#name, this.#time);

  /** @type {(match: Match, player: string) => void} */
  draw(match, player) {
    this.#name.textContent = displayName(player);
    this.element.classList.toggle('running', match.game.to_move === player);
  }

  /**
   * While the page is disconnected, it knows only a lower bound for a running clock.
   * @type {(match: Match, player: string) => void}
   */
  drawTime(match, player) {
    const left = Math.max(0, match.millisecondsLeft(player));
    const seconds = (left / 1000).toFixed(left < 10_000 ? 1 : 0);
    const isKnown = match.isConnected || match.game.to_move !== player;
    if (isKnown) this.#time.textContent = seconds;
    else this.#time.textContent = left > 0 ? `≥ ${seconds}` : '?';
  }
}

export class PlayView {
  #match;
  #actions;
  #table;
  #playerClock = new Clock();
  #opponentClock = new Clock();
  #heading = h('h1');
  #status = div('stack');
  #footer = div('stack');
  /** @type {NextActions | null} */
  #nextActions = null;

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
    const clocks = div('clocks', this.#playerClock.element, this.#opponentClock.element);
    this.element = gameLayout(this.#table.element, heading, [clocks, this.#status], [this.#footer]);
    fill(this.#footer, this.#resignButton());
  }

  focus() {
    this.#table.element.focus({ preventScroll: true });
  }

  /** @param {Schemas['View']} position */
  draw(position) {
    const { game, playerName, opponent } = this.#match;
    this.#heading.textContent = modeName(position.game.mode);
    this.#table.draw(game.finish ? { ...position, to_move: null } : position, game.to_move === playerName);
    this.#playerClock.draw(this.#match, playerName);
    this.#opponentClock.draw(this.#match, opponent);
    this.#drawStatus(position);
    if (!game.finish) return;
    if (!this.#nextActions) {
      const review = position.game.moves.length > 1 && position.review;
      this.#nextActions = new NextActions(this.#match);
      fill(this.#footer, this.#nextActions.element, review && reviewCard(review));
    }
    this.#nextActions.draw(this.#match);
  }

  drawTime() {
    const match = this.#match;
    this.#playerClock.drawTime(match, match.playerName);
    this.#opponentClock.drawTime(match, match.opponent);
  }

  /** @param {Schemas['View']} position */
  #drawStatus(position) {
    const { game, playerName, pendingMove, isConnected } = this.#match;
    const lastMove = position.recent[position.recent.length - 1];
    const statusText = pendingMove
      ? say('sending', { move: moveName(position, pendingMove) })
      : endingText(this.#match) || position.text;
    const isDisconnected = !isConnected && !game.finish;
    const message = div(
      classes({ message: true, stack: true, good: game.winner === playerName, bad: isDisconnected }),
      h('strong', {}, statusText),
      isDisconnected ? h('p', {}, say('out-of-touch')) : lastMove && h('p', {}, lastMove),
    );
    fill(this.#status, message);
    announce(`${isDisconnected ? say('out-of-touch') : (lastMove ?? position.rules)} ${statusText}`);
  }

  #resignButton() {
    const resign = () => {
      if (confirm(say('sure-to-resign'))) this.#actions.resign();
    };
    return button(say('resign'), resign, { class: 'danger' });
  }
}
