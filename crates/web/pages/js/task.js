// What a user has asked for, from the tap until its answer is shown.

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
  // The page then has the form for signing in.
  if (error.code === 'not-signed-in') refresh();
  // An outage has a notice of its own.
  else if (error.code !== 'away' || show !== toast) show(error.message);
}

/** @param {unknown[]} args */
const keyOf = (args) =>
  JSON.stringify(args, (_, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );

/**
 * One kind of request, of which only the latest counts. It ends when its page is left.
 * @template {unknown[]} Args
 */
export class Task {
  #work;
  #showFailure;
  /** @type {{key: string, controller: AbortController} | null} */
  #running = null;

  /**
   * @param {(signal: AbortSignal, ...values: Args) => Promise<unknown>} work
   * @param {(text: string) => unknown} [show] Shows a failure.
   */
  constructor(work, show) {
    this.#work = work;
    this.#showFailure = show;
  }

  get isRunning() {
    return !!this.#running && !this.#running.controller.signal.aborted;
  }

  /**
   * Takes the place of what is under way, unless that is the very same.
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

  /** For when the answer would no longer fit what is showing. */
  cancel() {
    this.#running?.controller.abort();
  }
}
