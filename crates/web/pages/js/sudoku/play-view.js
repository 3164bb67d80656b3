// Draws a Sudoku game. The view reads the session and never changes it.

import { skipLink, unitLink } from '../course/links.js';
import { finishExercise } from '../course/outcome.js';
import { button, div, setEnabled, fill, gameLayout, h, icon, link } from '../dom.js';
import { hashOf } from '../route.js';
import { settings } from '../store.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { rulesCard } from './figure.js';
import { SYMBOLS, bit } from './grid.js';
import { newPuzzleForm, settingsForm, newGameTask } from './options.js';

/** @param {number} seconds */
const formatTime = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/**
 * @typedef {object} Actions
 * @property {(digit: number) => void} write
 * @property {() => void} erase
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} toggleNotes
 * @property {() => void} fillNotes
 * @property {() => void} hint
 * @property {() => void} hintForCell
 * @property {() => void} goBack
 * @property {() => void} restart
 * @property {() => void} showSteps
 * @property {() => void} sharePuzzle
 * @property {() => void} sharePosition
 * @property {() => void} closeHint
 * @property {() => void} draw
 */

export class PlayView {
  #session;
  #actions;
  #hintPanel;
  #pad;
  #undo;
  #redo;
  #notes;
  #heading = h('h1', { class: 'long-title' });
  #time = h('span', { class: 'soft', role: 'timer' });
  #outcome = div('message good stack');
  #task = h('p', { class: 'message', role: 'status' });

  /**
   * @param {import('./session.js').Session} session
   * @param {import('../hint-panel.js').HintPanel} hintPanel
   * @param {Actions} actions
   */
  constructor(session, hintPanel, actions) {
    this.#session = session;
    this.#hintPanel = hintPanel;
    this.#actions = actions;
    this.board = new Board(session.side, () => actions.draw());
    this.#pad = this.board.pad((digit) => actions.write(digit));
    this.#undo = button([icon('undo'), say('undo')], () => actions.undo());
    this.#redo = button([icon('redo'), say('redo')], () => actions.redo());
    this.#notes = button([icon('pencil'), say('notes')], () => actions.toggleNotes());
  }

  /** @param {import('./figure.js').Figure} figure */
  page(figure) {
    const { game, side, title, variant } = this.#session;
    this.#heading.textContent = title;
    const controls = [
      this.#tools(),
      this.#pad,
      this.#hintPanel.element,
      this.#outcome,
      this.#task,
      rulesCard(figure),
    ];
    const extras = [
      button([icon('hint'), say('ask-cell')], () => this.#actions.hintForCell()),
      game.place
        ? div('links', unitLink(game.place), skipLink(game.place))
        : newPuzzleForm(side, game.level, variant),
      this.#links(),
      settingsForm(side, () => this.#actions.closeHint()),
    ];
    return {
      title,
      body: [
        gameLayout(this.board.element, [this.#heading, this.board.zoomButton, this.#time], controls, extras),
      ],
    };
  }

  /**
   * Puts the name of the practised technique into the heading.
   * @param {string} name
   */
  namePractice(name) {
    this.#heading.textContent = `${say('practice')}: ${name}`;
  }

  /** @param {import('./hints.js').Scene} scene */
  draw({ progress, emphasis }) {
    const session = this.#session;
    const { notesRow } = session.game;
    const units = notesRow ? [/** @type {const} */ ({ kind: 'row', number: notesRow })] : [];
    this.board.draw(session.puzzle, progress, { units, ...emphasis });
    this.#drawPad(progress.marks[this.board.cursor]);
    this.#notes.setAttribute('aria-pressed', String(session.writesNotes));
    setEnabled(this.#undo, session.canUndo);
    setEnabled(this.#redo, session.canRedo);
    this.drawTime();
    this.#drawOutcome();
  }

  drawTime() {
    this.#time.textContent = settings.timer ? formatTime(this.#session.game.seconds) : '';
  }

  /**
   * Updates the digit pad. It repeats the selected cell's marks, which are small on the board.
   * @param {number} marks
   */
  #drawPad(marks) {
    const { grid, side, writesNotes, isSolved } = this.#session;
    for (const [index, key] of [...this.#pad.children].entries()) {
      const placed = grid.split(SYMBOLS[index + 1]).length - 1;
      key.classList.toggle('full', settings.highlights && placed >= side);
      key.classList.toggle('noted', writesNotes && !!(marks & bit(index + 1)));
    }
    this.#pad.classList.toggle('pencil', writesNotes);
    this.#pad.parentElement?.classList.toggle('is-hinting', !this.#hintPanel.element.hidden);
    this.#pad.hidden = isSolved;
  }

  #drawOutcome() {
    const { isDone, optionsForAnother, game, notesScore } = this.#session;
    const isWriting = game.notesRow && !isDone;
    fill(this.#task, !!isWriting && say('notes-task', { row: game.notesRow ?? 0, ...notesScore }));
    if (!isDone) return void fill(this.#outcome);
    const another = button(say('another-puzzle'), () => newGameTask.run(optionsForAnother), {
      class: 'primary',
    });
    const toldNote = !!game.technique && game.wasTold && h('p', {}, say('was-told'));
    const onward = game.place ? finishExercise(game.place, !!game.wasTold) : [toldNote, another];
    fill(this.#outcome, h('strong', {}, say(game.notesRow ? 'notes-done' : 'sudoku-solved')), ...onward);
  }

  #tools() {
    return div(
      'tools',
      this.#undo,
      this.#redo,
      button([icon('erase'), say('erase')], () => this.#actions.erase()),
      this.#notes,
      button([icon('hint'), say('hint')], () => this.#actions.hint(), { class: 'primary' }),
    );
  }

  #links() {
    const actions = this.#actions;
    return div(
      'links',
      button(say('fill-notes'), () => actions.fillNotes()),
      button(say('back-to-correct'), () => actions.goBack()),
      button(say('show-steps'), () => actions.showSteps()),
      button(say('restart'), () => actions.restart()),
      button(say('share-puzzle'), () => actions.sharePuzzle()),
      button(say('share-position'), () => actions.sharePosition()),
      link(say('my-games'), '#/my-games'),
      link(say('enter-puzzle'), '#/sudoku/enter'),
      link(say('techniques'), hashOf('/sudoku/learn', { t: this.#session.game.technique ?? '' })),
    );
  }
}
