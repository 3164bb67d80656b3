// The four stages of a hint, in words and on the board.

import { post } from '../api.js';
import { HintPanel } from '../hint-panel.js';
import { settings } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { asExplained, outcomeOf, stillToRemove, withMarksShown, withStepMade } from './advice.js';
import { asFields, indexOf } from './grid.js';
import { notation } from './notation.js';

/** @typedef {import('./grid.js').Progress} Progress */
/** @typedef {{progress: Progress, emphasis: import('./cell.js').Emphasis}} Scene What the board shows. */

/**
 * @typedef {object} Actions
 * @property {(next: (now: Progress) => Progress) => void} move
 * @property {() => void} goBack
 * @property {() => void} draw
 * @property {() => void} closeHint
 */

const STAGES = { place: 1, technique: 2, reasoning: 3, result: 4 };

/**
 * The pattern of a step, without its result.
 * @param {Schemas['Step']} step
 */
function patternOf({ technique, units, links, closings, cells, candidates, placements }) {
  // Finding the cell is the point of a hidden single.
  const isAnswer = (/** @type {Schemas['Place']} */ { row, col }) =>
    technique === 'hidden-single' && placements[0].row === row && placements[0].col === col;
  return {
    units,
    links,
    closings,
    cells: cells.filter((cell) => !isAnswer(cell)),
    candidates: placements.length ? [] : candidates,
  };
}

/**
 * @param {import('./cell.js').Emphasis[]} steps
 * @param {Schemas['Mark'][]} placements
 */
const together = (steps, placements) => ({
  units: steps[0].units,
  cells: steps.flatMap(({ cells }) => cells ?? []),
  closings: steps.flatMap(({ closings }) => closings ?? []),
  candidates: steps.flatMap(({ candidates }) => candidates ?? []),
  eliminations: steps.flatMap(({ eliminations }) => eliminations ?? []),
  placements,
});

/** @param {Schemas['Hint']} hint */
const isAboutNotes = ({ mistakes }) => !!mistakes?.every(({ kind }) => kind === 'erased-candidate');

export class Hints {
  #session;
  #actions;
  /** @type {Schemas['Hint'] | null} */
  #hint = null;
  #stage = 0;

  #asking = new Task(async (signal) => {
    const { puzzle, current: now } = this.#session;
    const request = { ...asFields(puzzle, now), cells: notation(), depth: STAGES.result };
    this.#tell(await post('/sudoku/hint', request, { signal }), STAGES.place);
  });

  /**
   * @param {import('./session.js').Session} session
   * @param {Actions} actions
   */
  constructor(session, actions) {
    this.#session = session;
    this.#actions = actions;
    this.coach = new HintPanel(
      () => this.next(),
      () => actions.closeHint(),
    );
  }

  /** Asks for a hint, tells more of it, or carries it out. */
  next() {
    const hint = this.#hint;
    const step = hint?.step;
    if (!hint) this.#asking.run();
    else if (step && this.#stage < STAGES.result) this.#tell(hint, this.#stage + 1);
    else if (step)
      this.#actions.move((now) =>
        withStepMade(this.#session.puzzle, now, outcomeOf(hint, step), settings.cleansNotes),
      );
    else if (hint.mistakes) this.#actions.goBack();
  }

  /** @param {HTMLElement} heir Takes the focus if the hint had it. */
  forget(heir) {
    this.#asking.cancel();
    this.#hint = null;
    this.coach.hide(heir);
  }

  /** The notes that the step on the board still has to remove. */
  get toRemove() {
    const step = this.#stage >= STAGES.reasoning && this.#hint?.step;
    return step && !this.#hint?.digit ? stillToRemove(this.#session.current, step) : [];
  }

  /**
   * Those of them that writing this digit in these cells removes. Until they are crossed out, a digit
   * that is no note is still an entry.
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
    const { puzzle, current: now } = this.#session;
    if (!this.#hint) return { progress: now, emphasis: {} };
    const { step, further = [], digit, unit, mistakes } = this.#hint;
    if (!step) return { progress: now, emphasis: mistakes ? { mistakes } : {} };
    if (this.#stage <= STAGES.technique) return { progress: now, emphasis: { units: unit ? [unit] : [] } };
    const emphasis = this.#stage === STAGES.result ? step : patternOf(step);
    if (!digit) return { progress: asExplained(puzzle, now, step), emphasis };
    // Without notes of the player's own, only those that the reasoning speaks of are drawn.
    const steps = this.#stage === STAGES.result ? [step, ...further] : [patternOf(step)];
    const shown = together(steps, this.#stage === STAGES.result ? [digit] : []);
    return { progress: withMarksShown(now, [...shown.candidates, ...shown.eliminations]), emphasis: shown };
  }

  /** @type {(hint: Schemas['Hint'], stage: number) => void} */
  #tell(hint, stage) {
    this.#hint = hint;
    this.#stage = stage;
    const texts = hint.stages.slice(stage > STAGES.technique ? STAGES.technique : 0, stage);
    const told = isAboutNotes(hint) ? [`${texts[0]} ${say('notes-count')}`] : texts;
    this.coach.show(told, this.#wayOn(hint), !!hint.mistakes);
    this.#actions.draw();
  }

  /** @param {Schemas['Hint']} hint */
  #wayOn(hint) {
    if (hint.step) return say(this.#stage === STAGES.result ? 'make-step' : 'tell-more');
    return !!hint.mistakes && say(isAboutNotes(hint) ? 'put-notes-back' : 'back-to-correct');
  }
}
