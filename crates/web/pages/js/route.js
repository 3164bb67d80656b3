// Navigates between pages. The route is the URL's fragment, so links, Back and reloading need nothing from
// the server.

let pageController = new AbortController();

/** Returns a signal that aborts when the user leaves the current page. */
export const pageSignal = () => pageController.signal;

export function leavePage() {
  pageController.abort();
  pageController = new AbortController();
}

/**
 * Builds a query string, and leaves out the empty parameters.
 * @param {Record<string, string | number>} params
 */
export function queryOf(params) {
  const pairs = Object.entries(params).filter(([, value]) => value !== '');
  return String(new URLSearchParams(pairs.map(([name, value]) => [name, String(value)])));
}

/** @type {(path: string, params?: Record<string, string | number>) => string} */
export const hashOf = (path, params = {}) => `#${path}?${queryOf(params)}`.replace(/\?$/, '');

/** @type {(...route: Parameters<typeof hashOf>) => void} */
export function go(path, params) {
  if (location.hash === hashOf(path, params)) refresh();
  else location.hash = hashOf(path, params);
}

/**
 * Changes the URL of the current page, without drawing it again or adding to the history.
 * @type {(...route: Parameters<typeof hashOf>) => void}
 */
export function replaceRoute(path, params) {
  try {
    if (location.hash !== hashOf(path, params)) history.replaceState(null, '', hashOf(path, params));
  } catch {
    // Safari allows only a hundred changes in half a minute.
  }
}

export const refresh = () => dispatchEvent(new Event('hashchange'));

/**
 * Is the result of a page that only leads to another. Back then skips it.
 * @type {(hash: string) => Awaited<ReturnType<Page>>}
 */
export function redirect(hash) {
  location.replace(hash);
  return { title: '', body: [] };
}
