// Shows a hint stage by stage. The whole hint is asked for at once, so that no later stage has to wait.

import { post } from '../api.js';
import { HintPanel } from '../hint-panel.js';
import { settings } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { asHighlighted, stillToRemove, withEdits } from './advice.js';
import { asFields, emptyProgress, hasWrongEntry, indexOf } from './grid.js';
import { notation } from './notation.js';

/** @typedef {import('./grid.js').Progress} Progress */
/** @typedef {{progress: Progress, emphasis: import('./cell.js').Emphasis}} Scene What the board shows. */

/**
 * @typedef {object} Actions
 * @property {(next: (current: Progress) => Progress) => void} move
 * @property {() => void} goBack
 * @property {() => void} draw
 * @property {() => void} closeHint
 */

const STAGES = { place: 1, technique: 2, reasoning: 3, result: 4 };

/** @param {Schemas['Hint']} hint */
const isAboutNotes = ({ mistakes }) => !!mistakes?.every(({ kind }) => kind === 'erased-candidate');

export class Hints {
  #session;
  #actions;
  /** @type {Schemas['Hint'] | null} */
  #hint = null;
  #stage = 0;

  #asking = new Task(async (signal, /** @type {number} */ stage) => {
    const { puzzle, current, game } = this.#session;
    // A wrong entry has taken right notes, so a word about those would blame the player and tell their digit.
    const { marks } = hasWrongEntry(current, game.solution) ? emptyProgress(puzzle) : current;
    const request = { ...asFields(puzzle, { ...current, marks }), cells: notation() };
    const ask = (/** @type {number} */ depth) => post('/sudoku/hint', { ...request, depth }, { signal });
    const whole = await ask(STAGES.result);
    // A mistake has no stages, and at the full depth its words name the right digits.
    this.#tell(whole.mistakes ? await ask(STAGES.place) : whole, stage);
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

  /** This is the stage that is showing, or 0. */
  get stage() {
    return this.#hint ? this.#stage : 0;
  }

  /** @param {number} stage */
  resume(stage) {
    if (stage) this.#asking.run(stage);
  }

  /** Asks for a hint, tells more of it, or carries it out. */
  next() {
    const hint = this.#hint;
    const edits = hint?.edits;
    if (!hint) {
      this.#asking.run(STAGES.place);
    } else if (hint.mistakes) {
      this.#actions.goBack();
    } else if (edits && this.#stage < STAGES.result) {
      this.#tell(hint, this.#stage + 1);
    } else if (edits) {
      this.#actions.move((current) => withEdits(this.#session.puzzle, current, edits, settings.cleansNotes));
    }
  }

  /** @param {HTMLElement} nextFocus It takes the focus if the hint had it. */
  forget(nextFocus) {
    this.#asking.cancel();
    this.#hint = null;
    this.panel.hide(nextFocus);
  }

  /** The notes that the step on the board still has to remove. */
  get toRemove() {
    const step = this.#stage >= STAGES.reasoning && this.#hint?.step;
    return step && !this.#hint?.digit ? stillToRemove(this.#session.current, step) : [];
  }

  /**
   * The step's notes that the player removes by writing this digit in these cells. Before the last stage
   * has crossed them out, only a note does that, and any other digit is an entry as usual.
   * @type {(cells: number[], digit: number, isNote: boolean) => Schemas['Mark'][]}
   */
  removedBy(cells, digit, isNote) {
    if (!isNote && this.#stage < STAGES.result) return [];
    return this.toRemove.filter(
      (mark) => mark.digit === digit && cells.includes(indexOf(mark, this.#session.side)),
    );
  }

  /** @returns {Scene} */
  scene() {
    const { puzzle, current } = this.#session;
    const { highlights, mistakes } = this.#hint ?? {};
    if (!highlights) return { progress: current, emphasis: mistakes ? { mistakes } : {} };
    const highlight = highlights[this.#stage - STAGES.place];
    return { progress: asHighlighted(puzzle, current, highlight), emphasis: highlight };
  }

  /** @type {(hint: Schemas['Hint'], stage: number) => void} */
  #tell(hint, stage) {
    this.#hint = hint;
    this.#stage = stage;
    const texts = hint.stages.slice(stage > STAGES.technique ? STAGES.technique : 0, stage);
    const told = isAboutNotes(hint) ? [`${texts[0]} ${say('notes-count')}`] : texts;
    this.panel.show(told, this.#buttonLabel(hint), !!hint.mistakes);
    this.#actions.draw();
  }

  /** @param {Schemas['Hint']} hint */
  #buttonLabel(hint) {
    if (hint.step) return say(this.#stage === STAGES.result ? 'make-step' : 'tell-more');
    return !!hint.mistakes && say(isAboutNotes(hint) ? 'put-notes-back' : 'back-to-correct');
  }
}
