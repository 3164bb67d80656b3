// What drawing, solving and judging a board looks like.

import { button, div, field, fill, gameLayout, h, numberInput } from '../dom.js';
import { announce } from '../notices.js';
import { Warnings } from '../warnings.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { targetOf, targetSelect } from './options.js';
import { LONGEST_SIDE, indexOf, isDrawable } from './puzzle.js';

/** @typedef {import('./puzzle.js').Puzzle} Puzzle */

/**
 * @typedef {object} Actions
 * @property {(index: number) => void} flip
 * @property {(size: import('./puzzle.js').Size) => void} resize
 * @property {(target: Schemas['Target']) => void} setTarget
 * @property {(file: File) => Promise<unknown>} open
 * @property {(file: File) => Promise<unknown>} judge
 * @property {() => void} clear
 * @property {() => unknown} solve
 * @property {() => void} play
 * @property {() => void} downloadBoard
 */

/** @type {(puzzle: Puzzle, cells?: number[][]) => number[]} */
const indexes = (puzzle, cells = []) => cells.map((cell) => indexOf(puzzle, cell));

/** @type {(label: string, use: (file: File) => Promise<unknown>) => HTMLElement} */
function upload(label, use) {
  const input = h('input', { type: 'file' });
  input.addEventListener('change', async () => {
    if (!input.files?.[0]) return;
    await use(input.files[0]);
    // So that choosing the same file again is a change.
    input.value = '';
  });
  return field(label, input);
}

export class SolveView {
  #actions;
  /** @type {Board | null} Larger boards are solved and judged, but not drawn. */
  #board = null;
  #stage = h('div');
  #finding = div('stack');
  #width = numberInput(1, LONGEST_SIDE);
  #height = numberInput(1, LONGEST_SIDE);
  #target = targetSelect('off');
  warnings = new Warnings();

  /** @param {Actions} actions */
  constructor(actions) {
    this.#actions = actions;
    this.#width.addEventListener('change', () => this.#resize());
    this.#height.addEventListener('change', () => this.#resize());
    this.#target.addEventListener('change', () => actions.setTarget(targetOf(this.#target.value)));
  }

  page() {
    const actions = this.#actions;
    const title = say('solve-and-judge');
    const buttons = div(
      'links',
      button(say('clear'), () => actions.clear()),
      button(say('solve'), () => actions.solve(), { class: 'primary' }),
    );
    const fields = div(
      'card fields',
      field(say('width'), this.#width),
      field(say('height'), this.#height),
      field(say('target'), this.#target),
    );
    const files = div(
      'card stack',
      upload(say('upload-gir'), (file) => actions.open(file)),
      upload(say('upload-cik'), (file) => actions.judge(file)),
      button(say('download-gir'), () => actions.downloadBoard()),
    );
    const near = [buttons, this.warnings.element, this.#finding];
    const far = [h('p', { class: 'soft' }, say('draw-help')), fields, files];
    return { title, body: [gameLayout(this.#stage, [h('h1', {}, title)], near, far)] };
  }

  /** @param {Puzzle} puzzle What was said of the last one goes. */
  draw(puzzle) {
    const { width, height, target } = puzzle;
    if (this.#board?.width !== width || this.#board.height !== height) {
      this.#board = isDrawable(puzzle) ? new Board(puzzle, (index) => this.#actions.flip(index)) : null;
      fill(
        this.#stage,
        this.#board?.element ?? h('p', { class: 'message' }, say('too-large-to-draw', { width, height })),
      );
    }
    this.#width.valueAsNumber = width;
    this.#height.valueAsNumber = height;
    this.#target.value = target;
    this.#board?.draw(puzzle);
    this.warnings.show([]);
    fill(this.#finding);
  }

  /** @type {(puzzle: Puzzle, solution: Schemas['Presses'], download: () => unknown) => void} */
  showSolution(puzzle, { count, presses, witness }, download) {
    this.#board?.draw(puzzle, {
      presses: indexes(puzzle, presses),
      flagged: indexes(puzzle, witness ?? undefined),
    });
    const buttons = div(
      'links',
      button(say('download-cik'), download),
      !!this.#board && !!count && button(say('play-this'), () => this.#actions.play()),
    );
    if (witness) this.#tell('bad', [say('unsolvable'), say('witness')], buttons);
    else this.#tell('good', [say('minimum-is', { count: count ?? 0 })], buttons);
  }

  /** @type {(puzzle: Puzzle, judgement: Schemas['Judgement']) => void} */
  showJudgement(puzzle, { verdict, score, text, lamps_left }) {
    this.#board?.draw(puzzle, { flagged: indexes(puzzle, lamps_left) });
    const points = say('points', { points: Math.round(1000 * score) / 10 });
    this.#tell(score > 0 ? 'good' : 'bad', [`${say(verdict)} ${points}`, text]);
  }

  /** @param {string} text */
  complain(text) {
    this.#tell('bad', [text]);
  }

  /** @type {(kind: 'good' | 'bad', texts: string[], buttons?: HTMLElement) => void} */
  #tell(kind, texts, buttons) {
    fill(this.#finding, div(`message stack ${kind}`, ...texts.map((text) => h('p', {}, text))), buttons);
    if (!this.warnings.element.hidden) this.warnings.element.scrollIntoView({ block: 'nearest' });
    this.#finding.scrollIntoView({ block: 'nearest' });
    announce(texts.join(' '));
  }

  #resize() {
    const inputs = [this.#width, this.#height];
    if (inputs.every((input) => input.reportValidity()) && inputs.every((input) => input.value))
      this.#actions.resize({ width: this.#width.valueAsNumber, height: this.#height.valueAsNumber });
  }
}
