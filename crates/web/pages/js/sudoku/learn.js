import { post } from '../api.js';
import { button, div, gameLayout, h, link } from '../dom.js';
import { numberAt } from '../ordinals.js';
import { hashOf } from '../route.js';
import { isAchieved } from '../store.js';
import { say } from '../words.js';
import { withMarksShown } from './advice.js';
import { Board } from './board.js';
import { rulesCard } from './figure.js';
import { SYMBOLS, progressOf, sideOf, untouched, workingMarks } from './grid.js';
import { notation } from './notation.js';
import { isOffered } from './offers.js';
import { starting } from './options.js';
import { VARIANTS, fromRecord } from './rules.js';

/** The first technique of each group. */
const GROUPS = /** @type {const} */ ([
  { first: 'full-house', name: 'first-steps' },
  { first: 'naked-triple', name: 'further-steps' },
  { first: 'unique-rectangle', name: 'expert-steps' },
]);

/** @param {Schemas['SudokuLesson'][]} lessons Classic Sudoku comes first, and then each variant. */
const byVariant = (lessons) =>
  [undefined, ...VARIANTS].flatMap((id) => lessons.filter(({ variant }) => variant === id));

/** @param {Schemas['SudokuLesson'][]} lessons */
function index(lessons) {
  const all = [
    ...GROUPS,
    ...VARIANTS.map((name) => ({ name, first: lessons.find(({ variant }) => variant === name)?.id })),
  ];
  const starts = all.map(({ first }) => lessons.findIndex(({ id }) => id === first));
  const entry = (/** @type {Schemas['SudokuLesson']} */ lesson) => {
    const badge = h('span', { class: 'badge' }, String(numberAt(lessons.indexOf(lesson))));
    const done = isAchieved(lesson.id) && h('span', { class: 'done' }, `✓ ${say('practised')}`);
    return h(
      'li',
      {},
      h('a', { class: 'button', href: hashOf('/sudoku/learn', { t: lesson.id }) }, badge, lesson.name, done),
    );
  };
  const groups = all.map(({ name }, at) =>
    div(
      'stack',
      h('h2', {}, say(name)),
      h('ul', { class: 'index' }, ...lessons.slice(starts[at], starts[at + 1]).map(entry)),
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

/** @type {Page} */
export async function learnSudoku({ params, signal }) {
  const lessons = byVariant(await post('/sudoku/techniques', { cells: notation() }, { signal }));
  const at = lessons.findIndex(({ id }) => id === params.get('t'));
  if (at < 0) return index(lessons);
  const { id, name, lesson, example } = lessons[at];
  const position = await post('/sudoku/read', { puzzle: example.position, cells: notation() }, { signal });
  const puzzle = fromRecord(position);
  const figure = position.figure ?? null;
  const progress = progressOf(position);
  const board = new Board(sideOf(puzzle));
  board.setFigure(figure);
  const steps = [example.step, ...(example.further ?? [])];
  const words = h('p', { role: 'status' });
  /** @param {number} wanted An example that goes digit by digit has the notes written so far. */
  function show(wanted) {
    const written = withMarksShown(
      { ...progress, marks: untouched(puzzle).marks },
      steps.slice(0, wanted + 1).flatMap(({ candidates }) => candidates),
    );
    const marks = steps.length > 1 ? written.marks : workingMarks(puzzle, progress);
    board.drawStep(
      puzzle,
      { ...progress, marks },
      steps.length > 1 ? { ...steps[wanted], cells: [] } : steps[wanted],
    );
    words.textContent = steps[wanted].text;
  }
  show(0);
  const digits = steps.map(({ candidates }, own) => button(SYMBOLS[candidates[0]?.digit], () => show(own)));
  const neighbours = [
    lessons[at - 1] && link(`← ${lessons[at - 1].name}`, hashOf('/sudoku/learn', { t: lessons[at - 1].id })),
    lessons[at + 1] && link(`${lessons[at + 1].name} →`, hashOf('/sudoku/learn', { t: lessons[at + 1].id })),
  ];
  const near = [
    rulesCard(figure),
    div('message stack', h('h2', {}, say('example')), steps.length > 1 && div('links', ...digits), words),
    div('card stack', h('h2', {}, say('how-to-find')), h('p', {}, lesson)),
  ];
  // Notes are practised on the first technique that needs them.
  const practised = id === 'candidates' ? 'naked-pair' : id;
  const far = [
    isOffered(board.side, practised) &&
      button(say('practise'), () => starting.run({ technique: practised, size: board.side }), {
        class: 'primary',
      }),
    div('links', ...neighbours),
    link(say('all-techniques'), '#/sudoku/learn'),
  ];
  return { title: name, body: [gameLayout(board.element, [h('h1', {}, name)], near, far)] };
}
