// Pages live in the address's fragment, so links, Back and reloading need nothing from the server.

/** @type {(path: string, params?: Record<string, string | number>) => string} */
export function hashOf(path, params = {}) {
  const pairs = Object.entries(params).filter(([, value]) => value !== '');
  return `#${path}${pairs.length ? '?' : ''}${new URLSearchParams(pairs.map(([name, value]) => [name, String(value)]))}`;
}

/** @type {(...route: Parameters<typeof hashOf>) => void} */
export function go(path, params) {
  if (location.hash === hashOf(path, params)) refresh();
  else location.hash = hashOf(path, params);
}

/**
 * Changes the address of the page that is showing.
 * @type {(...route: Parameters<typeof hashOf>) => void}
 */
export const settle = (path, params) => history.replaceState(null, '', hashOf(path, params));

export const refresh = () => dispatchEvent(new Event('hashchange'));
