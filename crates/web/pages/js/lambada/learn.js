// Builds Lambada's lessons. On each page the learner solves a board, chases its lights to the last row, or
// decides whether it can be solved.

import { post } from '../api.js';
import { button, div, setEnabled, fill, gameLayout, h, icon, link } from '../dom.js';
import { onCommandKeys } from '../keys.js';
import { announce } from '../notices.js';
import { clamp } from '../numbers.js';
import { indexFor, numberAfter, numberAt } from '../ordinals.js';
import { pageLinks } from '../page-links.js';
import { hashOf } from '../route.js';
import { achieve, isAchieved } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { Board } from './board.js';
import { chaseTable } from './chase-table.js';
import { asGir, indexOf, pressed, puzzleOf } from './puzzle.js';

/** @type {(id: string, n?: number) => string} */
const lessonHash = (id, n = 1) => hashOf('/lambada/learn', { id, n });

/** @param {Schemas['LambadaLesson'][]} lessons */
function indexPage(lessons) {
  const title = say('lambada-lessons');
  const entries = lessons.map(({ id, title: name }, index) => {
    const done = isAchieved(`lambada-lesson-${id}`) && h('span', { class: 'done' }, `✓ ${say('practised')}`);
    const badge = h('span', { class: 'badge' }, String(numberAt(index)));
    return h('li', {}, h('a', { class: 'button', href: lessonHash(id) }, badge, name, done));
  });
  return { title, body: [h('h1', {}, title), h('ul', { class: 'index' }, ...entries)] };
}

class Practice {
  #page;
  #start;
  #onDone;
  /** @type {number[]} */
  #presses = [];
  #isDone = false;
  #undo = button([icon('undo'), say('undo')], () => this.undo());
  feedback = div('stack');
  counter = h('strong');

  #hintTask = new Task(async (signal) => {
    const by_hand = !(this.#page.task.kind === 'solve' && this.#page.task.most);
    const { stages } = await post('/lambada/hint', { puzzle: asGir(this.#current), by_hand }, { signal });
    this.#showFeedback('', stages.join(' '));
  });

  /**
   * @param {Schemas['LambadaPage']} page
   * @param {() => HTMLElement[]} onDone It returns the links to show once the exercise is done.
   */
  constructor(page, onDone) {
    this.#page = page;
    this.#onDone = onDone;
    this.#start = puzzleOf({ ...page, target: 'off' });
    this.board = new Board(page, (index) => this.#press(index));
    this.#draw();
  }

  get #current() {
    return pressed(this.#start, this.#presses);
  }

  /** This is what a change of language must not reset. */
  get state() {
    return { presses: this.#presses, isDone: this.#isDone };
  }

  /** @param {Practice['state']} state */
  resume({ presses, isDone }) {
    this.#presses = presses;
    this.#draw();
    if (isDone) this.#finish();
  }

  tools() {
    const { task } = this.#page;
    if (task.kind !== 'decide')
      return div(
        'links',
        this.#undo,
        button([icon('hint'), say('hint')], () => this.hint()),
      );
    const answer = (/** @type {boolean} */ isSolvable) => () => {
      if (isSolvable === task.is_solvable) this.#finish();
      else this.#showFeedback('bad', say('think-again'));
    };
    return div(
      'links',
      button(say('can-be-solved'), answer(true)),
      button(say('cannot-be-solved'), answer(false)),
      this.#undo,
    );
  }

  hint() {
    if (!this.#isDone && this.#page.task.kind !== 'decide') this.#hintTask.run();
  }

  undo() {
    if (this.#isDone) return;
    this.#presses.pop();
    this.#draw();
  }

  /** @param {number} index */
  #press(index) {
    if (this.#isDone) return;
    const { task, width } = this.#page;
    // The closing words tell what a chase leaves, and a press in the top row would leave something else.
    if (task.kind === 'chase' && index < width) return this.#showFeedback('bad', say('not-the-top-row'));
    this.#presses.push(index);
    this.#draw();
    const toClear = task.kind === 'chase' ? this.#current.lamps.slice(0, -width) : this.#current.lamps;
    if (task.kind === 'decide' || toClear.includes('1')) return;
    if (task.kind === 'chase' || this.#presses.length <= (task.most ?? Infinity)) return this.#finish();
    this.#presses = [];
    this.#draw();
    this.#showFeedback('bad', say('fewer-presses', { most: task.most ?? 0 }));
  }

  #finish() {
    this.#isDone = true;
    setEnabled(this.#undo, false);
    this.#showFeedback('good', this.#page.closing, ...this.#onDone());
  }

  /** @type {(kind: string, text: string, ...more: HTMLElement[]) => void} */
  #showFeedback(kind, text, ...more) {
    fill(this.feedback, h('p', { class: `message ${kind}` }, text), ...more);
    announce(text);
  }

  #draw() {
    this.#hintTask.cancel();
    fill(this.feedback);
    this.counter.textContent = say('presses-made', { count: this.#presses.length });
    setEnabled(this.#undo, this.#presses.length > 0);
    this.board.draw(this.#current, { flagged: this.#page.marked.map((cell) => indexOf(this.#page, cell)) });
  }
}

/** @type {Page} */
export async function learnLambada({ params, signal, kept }) {
  const lessons = await post('/lambada/lessons', {}, { signal });
  const index = lessons.findIndex(({ id }) => id === params.get('id'));
  if (index < 0) return indexPage(lessons);
  const { id, title, pages, summary } = lessons[index];
  const number = clamp(parseInt(params.get('n') ?? '') || 1, 1, pages.length);
  const page = pages[indexFor(number)];
  function nextActions() {
    if (number < pages.length)
      return [link(say('next'), lessonHash(id, numberAfter(number)), 'button primary')];
    achieve(`lambada-lesson-${id}`);
    const next = lessons[index + 1];
    const nextLink = next
      ? link(next.title, lessonHash(next.id), 'button primary')
      : link(say('play'), '#/lambada', 'button primary');
    return [h('p', { class: 'card' }, summary), nextLink];
  }
  const practice = new Practice(page, nextActions);
  if (kept) practice.resume(kept);
  onCommandKeys(signal, practice);
  const heading = [h('h1', {}, title), h('span', { class: 'soft' }, `${number} / ${pages.length}`)];
  const controls = [
    page.task.kind === 'solve' && practice.counter,
    practice.feedback,
    h('p', { class: 'message' }, page.text),
    chaseTable(page.table),
    practice.tools(),
  ];
  const extras = [
    pageLinks(number, pages.length, (n) => lessonHash(id, n)),
    link(say('lambada-lessons'), '#/lambada/learn'),
  ];
  return {
    title,
    body: [gameLayout(practice.board.element, heading, controls, extras)],
    keep: () => practice.state,
  };
}
