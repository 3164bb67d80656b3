// Typing or pasting a puzzle, with help for a mistyped clue.

import { guarded, post } from '../api.js';
import { base64, button, div, field, fill, form, gameLayout, h, icon, onKeys } from '../dom.js';
import { announce } from '../notices.js';
import { go, refresh, settle } from '../route.js';
import { load, save } from '../store.js';
import { say } from '../words.js';
import { Board } from './board.js';
import {
  SYMBOLS,
  asLink,
  fromLink,
  indexOf,
  isGrid,
  notation,
  progressOf,
  sideOf,
  untouched,
  withDigit,
} from './grid.js';
import { sideSelect } from './options.js';

/** @type {Page} */
export async function enterSudoku({ params, signal }) {
  const draft = load('sudoku-draft', '');
  let puzzle = fromLink(params)?.puzzle ?? (isGrid(draft) ? draft : '.'.repeat(81));
  const side = sideOf(puzzle);
  const board = new Board(side, () => board.draw(puzzle, untouched(puzzle)));
  const finding = div('stack');

  /** @param {string} grid */
  function change(grid) {
    save('sudoku-draft', (puzzle = grid));
    settle('/sudoku/enter');
    if (sideOf(grid) !== side) return refresh();
    board.draw(puzzle, untouched(puzzle));
    fill(finding);
  }

  /** @param {number} digit The cursor moves on, so a puzzle can be typed in one go. */
  function write(digit, by = 1) {
    const index = board.selected.at(-1) ?? 0;
    change(withDigit(puzzle, index, digit));
    board.select(Math.max(0, Math.min(index + by, puzzle.length - 1)));
  }

  /** @param {string} text */
  function complain(text) {
    fill(finding, h('p', { class: 'message bad' }, text));
    board.element.scrollIntoView({ block: 'nearest' });
    announce(text);
  }

  /** @param {import('./grid.js').Progress} progress */
  async function examine(progress = untouched(puzzle)) {
    const report = await post('/sudoku/check', { puzzle, cells: notation() }, { signal });
    if (report.status === 'unique') return go('/sudoku', asLink(puzzle, progress));
    const digitAt = (/** @type {Schemas['Place']} */ place) => SYMBOLS.indexOf(puzzle[indexOf(place, side)]);
    const fixes = [
      ...report.repairs.map((repair) => [repair]),
      ...report.swaps.map(([a, b]) => [
        { ...a, digit: digitAt(b) },
        { ...b, digit: digitAt(a) },
      ]),
    ];
    const choices = fixes.map((marks, at) => {
      const show = () => board.draw(puzzle, untouched(puzzle), { cells: marks });
      const apply = () => (
        change(marks.reduce((grid, mark) => withDigit(grid, indexOf(mark, side), mark.digit), puzzle)),
        check()
      );
      return h('li', {}, button(report.advice[at], apply, { onfocus: show, onpointerenter: show }));
    });
    complain(report.text);
    if (choices.length) finding.append(h('ul', { class: 'choices' }, ...choices));
    else if (report.differences.length) finding.append(h('p', { class: 'soft' }, say('marked-differ')));
    board.draw(puzzle, untouched(puzzle), {
      cells: fixes[0] ?? report.differences,
      mistakes: report.clashes.flatMap((clash) => clash.cells),
    });
  }
  const check = guarded(() => examine(), complain);

  const read = guarded(async (/** @type {Schemas['SudokuRequest']} */ request) => {
    const position = await post('/sudoku/read', request, { signal });
    if (sideOf(position.puzzle) !== side) return go('/sudoku', asLink(position.puzzle, progressOf(position)));
    change(position.puzzle);
    await examine(progressOf(position));
  }, complain);

  onKeys(signal, (event) => {
    const digit = board.digitOf(event);
    if (digit === null) return board.step(event);
    write(digit, event.key === 'Backspace' ? -1 : event.key === 'Delete' ? 0 : 1);
    return true;
  });
  const onPaste = (/** @type {ClipboardEvent} */ event) =>
    event.target instanceof HTMLTextAreaElement ||
    read({ puzzle: event.clipboardData?.getData('text') ?? '' });
  document.addEventListener('paste', onPaste, { signal });

  const [size, text, file] = [
    sideSelect(side),
    h('textarea', { rows: 4, required: true, spellcheck: 'false' }),
    h('input', { type: 'file' }),
  ];
  /** @param {number} cells */
  const clear = (cells) =>
    (!/[^.]/.test(puzzle) || confirm(say('sure-to-clear'))) && change('.'.repeat(cells));
  size.addEventListener('change', () => (clear(Number(size.value) ** 2), (size.value = String(side))));
  file.addEventListener(
    'change',
    async () => file.files?.[0] && read({ puzzle: await base64(file.files[0]), encoding: 'base64' }),
  );
  board.draw(puzzle, untouched(puzzle));
  if (params.has('p')) check();
  const tools = div(
    'tools',
    button([icon('next'), say('blank')], () => write(0)),
    button([icon('erase'), say('erase')], () => write(0, 0)),
    button([icon('restart'), say('clear')], () => clear(puzzle.length)),
    button([icon('play'), say('check-and-play')], check, { class: 'primary' }),
  );
  const paste = div(
    'card',
    form(
      () => read({ puzzle: text.value }),
      field(say('paste-here'), text),
      h('button', {}, say('read-text')),
      field(say('or-file'), file),
      field(say('size'), size),
    ),
  );
  const title = say('enter-puzzle');
  return {
    title,
    body: [
      gameLayout(
        board.element,
        [h('h1', {}, title)],
        [finding, board.pad(write), tools],
        [h('p', { class: 'soft' }, say('enter-help')), paste],
      ),
    ],
  };
}
