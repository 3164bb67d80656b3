// Keeps an online game up to date, through a WebSocket and by polling.

import { apiUrl, get } from '../api.js';
import { ApiError } from '../errors.js';
import { dropIdleConnections } from '../outage.js';
import { showError } from '../task.js';

const TICK_MS = 100;
/** The server sends something every 0.3 seconds, so a socket that is quiet for this long may be dead. */
const SILENCE_MS = 700;
/** A silent socket is replaced at once. The wait doubles each time up to this, for a line that is merely slow. */
const MAX_REPLACE_MS = 8000;
/** While the socket works, polls only correct the clocks. Without it they bring the opponent's moves. */
const POLL_MS = { withSocket: 3000, withoutSocket: 400 };
/** A poll may hang on a dead connection too, so the next does not wait for it. */
const MAX_POLLS = 3;

/**
 * @typedef {object} Follower
 * @property {(snapshot: Schemas['ShownSnapshot']) => void} receive
 * @property {() => void} markDisconnected
 * @property {boolean} needsSocket The server closes the socket of a game that has ended.
 * @property {boolean} needsPolls
 */

export class Feed {
  #id;
  #signal;
  #follower;
  /** @type {WebSocket | null} */
  #socket = null;
  #replaceMs = SILENCE_MS;
  #openedAt = -Infinity;
  #heardAt = performance.now();
  #polledAt = performance.now();
  #answeredAt = 0;
  #pollCount = 0;

  /**
   * Follows a game until `signal` aborts.
   * @param {string} id
   * @param {AbortSignal} signal
   * @param {Follower} follower
   */
  constructor(id, signal, follower) {
    this.#id = id;
    this.#signal = signal;
    this.#follower = follower;
    this.#tick();
    const timer = setInterval(() => this.#tick(), TICK_MS);
    document.addEventListener('visibilitychange', () => this.#poll(), { signal });
    addEventListener('offline', () => this.#poll(), { signal });
    signal.addEventListener('abort', () => {
      clearInterval(timer);
      this.#socket?.close();
    });
  }

  #tick() {
    const now = performance.now();
    const { needsSocket, needsPolls } = this.#follower;
    const isSilent = needsSocket && now - this.#heardAt > SILENCE_MS;
    if (needsPolls && now - this.#polledAt > (isSilent ? POLL_MS.withoutSocket : POLL_MS.withSocket))
      this.#poll();
    const isClosed = this.#socket?.readyState === WebSocket.CLOSED;
    const waitMs = isClosed ? SILENCE_MS : this.#replaceMs;
    if (needsSocket && (!this.#socket || now - Math.max(this.#heardAt, this.#openedAt) > waitMs))
      this.#open();
  }

  #open() {
    if (this.#heardAt > this.#openedAt && this.#socket?.readyState === WebSocket.OPEN) dropIdleConnections();
    if (this.#socket) this.#replaceMs = Math.min(2 * this.#replaceMs, MAX_REPLACE_MS);
    this.#socket?.close();
    const url = new URL(`${apiUrl('/games/{id}/socket', this.#id)}&beats=true`, location.href);
    this.#socket = new WebSocket(url.href.replace(/^http/, 'ws'));
    this.#openedAt = performance.now();
    this.#socket.addEventListener('message', ({ data }) => this.#hear(data), { signal: this.#signal });
  }

  /** @param {string} message It is empty if it is only a sign of life. */
  #hear(message) {
    this.#heardAt = performance.now();
    this.#replaceMs = SILENCE_MS;
    if (message) this.#follower.receive(JSON.parse(message));
  }

  async #poll() {
    if (this.#pollCount >= MAX_POLLS) return;
    const startedAt = performance.now();
    this.#polledAt = startedAt;
    this.#pollCount += 1;
    try {
      const snapshot = await get('/games/{id}', { id: this.#id, signal: this.#signal, isQuiet: true });
      this.#answeredAt = performance.now();
      this.#follower.receive(snapshot);
    } catch (error) {
      if (!(error instanceof ApiError && error.isTransient)) showError(error);
      else if (Math.max(this.#answeredAt, this.#heardAt) < startedAt) this.#follower.markDisconnected();
    }
    this.#pollCount -= 1;
  }
}
