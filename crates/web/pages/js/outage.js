import { hideNotice, showNotice } from './notices.js';
import { say } from './words.js';

const PAUSE_MS = 1000;
const PATIENCE_MS = 4000;

let isWaiting = false;

/** A proxy answers for a server that is down, but not with hamle's headers. */
async function serverAnswers() {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  const response = await fetch('healthz', { signal: stop.signal }).catch(() => null);
  clearTimeout(timer);
  if (!response) return false;
  return (
    response.status < 502 || (response.status === 503 && response.headers.has('content-security-policy'))
  );
}

/**
 * Says that the server is away until it answers again, and then sends the event `reconnected`.
 * @param {boolean} isAsked The user has just tried something, so a notice that was closed comes back.
 */
export async function noteOutage(isAsked) {
  if (isAsked || !isWaiting) showNotice('away', () => [say('away')]);
  if (isWaiting) return;
  isWaiting = true;
  do await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  while (!(await serverAnswers()));
  isWaiting = false;
  hideNotice('away');
  dispatchEvent(new Event('reconnected'));
}
