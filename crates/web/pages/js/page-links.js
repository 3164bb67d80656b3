// Builds the links that turn a lesson's pages, whether or not their exercises are done.

import { div, link } from './dom.js';
import { numberAfter, numberBefore } from './ordinals.js';
import { say } from './words.js';

/** @type {(number: number, count: number, hashOfPage: (number: number) => string) => HTMLElement} */
export const pageLinks = (number, count, hashOfPage) =>
  div(
    'links',
    number > 1 && link(say('previous'), hashOfPage(numberBefore(number))),
    number < count && link(say('skip-page'), hashOfPage(numberAfter(number))),
  );
