// Lists the stages from the 21 game to several heaps, and tracks how far the player has come.

import { achieve, isAchieved } from '../store.js';
import { BOTS } from './names.js';

export const STAGES = /** @type {const} */ ([
  { mode: '21', lesson: 'count-back', text: 'path-21' },
  { mode: 'limit', lesson: 'multiples', text: 'path-limit' },
  { mode: 'heaps', lesson: 'heaps', text: 'path-heaps' },
]);

/** A win in a custom game counts only if the game was at least this large. */
const MIN_STONES = 12;
const MIN_MOVES = 5;

/** @param {Schemas['Mode']} mode */
export const beatenIn = (mode) => BOTS.filter((bot) => isAchieved(`nim-${mode}-${bot}`));

/**
 * Returns the bot after the hardest one that was beaten, or undefined if that was the last.
 * @param {Schemas['Mode']} mode
 */
export function nextBotIn(mode) {
  const beaten = beatenIn(mode);
  return BOTS[BOTS.indexOf(beaten[beaten.length - 1]) + 1];
}

/** Returns the first stage with an unbeaten bot, or undefined once every stage is passed. */
export const nextStage = () => STAGES.find(({ mode }) => nextBotIn(mode));

/**
 * Records the player's win as an achievement, unless the game was tiny, came from a link in mid-game, or had a
 * move told by a hint.
 * @param {import('./games.js').SavedGame} saved
 */
export function recordWin({ game, setup, isJoinedLate, wasTold }) {
  const isRandomStart = !Array.isArray(setup.heaps) || setup.heaps.length === 0;
  const stones = game.heaps.reduce((sum, count) => sum + count);
  const isFullGame = isRandomStart || (stones >= MIN_STONES && game.moves.length >= MIN_MOVES);
  if (isFullGame && !isJoinedLate && !wasTold) achieve(`nim-${game.mode}-${game.opponent}`);
}
