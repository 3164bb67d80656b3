// Keeps an online game up to date, through a WebSocket and by polling.

import { apiUrl, get } from '../api.js';
import { ApiError } from '../errors.js';
import { showError } from '../task.js';

const TICK_MS = 1000;
const TICKS_PER_POLL = 3;

/**
 * @typedef {object} Follower
 * @property {(snapshot: Schemas['ShownSnapshot']) => void} receive
 * @property {() => void} markDisconnected
 * @property {boolean} needsSocket The server closes the socket of a game that has ended.
 */

/**
 * Follows a game over its socket until `signal` aborts. It also polls, which detects a dead connection,
 * corrects the clocks after a sleep, and keeps the game going where sockets are blocked.
 * @type {(id: string, signal: AbortSignal, follower: Follower) => void}
 */
export function followGame(id, signal, follower) {
  /** @type {WebSocket | null} */
  let socket = null;
  let ticks = 0;
  let isPolling = false;

  async function poll() {
    if (isPolling) return;
    isPolling = true;
    try {
      follower.receive(await get('/games/{id}', { id, signal, isQuiet: true }));
    } catch (error) {
      if (error instanceof ApiError && error.isTransient) follower.markDisconnected();
      else showError(error);
    }
    isPolling = false;
  }

  function tick() {
    const isSocketDown = follower.needsSocket && socket?.readyState !== WebSocket.OPEN;
    if (ticks > 0 && (isSocketDown || ticks % TICKS_PER_POLL === 0)) poll();
    ticks += 1;
    if (!follower.needsSocket || (socket && socket.readyState !== WebSocket.CLOSED)) return;
    const url = new URL(apiUrl('/games/{id}/socket', id), location.href);
    socket = new WebSocket(url.href.replace(/^http/, 'ws'));
    socket.addEventListener('message', (event) => follower.receive(JSON.parse(event.data)), { signal });
  }

  tick();
  const timer = setInterval(tick, TICK_MS);
  document.addEventListener('visibilitychange', poll, { signal });
  addEventListener('offline', poll, { signal });
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    socket?.close();
  });
}
