// Keeps a place in the queue, and an eye on an invitation, on every page, so that a player can
// practise while waiting.

import { ApiError, get, guarded, post, remove } from '../api.js';
import { toast } from '../notices.js';
import { go, refresh } from '../route.js';
import { load, save } from '../store.js';
import { say } from '../words.js';
import { whoAmI } from './account.js';

/** @param {Schemas['Profile'] | null} me */
function follow(me) {
  save('queued', !!me?.queued);
  if (me?.game) {
    toast(say('opponent-found'));
    go('/online/game', { id: me.game });
  } else if (!me?.queued && location.hash === '#/online') {
    refresh();
  }
}

export const joinQueue = guarded(async () => {
  const me = await post('/queue');
  follow(me);
  if (me.queued) go('/online');
});

export const leaveQueue = guarded(async () => {
  await remove('/queue');
  follow(await whoAmI());
});

/** @param {string} id */
async function followInvitation(id) {
  const { players, status } = await get('/games/{id}', { id }).catch((error) =>
    error instanceof ApiError && !error.code.endsWith('away')
      ? { players: [], status: 'aborted' }
      : Promise.reject(error),
  );
  if (status === 'waiting' && players.length < 2) return;
  save('invitation', '');
  if (status === 'waiting' && !location.hash.includes(id)) {
    toast(say('friend-came'));
    go('/online/game', { id });
  }
}

export function watchQueue() {
  const poll = guarded(
    async () => {
      // A hidden tab would take a game that its player does not see.
      if (document.hidden) return;
      const invitation = load('invitation', '');
      if (invitation) await followInvitation(invitation);
      if (load('queued', false)) follow(await whoAmI());
    },
    () => {},
  );
  setInterval(poll, 1000);
}

export const invite = guarded(async () => {
  const { id } = await post('/invitations');
  save('invitation', id);
  go('/online/game', { id });
});
