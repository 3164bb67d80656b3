import { hideNotice, showNotice } from './notices.js';
import { say } from './words.js';

const POLL_INTERVAL_MS = 1000;
const TIMEOUT_MS = 4000;

let isPolling = false;

/** A proxy answers for a server that is down, but not with hamle's headers. */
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
 * Says that the server is away until it answers again, and then sends the event `reconnected`.
 * @param {boolean} isUserRequest The user has just tried something, so a notice that was closed comes back.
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
