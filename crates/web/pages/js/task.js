// What a user has asked for, from the tap until its answer is shown.

import { ApiError, isAbort } from './errors.js';
import { toast } from './notices.js';
import { showProgressNow } from './progress.js';
import { pageSignal, refresh } from './route.js';

/**
 * Tells the user why something failed.
 * @type {(error: unknown, show?: (text: string) => unknown) => void}
 */
export function report(error, show = toast) {
  if (isAbort(error)) return;
  if (!(error instanceof ApiError)) throw error;
  // The page then has the form for signing in.
  if (error.code === 'not-signed-in') refresh();
  // An outage has a notice of its own.
  else if (error.code !== 'away' || show !== toast) show(error.message);
}

/** @param {unknown[]} values */
const keyOf = (values) =>
  JSON.stringify(values, (_, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );

/**
 * One kind of request, of which only the latest counts. It ends when its page is left.
 * @template {unknown[]} Values
 */
export class Task {
  #work;
  #show;
  /** @type {{key: string, stop: AbortController} | null} */
  #running = null;

  /**
   * @param {(signal: AbortSignal, ...values: Values) => Promise<unknown>} work
   * @param {(text: string) => unknown} [show] Shows a failure.
   */
  constructor(work, show) {
    this.#work = work;
    this.#show = show;
  }

  get isRunning() {
    return !!this.#running && !this.#running.stop.signal.aborted;
  }

  /**
   * Takes the place of what is under way, unless that is the very same.
   * @param {Values} values
   */
  async run(...values) {
    const key = keyOf(values);
    if (this.isRunning && this.#running?.key === key) return showProgressNow();
    this.cancel();
    const stop = new AbortController();
    this.#running = { key, stop };
    pageSignal().addEventListener('abort', () => stop.abort(), { signal: stop.signal });
    try {
      await this.#work(stop.signal, ...values);
    } catch (error) {
      report(error, this.#show);
    } finally {
      stop.abort();
    }
  }

  /** For when the answer would no longer fit what is showing. */
  cancel() {
    this.#running?.stop.abort();
  }
}
