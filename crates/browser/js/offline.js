// Makes the static site work offline.

/** Registers the service worker. Plain HTTP allows none, and the site then needs its host for every visit. */
export async function registerServiceWorker() {
  if (!navigator.serviceWorker) return;
  try {
    await navigator.serviceWorker.register('service-worker.js', { updateViaCache: 'none' });
    const { active } = await navigator.serviceWorker.ready;
    active?.postMessage({ version: BUILD.site?.version });
  } catch {
    // Registration fails offline and in some private windows. The app works without it.
  }
}
