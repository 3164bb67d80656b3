// The four stages of a hint, in words and on the board.

import { guarded, post } from '../api.js';
import { Coach } from '../coach.js';
import { say } from '../words.js';
import { afterStep, asFields, workingMarks } from './grid.js';
import { notation } from './notation.js';

/** @typedef {import('./grid.js').Progress} Progress */
/** @typedef {{progress: Progress, emphasis: import('./cell.js').Emphasis}} Scene What the board shows. */

const STAGES = { place: 1, technique: 2, reasoning: 3, result: 4 };

/**
 * The pattern of a step, without its result.
 * @param {Schemas['Step']} step
 */
function patternOf({ technique, units, links, cells, candidates, placements }) {
  // Finding the cell is the point of a hidden single.
  const isAnswer = (/** @type {Schemas['Place']} */ { row, col }) =>
    technique === 'hidden-single' && placements[0].row === row && placements[0].col === col;
  return {
    units,
    links,
    cells: cells.filter((cell) => !isAnswer(cell)),
    candidates: placements.length ? [] : candidates,
  };
}

export class Hints {
  #session;
  #actions;
  /** @type {Schemas['Hint'] | null} */
  #hint = null;
  #stage = 0;

  /**
   * @param {import('./session.js').Session} session
   * @param {{move(progress: Progress): void, goBack(): void, draw(): void, closeHint(): void}} actions
   */
  constructor(session, actions) {
    this.#session = session;
    this.#actions = actions;
    this.coach = new Coach(this.next, () => actions.closeHint());
  }

  /** Asks for a hint, tells more of it, or carries it out. */
  next = guarded(async () => {
    const hint = this.#hint;
    if (!hint) await this.#ask();
    else if (hint.step && this.#stage < STAGES.result) this.#tell(hint, this.#stage + 1);
    else if (hint.step) this.#actions.move(afterStep(this.#before(hint.step), hint.step));
    else if (hint.mistakes) this.#actions.goBack();
  });

  /** @param {HTMLElement} heir Takes the focus if the hint had it. */
  forget(heir) {
    this.#hint = null;
    this.coach.hide(heir);
  }

  /** @returns {Scene} */
  scene() {
    const { now } = this.#session;
    if (!this.#hint) return { progress: now, emphasis: {} };
    const { step, unit, mistakes } = this.#hint;
    if (!step) return { progress: now, emphasis: mistakes ? { mistakes } : {} };
    if (this.#stage <= STAGES.technique) return { progress: now, emphasis: { units: unit ? [unit] : [] } };
    return { progress: this.#before(step), emphasis: this.#stage === STAGES.result ? step : patternOf(step) };
  }

  async #ask() {
    const { puzzle, now } = this.#session;
    const request = { ...asFields(puzzle, now), cells: notation(), depth: STAGES.result };
    const hint = await post('/sudoku/hint', request);
    if (this.#session.now === now) this.#tell(hint, STAGES.place);
  }

  /** @type {(hint: Schemas['Hint'], stage: number) => void} */
  #tell(hint, stage) {
    this.#hint = hint;
    this.#stage = stage;
    const texts = hint.stages.slice(stage > STAGES.technique ? STAGES.technique : 0, stage);
    this.coach.show(texts, this.#wayOn(hint), !!hint.mistakes);
    this.#actions.draw();
  }

  /** @param {Schemas['Hint']} hint */
  #wayOn({ step, mistakes }) {
    if (step) return say(this.#stage === STAGES.result ? 'make-step' : 'tell-more');
    return !!mistakes && say('back-to-correct');
  }

  /**
   * A step that removes marks needs them on the board.
   * @param {Schemas['Step']} step
   */
  #before(step) {
    const { puzzle, now } = this.#session;
    return step.placements.length ? now : { ...now, marks: workingMarks(puzzle, now) };
  }
}
