// Messages outside the page. They sit in one live region, so screen readers speak them.

import { say } from './words.js';

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

let toastTimer = 0;
let toastTime = 0;

/** @param {string} text */
export function toast(text) {
  part('toast').textContent = text;
  part('toast').hidden = false;
  toastTime = performance.now();
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (part('toast').hidden = true), 2500 + 45 * text.length);
}

/** A message ends with its page or at the next touch, unless that is what raised it. */
export function dropOldToast() {
  if (performance.now() - toastTime > 300) part('toast').hidden = true;
}

/** @param {string} text For screen readers alone. */
export function announce(text) {
  part('spoken').textContent = text;
}

/** Says that the server is away until it answers again, and then sends the event `reconnected`. */
export async function waitForServer() {
  if (!part('away').hidden) return;
  part('away').textContent = say('away');
  part('away').hidden = false;
  const answers = () =>
    fetch('healthz').then(
      (response) =>
        response.status < 502 || (response.status === 503 && response.headers.has('content-security-policy')),
      () => false,
    );
  do await new Promise((resolve) => setTimeout(resolve, 1000));
  while (!(await answers()));
  part('away').hidden = true;
  dispatchEvent(new Event('reconnected'));
}
