// The four stages of a hint, in words and on the board.

import { guarded, post } from '../api.js';
import { Coach } from '../coach.js';
import { say } from '../words.js';
import { afterStep, asRequest, workingMarks } from './grid.js';

/** @typedef {import('./grid.js').Progress} Progress */

export class Hints {
  /** @type {Schemas['Hint'] | null} */
  #hint = null;
  #stage = 0;

  /**
   * @param {string} puzzle
   * @param {{now: () => Progress, move: (progress: Progress) => void, goBack: () => void, draw: () => void, focus: () => HTMLElement}} game
   */
  constructor(puzzle, game) {
    this.puzzle = puzzle;
    this.game = game;
    this.coach = new Coach(this.next, () => (this.close(), game.draw()));
  }

  next = guarded(async () => {
    const { puzzle, game } = this;
    const [now, step] = [game.now(), this.#hint?.step];
    if (!this.#hint) {
      const hint = await post('/sudoku/hint', { ...asRequest(puzzle, now), depth: 4 });
      if (game.now() !== now) return;
      [this.#hint, this.#stage] = [hint, 1];
    } else if (!step) {
      return this.#hint.mistakes && game.goBack();
    } else if (this.#stage === 4) {
      return game.move(
        afterStep(step.placements.length ? now : { ...now, marks: workingMarks(puzzle, now) }, step),
      );
    } else {
      this.#stage += 1;
    }
    const { stages, mistakes } = this.#hint;
    const next = this.#hint.step
      ? say(this.#stage === 4 ? 'make-step' : 'tell-more')
      : !!mistakes && say('back-to-correct');
    this.coach.show(stages.slice(this.#stage > 2 ? 2 : 0, this.#stage), next, !!mistakes);
    game.draw();
  });

  close() {
    this.#hint = null;
    this.coach.hide(this.game.focus());
  }

  /** @returns {[Progress, import('./board.js').Emphasis]} What the board shows at this stage. */
  scene() {
    const [now, { step, unit, mistakes }] = [
      this.game.now(),
      this.#hint ?? /** @type {Partial<Schemas['Hint']>} */ ({}),
    ];
    if (!step) return [now, mistakes ? { mistakes } : {}];
    if (this.#stage <= 2) return [now, { units: unit ? [unit] : [] }];
    const shown = step.placements.length ? now : { ...now, marks: workingMarks(this.puzzle, now) };
    if (this.#stage === 4) return [shown, step];
    // Finding the cell is the point of a hidden single.
    const isAnswer = (/** @type {Schemas['Place']} */ { row, col }) =>
      step.technique === 'hidden-single' && step.placements[0].row === row && step.placements[0].col === col;
    return [
      shown,
      {
        units: step.units,
        links: step.links,
        cells: step.cells.filter((cell) => !isAnswer(cell)),
        candidates: step.placements.length ? [] : step.candidates,
      },
    ];
  }
}
