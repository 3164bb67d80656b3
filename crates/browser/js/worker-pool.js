// The workers of one module. Jobs take turns on one, and another joins while a long search holds it.

import { EngineWorker, NeverBegun } from './engine-worker.js';

const PATIENCE_MS = 250;
const MOST_WORKERS = 3;

export class Crew {
  #module;
  /** @type {EngineWorker | null} */
  #idle = null;
  #busy = 0;
  /** @type {Set<() => void>} */
  #waiting = new Set();

  /** @param {import('./modules.js').Module} module The first worker starts while that is arriving. */
  constructor(module) {
    this.#module = module;
    this.#idle = new EngineWorker(module);
    this.ready = module.whole;
    this.ready.catch(() => this.#idle?.end());
  }

  /** @type {(job: Job, signal: AbortSignal) => Promise<Reply>} */
  async run(job, signal) {
    const start = performance.now();
    const allowedWorkers = () => (performance.now() - start < PATIENCE_MS ? 1 : MOST_WORKERS);
    while (this.#busy >= allowedWorkers()) await this.#pause();
    this.#busy += 1;
    try {
      return await this.#attempt(job, signal);
    } catch (error) {
      // A phone may end an idle worker without a word.
      if (error instanceof NeverBegun) return await this.#attempt(job, signal);
      throw error;
    } finally {
      this.#busy -= 1;
      for (const wake of this.#waiting) wake();
    }
  }

  /** Ends when a job does, or after a moment. */
  async #pause() {
    await new Promise((resolve) => {
      const wake = () => resolve(this.#waiting.delete(wake));
      this.#waiting.add(wake);
      setTimeout(wake, PATIENCE_MS);
    });
  }

  /** @type {(job: Job, signal: AbortSignal) => Promise<Reply>} */
  async #attempt(job, signal) {
    if (signal.aborted) throw new Error('nobody waits for this job');
    const worker = this.#idle?.isAlive ? this.#idle : new EngineWorker(this.#module);
    this.#idle = null;
    const reply = await worker.run(job, signal);
    if (this.#idle) worker.end();
    else this.#idle = worker;
    return reply;
  }
}
