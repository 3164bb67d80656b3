// Runs jobs on the workers of one WebAssembly module. Jobs normally queue for a single worker. If a long
// search holds that one, the pool starts more.

import { EngineWorker, JobNotStartedError } from './engine-worker.js';

const MAX_QUEUE_MS = 250;
const MAX_WORKERS = 3;

export class WorkerPool {
  #module;
  /** @type {EngineWorker | null} */
  #idle = null;
  #busyCount = 0;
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
    const start = performance.now();
    const allowedWorkers = () => (performance.now() - start < MAX_QUEUE_MS ? 1 : MAX_WORKERS);
    while (this.#busyCount >= allowedWorkers()) await this.#waitForTurn();
    this.#busyCount += 1;
    try {
      return await this.#attempt(job, signal);
    } catch (error) {
      // A phone may kill an idle worker without any event, so the job gets a second attempt.
      if (error instanceof JobNotStartedError) return await this.#attempt(job, signal);
      throw error;
    } finally {
      this.#busyCount -= 1;
      for (const wake of this.#waiting) wake();
    }
  }

  /** Resolves when a job ends, or after `MAX_QUEUE_MS` at the latest. */
  async #waitForTurn() {
    await new Promise((resolve) => {
      const wake = () => resolve(this.#waiting.delete(wake));
      this.#waiting.add(wake);
      setTimeout(wake, MAX_QUEUE_MS);
    });
  }

  /** @type {(job: Job, signal: AbortSignal) => Promise<Reply>} */
  async #attempt(job, signal) {
    if (signal.aborted) throw new Error('nobody waits for this job');
    const worker = this.#idle?.isAlive ? this.#idle : new EngineWorker(this.#module);
    this.#idle = null;
    const reply = await worker.run(job, signal);
    if (this.#idle) worker.terminate();
    else this.#idle = worker;
    return reply;
  }
}
