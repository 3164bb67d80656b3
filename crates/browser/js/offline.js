// Makes the static site work offline, and says at the foot of every page whether it does yet.

import { h } from '../../web/pages/js/dom.js';
import { toast } from '../../web/pages/js/notices.js';
import { say } from '../../web/pages/js/words.js';

const REGISTER_MS = 15_000;
const RETRY_MS = { first: 3000, most: 60_000 };

/** @type {'offline-preparing' | 'offline-ready' | 'offline-failed' | 'offline-impossible'} */
let state = 'offline-preparing';
const statusLine = h('p', { role: 'status' });

function show(newState = state) {
  state = newState;
  statusLine.textContent = say(state);
  statusLine.classList.toggle('done', state === 'offline-ready');
}

export function showOfflineStatus() {
  document.getElementById('page')?.after(h('footer', { id: 'offline' }, statusLine));
  addEventListener('translate', () => show());
  show();
}

/** @type {(worker: ServiceWorker) => Promise<void>} */
const untilSettled = (worker) =>
  new Promise((resolve) => {
    worker.addEventListener('statechange', () => {
      if (worker.state === 'activated' || worker.state === 'redundant') resolve();
    });
  });

/** Installs the service worker if there is none, and returns whether it holds the whole site. */
async function prepare() {
  // A page cannot give up a registration whose download hangs, but it can say so.
  const timer = setTimeout(() => show('offline-failed'), REGISTER_MS);
  const registration = await navigator.serviceWorker
    .register('service-worker.js', {
      updateViaCache: 'none',
    })
    .finally(() => clearTimeout(timer));
  const coming = registration.installing ?? registration.waiting;
  if (coming) await untilSettled(coming);
  const { active } = registration;
  if (!active) return false;
  const { port1, port2 } = new MessageChannel();
  active.postMessage({ version: BUILD.site?.version }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** The service worker leaves out the reader of pictures until it is told that one has been read. */
export async function keepReaderForOffline() {
  const registration = await navigator.serviceWorker?.ready;
  registration?.active?.postMessage({ usesReader: true });
}

/** Tries until the site works offline. Plain HTTP and some private windows allow no service worker. */
export async function prepareForOffline() {
  if (!navigator.serviceWorker) return show('offline-impossible');
  const isFirstVisit = !navigator.serviceWorker.controller;
  for (let waitMs = RETRY_MS.first; !(await prepare().catch(() => false)); waitMs *= 2) {
    show('offline-failed');
    await new Promise((resolve) => {
      setTimeout(resolve, Math.min(waitMs, RETRY_MS.most));
      addEventListener('online', resolve, { once: true });
    });
  }
  show('offline-ready');
  if (isFirstVisit) toast(say('offline-ready'));
}
