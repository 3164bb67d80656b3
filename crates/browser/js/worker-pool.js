// Runs jobs on the workers of one WebAssembly module. Jobs normally queue for a single worker. If a long
// search holds that one, the pool starts more.

import { EngineWorker, JobNotStartedError } from './engine-worker.js';

/**
 * A new worker unpacks and compiles the engine all over again, which takes about this long and slows the others
 * down. So it is better to wait for a job that has run for less.
 */
const LONG_JOB_MS = 1000;
const POLL_MS = 250;
const MAX_WORKERS = 3;

export class WorkerPool {
  #module;
  /** @type {EngineWorker | null} */
  #idle = null;
  /** @type {Set<EngineWorker>} */
  #busy = new Set();
  /** @type {Set<() => void>} */
  #waiting = new Set();

  /**
   * Starts the first worker at once, so that it can unpack the module during the download.
   * @param {import('./modules.js').ModuleLoader} module
   */
  constructor(module) {
    this.#module = module;
    this.#idle = new EngineWorker(module);
    this.ready = module.loaded;
    this.ready.catch(() => this.#idle?.terminate());
  }

  /** @type {(job: Job, signal: AbortSignal) => Promise<Reply>} */
  async run(job, signal) {
    try {
      return await this.#attempt(job, signal);
    } catch (error) {
      // A phone may kill an idle worker without any event, so the job gets a second attempt.
      if (error instanceof JobNotStartedError) return await this.#attempt(job, signal);
      throw error;
    }
  }

  #canTakeJob() {
    if (this.#idle?.isAlive) return true;
    return this.#busy.size < MAX_WORKERS && [...this.#busy].every(({ jobMs }) => jobMs >= LONG_JOB_MS);
  }

  /** Resolves when a job ends, or after `POLL_MS` at the latest. */
  async #waitForTurn() {
    await new Promise((resolve) => {
      const wake = () => resolve(this.#waiting.delete(wake));
      this.#waiting.add(wake);
      setTimeout(wake, POLL_MS);
    });
  }

  /** @type {(job: Job, signal: AbortSignal) => Promise<Reply>} */
  async #attempt(job, signal) {
    while (!this.#canTakeJob()) await this.#waitForTurn();
    if (signal.aborted) throw new Error('nobody waits for this job');
    const worker = this.#idle?.isAlive ? this.#idle : new EngineWorker(this.#module);
    this.#idle = null;
    this.#busy.add(worker);
    try {
      const reply = await worker.run(job, signal);
      if (this.#idle) worker.terminate();
      else this.#idle = worker;
      return reply;
    } finally {
      this.#busy.delete(worker);
      for (const wake of this.#waiting) wake();
    }
  }
}
