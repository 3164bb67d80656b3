// Wraps one worker that runs the engine. This is the page's side, and worker.js is the other.

/** An aborted job gets this long to finish by itself, which is cheaper than starting a new worker. */
const GRACE_MS = 200;
const ACK_TIMEOUT_MS = 3000;

// A page that was opened from a disk can start a worker only from a blob.
const SCRIPT = URL.createObjectURL(new Blob([BUILD.worker], { type: 'text/javascript' }));

/** The worker died before it acknowledged the job, so the job can be sent to another. */
export class JobNotStartedError extends Error {}

export class EngineWorker {
  isAlive = true;
  #worker = new Worker(SCRIPT);
  #isWarm = false;
  /** @type {{resolve(reply: Reply): void, reject(error: Error): void} | null} */
  #pending = null;
  #ackTimer = 0;
  /** @type {number | null} */
  #jobBegunAt = null;

  /** @param {import('./modules.js').ModuleLoader} module */
  constructor(module) {
    this.#worker.addEventListener('message', ({ data }) => this.#receive(data));
    this.#worker.addEventListener('error', (event) => {
      event.preventDefault();
      this.terminate();
    });
    module.subscribe((chunk) => this.#worker.postMessage({ part: chunk }));
  }

  /** This is how long the current job has run. It leaves out the time that the engine took to start. */
  get jobMs() {
    return this.#jobBegunAt === null ? 0 : performance.now() - this.#jobBegunAt;
  }

  /**
   * Runs one job at a time. A call into WebAssembly cannot be interrupted, so `signal` terminates the worker.
   * @type {(job: Job, signal: AbortSignal) => Promise<Reply>}
   */
  async run(job, signal) {
    let graceTimer = 0;
    const giveUp = () => (graceTimer = setTimeout(() => this.terminate(), GRACE_MS));
    signal.addEventListener('abort', giveUp);
    if (this.#isWarm)
      this.#ackTimer = setTimeout(() => this.terminate(new JobNotStartedError()), ACK_TIMEOUT_MS);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending = { resolve, reject };
        this.#worker.postMessage({ job });
      });
    } finally {
      this.#jobBegunAt = null;
      signal.removeEventListener('abort', giveUp);
      clearTimeout(graceTimer);
      clearTimeout(this.#ackTimer);
    }
  }

  terminate(reason = new Error('the worker has ended')) {
    this.isAlive = false;
    this.#worker.terminate();
    this.#pending?.reject(reason);
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.kind === 'begun') {
      this.#isWarm = true;
      this.#jobBegunAt = performance.now();
      clearTimeout(this.#ackTimer);
    } else if (message.kind === 'done') {
      this.#pending?.resolve(message.reply);
    } else if (message.kind === 'holding') {
      // No event reports that a worker was killed, but the lock that it holds is released.
      navigator.locks.request(message.lock, () => this.terminate());
    } else {
      this.terminate();
    }
  }
}
