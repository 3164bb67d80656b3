// Tells a player on any page that the friend of their last game is waiting for a rematch. The storage entry
// `last-friendly` holds that game.

import { button } from '../dom.js';
import { hideNotice, showNotice } from '../notices.js';
import { load, save } from '../store.js';
import { say } from '../words.js';
import { rematchTask } from './queue.js';

/** For this long after a friendly game, the page looks out for a request. */
export const REMATCH_WINDOW_MS = 600_000;
const POLL_MS = 2500;
/** The time of the entry is renewed at most this often. */
const RENEW_MS = 60_000;

const lastFriendly = () => load('last-friendly', { id: '', opponent: '', seenAt: 0 });

let polledAt = 0;
/** The notice is shown once for each request, so that it can be closed. */
let isRequested = false;

/** @type {(id: string, opponent: string) => void} */
export function watchForRematch(id, opponent) {
  const last = lastFriendly();
  if (last.id !== id || Date.now() - last.seenAt > RENEW_MS)
    save('last-friendly', { id, opponent, seenAt: Date.now() });
}

/** @param {(id: string) => Promise<Schemas['ShownSnapshot'] | null>} fetchGame */
export async function checkRematch(fetchGame) {
  const { id, opponent, seenAt } = lastFriendly();
  // The game's own page shows the request.
  const isWatched =
    id && !location.hash.includes(id) && (isRequested || Date.now() - seenAt < REMATCH_WINDOW_MS);
  if (isWatched && Date.now() - polledAt < POLL_MS) return;
  polledAt = Date.now();
  const game = isWatched ? await fetchGame(id) : null;
  if (isWatched && !game) save('last-friendly', { id: '', opponent: '', seenAt: 0 });
  const wasRequested = isRequested;
  isRequested = !!game && game.rematch_by === opponent;
  if (!isRequested) return hideNotice('rematch');
  function accept() {
    hideNotice('rematch');
    rematchTask.run(id);
  }
  if (!wasRequested)
    showNotice('rematch', () => [say('wants-rematch', { name: opponent }), ' ', button(say('play'), accept)]);
}
