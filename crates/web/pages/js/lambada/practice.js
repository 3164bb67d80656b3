// Lets a learner work on a page of Lambada, in a lesson or as an exercise, and judges what they really do.

import { post } from '../api.js';
import { button, div, setEnabled, fill, h, icon } from '../dom.js';
import { announce } from '../notices.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { chaseTable } from './chase-table.js';
import { patternChoice } from './patterns.js';
import { asCells, asGir, crossesOf, indexOf, pressed, puzzleOf } from './puzzle.js';

/**
 * @typedef {object} Listener
 * @property {(wasTold: boolean) => HTMLElement[]} onDone It returns what to show under the closing words.
 * @property {() => void} [onHint]
 * @property {(state: Practice['state']) => void} [onChange]
 */

export class Practice {
  #page;
  #start;
  #listener;
  /** @type {number[]} */
  #presses = [];
  /**
   * These are the buttons of the quiet pattern that the learner has chosen.
   * @type {number[]}
   */
  #pattern = [];
  /** So many stages of the hint are showing. */
  #hintStages = 0;
  #wasTold = false;
  #isDone = false;
  #undo = button([icon('undo'), say('undo')], () => this.undo());
  #feedback = div('stack');
  #counter = h('strong');

  #hintTask = new Task(async (signal, /** @type {number} */ count) => {
    const { task } = this.#page;
    const request = {
      puzzle: asGir(this.#current),
      by_hand: !(task.kind === 'solve' && task.most),
      made: asCells(this.#page, this.#crosses),
    };
    const { stages } = await post('/lambada/hint', request, { signal });
    this.#hintStages = Math.min(count, stages.length);
    this.#wasTold ||= count >= stages.length;
    this.#listener.onHint?.();
    this.#listener.onChange?.(this.state);
    this.#showFeedback('', stages.slice(0, count).join(' '));
  });

  /**
   * @param {Schemas['LambadaPage']} page
   * @param {Listener} listener
   */
  constructor(page, listener) {
    this.#page = page;
    this.#listener = listener;
    this.#start = puzzleOf({ ...page, target: 'off' });
    this.board = new Board(page, (index) => {
      this.#press(index);
      listener.onChange?.(this.state);
    });
    this.#draw();
  }

  get #current() {
    return pressed(this.#start, this.#presses);
  }

  get #crosses() {
    return crossesOf([...this.#page.made.map((cell) => indexOf(this.#page, cell)), ...this.#presses]);
  }

  get #showsCrosses() {
    return this.#page.made.length > 0 || this.#page.task.kind === 'shorten';
  }

  get hasAids() {
    return this.#page.table.length > 0 || this.#page.patterns.length > 0;
  }

  /** This is what a change of language or a reload must not reset. */
  get state() {
    return { presses: this.#presses, isDone: this.#isDone, wasTold: this.#wasTold };
  }

  /** @param {Practice['state']} state */
  resume({ presses, isDone, wasTold }) {
    this.#presses = presses;
    this.#wasTold = wasTold;
    this.#draw();
    if (isDone) this.#finish();
  }

  /** Returns all that stands beside the board. */
  controls() {
    const { task, text, table, patterns } = this.#page;
    const choose = (/** @type {number[]} */ presses) => {
      this.#pattern = presses;
      this.#drawBoard();
    };
    return [
      (task.kind === 'solve' || this.#showsCrosses) && this.#counter,
      this.#feedback,
      h('p', { class: 'message' }, text),
      patternChoice(this.#page, patterns, choose),
      chaseTable(table),
      this.#tools(),
    ];
  }

  #tools() {
    const { task } = this.#page;
    if (task.kind !== 'decide')
      return div(
        'links',
        this.#undo,
        button([icon('hint'), say('hint')], () => this.hint()),
      );
    const answer = (/** @type {boolean} */ isSolvable) => () => {
      if (isSolvable === task.is_solvable) this.#finish();
      else this.#showFeedback('bad', say('think-again'));
    };
    return div(
      'links',
      button(say('can-be-solved'), answer(true)),
      button(say('cannot-be-solved'), answer(false)),
      this.#undo,
    );
  }

  hint() {
    if (!this.#isDone && this.#page.task.kind !== 'decide') this.#hintTask.run(this.#hintStages + 1);
  }

  undo() {
    if (this.#isDone) return;
    this.#presses.pop();
    this.#draw();
    this.#listener.onChange?.(this.state);
  }

  /** @param {number} index */
  #press(index) {
    if (this.#isDone) return;
    const { task, width } = this.#page;
    // The closing words tell what a chase leaves, and a press in the top row would leave something else.
    if (task.kind === 'chase' && index < width) return this.#showFeedback('bad', say('not-the-top-row'));
    this.#presses.push(index);
    this.#draw();
    const { lamps } = this.#current;
    if (task.kind === 'decide' || lamps.slice(0, -width).includes('1')) return;
    if (task.kind === 'chase') this.#finish();
    else if (!lamps.includes('1')) this.#judgeSolution(task.most ?? Infinity);
    else if (this.#page.table.length > 0 && this.#presses.some((press) => press < width))
      this.#showFeedback('bad', say('wrong-top-row'));
  }

  /** @param {number} most */
  #judgeSolution(most) {
    const count = this.#showsCrosses ? this.#crosses.length : this.#presses.length;
    if (count <= most) return this.#finish();
    if (this.#showsCrosses) return this.#showFeedback('', say('fewer-crosses', { count, most }));
    this.#presses = [];
    this.#draw();
    this.#showFeedback('bad', say('fewer-presses', { most }));
  }

  #finish() {
    this.#isDone = true;
    setEnabled(this.#undo, false);
    this.#showFeedback('good', this.#page.closing, ...this.#listener.onDone(this.#wasTold));
  }

  /** @type {(kind: string, text: string, ...more: HTMLElement[]) => void} */
  #showFeedback(kind, text, ...more) {
    fill(this.#feedback, h('p', { class: `message ${kind}` }, text), ...more);
    // The board may be pinned over the top of the screen, so the words are brought to its bottom.
    this.#feedback.scrollIntoView({ block: this.hasAids ? 'end' : 'nearest' });
    announce(text);
  }

  #draw() {
    this.#hintTask.cancel();
    this.#hintStages = 0;
    fill(this.#feedback);
    this.#counter.textContent = this.#showsCrosses
      ? say('crosses-made', { count: this.#crosses.length })
      : say('presses-made', { count: this.#presses.length });
    setEnabled(this.#undo, this.#presses.length > 0);
    this.#drawBoard();
  }

  #drawBoard() {
    const marked = this.#page.marked.map((cell) => indexOf(this.#page, cell));
    const crosses = this.#showsCrosses ? this.#crosses : [];
    this.board.draw(this.#current, { flagged: [...marked, ...this.#pattern], crosses });
  }
}
