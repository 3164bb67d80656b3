// Keeps a place in the queue on every page, so that a player can practise while waiting.

import { guarded, post, remove } from '../api.js';
import { toast } from '../notices.js';
import { go, refresh } from '../route.js';
import { load, save } from '../store.js';
import { say } from '../words.js';
import { whoAmI } from './account.js';

/** @param {Schemas['Profile'] | null} me */
function follow(me) {
  save('queued', !!me?.queued);
  if (me?.game) (toast(say('opponentFound')), go('/online/game', { id: me.game }));
  else if (!me?.queued && location.hash === '#/online') refresh();
}

export const joinQueue = guarded(async () => {
  const me = await post('/queue');
  follow(me);
  if (me.queued) go('/online');
});

export const leaveQueue = guarded(async () => (await remove('/queue'), follow(await whoAmI())));

export function watchQueue() {
  // A hidden tab would take a game that its player does not see.
  const poll = guarded(
    async () => load('queued', false) && !document.hidden && follow(await whoAmI()),
    () => {},
  );
  setInterval(poll, 1000);
}
