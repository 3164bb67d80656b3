// What a Lambada game looks like. It reads the session, and changes nothing.

import { Coach } from '../hint-panel.js';
import { button, checkField, div, enable, fill, gameLayout, h, icon, link, submit } from '../dom.js';
import { announce } from '../notices.js';
import { numberAt } from '../ordinals.js';
import { hashOf } from '../route.js';
import { changeSettings, settings } from '../store.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { newBoardForm } from './options.js';
import { asLink, indexOf, placeOf, wrongLamps } from './puzzle.js';

/**
 * @typedef {object} Actions
 * @property {(index: number) => void} press
 * @property {(wish: LambadaWish) => unknown} start
 * @property {() => void} undo
 * @property {() => void} restart
 * @property {() => void} replay
 * @property {() => unknown} hint
 * @property {() => void} helpOn
 * @property {() => void} closeHint
 * @property {() => void} sharePuzzle
 * @property {() => void} sharePosition
 */

export class PlayView {
  #session;
  #actions;
  #board;
  #coach;
  #newBoard;
  #undo;
  #refusal = h('p', { class: 'message bad', role: 'alert' });
  #score = h('strong');
  #outcome = div('message stack');

  /**
   * @param {import('./session.js').Session} session
   * @param {Actions} actions
   */
  constructor(session, actions) {
    const { start, game } = session;
    this.#session = session;
    this.#actions = actions;
    this.#board = new Board(start, (index) => actions.press(index));
    this.#coach = new Coach(
      () => actions.helpOn(),
      () => actions.closeHint(),
    );
    this.#newBoard = newBoardForm(start, game.asked ?? game.shortest.length, (wish) => actions.start(wish));
    this.#newBoard.append(this.#refusal);
    this.#newBoard.addEventListener('input', () => fill(this.#refusal));
    this.#undo = button([icon('undo'), say('undo')], () => actions.undo());
    if (session.presses.length > 0) this.#board.goTo(session.presses[session.presses.length - 1]);
  }

  page() {
    const { start, title } = this.#session;
    const actions = this.#actions;
    const tools = div(
      'tools',
      this.#undo,
      button([icon('restart'), say('restart')], () => actions.restart()),
      button([icon('play'), say('replay')], () => actions.replay()),
      button([icon('hint'), say('hint')], () => actions.hint(), { class: 'primary' }),
    );
    const byHand = h('input', { type: 'checkbox', checked: settings.hintsByHand });
    byHand.addEventListener('change', () => {
      changeSettings({ hintsByHand: byHand.checked });
      actions.closeHint();
    });
    const near = [tools, this.#coach.element, this.#outcome, this.#board.fitButton];
    const far = [
      h('p', { class: 'soft' }, say('lambada-rules')),
      checkField(say('hints-by-hand'), byHand),
      div('card', this.#newBoard),
      div(
        'links',
        button(say('share-puzzle'), () => actions.sharePuzzle()),
        button(say('share-position'), () => actions.sharePosition()),
        link(say('lambada-lessons'), '#/lambada/learn'),
        link(say('my-games'), '#/my-games'),
        link(say('solve-and-judge'), hashOf('/lambada/solve', asLink(start))),
      ),
    ];
    return { title, body: [gameLayout(this.#board.element, [h('h1', {}, title), this.#score], near, far)] };
  }

  /** The player's own game, with no help on it. */
  drawGame() {
    const { now, game, presses, isSolved, canUndo } = this.#session;
    this.#coach.hide(this.#board.focus);
    this.#board.draw(now);
    this.#score.textContent = say('score', { count: presses.length, minimum: game.shortest.length });
    fill(
      this.#outcome,
      h('p', {}, this.#standing()),
      isSolved && button(say('another-board'), () => submit(this.#newBoard), { class: 'primary' }),
    );
    this.#outcome.classList.toggle('good', isSolved);
    this.#outcome.hidden = false;
    enable(this.#undo, canUndo);
  }

  /** @param {string} text Why there is no such board. */
  refuseWish(text) {
    this.#refusal.textContent = text;
    this.#refusal.scrollIntoView({ block: 'nearest' });
  }

  announceGame() {
    announce(`${this.#standing()} ${this.#score.textContent}`);
  }

  /**
   * The second stage shows the row, and the third the lamp.
   * @type {(hint: Schemas['LambadaHint'], stage: number) => void}
   */
  drawHint({ stages, press }, stage) {
    const { now } = this.#session;
    this.#coach.show(stages.slice(0, stage), stage < stages.length && say('tell-more'));
    this.#board.draw(now, {
      row: press && stage >= 2 ? press[1] : undefined,
      presses: press && stage === 3 ? [indexOf(now, press)] : [],
    });
    this.#outcome.hidden = true;
    enable(this.#undo, this.#session.canUndo);
  }

  /** @param {number} made The presses of the shortest solution so far. */
  drawReplay(made) {
    const { start, game } = this.#session;
    const total = game.shortest.length;
    const next = game.shortest.slice(made, made + 1);
    this.#outcome.hidden = true;
    enable(this.#undo, made > 0);
    this.#board.draw(this.#session.replayed(made), { presses: next });
    if (next.length === 0) this.#coach.show([say('replay-done', { total })], false);
    else
      this.#coach.show(
        [say('replay-step', { number: numberAt(made), total, ...placeOf(start, next[0]) })],
        say('next'),
      );
  }

  #standing() {
    const { now, game, presses } = this.#session;
    const left = wrongLamps(now);
    if (left > 0) return say(now.target === 'on' ? 'goal-on' : 'goal-off', { left });
    const count = presses.length;
    const minimum = game.shortest.length;
    return count === minimum ? say('perfect') : say('solved-longer', { count, minimum });
  }
}
