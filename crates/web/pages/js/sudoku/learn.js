import { post } from '../api.js';
import { button, div, gameLayout, h, link } from '../dom.js';
import { hashOf } from '../route.js';
import { isAchieved } from '../store.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { rulesCard } from './figure.js';
import { progressOf, sideOf, workingMarks } from './grid.js';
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
    const badge = h('span', { class: 'badge' }, String(lessons.indexOf(lesson) + 1));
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
  board.drawStep(puzzle, { ...progress, marks: workingMarks(puzzle, progress) }, example.step);
  const neighbours = [
    lessons[at - 1] && link(`← ${lessons[at - 1].name}`, hashOf('/sudoku/learn', { t: lessons[at - 1].id })),
    lessons[at + 1] && link(`${lessons[at + 1].name} →`, hashOf('/sudoku/learn', { t: lessons[at + 1].id })),
  ];
  const near = [
    rulesCard(figure),
    div('message stack', h('h2', {}, say('example')), h('p', {}, example.step.text)),
    div('card stack', h('h2', {}, say('how-to-find')), h('p', {}, lesson)),
  ];
  const far = [
    isOffered(board.side, id) &&
      button(say('practise'), () => starting.run({ technique: id, size: board.side }), { class: 'primary' }),
    div('links', ...neighbours),
    link(say('all-techniques'), '#/sudoku/learn'),
  ];
  return { title: name, body: [gameLayout(board.element, [h('h1', {}, name)], near, far)] };
}
