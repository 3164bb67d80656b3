// Builds a Sudoku lesson, whose example is told page by page.

import { post } from '../api.js';
import { continueLink, hashAfter, unitLink, visitPlace } from '../course/links.js';
import { markLearned } from '../course/progress.js';
import { button, div, fill, gameLayout, h, link, setEnabled } from '../dom.js';
import { onKeys } from '../keys.js';
import { clamp } from '../numbers.js';
import { indexFor, numberAt } from '../ordinals.js';
import { hashOf, replaceRoute } from '../route.js';
import { say } from '../words.js';
import { asHighlighted } from './advice.js';
import { Board } from './board.js';
import { rulesCard } from './figure.js';
import { progressOf, sideOf } from './grid.js';
import { inIndexOrder, indexPage } from './lesson-index.js';
import { notation } from './notation.js';
import { isOffered } from './offers.js';
import { newGameTask } from './options.js';
import { VARIANTS, fromRecord } from './rules.js';

/** @typedef {Schemas['SudokuLesson']} Lesson */

/** @param {Lesson} lesson */
const isRule = ({ id, variant }) => id === 'rules' || id === variant;

class Example {
  #lesson;
  #position;
  #onward;
  #text = h('p', { role: 'status' });
  #back = button(say('previous'), () => this.turn(-1));
  #next = button(say('next'), () => this.turn(1), { class: 'primary' });
  #buttons = div('links');
  counter = h('span', { class: 'soft' });
  #shownIndex = 0;

  /**
   * @param {Lesson} lesson
   * @param {Schemas['Position']} position
   * @param {() => HTMLElement | false} onward It returns what takes the place of Next on the last page.
   */
  constructor(lesson, position, onward) {
    this.#lesson = lesson;
    this.#position = position;
    this.#onward = onward;
    this.board = new Board(sideOf(fromRecord(position)));
    this.board.setFigure(position.figure ?? null);
    const title = lesson.pages.length === 1 && h('h2', {}, say('example'));
    this.elements = [this.#buttons, div('message stack', title, this.#text)];
  }

  /** @param {number} count */
  turn(count) {
    const { pages } = this.#lesson;
    this.#shownIndex = clamp(this.#shownIndex + count, 0, pages.length - 1);
    const { text, highlight } = pages[this.#shownIndex];
    const puzzle = fromRecord(this.#position);
    this.board.draw(puzzle, asHighlighted(puzzle, progressOf(this.#position), highlight), highlight);
    this.#text.textContent = text;
    // The address has the page, so a reload or a change of language stays on it.
    const params = Object.fromEntries(new URLSearchParams(location.hash.split('?')[1]));
    replaceRoute('/sudoku/learn', { ...params, n: this.#shownIndex ? numberAt(this.#shownIndex) : '' });
    this.counter.textContent = pages.length > 1 ? `${numberAt(this.#shownIndex)} / ${pages.length}` : '';
    setEnabled(this.#back, this.#shownIndex > 0);
    const forward = numberAt(this.#shownIndex) < pages.length ? this.#next : this.#onward();
    const focused = [...this.#buttons.children].indexOf(document.activeElement ?? document.body);
    fill(this.#buttons, pages.length > 1 && this.#back, forward);
    const successor = this.#buttons.children[focused];
    if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  }
}

/** @type {(previous?: Lesson, next?: Lesson) => HTMLElement} */
const neighbourLinks = (previous, next) =>
  div(
    'links',
    previous && link(`← ${previous.name}`, hashOf('/sudoku/learn', { t: previous.id })),
    next && link(`${next.name} →`, hashOf('/sudoku/learn', { t: next.id })),
  );

/**
 * A rule is practised on an easy puzzle, and a technique where it is due.
 * @type {(lesson: Lesson, size: number) => HTMLElement | false}
 */
function practiceButton(lesson, size) {
  const { id, variant } = lesson;
  if (!isRule(lesson) && id !== 'candidates' && !isOffered(size, id)) return false;
  /** @type {NewSudokuOptions} */
  const options = isRule(lesson)
    ? { size, level: 'easy', variant: [variant ?? 'classic'] }
    : { size, technique: id };
  return button(say('practise'), () => newGameTask.run(options), { class: 'primary' });
}

/** @param {AbortSignal} signal */
async function allLessons(signal) {
  const lists = [['rules', ...VARIANTS], undefined].map((techniques) =>
    post('/sudoku/techniques', { techniques, cells: notation() }, { signal }),
  );
  return inIndexOrder((await Promise.all(lists)).flat());
}

/** @type {Page} */
export async function learnSudoku({ params, signal }) {
  const place = visitPlace(params);
  const wanted = params.get('t') ?? '';
  const alone = { techniques: [wanted], size: Number(params.get('size')) || undefined, cells: notation() };
  const lessons = await (place ? post('/sudoku/techniques', alone, { signal }) : allLessons(signal));
  const index = lessons.findIndex(({ id, rated_as = [] }) => [id, ...rated_as].includes(wanted));
  if (index < 0) return indexPage(lessons);
  const lesson = lessons[index];
  const request = { puzzle: lesson.example.position, cells: notation() };
  const position = await post('/sudoku/read', request, { signal });
  const example = new Example(lesson, position, () => {
    if (place) markLearned('sudoku', lesson.id);
    return !!place && continueLink(place);
  });
  example.turn(indexFor(Number(params.get('n')) || 1));
  onKeys(signal, ({ key }) => {
    const count = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (count) example.turn(count);
    return !!count;
  });
  const advice = div(
    'card stack',
    h('h2', {}, say(isRule(lesson) ? 'the-rules' : 'how-to-find')),
    h('p', {}, lesson.lesson),
  );
  const controls = [...example.elements, advice, !isRule(lesson) && rulesCard(position.figure ?? null)];
  const extras = place
    ? [div('links', unitLink(place), link(say('skip-lesson'), hashAfter(place)))]
    : [
        practiceButton(lesson, example.board.side),
        neighbourLinks(lessons[index - 1], lessons[index + 1]),
        link(say('all-techniques'), '#/sudoku/learn'),
      ];
  const heading = [h('h1', {}, lesson.name), example.counter];
  return {
    title: lesson.name,
    body: [gameLayout(example.board.element, heading, controls, extras)],
  };
}
