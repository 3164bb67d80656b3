// Where requests go: to the server that sent this page. The builds with no server put
// crates/browser/js/host.js in this file's place.

/** @type {boolean} */
export const hasServer = true;

/**
 * Gives null if nothing answers.
 * @type {(request: ApiRequest, signal: AbortSignal) => Promise<Response | null>}
 */
export function sendRequest({ method, path, query, language, body }, signal) {
  const headers = { 'content-type': 'application/json' };
  const options = { method, signal, headers, body: JSON.stringify(body) };
  return fetch(`api/v1${path}?${new URLSearchParams({ ...query, lang: language })}`, options).catch(
    () => null,
  );
}
