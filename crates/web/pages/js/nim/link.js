// Converts a Nim game to and from the parameters of a link, which hold its start, who began, and the moves.

import { failure } from '../errors.js';
import { MODES, MAX_HEAPS, MAX_STONES, MAX_TAKE, OPPONENTS } from './names.js';

/** @param {Schemas['View']} view A game that is over is shared from its start. */
export function asLink({ game, to_move }) {
  return {
    mode: game.mode,
    heaps: game.heaps.join('-'),
    limit: game.limit ?? '',
    misere: game.misere ? 1 : '',
    moves: to_move ? game.moves.map(({ heap, take }) => `${heap}x${take}`).join('-') : '',
    first: game.opponent_first ? 'bot' : '',
    bot: game.opponent,
  };
}

/** @type {(text: string, min: number, max: number) => number} */
function wholeNumber(text, min, max) {
  if (!/^\d+$/.test(text) || Number(text) < min || Number(text) > max) throw failure('bad-link');
  return Number(text);
}

/** @type {<Id extends string>(ids: readonly Id[], text: string | null) => Id | undefined} */
function oneOf(ids, text) {
  const found = ids.find((id) => id === text);
  if (text !== null && !found) throw failure('bad-link');
  return found;
}

/**
 * Throws if the link is damaged.
 * @param {URLSearchParams} params
 */
export function fromLink(params) {
  const heaps = (params.get('heaps') ?? '').split('-').map((text) => wholeNumber(text, 0, MAX_STONES));
  if (heaps.length > MAX_HEAPS) throw failure('bad-link');
  const limit = params.get('limit');
  const moves = (params.get('moves')?.split('-') ?? []).map((text) => {
    const [heap, take = ''] = text.split('x');
    return { heap: wholeNumber(heap, 1, heaps.length), take: wholeNumber(take, 1, MAX_STONES) };
  });
  const setup = {
    mode: oneOf(MODES, params.get('mode')),
    heaps,
    limit: limit ? wholeNumber(limit, 1, MAX_TAKE) : undefined,
    misere: params.has('misere'),
    opponent: oneOf(OPPONENTS, params.get('bot')),
  };
  return { setup, moves, isBotFirst: params.get('first') === 'bot' };
}
