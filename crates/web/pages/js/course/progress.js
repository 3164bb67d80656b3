// Records how far a pupil has come in the course. What is passed is among the achievements, which only grow.
// The place to go on from, and what is to be revised, have an entry of their own.

import { numberAt, numbersTo } from '../ordinals.js';
import { achieve, isAchieved, load, requestPersistence, save } from '../store.js';

/** @typedef {Schemas['CourseUnit']} Unit */

/**
 * A unit's steps are its lessons and then its exercises, counted from 1. Step 0 is its opening page. `again`
 * marks an exercise that has come back for revision.
 * @typedef {{unit: string, step: number, again?: boolean}} Place
 */

/**
 * `hash` is the page of that place that was last open, and `revisionHash` that of a revision that is under way.
 * `waits` has, for each skill that needed hints, the number of units to finish before it comes back.
 * @typedef {object} State
 * @property {Place} [place]
 * @property {string} [hash]
 * @property {string} [revisionHash]
 * @property {Record<string, number>} [waits]
 * @property {{hash: string, state: any}[]} [attempts] These are the latest exercises that are not saved games.
 */

const MAX_ATTEMPTS = 20;

/** A skill comes back after the rest of this unit and the whole of the next. */
const UNITS_BEFORE_REVISION = 2;

/** These lessons are newer than the ticks that carry over, so no such tick can name them. */
const LATER_LESSONS = ['counting'];

/** @returns {State} */
export const courseState = () => load('course', {});

/** @param {State} changes */
const change = (changes) => save('course', { ...courseState(), ...changes });

/** @type {(place: Place, hash?: string) => void} */
export function moveTo(place, hash = '') {
  change(place.again ? { revisionHash: hash } : { place, hash });
}

/** Returns what the pupil has done so far in the exercise that is open. */
export const storedAttempt = () => courseState().attempts?.find(({ hash }) => hash === location.hash)?.state;

/**
 * Stores that, so that neither a reload nor another tab loses moves or forgets a told answer.
 * @param {{wasTold: boolean}} state
 */
export function storeAttempt(state) {
  const { hash } = location;
  const others = (courseState().attempts ?? []).filter((attempt) => attempt.hash !== hash);
  const wasTold = state.wasTold || !!storedAttempt()?.wasTold;
  change({ attempts: [{ hash, state: { ...state, wasTold } }, ...others].slice(0, MAX_ATTEMPTS) });
}

/** @type {(unit: Unit, step: number) => Schemas['Exercise'] | undefined} */
export const exerciseAt = ({ lessons, exercises }, step) =>
  exercises.find((_, index) => lessons.length + numberAt(index) === step);

/** @param {Unit} unit */
export const stepsOf = ({ lessons, exercises }) => numbersTo(lessons.length + exercises.length);

/** @type {(unit: Unit, step: number) => boolean} */
export const isExercisePassed = (unit, step) => isAchieved(`course-${unit.id}-${step}`);

/** @param {Place} place */
export function passExercise({ unit, step }) {
  achieve(`course-${unit}-${step}`);
  requestPersistence();
}

/** @type {(game: string, lesson: string) => boolean} */
export const hasLearned = (game, lesson) =>
  isAchieved(`${game}-learned-${lesson}`) ||
  isAchieved(game === 'sudoku' ? lesson : `${game}-lesson-${lesson}`);

/** @type {(game: string, lesson: string) => void} */
export const markLearned = (game, lesson) => achieve(`${game}-learned-${lesson}`);

/**
 * Ticks a page whose task is done, and its lesson once that goes for every page.
 * @type {(game: string, lesson: {id: string, pages: unknown[]}, number: number) => void}
 */
export function finishPage(game, { id, pages }, number) {
  const tick = (/** @type {number} */ page) => `${game}-page-${id}-${page}`;
  achieve(tick(number));
  if (numbersTo(pages.length).map(tick).every(isAchieved)) markLearned(game, id);
}

/**
 * Says whether ticks from outside the course cover a unit: Sudoku's practices, wins against the hard bot, and
 * the lessons as releases before the course ticked them.
 * @param {Unit} unit
 */
function isCarriedOver({ game, lessons, exercises }) {
  if (game === 'sudoku')
    return exercises.every(({ technique, variant }) => variant !== 'jigsaw' && isAchieved(technique ?? ''));
  const hasBeatenBot = !exercises.some(({ misere }) => misere) && isAchieved(`nim-${exercises[0].mode}-hard`);
  const earlier = lessons.filter(({ id }) => !LATER_LESSONS.includes(id));
  return hasBeatenBot || earlier.every(({ id }) => isAchieved(`${game}-lesson-${id}`));
}

/** @param {Unit} unit */
export const isPassed = (unit) =>
  isCarriedOver(unit) ||
  stepsOf(unit).every((step) => !exerciseAt(unit, step) || isExercisePassed(unit, step));

/**
 * Names what an exercise practises. A hint names a hidden pair alike in a box and in a line.
 * @param {Schemas['Exercise']} exercise
 */
export const skillOf = ({ technique, drill, mode, misere }) =>
  technique?.replace(/-(box|line)$/, '') ?? drill ?? `${mode}${misere ? '-misere' : ''}`;

/**
 * Has a skill come back later, for a pupil who is taking the course.
 * @param {string} skill
 */
export function reviseLater(skill) {
  const { place, waits } = courseState();
  if (place) change({ waits: { ...waits, [skill]: UNITS_BEFORE_REVISION } });
}

/** Brings every revision one unit nearer. */
export function countUnit() {
  const waits = Object.entries(courseState().waits ?? {});
  change({ waits: Object.fromEntries(waits.map(([skill, wait]) => [skill, Math.max(0, wait - 1)])) });
}

/** @param {string} skill */
export const isDue = (skill) => courseState().waits?.[skill] === 0;

/**
 * Ends a revision. If it needed hints again, its wait has started anew and stays.
 * @param {string} skill
 */
export function endRevision(skill) {
  const waits = Object.entries(courseState().waits ?? {});
  const kept = waits.filter(([other, wait]) => other !== skill || wait > 0);
  change({ waits: Object.fromEntries(kept), revisionHash: '' });
}
