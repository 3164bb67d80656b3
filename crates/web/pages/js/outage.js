// Tells the user that the server cannot be reached, and polls it until it is back.

import { hideNotice, showNotice } from './notices.js';
import { range } from './numbers.js';
import { say } from './words.js';

const POLL_INTERVAL_MS = 1000;
const TIMEOUT_MS = 4000;
const CONNECTIONS_PER_HOST = 6;
const DROP_AFTER_MS = 200;

let isPolling = false;

/** A proxy answers 502 or above for a server that is down. hamle's own 503 is recognised by its headers. */
async function serverAnswers() {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  const response = await fetch('healthz', { signal: controller.signal }).catch(() => null);
  clearTimeout(timer);
  if (!response) return false;
  return (
    response.status < 502 || (response.status === 503 && response.headers.has('content-security-policy'))
  );
}

/**
 * When a network changes, the browser's idle connections die with the socket, and a move would try them one
 * after another. A request that is given up closes its connection, so one is sent on each.
 */
export function dropIdleConnections() {
  const controller = new AbortController();
  for (const index of range(CONNECTIONS_PER_HOST))
    fetch(`icon.svg?${index}`, { signal: controller.signal, cache: 'no-store' }).catch(() => {});
  setTimeout(() => controller.abort(), DROP_AFTER_MS);
}

/**
 * Shows a notice until the server answers again, and then dispatches the event `reconnected`.
 * @param {boolean} isUserRequest The user has just tried something, so a closed notice comes back.
 */
export async function reportOutage(isUserRequest) {
  if (isUserRequest || !isPolling) showNotice('away', () => [say('away')]);
  if (isPolling) return;
  isPolling = true;
  do await new Promise((resolve) => setTimeout(resolve, POLL_INTERVAL_MS));
  while (!(await serverAnswers()));
  isPolling = false;
  hideNotice('away');
  dispatchEvent(new Event('reconnected'));
}
