// Handles drawing or uploading a Lambada board, solving it, and judging an answer.

import { post, postForFile } from '../api.js';
import { Draft } from '../draft.js';
import { failure, hasCode } from '../errors.js';
import { readAsBase64, download } from '../files.js';
import { onCommandKeys } from '../keys.js';
import { go, replaceRoute } from '../route.js';
import { onOtherTabChange } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { cleared, drawings, puzzleIn, stateWith, withLampFlipped, withSize, withTarget } from './drawings.js';
import { BLANK, MAX_SIDE, asGir, asLink, fromLink, isDrawable, puzzleOf } from './puzzle.js';
import { SolveView } from './solve-view.js';

/** @typedef {RequestOf<'/lambada/solve'>} SolveRequest */

/**
 * Finds a shortest solution. If the proof would take too long, it settles for any solution.
 * @type {(puzzle: string, signal: AbortSignal) => Promise<{request: SolveRequest, solution: Schemas['Presses']}>}
 */
async function solve(puzzle, signal) {
  try {
    return { request: { puzzle }, solution: await post('/lambada/solve', { puzzle }, { signal }) };
  } catch (error) {
    if (!hasCode(error, 'too-much-work')) throw error;
    const request = { puzzle, any: true };
    return { request, solution: await post('/lambada/solve', request, { signal }) };
  }
}

class SolveController {
  #drawing;

  /** @type {File | null} */
  #waitingAnswer = null;

  #openTask = new Task(
    (signal, /** @type {File} */ file) => this.#open(file, signal),
    (text) => this.view.showError(text),
  );

  /** Solving and judging show their results in one place, so a new request aborts the one in progress. */
  #requestTask = new Task(
    (signal, /** @type {File | null} */ answer) =>
      answer ? this.#judge(answer, signal) : this.#solve(signal),
    (text) => this.view.showError(text),
  );

  #downloadTask = new Task(async (signal, /** @type {SolveRequest} */ request) =>
    download(
      await postForFile('/lambada/solve', { ...request, format: 'cik' }, 'text/plain', { signal }),
      'lambada.cik',
    ),
  );

  /** @param {Draft} drawing */
  constructor(drawing) {
    this.#drawing = drawing;
    /** @type {SolveView} */
    this.view = new SolveView(this);
  }

  get #puzzle() {
    return puzzleIn(this.#drawing.current);
  }

  redraw() {
    this.#openTask.cancel();
    this.#requestTask.cancel();
    this.#show();
  }

  /**
   * Flips a lamp. While the result of an answer is showing, a click only brings the drawing back.
   * @param {number} index
   */
  flip(index) {
    if (this.view.showsAnswer) this.redraw();
    else this.#change((state) => withLampFlipped(state, index));
  }

  /** @param {import('./puzzle.js').Size} size */
  resize(size) {
    this.#change((state) => withSize(state, size));
  }

  /** @param {Schemas['Target']} target */
  setTarget(target) {
    this.#change((state) => withTarget(state, target));
  }

  clear() {
    this.#change(cleared);
  }

  undo() {
    this.#drawing.moveInHistory(-1);
    this.redraw();
  }

  redo() {
    this.#drawing.moveInHistory(1);
    this.redraw();
  }

  play() {
    go('/lambada', asLink(this.#puzzle));
  }

  downloadBoard() {
    download(new Blob([asGir(this.#puzzle)]), 'lambada.gir');
  }

  solve() {
    this.#requestTask.run(null);
  }

  /** @param {File} file */
  open(file) {
    this.#waitingAnswer = null;
    this.#requestTask.cancel();
    this.#openTask.run(file);
  }

  /** @param {File} file */
  judge(file) {
    // On a slow line the answer's board may still be on its way.
    if (this.#openTask.isRunning) this.#waitingAnswer = file;
    else if (this.#drawing.current === stateWith(BLANK) && !this.#drawing.canUndo)
      this.view.showError(say('board-first'));
    else this.#requestTask.run(file);
  }

  /** @param {(state: string) => string} edit */
  #change(edit) {
    this.#drawing.change(edit);
    this.redraw();
  }

  #show() {
    this.#downloadTask.cancel();
    this.#updateUrl('');
    this.view.draw(this.#puzzle, this.#drawing.canUndo);
  }

  /**
   * Writes the board into the URL. With `isSolved`, a reload or Back shows the solution again.
   * @param {'1' | ''} isSolved
   */
  #updateUrl(isSolved) {
    const b = isDrawable(this.#puzzle) ? asLink(this.#puzzle).b : '';
    replaceRoute('/lambada/solve', { b, ...this.#drawing.params, solve: isSolved });
  }

  /** @param {AbortSignal} signal */
  async #solve(signal) {
    const { request, solution } = await solve(asGir(this.#puzzle), signal);
    this.#updateUrl('1');
    this.view.showSolution(this.#puzzle, solution, () => this.#downloadTask.run(request));
  }

  /** @type {(file: File, signal: AbortSignal) => Promise<void>} */
  async #open(file, signal) {
    const board = await post(
      '/lambada/read',
      { puzzle: await readAsBase64(file), encoding: 'base64' },
      { signal },
    );
    if (Math.max(board.width, board.height) > MAX_SIDE) throw failure('board-too-large');
    this.#drawing.replace(stateWith(puzzleOf(board)));
    this.#requestTask.cancel();
    this.#show();
    this.view.warnings.show(board.warnings ?? []);
    this.#requestTask.run(this.#waitingAnswer);
  }

  /** @type {(file: File, signal: AbortSignal) => Promise<void>} */
  async #judge(file, signal) {
    const files = { puzzle: btoa(asGir(this.#puzzle)), answer: await readAsBase64(file) };
    const judgement = await post('/lambada/judge', { ...files, encoding: 'base64' }, { signal });
    this.view.showJudgement(this.#puzzle, judgement, file.name);
  }
}

/** @type {Page} */
export async function solveLambada({ params, signal }) {
  const linked = fromLink(params.get('b'));
  if (params.has('b') && !linked) throw failure('bad-link');
  const selection = { linked: linked && stateWith(linked), blank: stateWith(BLANK) };
  const drawing = new Draft(drawings, params, selection);
  const controller = new SolveController(drawing);
  onCommandKeys(signal, controller);
  onOtherTabChange(signal, () => {
    if (drawing.sync()) controller.redraw();
  });
  controller.redraw();
  if (params.has('solve')) controller.solve();
  return controller.view.page();
}
