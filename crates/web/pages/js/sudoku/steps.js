// Builds the page that walks through a whole solution, one step at a time.

import { post } from '../api.js';
import { button, div, setEnabled, field, fill, gameLayout, h, icon, link } from '../dom.js';
import { failure } from '../errors.js';
import { onKeys } from '../keys.js';
import { announce } from '../notices.js';
import { clamp } from '../numbers.js';
import { indexFor, numberAt } from '../ordinals.js';
import { hashOf, replaceRoute } from '../route.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { figureOf, rulesCard } from './figure.js';
import { hashOfGame, latestWith } from './games.js';
import { afterStep, asFields, sideOf, emptyProgress, workingMarks } from './grid.js';
import { asLink, fromLink } from './link.js';
import { notation } from './notation.js';
import { codeOf } from './rules.js';

/**
 * Fetches every step, and works out the position before each. One more position follows the last step.
 * @param {string} puzzle
 * @param {import('./grid.js').Progress} progress
 * @param {boolean} short
 * @param {AbortSignal} signal
 */
async function explain(puzzle, progress, short, signal) {
  const { mistakes } = await post('/sudoku/hint', asFields(puzzle, progress), { signal });
  const startsAgain = !!mistakes?.some(({ kind }) => kind === 'wrong-entry');
  // If some notes lack the right digit, all notes are dropped and the entries stay.
  const entries = startsAgain ? emptyProgress(puzzle).entries : progress.entries;
  const start = mistakes ? { ...emptyProgress(puzzle), entries } : progress;
  const [{ steps, text }, lessons, figure] = await Promise.all([
    post('/sudoku/explain', { ...asFields(puzzle, start), short, cells: notation() }, { signal }),
    post('/sudoku/techniques', {}, { signal }),
    figureOf(puzzle, signal),
  ]);
  const positions = [{ ...start, marks: workingMarks(puzzle, start) }];
  for (const [index, step] of steps.entries())
    positions.push(afterStep(positions[index], step, true, codeOf(puzzle)));
  return {
    puzzle,
    steps,
    positions,
    lessons,
    figure,
    closing: text,
    startsAgain,
    otherPathParams: { ...asLink(puzzle, progress), short: short ? '' : '1' },
  };
}

class StepsView {
  #solution;
  #onShow;
  #board;
  #slider;
  #count = h('span', { class: 'soft' });
  #textBox = h('div', { class: 'words message', tabindex: 0, role: 'group', 'aria-label': say('step') });
  #back = button([icon('back'), say('previous')], () => this.moveBy(-1));
  #next = button([say('next'), icon('next')], () => this.moveBy(1), { class: 'primary' });
  #skip = button(say('skip-singles'), () => this.#skipSingles());

  /**
   * @param {Awaited<ReturnType<typeof explain>>} solution
   * @param {(at: number) => void} onShow
   */
  constructor(solution, onShow) {
    this.#solution = solution;
    this.#onShow = onShow;
    this.#board = new Board(sideOf(solution.puzzle));
    this.#board.setFigure(solution.figure);
    this.#slider = h('input', { type: 'range', min: 0, max: solution.steps.length });
    this.#slider.addEventListener('input', () => this.show(this.#slider.valueAsNumber));
  }

  page() {
    const { puzzle, startsAgain, figure, otherPathParams } = this.#solution;
    const title = say('show-steps');
    const game = latestWith(puzzle);
    const controls = [div('coach', div('row', this.#back, this.#next), this.#textBox), rulesCard(figure)];
    const extras = [
      startsAgain && h('p', { class: 'message bad' }, say('steps-from-start')),
      field(say('step'), this.#slider),
      div(
        'links',
        this.#skip,
        link(
          say(otherPathParams.short ? 'short-path' : 'easy-path'),
          hashOf('/sudoku/steps', otherPathParams),
        ),
        link(say('back-to-puzzle'), game ? hashOfGame(game) : hashOf('/sudoku', asLink(puzzle))),
      ),
    ];
    return {
      title,
      body: [
        gameLayout(
          this.#board.element,
          [h('h1', {}, title), this.#board.zoomButton, this.#count],
          controls,
          extras,
        ),
      ],
    };
  }

  /** @param {number} wantedIndex */
  show(wantedIndex) {
    const { puzzle, steps, positions, lessons, closing } = this.#solution;
    const index = clamp(Math.floor(wantedIndex), 0, steps.length);
    const step = index < steps.length ? steps[index] : null;
    if (step) this.#board.drawStep(puzzle, positions[index], step);
    else this.#board.draw(puzzle, positions[index]);
    const lesson = lessons.find(({ id }) => id === step?.technique);
    const text = step?.text ?? closing;
    fill(
      this.#textBox,
      lesson && h('strong', {}, link(lesson.name, hashOf('/sudoku/learn', { t: lesson.id }), '')),
      h('p', {}, text),
      step?.eureka && h('p', { class: 'soft' }, step.eureka),
    );
    this.#slider.valueAsNumber = index;
    this.#count.textContent = step ? `${numberAt(index)} / ${steps.length}` : '';
    setEnabled(this.#back, index > 0);
    setEnabled(this.#next, !!step);
    setEnabled(this.#skip, !!step);
    announce(text);
    this.#onShow(index);
  }

  /** @param {number} count */
  moveBy(count) {
    this.show(this.#slider.valueAsNumber + count);
  }

  #skipSingles() {
    const { steps } = this.#solution;
    const nextRemoval = steps.findIndex(
      (step, index) => index > this.#slider.valueAsNumber && step.placements.length === 0,
    );
    this.show(nextRemoval < 0 ? steps.length : nextRemoval);
  }
}

/** @type {Page} */
export async function sudokuSteps({ params, signal }) {
  const linked = fromLink(params);
  if (!linked) throw failure('bad-link');
  const { puzzle, progress } = linked;
  const short = params.get('short') ?? '';
  const solution = await explain(puzzle, progress, !!short, signal);
  const view = new StepsView(solution, (index) =>
    replaceRoute('/sudoku/steps', { ...asLink(puzzle, progress), short, n: numberAt(index) }),
  );
  onKeys(signal, ({ key }) => {
    if (key === 'ArrowLeft') view.moveBy(-1);
    else if (key === 'ArrowRight') view.moveBy(1);
    else return false;
    return true;
  });
  view.show(indexFor(Number(params.get('n')) || 1));
  return view.page();
}
