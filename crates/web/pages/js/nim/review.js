// Draws the review of a finished Nim game, with its mistakes.

import { div, h } from '../dom.js';
import { say } from '../words.js';

/** @param {Schemas['Review']} review */
export const reviewCard = ({ text, mistakes }) =>
  div(
    'card stack',
    h('h2', {}, say('review')),
    h('p', {}, text),
    ...mistakes.map((mistake) =>
      h('p', { class: mistake.decisive ? 'message bad' : 'message' }, mistake.text),
    ),
  );
