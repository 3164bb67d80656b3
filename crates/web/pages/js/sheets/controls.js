// Creates the controls of the worksheet form, one for each choice, and labels them.

import { checkField, field, h, numberInput, select } from '../dom.js';
import { targetSelect } from '../lambada/options.js';
import { MODES, modeName } from '../nim/names.js';
import { SIDES } from '../sudoku/grid.js';
import { LEVELS, isOffered, isShuffledForClass } from '../sudoku/offers.js';
import { VARIANTS } from '../sudoku/rules.js';
import { say } from '../words.js';
import { BOARD_SIDES, GAMES, MAX_SEED, LAYOUTS, PAPERS, SYSTEMS } from './choices.js';
import { Ticks } from './ticks.js';

/** What is typed is sent to the engine after a pause this long. */
export const TYPING_PAUSE_MS = 350;

export const MAX_PUPILS = 60;
export const MAX_PLAYERS = 256;
export const MAX_COUNT_BY_LAYOUT = { worksheet: 12, contest: 30, book: 300, handout: 1, tournament: 1 };

/** The teacher's own puzzles are stored in the URL, so their length is limited. */
export const MAX_PUZZLES_LENGTH = 60_000;

const checkbox = () => h('input', { type: 'checkbox' });

/** @param {Topics} topics */
export const makeTicks = ({ lessons }) => ({
  variant: new Ticks(
    say('variant'),
    /** @type {const} */ (['classic', ...VARIANTS]).map((id) => [id, say(id)]),
  ),
  side: new Ticks(
    say('size'),
    SIDES.map((side) => [side, `${side}×${side}`]),
  ),
  level: new Ticks(
    say('level'),
    LEVELS.map((id) => [id, say(id)]),
  ),
  // A mix is never made of shuffled copies, so it offers the techniques whose puzzles come quickly.
  also: new Ticks(
    say('other-techniques'),
    lessons.filter(({ id }) => !isShuffledForClass(9, id)).map(({ id, name }) => [id, name]),
  ),
});

/** @param {Schemas['SudokuLesson'][]} lessons */
function sudokuControls(lessons) {
  const techniques = lessons.filter(({ id }) => isOffered(9, id)).map(({ id, name }) => [id, name]);
  return {
    kind: select([['', say('any-technique')], ...techniques], ''),
    topic: select(techniques, ''),
    classic: checkbox(),
    clues: h('input', { placeholder: say('automatic'), pattern: ' *\\d* *(\\.\\.|-|–)? *\\d* *' }),
    lesson: checkbox(),
    practice: checkbox(),
  };
}

/** @typedef {{lessons: Schemas['SudokuLesson'][], units: Schemas['CourseUnit'][]}} Topics */

/** @param {Topics} topics */
export function makeControls({ lessons, units }) {
  const automatic = { placeholder: say('automatic') };
  const boards = BOARD_SIDES.map((side) => [`${side}x${side}`, `${side}×${side}`]);
  const games = GAMES.map((id) => [id, say(id)]);
  const layouts = LAYOUTS.map((id) => [id, say(`layout-${id}`)]);
  const papers = PAPERS.map((id) => [id, say(`paper-${id}`)]);
  return {
    game: select(games, 'sudoku'),
    layout: select(layouts, 'worksheet'),
    unit: select(
      units.map(({ id, number, title }) => [id, `${number}. ${title}`]),
      'rules',
    ),
    ...sudokuControls(lessons),
    board: select(boards, '5x5'),
    lastBoard: select([['', say('one-size')], ...boards], ''),
    target: targetSelect('off'),
    presses: h('input', { placeholder: '3–6', pattern: ' *0*[1-9]\\d?( *(\\.\\.|-|–) *[1-9]\\d?)? *' }),
    unsolvable: checkbox(),
    mode: select([['', say('mixed')], ...MODES.map((id) => [id, modeName(id)])], ''),
    misere: checkbox(),
    lessons: checkbox(),
    puzzles: h('textarea', { rows: 4, spellcheck: 'false', autocapitalize: 'off' }),
    title: h('input', { maxlength: 200 }),
    minutes: numberInput(1, 999, {}),
    points: h('input', { ...automatic, pattern: '[ ,;0-9]*' }),
    instructions: h('textarea', { rows: 4, maxlength: 5000 }),
    author: h('input', { maxlength: 200 }),
    preface: h('textarea', { rows: 4, maxlength: 5000 }),
    system: select(
      SYSTEMS.map((id) => [id, say(`system-${id}`)]),
      'groups',
    ),
    pupils: numberInput(1, MAX_PUPILS, { required: true }),
    same: checkbox(),
    count: numberInput(1, MAX_COUNT_BY_LAYOUT.worksheet, automatic),
    perPage: select([['', say('automatic')], ...[1, 2, 4, 6].map((count) => [count, count])], ''),
    paper: select(papers, 'a4'),
    seed: numberInput(0, MAX_SEED, { required: true }),
  };
}

/** @typedef {ReturnType<typeof makeControls>} Controls */
/** @typedef {Controls[keyof Controls]} Control */

export const LABELS = /** @type {const} */ ({
  game: 'game',
  layout: 'layout',
  unit: 'unit',
  kind: 'technique',
  topic: 'lesson',
  classic: 'own-are-classic',
  clues: 'givens-range',
  lesson: 'with-lesson',
  practice: 'step-alone',
  board: 'size',
  lastBoard: 'rising-to',
  target: 'target',
  presses: 'fewest-presses',
  unsolvable: 'ask-whether',
  mode: 'kind',
  misere: 'misere',
  lessons: 'with-lessons',
  puzzles: 'own-puzzles-help',
  title: 'title',
  minutes: 'contest-minutes',
  points: 'contest-points',
  instructions: 'instructions',
  author: 'author',
  preface: 'preface',
  system: 'system',
  pupils: 'pupils',
  same: 'same-for-all',
  count: 'puzzle-count',
  perPage: 'per-page',
  paper: 'paper',
  seed: 'seed',
});

/** @type {(control: Control) => control is HTMLInputElement & {type: 'checkbox'}} */
const isCheckbox = (control) => control.type === 'checkbox';

/** @type {(name: keyof Controls, control: Control) => HTMLLabelElement} */
export function labelled(name, control) {
  const label = say(LABELS[name]);
  return isCheckbox(control) ? checkField(label, control) : field(label, control);
}

/** @param {Control} control */
export const valueOf = (control) => (isCheckbox(control) ? control.checked : control.value);
