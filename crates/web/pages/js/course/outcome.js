// Tells a pupil what came of an exercise of the course, and records it.

import { div, h, link } from '../dom.js';
import { say } from '../words.js';
import { continueLink, hashAfter, stepHash } from './links.js';
import { passExercise } from './progress.js';

/**
 * An exercise is passed only if no answer was told. Returns what to show under its closing words.
 * @type {(place: import('./progress.js').Place, wasTold: boolean) => HTMLElement[]}
 */
export function finishExercise(place, wasTold) {
  if (!wasTold) {
    passExercise(place);
    return [continueLink(place)];
  }
  const another = link(say('try-another'), stepHash(place), 'button primary');
  return [h('p', {}, say('was-told')), div('links', link(say('continue'), hashAfter(place)), another)];
}
