// How an online game ended, and where to go from there.

import { button, div, link } from '../dom.js';
import { say } from '../words.js';
import { joinQueue } from './queue.js';
import { changeText } from './rating.js';

/** @param {import('./match.js').Match} match Empty while the game lasts. */
export function endingText({ game, own }) {
  if (!game.finish) return '';
  const change = game.ratings?.[own];
  const sentences = [
    game.winner && say(game.winner === own ? 'you-won' : 'you-lost'),
    say(`by-${game.finish}`),
    change && say('rating-now', { rating: changeText(change) }),
  ];
  return sentences.filter(Boolean).join(' ');
}

export const waysOn = () =>
  div(
    'links',
    button(say('find-opponent'), joinQueue, { class: 'primary' }),
    link(say('to-lobby'), '#/online'),
  );
