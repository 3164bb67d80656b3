// Keeps a place in the queue, and an eye on the player's game, on every page, so that they can practise
// while waiting and are fetched when they are needed.

import { get } from '../api.js';
import { link } from '../dom.js';
import { ApiError } from '../errors.js';
import { hideNotice, showNotice, toast } from '../notices.js';
import { go, hashOf } from '../route.js';
import { load, save } from '../store.js';
import { say } from '../words.js';
import { fetchProfile } from './account.js';
import { syncQueueState, isQueued } from './queue.js';

const POLL_INTERVAL_MS = 1000;

/** @param {Schemas['ShownSnapshot']} game */
function phaseOf({ id, status, players }) {
  return `${id} ${status} ${players.length}`;
}

/** Whether this tab has told of the game that is running since its page was left. */
let hasReminded = false;

/** @param {Schemas['ShownSnapshot']} game One that its page is showing. */
export function markGameSeen(game) {
  const watchedId = load('invitation', '');
  if (game.finish) {
    if (watchedId === game.id) save('invitation', '');
  } else {
    if (watchedId !== game.id) save('invitation', game.id);
    if (!document.hidden && load('game-seen', '') !== phaseOf(game)) save('game-seen', phaseOf(game));
    hideNotice('running');
  }
  hasReminded = false;
}

/** @param {string} id */
async function checkGame(id) {
  const game = await get('/games/{id}', { id, isQuiet: true }).catch((error) => {
    if (error instanceof ApiError && !error.isTransient) return null;
    throw error;
  });
  if (location.hash.includes(id) || load('invitation', '') !== id) return;
  if (!game || game.finish) {
    save('invitation', '');
    if (game) toast(say(game.players.length < 2 ? 'invitation-over' : 'game-over'));
  } else if (load('game-seen', '') !== phaseOf(game)) {
    toast(say(game.status === 'playing' ? 'game-began' : 'friend-came'));
    go('/online/game', { id });
  } else if (game.status === 'playing' && !hasReminded) {
    hasReminded = true;
    showNotice('running', () => [
      say('game-running'),
      ' ',
      link(say('back-to-game'), hashOf('/online/game', { id }), ''),
    ]);
  }
}

async function poll() {
  const id = load('invitation', '');
  if (!id) hideNotice('running');
  else if (!location.hash.includes(id)) await checkGame(id);
  if (isQueued()) syncQueueState(await fetchProfile({ isQuiet: true }));
}

export async function pollInBackground() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
    // A hidden tab would take a game that its player does not see.
    if (document.hidden) continue;
    try {
      await poll();
    } catch (error) {
      if (!(error instanceof ApiError)) console.error(error);
    }
  }
}
