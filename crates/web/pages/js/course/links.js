// Builds the links by which the lessons and games of a course lead on, and reads a place back from a link.

import { link } from '../dom.js';
import { hashOf } from '../route.js';
import { say } from '../words.js';
import { moveTo } from './progress.js';

/** @typedef {import('./progress.js').Place} Place */

/** @type {(place?: Place) => Record<string, string | number>} */
export const placeParams = (place) =>
  place ? { unit: place.unit, step: place.step, again: place.again ? 1 : '' } : {};

/** @type {(params: URLSearchParams) => Place | undefined} */
export function placeIn(params) {
  const unit = params.get('unit');
  return unit ? { unit, step: Number(params.get('step')) || 0, again: params.has('again') } : undefined;
}

/**
 * Returns the place in the course that a page was opened at, if any, and makes it the one to go on from.
 * @param {URLSearchParams} params
 */
export function visitPlace(params) {
  const place = placeIn(params);
  if (place) moveTo(place, location.hash);
  return place;
}

/** @param {Place} place */
export const stepHash = (place) => hashOf('/course/step', placeParams(place));

/** @param {Place} place */
export const hashAfter = (place) => hashOf('/course/next', placeParams(place));

/** @param {Place} place */
export const continueLink = (place) => link(say('continue'), hashAfter(place), 'button primary');

/** @param {Place} place */
export const unitLink = ({ unit }) => link(say('back-to-unit'), hashOf('/course', { unit }));

/** @param {Place} place */
export const skipLink = (place) => link(say('skip-exercise'), hashAfter(place));
