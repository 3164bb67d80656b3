// Builds the index of Sudoku techniques, and the lesson for each one.

import { post } from '../api.js';
import { button, div, gameLayout, h, link } from '../dom.js';
import { numberAt } from '../ordinals.js';
import { hashOf } from '../route.js';
import { isAchieved } from '../store.js';
import { say } from '../words.js';
import { withMarksShown } from './advice.js';
import { Board } from './board.js';
import { rulesCard } from './figure.js';
import { SYMBOLS, progressOf, sideOf, emptyProgress, workingMarks } from './grid.js';
import { notation } from './notation.js';
import { isOffered } from './offers.js';
import { newGameTask } from './options.js';
import { VARIANTS, fromRecord } from './rules.js';

/** The index is split into groups, each of which starts at one technique. */
const GROUPS = /** @type {const} */ ([
  { first: 'full-house', name: 'first-steps' },
  { first: 'naked-triple', name: 'further-steps' },
  { first: 'unique-rectangle', name: 'expert-steps' },
]);

/**
 * Sorts the lessons so that classic Sudoku comes first, and then each variant.
 * @param {Schemas['SudokuLesson'][]} lessons
 */
const byVariant = (lessons) =>
  [undefined, ...VARIANTS].flatMap((id) => lessons.filter(({ variant }) => variant === id));

/** @param {Schemas['SudokuLesson'][]} lessons */
function indexPage(lessons) {
  const sections = [
    ...GROUPS,
    ...VARIANTS.map((name) => ({ name, first: lessons.find(({ variant }) => variant === name)?.id })),
  ];
  const starts = sections.map(({ first }) => lessons.findIndex(({ id }) => id === first));
  const entry = (/** @type {Schemas['SudokuLesson']} */ lesson) => {
    const badge = h('span', { class: 'badge' }, String(numberAt(lessons.indexOf(lesson))));
    const done = isAchieved(lesson.id) && h('span', { class: 'done' }, `✓ ${say('practised')}`);
    return h(
      'li',
      {},
      h('a', { class: 'button', href: hashOf('/sudoku/learn', { t: lesson.id }) }, badge, lesson.name, done),
    );
  };
  const groups = sections.map(({ name }, index) =>
    div(
      'stack',
      h('h2', {}, say(name)),
      h('ul', { class: 'index' }, ...lessons.slice(starts[index], starts[index + 1]).map(entry)),
    ),
  );
  return {
    title: say('techniques'),
    body: [
      div('stack', h('h1', {}, say('techniques')), h('p', { class: 'soft' }, say('techniques-help'))),
      ...groups,
    ],
  };
}

/**
 * Draws one step of a lesson's example. An example with several steps writes the notes digit by digit.
 * @type {(board: Board, position: Schemas['Position'], steps: Schemas['Step'][], index: number) => void}
 */
function drawExample(board, position, steps, index) {
  const puzzle = fromRecord(position);
  const progress = progressOf(position);
  if (steps.length === 1) {
    board.drawStep(puzzle, { ...progress, marks: workingMarks(puzzle, progress) }, steps[index]);
    return;
  }
  const written = steps.slice(0, index + 1).flatMap(({ candidates }) => candidates);
  const shown = withMarksShown({ ...progress, marks: emptyProgress(puzzle).marks }, written);
  board.drawStep(puzzle, shown, { ...steps[index], cells: [] });
}

/** @type {(previous?: Schemas['SudokuLesson'], next?: Schemas['SudokuLesson']) => HTMLElement} */
const neighbourLinks = (previous, next) =>
  div(
    'links',
    previous && link(`← ${previous.name}`, hashOf('/sudoku/learn', { t: previous.id })),
    next && link(`${next.name} →`, hashOf('/sudoku/learn', { t: next.id })),
  );

/** @type {Page} */
export async function learnSudoku({ params, signal, kept }) {
  const lessons = byVariant(await post('/sudoku/techniques', { cells: notation() }, { signal }));
  const index = lessons.findIndex(({ id }) => id === params.get('t'));
  if (index < 0) return indexPage(lessons);
  const { id, name, lesson, example } = lessons[index];
  const position = await post('/sudoku/read', { puzzle: example.position, cells: notation() }, { signal });
  const figure = position.figure ?? null;
  const board = new Board(sideOf(fromRecord(position)));
  board.setFigure(figure);
  const steps = [example.step, ...(example.further ?? [])];
  const explanation = h('p', { role: 'status' });
  let shownIndex = 0;
  /** @param {number} stepIndex */
  function show(stepIndex) {
    shownIndex = stepIndex;
    drawExample(board, position, steps, stepIndex);
    explanation.textContent = steps[stepIndex].text;
  }
  show(kept ?? 0);
  const digits = steps.map(({ candidates }, stepIndex) =>
    button(SYMBOLS[candidates[0]?.digit], () => show(stepIndex)),
  );
  const controls = [
    rulesCard(figure),
    div(
      'message stack',
      h('h2', {}, say('example')),
      steps.length > 1 && div('links', ...digits),
      explanation,
    ),
    div('card stack', h('h2', {}, say('how-to-find')), h('p', {}, lesson)),
  ];
  // Notes are practised on the first technique that needs them.
  const practised = id === 'candidates' ? 'naked-pair' : id;
  const extras = [
    isOffered(board.side, practised) &&
      button(say('practise'), () => newGameTask.run({ technique: practised, size: board.side }), {
        class: 'primary',
      }),
    neighbourLinks(lessons[index - 1], lessons[index + 1]),
    link(say('all-techniques'), '#/sudoku/learn'),
  ];
  return {
    title: name,
    body: [gameLayout(board.element, [h('h1', {}, name)], controls, extras)],
    keep: () => shownIndex,
  };
}
