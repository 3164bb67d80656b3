// Builds Nim's lessons and the exercises of the course. On each page the learner has to find winning moves.

import { post } from '../api.js';
import { continueLink, placeParams, skipLink, unitLink, visitPlace } from '../course/links.js';
import { finishExercise } from '../course/outcome.js';
import { finishPage, reviseLater, skillOf, storeAttempt, storedAttempt } from '../course/progress.js';
import { button, div, gameLayout, h, link } from '../dom.js';
import { failure } from '../errors.js';
import { onCommandKeys } from '../keys.js';
import { clamp } from '../numbers.js';
import { indexFor, numberAfter } from '../ordinals.js';
import { pageLinks } from '../page-links.js';
import { hashOf } from '../route.js';
import { say } from '../words.js';
import { startGameTask } from './games.js';
import { MODES, modeName } from './names.js';
import { Practice } from './practice.js';

/**
 * This is the mode that each lesson prepares for. The other lessons prepare for the 21 game.
 * @type {Record<string, Schemas['Mode']>}
 */
const MODE_OF_LESSON = { heaps: 'heaps', multiples: 'limit', counting: 'count' };

/** @type {(id: string, misere: boolean) => HTMLElement} */
function linksAfterLesson(id, misere) {
  const start = () => startGameTask.run({ mode: MODE_OF_LESSON[id] ?? '21', misere, opponent: 'hard' });
  const play = button(say('try-on-hard'), start, { class: 'primary' });
  return div('links', link(say('other-games'), '#/nim'), play);
}

/** @type {(practice: Practice, visit: Visit, title: string, counter: string, extras: import('../dom.js').Child[]) => ReturnType<Page>} */
async function practicePage(practice, { signal, kept }, title, counter, extras) {
  if (kept) await practice.resume(kept, signal);
  onCommandKeys(signal, practice);
  const heading = [h('h1', {}, title), h('span', { class: 'soft' }, counter)];
  return {
    title,
    body: [gameLayout(practice.table.element, heading, practice.controls(), extras)],
    keep: () => practice.state,
  };
}

/** @type {Page} */
export async function nimLesson(visit) {
  const { params, signal } = visit;
  const place = visitPlace(params);
  const lessons = await post('/nim/lessons', {}, { signal });
  const lesson = lessons.find(({ id }) => id === params.get('id')) ?? lessons[0];
  const { id, title, pages, summary } = lesson;
  const number = clamp(parseInt(params.get('n') ?? '') || 1, 1, pages.length);
  const page = pages[indexFor(number)];
  const hashOfPage = (/** @type {number} */ n) => hashOf('/nim/lesson', { id, n, ...placeParams(place) });
  function onDone() {
    finishPage('nim', lesson, number);
    if (number < pages.length) return [link(say('next'), hashOfPage(numberAfter(number)), 'button primary')];
    const onward = place ? continueLink(place) : linksAfterLesson(id, page.view.game.misere);
    return [h('p', { class: 'card' }, summary), onward];
  }
  const extras = [pageLinks(number, pages.length, hashOfPage, place), place && unitLink(place)];
  return practicePage(new Practice(page, { onDone }), visit, title, `${number} / ${pages.length}`, extras);
}

/** @type {Page} */
export async function practiseNim(visit) {
  const { params, signal } = visit;
  const place = visitPlace(params);
  const mode = MODES.find((id) => id === params.get('mode'));
  if (!place || !mode) throw failure('bad-link');
  const kind = { mode, misere: params.has('misere') };
  const page = await post('/nim/practice', { ...kind, seed: Number(params.get('seed')) }, { signal });
  const practice = new Practice(page, {
    onDone: (wasTold) => finishExercise(place, wasTold || !!storedAttempt()?.wasTold),
    onChange: storeAttempt,
    onHelp: () => reviseLater(skillOf(kind)),
  });
  const extras = [div('links', unitLink(place), skipLink(place))];
  const title = kind.misere ? say('misere') : modeName(mode);
  return practicePage(
    practice,
    { ...visit, kept: storedAttempt() },
    title,
    say(place.again ? 'revision' : 'course'),
    extras,
  );
}
