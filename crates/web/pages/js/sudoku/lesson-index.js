// Builds the index of Sudoku's lessons. All but the first steps are in closed drawers, out of a beginner's way.

import { courseButton, indexEntry } from '../course/pages.js';
import { hasLearned } from '../course/progress.js';
import { div, drawer, h } from '../dom.js';
import { numberAt } from '../ordinals.js';
import { hashOf } from '../route.js';
import { say } from '../words.js';
import { VARIANTS } from './rules.js';

/** @typedef {Schemas['SudokuLesson']} Lesson */

/** @type {(lesson: Lesson) => string} */
const sectionOf = ({ variant, group }) => variant ?? group;

const SECTIONS = /** @type {const} */ ([
  ['basic', 'first-steps'],
  ...VARIANTS.map((id) => /** @type {const} */ ([id, id])),
  ['further', 'further-steps'],
  ['expert', 'expert-steps'],
]);

/** @param {Lesson[]} lessons */
export const inIndexOrder = (lessons) =>
  SECTIONS.flatMap(([section]) => lessons.filter((lesson) => sectionOf(lesson) === section));

/** @type {(lesson: Lesson, index: number) => HTMLElement} */
const entry = ({ id, name }, index) =>
  indexEntry(
    numberAt(index),
    name,
    hashOf('/sudoku/learn', { t: id }),
    hasLearned('sudoku', id) && say('practised'),
  );

/** @param {Lesson[]} lessons */
export function indexPage(lessons) {
  const sections = SECTIONS.map(([section, name]) => {
    const entries = lessons.filter((lesson) => sectionOf(lesson) === section).map(entry);
    const list = h('ul', { class: 'index' }, ...entries);
    return section === 'basic' ? div('stack', h('h2', {}, say(name)), list) : drawer(say(name), list);
  });
  const title = say('techniques');
  const help = h('p', { class: 'soft' }, say('techniques-help'));
  return { title, body: [div('stack', h('h1', {}, title), help, div('row', courseButton())), ...sections] };
}
