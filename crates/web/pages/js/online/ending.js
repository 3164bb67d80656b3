// How an online game ended, and where to go from there.

import { button, div, h, link } from '../dom.js';
import { say } from '../words.js';
import { shownName } from './account.js';
import { inviting, joining, rematching } from './queue.js';
import { changeText } from './rating.js';

/** @param {import('./match.js').Match} match */
function reason({ game, own, opponent }) {
  const name = shownName(opponent);
  const hasWon = game.winner === own;
  if (!opponent) return say('invitation-over');
  if (game.finish === 'time') return hasWon ? say('their-time', { name }) : say('your-time');
  if (game.finish === 'resignation') return hasWon ? say('they-resigned', { name }) : say('you-resigned');
  if (game.finish !== 'absence') return say(game.finish === 'outage' ? 'by-outage' : 'by-last-stone');
  const isLetDown = game.ready.includes(own) && !game.ready.includes(opponent);
  const sentences = [
    isLetDown && say('never-ready', { name }),
    say('by-absence'),
    game.rated && say('not-queued'),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** @param {import('./match.js').Match} match Empty while the game lasts. */
export function endingText(match) {
  const { game, own } = match;
  if (!game.finish) return '';
  const change = game.ratings?.[own];
  const sentences = [
    game.winner && say(game.winner === own ? 'you-won' : 'you-lost'),
    reason(match),
    change && say('rating-now', { rating: changeText(change) }),
  ];
  return sentences.filter(Boolean).join(' ');
}

/** The main button leads to a game of the same kind. Made once, so that its buttons keep the focus. */
export class WaysOn {
  #wish = h('p', { class: 'message', role: 'status' });

  /** @param {import('./match.js').Match} match */
  constructor({ game, opponent, isFriendly }) {
    const main = { class: 'primary' };
    const again =
      isFriendly && button(say('rematch', { name: opponent }), () => rematching.run(game.id), main);
    const invite = !opponent && button(say('invite'), () => inviting.run(), main);
    const find = button(say('find-opponent'), () => joining.run(), again || invite ? {} : main);
    this.element = div(
      'stack',
      again,
      invite,
      div('links', find, link(say('to-lobby'), '#/online')),
      this.#wish,
    );
  }

  /** @param {import('./match.js').Match} match */
  draw({ opponent, isAskedAgain }) {
    this.#wish.textContent = isAskedAgain ? say('wants-rematch', { name: opponent }) : '';
  }
}
