// Builds the links that turn a lesson's pages, whether or not their exercises are done.

import { hashAfter } from './course/links.js';
import { div, link } from './dom.js';
import { numberAfter, numberBefore } from './ordinals.js';
import { say } from './words.js';

/**
 * In the course, the last page can be skipped too.
 * @type {(number: number, count: number, hashOfPage: (number: number) => string, place?: import('./course/progress.js').Place) => HTMLElement}
 */
export function pageLinks(number, count, hashOfPage, place) {
  const next = number < count ? hashOfPage(numberAfter(number)) : place && hashAfter(place);
  return div(
    'links',
    number > 1 && link(say('previous'), hashOfPage(numberBefore(number))),
    next && link(say('skip-page'), next),
  );
}
