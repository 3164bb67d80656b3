// Draws a Lambada game. The view reads the session and never changes it.

import { HintPanel } from '../hint-panel.js';
import { button, checkField, div, setEnabled, fill, gameLayout, h, icon, link, submit } from '../dom.js';
import { announce } from '../notices.js';
import { numberAt } from '../ordinals.js';
import { hashOf } from '../route.js';
import { changeSettings, settings } from '../store.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { chaseTableDrawer } from './chase-table.js';
import { newBoardForm } from './options.js';
import { asLink, indexOf, placeOf, countWrongLamps } from './puzzle.js';

/**
 * @typedef {object} Actions
 * @property {(index: number) => void} press
 * @property {(wish: NewLambadaOptions) => unknown} start
 * @property {() => void} undo
 * @property {() => void} restart
 * @property {() => void} replay
 * @property {() => void} dropPairs
 * @property {(isOpen: boolean) => void} setTableOpen
 * @property {() => unknown} hint
 * @property {() => void} advanceHelp
 * @property {() => void} closeHint
 * @property {() => void} sharePuzzle
 * @property {() => void} sharePosition
 */

export class PlayView {
  #session;
  #actions;
  #board;
  #hintPanel;
  #newBoard;
  #undo;
  #table;
  /**
   * These are the buttons of the quiet pattern that the player has chosen.
   * @type {number[]}
   */
  #pattern = [];
  #newBoardError = h('p', { class: 'message bad', role: 'alert' });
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
    this.#hintPanel = new HintPanel(
      () => actions.advanceHelp(),
      () => actions.closeHint(),
    );
    this.#newBoard = newBoardForm(start, game.asked ?? game.shortest.length, (options) =>
      actions.start(options),
    );
    this.#newBoard.append(this.#newBoardError);
    this.#newBoard.addEventListener('input', () => fill(this.#newBoardError));
    this.#undo = button([icon('undo'), say('undo')], () => actions.undo());
    this.#table = chaseTableDrawer(start, settings.hintsByHand, (presses) => {
      this.#pattern = presses;
      actions.closeHint();
    });
    this.#table?.addEventListener('toggle', () => actions.setTableOpen(!!this.#table?.open));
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
    const table = this.#table;
    byHand.addEventListener('change', () => {
      if (table) table.open ||= byHand.checked;
      changeSettings({ hintsByHand: byHand.checked });
      actions.closeHint();
    });
    const controls = [tools, this.#hintPanel.element, this.#outcome, table, this.#board.fitButton];
    const extras = [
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
    return {
      title,
      body: [gameLayout(this.#board.element, [h('h1', {}, title), this.#score], controls, extras)],
    };
  }

  /** Draws the player's position, without any hint or replay. */
  drawGame() {
    const { current, game, presses, isSolved, canUndo } = this.#session;
    this.#hintPanel.hide(this.#board.cursorCell);
    this.#board.draw(current, this.#aidMarks);
    this.#board.element.parentElement?.classList.toggle('has-aids', this.#session.hasTable);
    this.#score.textContent = say('score', { count: presses.length, minimum: game.shortest.length });
    fill(
      this.#outcome,
      h('p', {}, this.#statusText()),
      this.#shorteningAid(),
      isSolved && button(say('another-board'), () => submit(this.#newBoard), { class: 'primary' }),
    );
    this.#outcome.classList.toggle('good', isSolved);
    this.#outcome.hidden = false;
    setEnabled(this.#undo, canUndo);
  }

  /**
   * Shows why the requested board cannot be made.
   * @param {string} text
   */
  showNewBoardError(text) {
    this.#newBoardError.textContent = text;
    this.#newBoardError.scrollIntoView({ block: 'nearest' });
  }

  announceGame() {
    announce(`${this.#statusText()} ${this.#score.textContent}`);
  }

  /**
   * The second stage shows the row, and the third the lamp.
   * @type {(hint: Schemas['LambadaHint'], stage: number) => void}
   */
  drawHint({ stages, press }, stage) {
    const { current } = this.#session;
    this.#hintPanel.show(stages.slice(0, stage), stage < stages.length && say('tell-more'));
    this.#board.draw(current, {
      ...this.#aidMarks,
      row: press && stage >= 2 ? press[1] : undefined,
      presses: press && stage === 3 ? [indexOf(current, press)] : [],
    });
    this.#outcome.hidden = true;
    setEnabled(this.#undo, this.#session.canUndo);
  }

  /**
   * Draws the replay of the shortest solution after this many of its presses.
   * @param {number} pressesMade
   */
  drawReplay(pressesMade) {
    const { start, game } = this.#session;
    const total = game.shortest.length;
    const next = game.shortest.slice(pressesMade, pressesMade + 1);
    this.#outcome.hidden = true;
    setEnabled(this.#undo, pressesMade > 0);
    this.#board.draw(this.#session.replayed(pressesMade), { presses: next });
    if (next.length === 0) this.#hintPanel.show([say('replay-done', { total })], false);
    else
      this.#hintPanel.show(
        [say('replay-step', { number: numberAt(pressesMade), total, ...placeOf(start, next[0]) })],
        say('next'),
      );
  }

  get #aidMarks() {
    const { hasTable, crosses } = this.#session;
    return hasTable ? { crosses, flagged: this.#pattern } : {};
  }

  /** Offers the next thing to do about a solution that is longer than it need be. */
  #shorteningAid() {
    const { isSolved, hasTable, presses, crosses, game } = this.#session;
    const count = crosses.length;
    if (!isSolved) return hasTable && h('p', {}, say('crosses-made', { count }));
    if (count < presses.length) return button(say('drop-pairs', { count }), () => this.#actions.dropPairs());
    const table = this.#table;
    if (!table || count === game.shortest.length) return false;
    return hasTable ? h('p', {}, say('add-pattern')) : button(say('shorten'), () => (table.open = true));
  }

  #statusText() {
    const { current, game, presses } = this.#session;
    const left = countWrongLamps(current);
    if (left > 0) return say(current.target === 'on' ? 'goal-on' : 'goal-off', { left });
    const count = presses.length;
    const minimum = game.shortest.length;
    return count === minimum ? say('perfect') : say('solved-longer', { count, minimum });
  }
}
