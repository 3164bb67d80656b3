// What a Nim game against a bot or a friend looks like.

import { Coach } from '../hint-panel.js';
import { button, div, enable, fill, gameLayout, h, icon, link } from '../dom.js';
import { announce } from '../notices.js';
import { hashOf } from '../route.js';
import { say } from '../words.js';
import { modeName, opponentName } from './names.js';
import { reviewCard } from './review.js';
import { nextBotIn, nextStage } from './stages.js';
import { Table } from './table.js';

/**
 * @typedef {object} Actions
 * @property {(move: Schemas['Take']) => void} move
 * @property {() => void} undo
 * @property {() => unknown} hint
 * @property {() => void} closeHint
 * @property {() => void} startAgain
 * @property {() => void} retry
 * @property {() => void} share
 */

export class PlayView {
  #actions;
  #table;
  #coach;
  #undo;
  #hint;
  #state = div('message stack');
  #review = h('div');

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#table = new Table((move) => actions.move(move));
    this.#coach = new Coach(
      () => actions.hint(),
      () => actions.closeHint(),
    );
    this.#undo = button([icon('undo'), say('undo')], () => actions.undo());
    this.#hint = button([icon('hint'), say('hint')], () => actions.hint(), { class: 'primary' });
  }

  /** @param {Schemas['View']} position */
  page({ game }) {
    const title = modeName(game.mode);
    const heading = [h('h1', {}, title), h('span', { class: 'soft' }, opponentName(game.opponent))];
    const again = button([icon('restart'), say('new-game')], () => this.#actions.startAgain());
    const near = [
      div('tools', this.#undo, again, this.#hint),
      this.#coach.element,
      this.#state,
      this.#review,
    ];
    const share = button(say('share-position'), () => this.#actions.share());
    const far = [div('links', link(say('other-games'), '#/nim'), share, link(say('my-games'), '#/my-games'))];
    return { title, body: [gameLayout(this.#table.element, heading, near, far)] };
  }

  /** @type {(position: Schemas['View'], mayMove: boolean) => void} */
  draw(position, mayMove) {
    const { game, to_move, winner, recent, text, rules, review } = position;
    this.#table.draw(position, mayMove);
    fill(
      this.#state,
      h('strong', {}, text),
      recent.length > 0 && h('p', {}, recent.join(' ')),
      winner && this.#waysOn(position),
    );
    this.#state.classList.toggle('good', winner === 'you');
    fill(this.#review, review && reviewCard(review));
    enable(this.#undo, game.moves.length > (game.opponent_first ? 1 : 0));
    enable(this.#hint, !!to_move && to_move !== 'bot');
    announce(`${recent[recent.length - 1] ?? rules} ${text}`);
  }

  /** @param {Schemas['View']} position The one that is showing. */
  allowMoves(position) {
    this.#table.draw(position, true);
  }

  /** @param {string} text Why the last move, the player's or the bot's, has not been made. */
  showFailure(text) {
    fill(
      this.#state,
      h('p', {}, text),
      button(say('retry'), () => this.#actions.retry()),
    );
    announce(text);
  }

  /** @param {Schemas['View']} position */
  #waysOn({ game, winner }) {
    const stage = nextStage();
    const hasPassed = winner === 'you' && game.opponent === 'hard' && !nextBotIn(game.mode);
    const again = button(say('play-again'), () => this.#actions.startAgain(), {
      class: !hasPassed && 'primary',
    });
    if (!hasPassed) return again;
    const next = stage ? hashOf('/nim/lesson', { id: stage.lesson }) : '#/nim';
    return div('links', again, link(say('next-stage'), next, 'button primary'));
  }

  /** @type {(stages: string[], shown: number) => void} */
  showHint(stages, shown) {
    this.#coach.show(stages.slice(0, shown), shown < stages.length && say('tell-more'));
  }

  hideHint() {
    this.#coach.hide(this.#table.element);
  }
}
