// What a Nim game against a bot or a friend looks like.

import { Coach } from '../coach.js';
import { button, div, enable, fill, gameLayout, h, icon, link } from '../dom.js';
import { announce } from '../notices.js';
import { say } from '../words.js';
import { modeName, opponentName } from './names.js';
import { reviewCard } from './review.js';
import { Table } from './table.js';

/**
 * @typedef {object} Actions
 * @property {(move: Schemas['Take']) => void} move
 * @property {() => void} undo
 * @property {() => unknown} hint
 * @property {() => void} closeHint
 * @property {() => void} startAgain
 * @property {() => void} share
 */

export class PlayView {
  #actions;
  #table;
  #coach;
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
    this.undo = button([icon('undo'), say('undo')], () => actions.undo());
    this.hint = button([icon('hint'), say('hint')], () => actions.hint(), { class: 'primary' });
  }

  /** @param {Schemas['View']} position */
  page({ game, rules }) {
    const title = modeName(game.mode);
    const heading = [h('h1', {}, title), h('span', { class: 'soft' }, opponentName(game.opponent))];
    const again = button([icon('restart'), say('new-game')], () => this.#actions.startAgain());
    const near = [
      this.#coach.element,
      h('p', { class: 'rules' }, rules),
      this.#state,
      this.#review,
      div('tools', this.undo, again, this.hint),
    ];
    const share = button(say('share-position'), () => this.#actions.share());
    const far = [div('links', link(say('other-games'), '#/nim'), share)];
    return { title, body: [gameLayout(this.#table.element, heading, near, far)] };
  }

  /** @param {Schemas['View']} position */
  draw(position) {
    const { game, to_move, winner, recent, text, rules, review } = position;
    const mayMove = !!to_move && to_move !== 'bot';
    this.#table.draw(position, mayMove);
    fill(
      this.#state,
      recent.length > 0 && h('p', {}, recent.join(' ')),
      h('strong', {}, text),
      winner && button(say('play-again'), () => this.#actions.startAgain(), { class: 'primary' }),
    );
    this.#state.classList.toggle('good', winner === 'you');
    fill(this.#review, review && reviewCard(review));
    enable(this.undo, game.moves.length > (game.opponent_first ? 1 : 0));
    enable(this.hint, mayMove);
    announce(`${recent[recent.length - 1] ?? rules} ${text}`);
  }

  /** @type {(stages: string[], shown: number) => void} */
  showHint(stages, shown) {
    this.#coach.show(stages.slice(0, shown), shown < stages.length && say('tell-more'));
  }

  hideHint() {
    this.#coach.hide(this.#table.element);
  }
}
