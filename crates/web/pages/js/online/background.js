// Polls the queue and the player's online game on every page. The player can so practise while waiting, and
// is taken to the game when it needs them. The storage entry `invitation` holds the id of the game to poll,
// and `game-seen` the phase in which the player last saw it.

import { get } from '../api.js';
import { link } from '../dom.js';
import { ApiError } from '../errors.js';
import { hideNotice, showNotice, toast } from '../notices.js';
import { go, hashOf } from '../route.js';
import { load, save } from '../store.js';
import { say } from '../words.js';
import { fetchProfile } from './account.js';
import { syncQueueState, isQueued } from './queue.js';
import { checkRematch } from './rematch.js';

const POLL_INTERVAL_MS = 1000;

/** @param {Schemas['ShownSnapshot']} game */
function phaseOf({ id, status, players }) {
  return `${id} ${status} ${players.length}`;
}

/** This is true once this tab has reminded the player of the running game whose page they left. */
let hasReminded = false;

/**
 * Records that the game's page is showing this snapshot.
 * @param {Schemas['ShownSnapshot']} game
 */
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
const fetchGame = (id) =>
  get('/games/{id}', { id, isQuiet: true }).catch((error) => {
    if (error instanceof ApiError && !error.isTransient) return null;
    throw error;
  });

/** @param {string} id */
async function checkGame(id) {
  const game = await fetchGame(id);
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
