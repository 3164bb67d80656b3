// Sends requests to the server that served this page. The builds without a server replace this file with
// crates/browser/js/host.js.

/** @type {boolean} */
export const hasServer = true;

/**
 * Resolves to null if nothing answers.
 * @type {(request: ApiRequest, signal: AbortSignal) => Promise<Response | null>}
 */
export function sendRequest({ method, path, query, language, body }, signal) {
  const headers = { 'content-type': 'application/json' };
  const options = { method, signal, headers, body: JSON.stringify(body) };
  return fetch(`api/v1${path}?${new URLSearchParams({ ...query, lang: language })}`, options).catch(
    () => null,
  );
}
