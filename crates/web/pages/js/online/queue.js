// Joins and leaves the matchmaking queue, and creates invitations and rematches.

import { post, remove } from '../api.js';
import { button } from '../dom.js';
import { hideNotice, showNotice, toast } from '../notices.js';
import { go, refresh } from '../route.js';
import { load, save } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';
import { watch } from './watched-game.js';

export const isQueued = () => load('queued', false);

/**
 * Call this when the player leaves the queue on purpose, so that no notice says that their place has lapsed.
 */
export const markNotQueued = () => save('queued', false);

/**
 * Takes a waiting player to the game that was found, or tells them that their place has lapsed.
 * @param {Schemas['Profile'] | null} profile
 */
export function syncQueueState(profile) {
  const hasLeft = isQueued() && !profile?.queued;
  if (isQueued() !== !!profile?.queued) save('queued', !!profile?.queued);
  if (profile?.queued) hideNotice('lapsed');
  if (!hasLeft) return;
  if (profile?.game) {
    toast(say('opponent-found'));
    go('/online/game', { id: profile.game });
    return;
  }
  if (profile)
    showNotice('lapsed', () => [
      say('queue-lapsed'),
      ' ',
      button(say('look-again'), () => joinQueueTask.run()),
    ]);
  if (location.hash === '#/online') refresh();
}

// Joining, leaving and inviting are not aborted with their page, because the server may act on them anyway.

export const joinQueueTask = new Task(async () => {
  const profile = await post('/queue');
  hideNotice('lapsed');
  save('queued', true);
  syncQueueState(profile);
  if (profile.queued && location.hash.startsWith('#/online')) go('/online');
});

export const leaveQueueTask = new Task(async (signal) => {
  const wasQueued = isQueued();
  markNotQueued();
  await remove('/queue').catch((error) => {
    save('queued', wasQueued);
    throw error;
  });
  if (!signal.aborted) refresh();
});

/**
 * The game is watched even if the player has left the page meanwhile, since a friend may come to it.
 * @type {(game: Schemas['ShownSnapshot'], signal: AbortSignal) => void}
 */
function enter(game, signal) {
  watch(game);
  if (!signal.aborted || game.players.length > 1) go('/online/game', { id: game.id });
}

export const inviteTask = new Task(async (signal) => enter(await post('/invitations'), signal));

export const rematchTask = new Task(async (signal, /** @type {string} */ id) =>
  enter(await post('/games/{id}/rematch', undefined, { id }), signal),
);
