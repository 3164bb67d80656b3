// The stages from the 21 game to several heaps, and how far the player has come.

import { achieve, isAchieved } from '../store.js';
import { BOTS } from './names.js';

export const STAGES = /** @type {const} */ ([
  { mode: '21', lesson: 'count-back', text: 'path-21' },
  { mode: 'limit', lesson: 'multiples', text: 'path-limit' },
  { mode: 'heaps', lesson: 'heaps', text: 'path-heaps' },
]);

/** A game of one's own must be this large for a win to show anything. */
const MIN_STONES = 12;
const MIN_MOVES = 5;

/** @param {Schemas['Mode']} mode */
export const beatenIn = (mode) => BOTS.filter((bot) => isAchieved(`nim-${mode}-${bot}`));

/** @param {Schemas['Mode']} mode The bot after the hardest that was beaten; undefined after the last. */
export function nextBotIn(mode) {
  const beaten = beatenIn(mode);
  return BOTS[BOTS.indexOf(beaten[beaten.length - 1]) + 1];
}

/** Undefined once every stage is passed. */
export const nextStage = () => STAGES.find(({ mode }) => nextBotIn(mode));

/** @param {import('./games.js').SavedGame} saved A game that the player has won. */
export function recordWin({ game, setup, isJoinedLate }) {
  const isRandomStart = !Array.isArray(setup.heaps) || setup.heaps.length === 0;
  const stones = game.heaps.reduce((sum, count) => sum + count);
  const isFullGame = isRandomStart || (stones >= MIN_STONES && game.moves.length >= MIN_MOVES);
  if (isFullGame && !isJoinedLate) achieve(`nim-${game.mode}-${game.opponent}`);
}
