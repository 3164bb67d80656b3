/** Has the service worker keep the site. Plain HTTP gets none, and the site then needs its host. */
export async function registerServiceWorker() {
  if (!navigator.serviceWorker) return;
  try {
    await navigator.serviceWorker.register('service-worker.js', { updateViaCache: 'none' });
    const { active } = await navigator.serviceWorker.ready;
    active?.postMessage({ version: BUILD.site?.version });
  } catch {
    // Offline already, or in a private window.
  }
}
