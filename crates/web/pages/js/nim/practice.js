// Lets a learner find the winning moves of a page of Nim. A move that would lose is explained, and not made.

import { post } from '../api.js';
import { button, div, fill, h, icon, setEnabled } from '../dom.js';
import { announce } from '../notices.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { Table } from './table.js';

/**
 * @typedef {object} Listener
 * @property {(wasTold: boolean) => HTMLElement[]} onDone It returns what to show under the closing words.
 * @property {() => void} [onHelp]
 * @property {(state: Practice['state']) => void} [onChange]
 */

/** The learner sees their own move for so long before the bot answers it. */
const PAUSE_MS = 650;

export class Practice {
  #page;
  #listener;
  #view;
  /**
   * These are the right moves so far.
   * @type {Schemas['Take'][]}
   */
  #moves = [];
  /** So many stages of the hint are showing. */
  #hintStages = 0;
  #wasTold = false;
  #feedback = div('stack');
  #hintButton = button([icon('hint'), say('hint')], () => this.hint());
  #moveTask = new Task((signal, /** @type {Schemas['Take']} */ move) =>
    this.#tryMove(move, signal, PAUSE_MS),
  );
  table = new Table((move) => this.#moveTask.run(move));

  #hintTask = new Task(async (signal, /** @type {number} */ count) => {
    const { stages } = await post('/nim/hint', { game: this.#view.game }, { signal });
    this.#hintStages = Math.min(count, stages.length);
    this.#help('', stages.slice(0, count).join(' '), count >= stages.length);
  });

  /**
   * @param {Schemas['LessonPage']} page
   * @param {Listener} listener
   */
  constructor(page, listener) {
    this.#page = page;
    this.#listener = listener;
    this.#view = page.view;
    this.table.draw(page.view, true);
  }

  /** This is what a change of language or a reload must not reset. */
  get state() {
    return { moves: this.#moves, wasTold: this.#wasTold };
  }

  /** @type {(state: Practice['state'], signal: AbortSignal) => Promise<void>} */
  async resume({ moves, wasTold }, signal) {
    this.#wasTold = wasTold;
    for (const move of moves) await this.#tryMove(move, signal, 0);
  }

  /** Returns all that stands beside the stones. */
  controls() {
    return [this.#feedback, h('p', { class: 'message' }, this.#page.text), this.#hintButton];
  }

  hint() {
    const isOver = this.#hintButton.getAttribute('aria-disabled') === 'true';
    if (!isOver && !this.#moveTask.isRunning) this.#hintTask.run(this.#hintStages + 1);
  }

  /** @type {(move: Schemas['Take'], signal: AbortSignal, pauseMs: number) => Promise<void>} */
  async #tryMove(move, signal, pauseMs) {
    this.#hintTask.cancel();
    const request = { game: this.#view.game, move };
    const verdict = await post('/nim/judge', request, { signal });
    if (!verdict.is_right) return this.#help('bad', verdict.text, true);
    const after = await post('/nim/play', request, { signal });
    const goesOn = this.#page.is_whole && after.to_move;
    // The answer is fetched before anything is drawn, so a lost connection leaves the move to be made again.
    const now = goesOn ? await post('/nim/play', { game: after.game, bot: true }, { signal }) : after;
    this.#moves.push(move);
    // Moves that are only replayed are stored already.
    if (pauseMs > 0) this.#listener.onChange?.(this.state);
    this.#view = now;
    this.#hintStages = 0;
    if (goesOn) {
      this.table.draw(after, false);
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
    if (goesOn && now.to_move) {
      this.table.draw(now, true);
      return this.#showFeedback('', [...now.recent, now.text].join(' '));
    }
    this.table.draw({ ...now, to_move: null }, false);
    setEnabled(this.#hintButton, false);
    const closing = this.#page.is_whole ? now.text : verdict.text;
    this.#showFeedback('good', closing, ...this.#listener.onDone(this.#wasTold));
  }

  /** @type {(kind: string, text: string, tellsAnswer: boolean) => void} */
  #help(kind, text, tellsAnswer) {
    this.#wasTold ||= tellsAnswer;
    this.#listener.onHelp?.();
    this.#listener.onChange?.(this.state);
    this.#showFeedback(kind, text);
  }

  /** @type {(kind: string, text: string, ...more: HTMLElement[]) => void} */
  #showFeedback(kind, text, ...more) {
    fill(this.#feedback, h('p', { class: `message ${kind}` }, text), ...more);
    const next = this.#feedback.querySelector('.primary');
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    announce(text);
  }
}
