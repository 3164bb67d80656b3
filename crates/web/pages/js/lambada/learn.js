// Builds Lambada's lessons and the exercises of the course. Each page has a board with a task.

import { post } from '../api.js';
import { continueLink, placeParams, skipLink, unitLink, visitPlace } from '../course/links.js';
import { finishExercise } from '../course/outcome.js';
import { indexEntry } from '../course/pages.js';
import { finishPage, hasLearned, reviseLater, storeAttempt, storedAttempt } from '../course/progress.js';
import { div, gameLayout, h, link } from '../dom.js';
import { failure } from '../errors.js';
import { onCommandKeys } from '../keys.js';
import { clamp } from '../numbers.js';
import { indexFor, numberAfter, numberAt } from '../ordinals.js';
import { pageLinks } from '../page-links.js';
import { hashOf } from '../route.js';
import { say } from '../words.js';
import { Practice } from './practice.js';

/** @type {(id: string, n?: number, place?: import('../course/progress.js').Place) => string} */
const lessonHash = (id, n = 1, place) => hashOf('/lambada/learn', { id, n, ...placeParams(place) });

/** @param {Schemas['LambadaLesson'][]} lessons */
function indexPage(lessons) {
  const title = say('lambada-lessons');
  const entries = lessons.map(({ id, title: name }, index) =>
    indexEntry(numberAt(index), name, lessonHash(id), hasLearned('lambada', id) && say('practised')),
  );
  return { title, body: [h('h1', {}, title), h('ul', { class: 'index' }, ...entries)] };
}

/** @type {(practice: Practice, visit: Visit, title: string, counter: string, extras: HTMLElement[]) => Awaited<ReturnType<Page>>} */
function practicePage(practice, { signal, kept }, title, counter, extras) {
  if (kept) practice.resume(kept);
  onCommandKeys(signal, practice);
  const heading = [h('h1', {}, title), h('span', { class: 'soft' }, counter)];
  const layout = gameLayout(practice.board.element, heading, practice.controls(), extras);
  layout.classList.toggle('has-aids', practice.hasAids);
  return { title, body: [layout], keep: () => practice.state };
}

/** @type {Page} */
export async function learnLambada(visit) {
  const { params, signal } = visit;
  const place = visitPlace(params);
  const lessons = await post('/lambada/lessons', {}, { signal });
  const index = lessons.findIndex(({ id }) => id === params.get('id'));
  if (index < 0) return indexPage(lessons);
  const { id, title, pages, summary } = lessons[index];
  const number = clamp(parseInt(params.get('n') ?? '') || 1, 1, pages.length);
  function onDone() {
    finishPage('lambada', lessons[index], number);
    if (number < pages.length)
      return [link(say('next'), lessonHash(id, numberAfter(number), place), 'button primary')];
    const next = lessons[index + 1];
    const nextLink = next
      ? link(next.title, lessonHash(next.id), 'button primary')
      : link(say('play'), '#/lambada', 'button primary');
    return [h('p', { class: 'card' }, summary), place ? continueLink(place) : nextLink];
  }
  const extras = [
    pageLinks(number, pages.length, (n) => lessonHash(id, n, place), place),
    place ? unitLink(place) : link(say('lambada-lessons'), '#/lambada/learn'),
  ];
  const practice = new Practice(pages[indexFor(number)], { onDone });
  return practicePage(practice, visit, title, `${number} / ${pages.length}`, extras);
}

/** @type {Page} */
export async function practiseLambada(visit) {
  const { params, signal } = visit;
  const place = visitPlace(params);
  const drill = /** @type {RequestOf<'/lambada/practice'>['drill'] | null} */ (params.get('drill'));
  if (!place || !drill) throw failure('bad-link');
  const page = await post('/lambada/practice', { drill, seed: Number(params.get('seed')) }, { signal });
  const practice = new Practice(page, {
    onDone: (wasTold) => finishExercise(place, wasTold || !!storedAttempt()?.wasTold),
    onChange: storeAttempt,
    onHint: () => reviseLater(drill),
  });
  const extras = [div('links', unitLink(place), skipLink(place))];
  return practicePage(
    practice,
    { ...visit, kept: storedAttempt() },
    say('lambada'),
    say(place.again ? 'revision' : 'course'),
    extras,
  );
}
