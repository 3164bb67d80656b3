// Runs the asynchronous work behind a user's action, and reports its failure.

import { ApiError, isAbort } from './errors.js';
import { toast } from './notices.js';
import { showProgressNow } from './progress.js';
import { pageSignal, refresh } from './route.js';

/**
 * Tells the user why something failed.
 * @type {(error: unknown, show?: (text: string) => unknown) => void}
 */
export function showError(error, show = toast) {
  if (isAbort(error)) return;
  if (!(error instanceof ApiError)) throw error;
  // When it is drawn again, the page shows the sign-in form.
  if (error.code === 'not-signed-in') refresh();
  // An outage has its own notice, so it needs no toast.
  else if (error.code !== 'away' || show !== toast) show(error.message);
}

/** @param {unknown[]} args */
const keyOf = (args) =>
  JSON.stringify(args, (_, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );

/**
 * A task runs one kind of request. A new run aborts the previous one, and so does leaving the page.
 * @template {unknown[]} Args
 */
export class Task {
  #work;
  #showFailure;
  /** @type {{key: string, controller: AbortController} | null} */
  #running = null;

  /**
   * @param {(signal: AbortSignal, ...values: Args) => Promise<unknown>} work
   * @param {(text: string) => unknown} [show] It shows an error message. The default is a toast.
   */
  constructor(work, show) {
    this.#work = work;
    this.#showFailure = show;
  }

  get isRunning() {
    return !!this.#running && !this.#running.controller.signal.aborted;
  }

  /**
   * Aborts the run in progress and starts a new one, unless the arguments are the same.
   * @param {Args} args
   */
  async run(...args) {
    const key = keyOf(args);
    if (this.isRunning && this.#running?.key === key) return showProgressNow();
    this.cancel();
    const controller = new AbortController();
    this.#running = { key, controller };
    pageSignal().addEventListener('abort', () => controller.abort(), { signal: controller.signal });
    try {
      await this.#work(controller.signal, ...args);
    } catch (error) {
      showError(error, this.#showFailure);
    } finally {
      controller.abort();
    }
  }

  /** Aborts the run in progress. Call it when the answer would no longer fit what is showing. */
  cancel() {
    this.#running?.controller.abort();
  }
}
