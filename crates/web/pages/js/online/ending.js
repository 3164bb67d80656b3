// Says how an online game ended, and offers what to do next.

import { button, div, h, link } from '../dom.js';
import { say } from '../words.js';
import { displayName } from './account.js';
import { inviteTask, joinQueueTask, rematchTask } from './queue.js';
import { changeText } from './rating.js';

/** @param {import('./match.js').Match} match */
function reason({ game, playerName, opponent }) {
  const name = displayName(opponent);
  const hasWon = game.winner === playerName;
  if (!opponent) return say('invitation-over');
  if (game.finish === 'time') return hasWon ? say('their-time', { name }) : say('your-time');
  if (game.finish === 'resignation') return hasWon ? say('they-resigned', { name }) : say('you-resigned');
  if (game.finish !== 'absence') return say(game.finish === 'outage' ? 'by-outage' : 'by-last-stone');
  const wasOpponentAbsent = game.ready.includes(playerName) && !game.ready.includes(opponent);
  const sentences = [
    wasOpponentAbsent && say('never-ready', { name }),
    say('by-absence'),
    game.rated && say('not-queued'),
  ];
  return sentences.filter(Boolean).join(' ');
}

/**
 * Describes the result, or returns an empty string while the game lasts.
 * @param {import('./match.js').Match} match
 */
export function endingText(match) {
  const { game, playerName } = match;
  if (!game.finish) return '';
  const change = game.ratings?.[playerName];
  const sentences = [
    game.winner && say(game.winner === playerName ? 'you-won' : 'you-lost'),
    reason(match),
    change && say('rating-now', { rating: changeText(change) }),
    game.winner && unratedText(match),
  ];
  return sentences.filter(Boolean).join(' ');
}

/**
 * Says why a game is unrated.
 * @param {import('./match.js').Match} match
 */
export function unratedText({ game }) {
  if (game.rated) return '';
  return say(game.over_daily_limit ? 'unrated-daily-limit' : 'unrated-invitation');
}

/**
 * The primary button leads to another game of the same kind. The buttons are made once, so they keep the
 * focus.
 */
export class NextActions {
  #rematchRequest = h('p', { class: 'message', role: 'status' });

  /** @param {import('./match.js').Match} match */
  constructor({ game, opponent, isFriendly }) {
    const primary = { class: 'primary' };
    const again =
      isFriendly && button(say('rematch', { name: opponent }), () => rematchTask.run(game.id), primary);
    const invite = !opponent && button(say('invite'), () => inviteTask.run(), primary);
    const find = button(say('find-opponent'), () => joinQueueTask.run(), again || invite ? {} : primary);
    this.element = div(
      'stack',
      this.#rematchRequest,
      again,
      invite,
      div('links', find, link(say('to-lobby'), '#/online')),
    );
  }

  /** @param {import('./match.js').Match} match */
  draw({ opponent, isRematchRequested }) {
    const isNew = isRematchRequested && !this.#rematchRequest.textContent;
    this.#rematchRequest.textContent = isRematchRequested ? say('wants-rematch', { name: opponent }) : '';
    if (isNew) requestAnimationFrame(() => this.element.scrollIntoView({ block: 'nearest' }));
  }
}
