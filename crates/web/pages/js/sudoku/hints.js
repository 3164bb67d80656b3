// Shows a hint stage by stage. The whole hint is asked for at once, so that no later stage has to wait.

import { post } from '../api.js';
import { reviseLater } from '../course/progress.js';
import { link } from '../dom.js';
import { HintPanel } from '../hint-panel.js';
import { hashOf } from '../route.js';
import { settings } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { asHighlighted, stillToRemove, withEdits } from './advice.js';
import { asFields, cellName, emptyProgress, hasWrongEntry, indexOf } from './grid.js';
import { notation } from './notation.js';

/** @typedef {import('./grid.js').Progress} Progress */
/** @typedef {{progress: Progress, emphasis: import('./cell.js').Emphasis}} Scene What the board shows. */

/**
 * `at` is the index of a stage in the hint's walk, and `cell` the cell that the player has asked about.
 * @typedef {{at: number, cell?: number}} Request
 */

/**
 * @typedef {object} Actions
 * @property {(next: (current: Progress) => Progress) => void} move
 * @property {() => void} goBack
 * @property {() => void} draw
 * @property {() => void} closeHint
 */

const DEPTHS = { place: 1, result: 4 };

/** @param {Schemas['Hint']} hint */
const isAboutNotes = ({ mistakes }) => !!mistakes?.every(({ kind }) => kind === 'erased-candidate');

export class Hints {
  #session;
  #actions;
  /** @type {Schemas['Hint'] | null} */
  #hint = null;
  #at = 0;
  /** @type {number | undefined} */
  #cell;
  /** So many of the hint's stages are carried out on the board, and a new hint would not have them. */
  #carriedOut = 0;

  #asking = new Task(async (signal, /** @type {Request} */ { at, cell }) => {
    const { puzzle, current, game, side } = this.#session;
    // A wrong entry has taken right notes, so a word about those would blame the player and tell their digit.
    const { marks } = hasWrongEntry(current, game.solution) ? emptyProgress(puzzle) : current;
    const named = cell === undefined ? undefined : cellName(cell, side, 'r4c2');
    const request = { ...asFields(puzzle, { ...current, marks }), cells: notation(), cell: named };
    const ask = (/** @type {number} */ depth) => post('/sudoku/hint', { ...request, depth }, { signal });
    const whole = await ask(DEPTHS.result);
    // A mistake has no stages, and at the full depth its words name the right digits.
    this.#hint = whole.mistakes ? await ask(DEPTHS.place) : whole;
    this.#cell = cell;
    this.#carriedOut = 0;
    this.#show(at < this.#walk.length ? at : 0);
  });

  /**
   * @param {import('./session.js').Session} session
   * @param {Actions} actions
   */
  constructor(session, actions) {
    this.#session = session;
    this.#actions = actions;
    this.panel = new HintPanel(
      () => this.next(),
      () => actions.closeHint(),
    );
  }

  get #walk() {
    return this.#hint?.walk ?? [];
  }

  /** @returns {Schemas['HintStage'] | undefined} */
  get #stage() {
    return this.#walk[this.#at];
  }

  /**
   * This would ask for the stage that is showing again.
   * @returns {Request | null}
   */
  get request() {
    return this.#hint && { at: this.#at - this.#carriedOut, cell: this.#cell };
  }

  /** @param {Request} request */
  ask(request) {
    this.#asking.run(request);
  }

  /** Asks for a hint, or carries out the stage that is showing and tells the next. */
  next() {
    if (!this.#hint) this.ask({ at: 0 });
    else if (this.#hint.mistakes) this.#actions.goBack();
    else if (this.#stage) this.#leave(this.#at);
  }

  /** Goes on to the next step, once the player has removed this one's notes by hand. */
  finishStep() {
    this.#leave(this.#resultIndex);
  }

  /** @param {HTMLElement} nextFocus It takes the focus if the hint had it. */
  forget(nextFocus) {
    this.#asking.cancel();
    this.#hint = null;
    this.panel.hide(nextFocus);
  }

  get #resultIndex() {
    return this.#walk.findIndex(({ kind }, index) => index >= this.#at && kind === 'result');
  }

  /** The notes that the step on the board still has to remove. */
  get toRemove() {
    if (!this.#stage || this.#stage.kind === 'nudge') return [];
    return stillToRemove(this.#session.current, this.#walk[this.#resultIndex]);
  }

  /**
   * The step's notes that the player removes by writing this digit in these cells. Before its result has
   * crossed them out, only a note does that, and any other digit is an entry as usual.
   * @type {(cells: number[], digit: number, isNote: boolean) => Schemas['Mark'][]}
   */
  removedBy(cells, digit, isNote) {
    if (!isNote && this.#stage?.kind !== 'result') return [];
    return this.toRemove.filter(
      (mark) => mark.digit === digit && cells.includes(indexOf(mark, this.#session.side)),
    );
  }

  /** @returns {Scene} */
  scene() {
    const { puzzle, current } = this.#session;
    const mistakes = this.#hint?.mistakes;
    const highlight = this.#stage?.highlight;
    if (!highlight) return { progress: current, emphasis: mistakes ? { mistakes } : {} };
    return { progress: asHighlighted(puzzle, current, highlight), emphasis: highlight };
  }

  /** @param {number} index */
  #leave(index) {
    const { edits } = this.#walk[index];
    const next = index + 1;
    const edit = (/** @type {Progress} */ current) =>
      withEdits(this.#session.puzzle, current, edits ?? [], settings.cleansNotes);
    if (next === this.#walk.length) return this.#actions.move(edit);
    if (edits) {
      this.#session.move(edit);
      this.#carriedOut = next - this.#walk.findIndex(({ kind }) => kind === 'reasoning');
    }
    this.#show(next);
  }

  /** @param {number} at */
  #show(at) {
    this.#at = at;
    if (this.#stage) this.#showStage(this.#stage);
    else if (this.#hint) this.#showRemark(this.#hint);
    this.#actions.draw();
  }

  /**
   * A stage stands under the one that it follows from.
   * @param {Schemas['HintStage']} stage
   */
  #showStage({ kind, technique, edits }) {
    const first = { nudge: 0, reasoning: this.#at, result: this.#at - 1 }[kind];
    const texts = this.#walk.slice(first, this.#at + 1).map(({ text }) => text);
    this.panel.show(texts, say(edits ? 'make-step' : 'tell-more'));
    if (kind === 'nudge') return;
    this.panel.addLink(link(say('its-lesson'), hashOf('/sudoku/learn', { t: technique }), ''));
    reviseLater(technique);
    if (kind === 'result') this.#session.markTold();
  }

  /** @param {Schemas['Hint']} hint */
  #showRemark(hint) {
    const { text, mistakes } = hint;
    const label = !!mistakes && say(isAboutNotes(hint) ? 'put-notes-back' : 'back-to-correct');
    this.panel.show([isAboutNotes(hint) ? `${text} ${say('notes-count')}` : text], label, !!mistakes);
  }
}
