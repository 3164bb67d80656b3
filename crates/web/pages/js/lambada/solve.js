// Drawing or uploading a board, solving it, and judging an answer.

import { guarded, post, postForFile } from '../api.js';
import { base64, download } from '../files.js';
import { go, settle } from '../route.js';
import { load, save } from '../store.js';
import { asGir, asLink, flipped, fromLink, isDrawable, puzzleOf, resized } from './puzzle.js';
import { SolveView } from './solve-view.js';

/** @typedef {import('./puzzle.js').Puzzle} Puzzle */

/** @type {Puzzle} */
const EMPTY = { width: 9, height: 9, target: 'off', lamps: '0'.repeat(81) };

/** @param {string} gir */
async function downloadAnswer(gir) {
  download(await postForFile('/lambada/solve', { puzzle: gir, format: 'cik' }), 'lambada.cik');
}

class Solving {
  #puzzle = EMPTY;
  #signal;
  #complain = (/** @type {string} */ text) => this.view.complain(text);

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#signal = signal;
    /** @type {SolveView} */
    this.view = new SolveView(this);
  }

  /** @param {Puzzle} puzzle */
  change(puzzle) {
    this.#puzzle = puzzle;
    if (isDrawable(puzzle)) {
      save('lambada-draft', asLink(puzzle).b);
      settle('/lambada/solve', asLink(puzzle));
    }
    this.view.draw(puzzle);
  }

  /** @param {number} index */
  flip(index) {
    this.change(flipped(this.#puzzle, [index]));
  }

  /** @param {import('./puzzle.js').Size} size */
  resize(size) {
    this.change(resized(this.#puzzle, size));
  }

  /** @param {Schemas['Target']} target */
  setTarget(target) {
    this.change({ ...this.#puzzle, target });
  }

  clear() {
    this.change({ ...this.#puzzle, lamps: this.#puzzle.lamps.replaceAll('1', '0') });
  }

  play() {
    go('/lambada', asLink(this.#puzzle));
  }

  downloadBoard() {
    download(new Blob([asGir(this.#puzzle)]), 'lambada.gir');
  }

  solve = guarded(async () => {
    const gir = asGir(this.#puzzle);
    const solution = await post('/lambada/solve', { puzzle: gir }, { signal: this.#signal });
    const getAnswer = guarded(() => downloadAnswer(gir));
    this.view.showSolution(this.#puzzle, solution, getAnswer);
  }, this.#complain);

  open = guarded(async (/** @type {File} */ file) => {
    const puzzle = await base64(file);
    const board = await post('/lambada/read', { puzzle, encoding: 'base64' }, { signal: this.#signal });
    this.change(puzzleOf(board));
    this.view.warnings.show(board.warnings ?? []);
    await this.solve();
  }, this.#complain);

  judge = guarded(async (/** @type {File} */ file) => {
    const answer = await base64(file);
    const puzzle = btoa(asGir(this.#puzzle));
    const judgement = await post(
      '/lambada/judge',
      { puzzle, answer, encoding: 'base64' },
      { signal: this.#signal },
    );
    this.view.showJudgement(this.#puzzle, judgement);
  }, this.#complain);
}

/** @type {Page} */
export async function solveLambada({ params, signal }) {
  const solving = new Solving(signal);
  solving.change(fromLink(params.get('b') ?? load('lambada-draft', '')) ?? EMPTY);
  return solving.view.page();
}
