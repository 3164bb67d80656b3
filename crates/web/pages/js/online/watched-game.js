// Remembers the player's unfinished online game, for every tab. The storage entry `invitation` holds its id, and
// `game-seen` the phase in which the player last saw it.

import { load, save } from '../store.js';

/** @param {Schemas['ShownSnapshot']} game */
function phaseOf({ id, status, players }) {
  return `${id} ${status} ${players.length}`;
}

export const watchedId = () => load('invitation', '');

export const stopWatching = () => save('invitation', '');

/** @param {Schemas['ShownSnapshot']} game */
export const isSeen = (game) => load('game-seen', '') === phaseOf(game);

/**
 * Starts to watch a game, so that the player is called when it reaches another phase.
 * @param {Schemas['ShownSnapshot']} game
 */
export function watch(game) {
  if (watchedId() !== game.id) save('invitation', game.id);
  if (!document.hidden && !isSeen(game)) save('game-seen', phaseOf(game));
}
