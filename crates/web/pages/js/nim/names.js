// Lists Nim's modes, opponents and size limits, and gives their display names.

import { language, say } from '../words.js';

export const MODES = /** @type {const} */ (['21', 'count', 'limit', 'heaps']);
export const BOTS = /** @type {const} */ (['easy', 'medium', 'hard']);
export const OPPONENTS = /** @type {const} */ ([...BOTS, 'friend']);

export const MAX_HEAPS = 8;
export const MAX_STONES = 200;
export const MAX_TAKE = 30;

/** @param {Schemas['Mode']} mode */
export const modeName = (mode) => say(`mode-${mode}`);

/** @param {Schemas['Opponent']} id */
export function opponentName(id) {
  if (id === 'friend' || id === 'online') return say('friend');
  return say('bot-level', { level: say(id).toLocaleLowerCase(language()) });
}
