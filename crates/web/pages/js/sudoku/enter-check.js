// Reads and checks a typed or pasted Sudoku. A sound one is opened for play, and a faulty one gets corrections.

import { post } from '../api.js';
import { button, h } from '../dom.js';
import { ApiError, hasCode } from '../errors.js';
import { readAsBase64 } from '../files.js';
import { toast } from '../notices.js';
import { numberAt } from '../ordinals.js';
import { go } from '../route.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { progressOf, sideOf } from './grid.js';
import { LAYERS, layerNamed, layerOfChange } from './layers.js';
import { asLink } from './link.js';
import { notation } from './notation.js';
import { repairsOf } from './repairs.js';
import { hasWholeRegions, regionGrid } from './rule-edits.js';
import { asText, fromRecord } from './rules.js';

/** @typedef {import('./grid.js').Progress} Progress */
/** @typedef {Omit<SudokuRequest, 'puzzle'>} Reading */

/**
 * @typedef {object} Editor
 * @property {import('../draft.js').Draft} draft
 * @property {import('./enter-view.js').EnterView} view
 * @property {(puzzle: string) => Progress} progressIn
 * @property {(puzzle: string) => void} replaceDraft
 * @property {() => void} showDraft
 * @property {(emphasis: import('./cell.js').Emphasis, layer?: import('./layers.js').Layer) => void} showFinding
 */

/** If the reader's refusal suggests one of these flags, a button reads the text again in that way. */
const READINGS = /** @type {const} */ ([
  { flag: '--diagonals', label: 'read-as-diagonal', fields: { diagonals: true } },
  { flag: '--classic', label: 'read-as-classic', fields: { classic: true } },
  { flag: '--hex', label: 'read-as-hex', fields: { hex: true } },
  { flag: '--size 16', label: 'read-as-16', fields: { size: 16 } },
]);

/**
 * Opens the puzzle for play. The sentences go into a toast, because this page is about to be left.
 * @type {(puzzle: string, progress: Progress, sentences: string[]) => void}
 */
function play(puzzle, progress, sentences) {
  if (sentences.length) toast(sentences.join(' '));
  go('/sudoku', asLink(puzzle, progress));
}

/** @type {(report: Schemas['Checked']) => string[]} */
const adviceInOrder = ({ order = [], advice }) => order.map((index) => advice[index]);

export class Checker {
  #editor;

  /** Checks the draft. If it is given a text or a file, it reads that into the draft first. */
  task = new Task(
    (signal, /** @type {string | File | null} */ source, /** @type {Reading} */ reading = {}) =>
      source === null ? this.#check(undefined, [], signal) : this.#read(source, reading, signal),
    (text) => this.#editor.view.result.show(text),
  );

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
  }

  /** @type {(source: string | File, reading: Reading, signal: AbortSignal) => Promise<void>} */
  async #read(source, reading, signal) {
    /** @type {SudokuRequest} */
    const request =
      source instanceof File
        ? { ...reading, puzzle: await readAsBase64(source), encoding: 'base64' }
        : { ...reading, puzzle: source };
    let position;
    try {
      position = await post('/sudoku/read', request, { signal });
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'unreadable')) throw error;
      const offered = READINGS.filter(({ flag }) => error.detail.includes(flag));
      const retries = offered.map(({ label, fields }) =>
        button(say(label), () => this.task.run(source, { ...reading, ...fields })),
      );
      if (!(await this.#explainMisdrawn(request, signal)))
        this.#editor.view.result.show(error.message, retries);
      return;
    }
    this.#editor.replaceDraft(fromRecord(position));
    this.#editor.showDraft();
    this.#editor.view.warnings.show(position.warnings ?? []);
    await this.#check(progressOf(position), this.#editor.view.warnings.sentences, signal);
  }

  /**
   * Only a check reads regions or cages that make no rules. Returns whether it could.
   * @type {(request: SudokuRequest, signal: AbortSignal) => Promise<boolean>}
   */
  async #explainMisdrawn(request, signal) {
    try {
      const report = await post('/sudoku/check', { ...request, cells: notation() }, { signal });
      this.#editor.view.result.show(
        report.text,
        adviceInOrder(report).map((text) => h('p', {}, text)),
      );
      return true;
    } catch (error) {
      if (hasCode(error, 'unreadable')) return false;
      throw error;
    }
  }

  /** @type {(progress: Progress | undefined, warnings: string[], signal: AbortSignal) => Promise<void>} */
  async #check(progress, warnings, signal) {
    const puzzle = this.#editor.draft.current;
    if (!hasWholeRegions(puzzle) && regionGrid(puzzle).includes('.')) return this.#showUnfinished(puzzle);
    const report = await post('/sudoku/check', { puzzle: asText(puzzle), cells: notation() }, { signal });
    if (report.status === 'unique') play(puzzle, progress ?? this.#editor.progressIn(puzzle), warnings);
    else this.#showFaults(puzzle, report);
  }

  /** @param {string} puzzle */
  #showUnfinished(puzzle) {
    const side = sideOf(puzzle);
    const blanks = [...regionGrid(puzzle)].flatMap((region, index) => (region === '.' ? [index] : []));
    const cells = blanks.map((index) => ({
      row: numberAt(Math.floor(index / side)),
      col: numberAt(index % side),
    }));
    this.#editor.showFinding({ cells }, layerNamed('regions'));
    this.#editor.view.result.show(say('regions-unfinished', { count: cells.length }));
  }

  /** @type {(puzzle: string, report: Schemas['Checked']) => void} */
  #showFaults(puzzle, report) {
    const repairs = repairsOf(puzzle, report);
    const [likeliest] = repairs;
    const withoutRepair = hasWholeRegions(puzzle) ? LAYERS[0] : layerNamed('regions');
    const layer = likeliest ? layerOfChange(puzzle, likeliest.puzzle) : withoutRepair;
    const broken = [...report.clashes.map((clash) => clash.cells), ...(report.breaches ?? [])].flat();
    const cells = likeliest?.cells ?? report.misdrawn ?? report.differences;
    this.#editor.showFinding({ cells, mistakes: layer?.id === 'regions' ? [] : broken }, layer);
    const remark = !likeliest && report.differences.length > 0 ? ` ${say('marked-differ')}` : '';
    this.#editor.view.result.show(
      report.text + remark,
      repairs.map((repair) => this.#choice(repair)),
    );
  }

  /** @param {import('./repairs.js').Repair} repair */
  #choice({ puzzle, text, cells }) {
    const show = () => this.#editor.showFinding({ cells });
    const apply = () => {
      this.#editor.draft.change(() => puzzle);
      play(puzzle, this.#editor.progressIn(puzzle), [text]);
    };
    return button(text, apply, { onfocus: show, onpointerenter: show });
  }
}
