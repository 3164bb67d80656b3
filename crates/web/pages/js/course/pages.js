// Builds the list of the course's units, and the opening page of each.

import { post } from '../api.js';
import { div, h, link } from '../dom.js';
import { indexFor } from '../ordinals.js';
import { hashOf } from '../route.js';
import { say } from '../words.js';
import { hashAfter, stepHash } from './links.js';
import { courseState, exerciseAt, hasLearned, isExercisePassed, isPassed, stepsOf } from './progress.js';

/** @typedef {Schemas['CourseUnit']} Unit */

/** @param {AbortSignal} signal */
export const fetchUnits = (signal) => post('/course/units', {}, { signal });

/** This is the one button that goes on from wherever the pupil stopped. */
export const courseButton = () =>
  link(say(courseState().place ? 'continue-course' : 'start-course'), '#/course/next', 'button primary');

/** @type {(number: number, label: string, href: string, tick: string | false) => HTMLElement} */
export function indexEntry(number, label, href, tick) {
  const badge = h('span', { class: 'badge' }, String(number));
  const done = tick && h('span', { class: 'done' }, `✓ ${tick}`);
  return h('li', {}, h('a', { class: 'button', href }, badge, label, done));
}

/** @param {Unit} unit */
const unitEntry = (unit) =>
  indexEntry(unit.number, unit.title, hashOf('/course', { unit: unit.id }), isPassed(unit) && say('passed'));

/** @param {Unit[]} units */
function listPage(units) {
  const title = say('course-long');
  const count = units.filter(isPassed).length;
  const total = units.length;
  const progress = count === total ? say('course-done', { total }) : say('units-passed', { count, total });
  const heading = div('stack', h('h1', {}, title), h('p', { class: 'soft' }, say('course-pitch')));
  const actions = div('row', count < units.length && courseButton(), h('strong', {}, progress));
  return { title, body: [heading, actions, h('ol', { class: 'index' }, ...units.map(unitEntry))] };
}

/**
 * Returns the step of this unit that the pupil is in the middle of, or 0.
 * @param {Unit} unit
 */
function openStepOf(unit) {
  const { place } = courseState();
  return place?.unit === unit.id && !isExercisePassed(unit, place.step) ? place.step : 0;
}

/** @type {(unit: Unit, step: number) => HTMLElement} */
function stepEntry(unit, step) {
  const href = (step === openStepOf(unit) && courseState().hash) || stepHash({ unit: unit.id, step });
  if (exerciseAt(unit, step)) {
    const label = say('exercise', { number: step - unit.lessons.length });
    return indexEntry(step, label, href, isExercisePassed(unit, step) && say('passed'));
  }
  const { id, title } = unit.lessons[indexFor(step)];
  return indexEntry(step, say('lesson-on', { title }), href, hasLearned(unit.game, id) && say('practised'));
}

/** @type {(unit: Unit, units: Unit[]) => Awaited<ReturnType<Page>>} */
function unitPage(unit, units) {
  const title = say('unit-title', { number: unit.number, title: unit.title });
  const earlier = units.filter(({ id }) => unit.builds_on.includes(id));
  const start = link(say('start-unit'), hashAfter({ unit: unit.id, step: 0 }), 'button primary');
  const skip = link(say('skip-unit'), hashAfter({ unit: unit.id, step: stepsOf(unit).length }));
  const card = div(
    'card stack',
    h('h1', {}, title),
    h('p', {}, h('strong', {}, say('goal')), ` ${unit.goal}`),
    isPassed(unit) && h('p', { class: 'done' }, `✓ ${say('passed')}`),
    div('row', openStepOf(unit) ? courseButton() : start, skip),
  );
  const steps = h('ol', { class: 'index' }, ...stepsOf(unit).map((step) => stepEntry(unit, step)));
  const before = earlier.length > 0 && [
    h('h2', {}, say('builds-on')),
    h('ul', { class: 'index' }, ...earlier.map(unitEntry)),
  ];
  const print = link(say('print-unit'), hashOf('/sheets', { game: 'course', unit: unit.id }));
  return {
    title,
    body: [card, steps, ...(before || []), div('row', link(say('all-units'), '#/course'), print)],
  };
}

/** @type {Page} */
export async function coursePage({ params, signal }) {
  const units = await fetchUnits(signal);
  const unit = units.find(({ id, number }) => [id, String(number)].includes(params.get('unit') ?? ''));
  return unit ? unitPage(unit, units) : listPage(units);
}
