// Draws a Nim game against a bot or a friend.

import { HintPanel } from '../hint-panel.js';
import { button, div, setEnabled, fill, gameLayout, h, icon, link } from '../dom.js';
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
  #hintPanel;
  #undo;
  #hint;
  #status = div('message stack');
  #review = h('div');

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#table = new Table((move) => actions.move(move));
    this.#hintPanel = new HintPanel(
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
    const controls = [
      div('tools', this.#undo, again, this.#hint),
      this.#hintPanel.element,
      this.#status,
      this.#review,
    ];
    const share = button(say('share-position'), () => this.#actions.share());
    const extras = [
      div('links', link(say('other-games'), '#/nim'), share, link(say('my-games'), '#/my-games')),
    ];
    return { title, body: [gameLayout(this.#table.element, heading, controls, extras)] };
  }

  /** @type {(position: Schemas['View'], mayMove: boolean) => void} */
  draw(position, mayMove) {
    const { game, to_move, winner, recent, text, rules, review } = position;
    this.#table.draw(position, mayMove);
    fill(
      this.#status,
      h('strong', {}, text),
      recent.length > 0 && h('p', {}, recent.join(' ')),
      winner && this.#nextActions(position),
    );
    this.#status.classList.toggle('good', winner === 'you');
    fill(this.#review, review && reviewCard(review));
    setEnabled(this.#undo, game.moves.length > (game.opponent_first ? 1 : 0));
    setEnabled(this.#hint, !!to_move && to_move !== 'bot');
    announce(`${recent[recent.length - 1] ?? rules} ${text}`);
  }

  /**
   * Enables the move buttons of the position that is already showing.
   * @param {Schemas['View']} position
   */
  allowMoves(position) {
    this.#table.draw(position, true);
  }

  /**
   * Shows why the player's or the bot's last move failed, with a button to retry it.
   * @param {string} text
   */
  showFailure(text) {
    fill(
      this.#status,
      h('p', {}, text),
      button(say('retry'), () => this.#actions.retry()),
    );
    announce(text);
  }

  /** @param {Schemas['View']} position */
  #nextActions({ game, winner }) {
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
    this.#hintPanel.show(stages.slice(0, shown), shown < stages.length && say('tell-more'));
  }

  hideHint() {
    this.#hintPanel.hide(this.#table.element);
  }
}
