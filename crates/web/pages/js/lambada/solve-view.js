// Draws the page on which a Lambada board is drawn, solved and judged.

import {
  button,
  checkNumber,
  div,
  setEnabled,
  field,
  fill,
  gameLayout,
  h,
  icon,
  numberInput,
} from '../dom.js';
import { fileInput } from '../files.js';
import { announce } from '../notices.js';
import { Warnings } from '../warnings.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { targetOf, targetSelect } from './options.js';
import { MAX_DRAWN_SIDE, flipped, indexOf, isDrawable, solved } from './puzzle.js';

/** @typedef {import('./puzzle.js').Puzzle} Puzzle */

/**
 * @typedef {object} Actions
 * @property {(index: number) => void} flip
 * @property {(size: import('./puzzle.js').Size) => void} resize
 * @property {(target: Schemas['Target']) => void} setTarget
 * @property {(file: File) => void} open
 * @property {(file: File) => void} judge
 * @property {() => void} clear
 * @property {() => void} undo
 * @property {() => unknown} solve
 * @property {() => void} play
 * @property {() => void} downloadBoard
 */

/** @type {(puzzle: Puzzle, cells?: number[][]) => number[]} */
const indexes = (puzzle, cells = []) => cells.map((cell) => indexOf(puzzle, cell));

/** @type {(label: string, onFile: (file: File) => void) => HTMLElement} */
const fileField = (label, onFile) =>
  field(
    label,
    fileInput(([file]) => onFile(file)),
  );

export class SolveView {
  #actions;
  /**
   * This is null for a board that is too large to draw. It can still be solved and judged.
   * @type {Board | null}
   */
  #board = null;
  #boardSlot = h('div');
  #result = div('stack');
  #width = numberInput(1, MAX_DRAWN_SIDE);
  #height = numberInput(1, MAX_DRAWN_SIDE);
  #target = targetSelect('off');
  #fitSlot = div('stack');
  #undo = button([icon('undo'), say('undo')], () => this.#actions.undo());
  warnings = new Warnings();
  /** This is true while the board shows what a judged answer leaves, instead of the drawing. */
  showsAnswer = false;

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
    const tools = div(
      'tools',
      this.#undo,
      button([icon('restart'), say('clear')], () => actions.clear()),
      button([icon('play'), say('solve')], () => actions.solve(), { class: 'primary' }),
    );
    const fields = div(
      'card fields',
      field(say('width'), this.#width),
      field(say('height'), this.#height),
      field(say('target'), this.#target),
    );
    const files = div(
      'card stack',
      fileField(say('upload-gir'), (file) => actions.open(file)),
      fileField(say('upload-cik'), (file) => actions.judge(file)),
      button(say('download-gir'), () => actions.downloadBoard()),
    );
    const controls = [tools, this.warnings.element, this.#result, this.#fitSlot];
    const extras = [h('p', { class: 'soft' }, say('draw-help')), fields, files];
    return { title, body: [gameLayout(this.#boardSlot, [h('h1', {}, title)], controls, extras)] };
  }

  /**
   * Draws a board, and clears the result and the warnings of the previous one.
   * @type {(puzzle: Puzzle, canUndo: boolean) => void}
   */
  draw(puzzle, canUndo) {
    const { width, height, target } = puzzle;
    if (this.#board?.width !== width || this.#board.height !== height) {
      this.#board = isDrawable(puzzle) ? new Board(puzzle, (index) => this.#actions.flip(index)) : null;
      fill(
        this.#boardSlot,
        this.#board?.element ?? h('p', { class: 'message' }, say('too-large-to-draw', { width, height })),
      );
      fill(this.#fitSlot, this.#board?.fitButton);
    }
    this.#width.valueAsNumber = width;
    this.#height.valueAsNumber = height;
    for (const input of [this.#width, this.#height]) input.setCustomValidity('');
    this.#target.value = target;
    this.#board?.draw(puzzle);
    this.showsAnswer = false;
    setEnabled(this.#undo, canUndo);
    this.warnings.show([]);
    fill(this.#result);
  }

  /** @type {(puzzle: Puzzle, solution: Schemas['Presses'], download: () => unknown) => void} */
  showSolution(puzzle, { status, count, presses, witness }, download) {
    const flagged = indexes(puzzle, witness ?? undefined);
    this.showsAnswer = false;
    this.#board?.draw(puzzle, { presses: indexes(puzzle, presses), flagged });
    const buttons = div(
      'links',
      button(say('download-cik'), download),
      !!this.#board && !!count && button(say('play-this'), () => this.#actions.play()),
    );
    if (witness) this.#showResult('bad', this.#unsolvableExplanation(puzzle, flagged), buttons);
    else if (!count) this.#showResult('good', [say('already-solved')], buttons);
    else if (status !== 'minimal') this.#showResult('good', [say('unproven', { count })], buttons);
    else this.#showResult('good', [say(this.#board ? 'minimum-is' : 'minimum-undrawn', { count })], buttons);
  }

  /**
   * Explains why there is no solution, with a set of lamps that the reader can count.
   * @type {(puzzle: Puzzle, witness: number[]) => string[]}
   */
  #unsolvableExplanation(puzzle, witness) {
    const target = solved(puzzle).lamps;
    const counts = {
      lamps: witness.length,
      wrong: witness.filter((index) => puzzle.lamps[index] !== target[index]).length,
    };
    if (!this.#board) return [say('unsolvable')];
    return [
      say('unsolvable'),
      say(puzzle.target === 'on' ? 'witness-on' : 'witness-off', counts),
      say('witness'),
    ];
  }

  /** @type {(puzzle: Puzzle, judgement: Schemas['Judgement'], fileName: string) => void} */
  showJudgement(puzzle, { verdict, score, minimum, text, lamps_left }, fileName) {
    const left = indexes(puzzle, lamps_left);
    this.showsAnswer = !!this.#board && left.length > 0;
    this.#board?.draw(this.showsAnswer ? flipped(solved(puzzle), left) : puzzle, { flagged: left });
    const points = say('points', { points: Math.round(1000 * score) / 10 });
    const heading = verdict === 'optimal' && minimum === null ? say('rightly-none') : say(verdict);
    const texts = [`${fileName}: ${heading} ${points}`, text];
    this.#showResult(score > 0 ? 'good' : 'bad', this.showsAnswer ? [...texts, say('after-answer')] : texts);
  }

  /** @param {string} text */
  showError(text) {
    this.#showResult('bad', [text]);
  }

  /** @type {(kind: 'good' | 'bad', texts: string[], buttons?: HTMLElement) => void} */
  #showResult(kind, texts, buttons) {
    fill(this.#result, div(`message stack ${kind}`, ...texts.map((text) => h('p', {}, text))), buttons);
    // Scroll up only if the result is above the screen, as after an upload. A tap on Solve must not move the
    // page.
    const top = this.warnings.element.hidden ? this.#result : this.warnings.element;
    if (top.getBoundingClientRect().top < 0) top.scrollIntoView();
    announce(texts.join(' '));
  }

  #resize() {
    const inputs = [this.#width, this.#height];
    inputs.forEach(checkNumber);
    if (inputs.every((input) => input.reportValidity()) && inputs.every((input) => input.value))
      this.#actions.resize({ width: this.#width.valueAsNumber, height: this.#height.valueAsNumber });
  }
}
