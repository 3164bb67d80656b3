// Builds a Nim lesson. On each of its pages the learner has to find the winning move.

import { post } from '../api.js';
import { button, div, fill, gameLayout, h, link } from '../dom.js';
import { announce } from '../notices.js';
import { clamp } from '../numbers.js';
import { indexFor, numberAfter } from '../ordinals.js';
import { pageLinks } from '../page-links.js';
import { hashOf } from '../route.js';
import { achieve } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { startGameTask } from './games.js';
import { Table } from './table.js';

/**
 * This is the mode that each lesson prepares for. The other lessons prepare for the 21 game.
 * @type {Record<string, Schemas['Mode']>}
 */
const MODE_OF_LESSON = { heaps: 'heaps', multiples: 'limit' };

/** @type {(lesson: Schemas['NimLesson'], number: number) => HTMLElement[]} */
function nextActions({ id, pages, summary }, number) {
  if (number < pages.length)
    return [link(say('next'), hashOf('/nim/lesson', { id, n: numberAfter(number) }), 'button primary')];
  const { misere } = pages[indexFor(number)].view.game;
  const start = () => startGameTask.run({ mode: MODE_OF_LESSON[id] ?? '21', misere, opponent: 'hard' });
  const play = button(say('try-on-hard'), start, { class: 'primary' });
  return [h('p', { class: 'card' }, summary), div('links', link(say('other-games'), '#/nim'), play)];
}

/** @type {(feedback: HTMLElement, kind: 'good' | 'bad', text: string, ...more: HTMLElement[]) => void} */
function showFeedback(feedback, kind, text, ...more) {
  fill(feedback, h('p', { class: `message ${kind}` }, text), ...more);
  const next = feedback.querySelector('.primary');
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  announce(text);
}

/** @type {Page} */
export async function nimLesson({ params, signal, kept }) {
  const lessons = await post('/nim/lessons', {}, { signal });
  const lesson = lessons.find(({ id }) => id === params.get('id')) ?? lessons[0];
  const { id, title, pages } = lesson;
  const number = clamp(parseInt(params.get('n') ?? '') || 1, 1, pages.length);
  const { text, view } = pages[indexFor(number)];
  const feedback = div('stack');
  const judgeTask = new Task(judge);
  const table = new Table((move) => judgeTask.run(move));
  /** @type {Schemas['Take'] | undefined} */
  let lastMove;

  /** @type {(signal: AbortSignal, move: Schemas['Take']) => Promise<void>} */
  async function judge(signal, move) {
    lastMove = move;
    const request = { game: view.game, move };
    const verdict = await post('/nim/judge', request, { signal });
    if (!verdict.is_right) return showFeedback(feedback, 'bad', verdict.text);
    const after = await post('/nim/play', request, { signal });
    table.draw({ ...after, to_move: null }, false);
    if (number === pages.length) achieve(`nim-lesson-${id}`);
    showFeedback(feedback, 'good', verdict.text, ...nextActions(lesson, number));
  }

  table.draw(view, true);
  if (kept) await judge(signal, kept);
  const heading = [h('h1', {}, title), h('span', { class: 'soft' }, `${number} / ${pages.length}`)];
  const controls = [feedback, h('p', { class: 'message' }, text)];
  const extras = [pageLinks(number, pages.length, (n) => hashOf('/nim/lesson', { id, n }))];
  return { title, body: [gameLayout(table.element, heading, controls, extras)], keep: () => lastMove };
}
