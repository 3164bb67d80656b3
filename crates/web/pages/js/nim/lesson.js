import { guarded, post } from '../api.js';
import { button, div, fill, gameLayout, h, link } from '../dom.js';
import { announce } from '../notices.js';
import { hashOf } from '../route.js';
import { achieve } from '../store.js';
import { say } from '../words.js';
import { startNim } from './play.js';
import { Table } from './table.js';

/** @type {Page} */
export async function nimLesson({ params, signal }) {
  const lessons = await post('/nim/lessons', {}, { signal });
  const { id, title, pages, summary } =
    lessons.find((lesson) => lesson.id === params.get('id')) ?? lessons[0];
  const number = Math.max(1, Math.min(parseInt(params.get('n') ?? '') || 1, pages.length));
  const [{ text, view }, feedback] = [pages[number - 1], div('stack')];

  function wayOn() {
    if (number < pages.length)
      return [link(say('next'), hashOf('/nim/lesson', { id, n: number + 1 }), 'button primary')];
    achieve(`nim-lesson-${id}`);
    const mode = id === 'heaps' ? 'heaps' : id === 'multiples' ? 'limit' : '21';
    const play = button(
      say('try-on-hard'),
      () => startNim({ mode, misere: view.game.misere, opponent: 'hard' }),
      { class: 'primary' },
    );
    return [h('p', { class: 'card' }, summary), div('links', link(say('other-games'), '#/nim'), play)];
  }

  const table = new Table(
    guarded(async (move) => {
      const verdict = await post('/nim/judge', { game: view.game, move }, { signal });
      if (verdict.is_right)
        table.draw(
          { ...(await post('/nim/play', { game: view.game, move }, { signal })), to_move: null },
          false,
        );
      fill(
        feedback,
        h('p', { class: verdict.is_right ? 'message good' : 'message bad' }, verdict.text),
        ...(verdict.is_right ? wayOn() : []),
      );
      feedback.scrollIntoView({ block: 'nearest' });
      /** @type {HTMLElement | null} */ (feedback.querySelector('.primary'))?.focus();
      announce(verdict.text);
    }),
  );
  table.draw(view, true);
  const heading = [h('h1', {}, title), h('span', { class: 'soft' }, `${number} / ${pages.length}`)];
  return {
    title,
    body: [
      gameLayout(
        table.element,
        heading,
        [h('p', { class: 'message' }, text), h('p', {}, view.rules), feedback],
        [],
      ),
    ],
  };
}
