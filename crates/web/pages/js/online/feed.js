import { address, get, guarded } from '../api.js';

/**
 * Follows a game over its socket until `signal` aborts. It also asks now and then, which sets the
 * clocks right after an outage or a sleep, and carries the game where sockets are blocked.
 * @type {(id: string, signal: AbortSignal, receive: (snapshot: Schemas['ShownSnapshot']) => void) => void}
 */
export function follow(id, signal, receive) {
  /** @type {WebSocket | null} */
  let socket = null;
  let ticks = 0;
  const ask = guarded(async () => receive(await get('/games/{id}', { id, signal })));

  function tick() {
    const isOpen = socket?.readyState === WebSocket.OPEN;
    if (ticks > 0 && (!isOpen || ticks % 4 === 0)) ask();
    ticks += 1;
    if (socket && socket.readyState !== WebSocket.CLOSED) return;
    const url = new URL(address('/games/{id}/socket', id), location.href);
    socket = new WebSocket(url.href.replace(/^http/, 'ws'));
    socket.addEventListener('message', (event) => receive(JSON.parse(event.data)), { signal });
  }

  tick();
  const timer = setInterval(tick, 1000);
  document.addEventListener('visibilitychange', ask, { signal });
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    socket?.close();
  });
}
