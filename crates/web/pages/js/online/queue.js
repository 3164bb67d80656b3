// Joining and leaving the queue, and making invitations.

import { post, remove } from '../api.js';
import { button } from '../dom.js';
import { hideNotice, showNotice, toast } from '../notices.js';
import { go, refresh } from '../route.js';
import { load, save } from '../store.js';
import { Task } from '../task.js';
import { say } from '../words.js';

export const isQueued = () => load('queued', false);

/** For when the player leaves the queue by their own wish. */
export const forgetQueue = () => save('queued', false);

/**
 * Takes a waiting player to the game that was found, or tells them that their place has lapsed.
 * @param {Schemas['Profile'] | null} me
 */
export function followQueue(me) {
  const hasLeft = isQueued() && !me?.queued;
  if (isQueued() !== !!me?.queued) save('queued', !!me?.queued);
  if (me?.queued) hideNotice('lapsed');
  if (!hasLeft) return;
  if (me?.game) {
    toast(say('opponent-found'));
    go('/online/game', { id: me.game });
    return;
  }
  if (me)
    showNotice('lapsed', () => [say('queue-lapsed'), ' ', button(say('look-again'), () => joining.run())]);
  if (location.hash === '#/online') refresh();
}

// These requests go on when their page is left, as the server may act on them all the same.

export const joining = new Task(async () => {
  const me = await post('/queue');
  hideNotice('lapsed');
  save('queued', true);
  followQueue(me);
  if (me.queued && location.hash.startsWith('#/online')) go('/online');
});

export const leaving = new Task(async (signal) => {
  const wasQueued = isQueued();
  forgetQueue();
  await remove('/queue').catch((error) => {
    save('queued', wasQueued);
    throw error;
  });
  if (!signal.aborted) refresh();
});

export const inviting = new Task(async (signal) => {
  const { id } = await post('/invitations');
  if (!signal.aborted) go('/online/game', { id });
});

export const rematching = new Task(async (signal, /** @type {string} */ id) =>
  go('/online/game', { id: (await post('/games/{id}/rematch', undefined, { id, signal })).id }),
);
