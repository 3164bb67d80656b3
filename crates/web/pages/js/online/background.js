// Polls the queue and the player's online game on every page. The player can so practise while waiting, and
// is taken to the game when it needs them.

import { get } from '../api.js';
import { link } from '../dom.js';
import { ApiError } from '../errors.js';
import { hideNotice, showNotice, toast } from '../notices.js';
import { go, hashOf } from '../route.js';
import { say } from '../words.js';
import { fetchProfile } from './account.js';
import { syncQueueState, isQueued } from './queue.js';
import { checkRematch } from './rematch.js';
import { isSeen, stopWatching, watch, watchedId } from './watched-game.js';

const POLL_INTERVAL_MS = 1000;

/** This is true once this tab has reminded the player of the running game whose page they left. */
let hasReminded = false;

/**
 * Records that the game's page is showing this snapshot.
 * @param {Schemas['ShownSnapshot']} game
 */
export function markGameSeen(game) {
  if (!game.finish) {
    watch(game);
    hideNotice('running');
  } else if (watchedId() === game.id) {
    stopWatching();
  }
  hasReminded = false;
}

/** @param {string} id */
const fetchGame = (id) =>
  get('/games/{id}', { id, isQuiet: true }).catch((error) => {
    if (error instanceof ApiError && !error.isTransient) return null;
    throw error;
  });

/** @param {string} id */
async function checkGame(id) {
  const game = await fetchGame(id);
  if (location.hash.includes(id) || watchedId() !== id) return;
  if (!game || game.finish) {
    stopWatching();
    if (game) toast(say(game.players.length < 2 ? 'invitation-over' : 'game-over'));
  } else if (!isSeen(game)) {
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
  const id = watchedId();
  if (!id) hideNotice('running');
  else if (!location.hash.includes(id)) await checkGame(id);
  if (isQueued()) syncQueueState(await fetchProfile({ isQuiet: true }));
  await checkRematch(fetchGame);
}

export async function pollInBackground() {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
    // A hidden tab must not keep a place in the queue, or it would get a game that its player does not see.
    if (document.hidden) continue;
    try {
      await poll();
    } catch (error) {
      if (!(error instanceof ApiError)) console.error(error);
    }
  }
}
