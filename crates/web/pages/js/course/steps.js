// Decides where the course goes on, and opens its steps in the pages of their games.

import { failure } from '../errors.js';
import { indexFor, numberAt } from '../ordinals.js';
import { hashOf, redirect } from '../route.js';
import { hashOfGame, newPractice } from '../sudoku/games.js';
import { placeIn, placeParams, stepHash } from './links.js';
import { fetchUnits } from './pages.js';
import {
  countUnit,
  courseState,
  endRevision,
  exerciseAt,
  isDue,
  isExercisePassed,
  isPassed,
  moveTo,
  skillOf,
  stepsOf,
} from './progress.js';

/** @typedef {Schemas['CourseUnit']} Unit */
/** @typedef {import('./progress.js').Place} Place */

/** @param {Unit[]} units */
function firstRevision(units) {
  const exercises = units.flatMap((unit) =>
    unit.exercises.map((exercise, index) => ({
      skill: skillOf(exercise),
      place: { unit: unit.id, step: unit.lessons.length + numberAt(index), again: true },
    })),
  );
  return exercises.find(({ skill }) => isDue(skill))?.place;
}

/**
 * Goes to a unit's opening page, after any revision that is due of the units before it.
 * @type {(unit: Unit | undefined, units: Unit[]) => string}
 */
function beginUnit(unit, units) {
  if (unit) moveTo({ unit: unit.id, step: 0 });
  const revision = firstRevision(units.filter(({ number }) => !unit || number < unit.number));
  if (revision) return courseState().revisionHash || stepHash(revision);
  return hashOf('/course', { unit: unit?.id ?? '' });
}

/**
 * Goes to the step after this one, leaving out passed exercises, or else to the next unit that is not passed.
 * @type {(unit: Unit, step: number, units: Unit[]) => string}
 */
function goPast(unit, step, units) {
  const next = stepsOf(unit).find((later) => later > step && !isExercisePassed(unit, later));
  if (next) return stepHash({ unit: unit.id, step: next });
  countUnit();
  const open = units.filter((other) => !isPassed(other));
  return beginUnit(open.find(({ number }) => number > unit.number) ?? open[0], units);
}

/** @param {Unit[]} units */
function resume(units) {
  const { place, hash } = courseState();
  const unit = units.find(({ id }) => id === place?.unit);
  if (!place || !unit) return beginUnit(firstOpen(units), units);
  if (place.step === 0) return beginUnit(isPassed(unit) ? firstOpen(units) : unit, units);
  if (isExercisePassed(unit, place.step)) return goPast(unit, place.step, units);
  return hash || stepHash(place);
}

/** @param {Unit[]} units */
const firstOpen = (units) => units.find((unit) => !isPassed(unit));

/**
 * Leads on from the place in the link, or without one from where the pupil stopped.
 * @type {Page}
 */
export async function continueCourse({ params, signal }) {
  const units = await fetchUnits(signal);
  const place = placeIn(params);
  const unit = units.find(({ id }) => id === place?.unit);
  if (!place || !unit) return redirect(resume(units));
  if (!place.again) return redirect(goPast(unit, place.step, units));
  endRevision(skillOf(exerciseAt(unit, place.step) ?? {}));
  return redirect(resume(units));
}

/** @type {(unit: Unit, place: Place) => string} */
function lessonHash({ game, lessons, exercises }, place) {
  const id = lessons[indexFor(place.step)].id;
  if (game === 'sudoku')
    return hashOf('/sudoku/learn', { t: id, size: exercises[0].size ?? '', ...placeParams(place) });
  return hashOf(game === 'nim' ? '/nim/lesson' : '/lambada/learn', { id, ...placeParams(place) });
}

/**
 * A Sudoku becomes a saved game. The other exercises are short, and their link holds all that makes them.
 * @type {(unit: Unit, exercise: Schemas['Exercise'], place: Place, signal: AbortSignal) => Promise<string>}
 */
async function exerciseHash({ game }, { technique, size, variant, drill, mode, misere }, place, signal) {
  if (technique) {
    return hashOfGame(await newPractice({ technique, size, variant }, signal, place));
  }
  const kind = { drill: drill ?? '', mode: mode ?? '', misere: misere ? 1 : '' };
  const seed = Math.floor(Math.random() * 1e9);
  return hashOf(`/${game}/practice`, { ...kind, seed, ...placeParams(place) });
}

/**
 * Opens a lesson of a unit, or a new exercise.
 * @type {Page}
 */
export async function openStep({ params, signal }) {
  const place = placeIn(params);
  const unit = (await fetchUnits(signal)).find(({ id }) => id === place?.unit);
  if (!place || !unit || !stepsOf(unit).includes(place.step)) throw failure('bad-link');
  const exercise = exerciseAt(unit, place.step);
  const hash = exercise ? await exerciseHash(unit, exercise, place, signal) : lessonHash(unit, place);
  moveTo(place, hash);
  return redirect(hash);
}
