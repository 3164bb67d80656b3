//! Runs CPU-bound work outside the async runtime, where it would delay moves and heartbeats.

use std::sync::Arc;
use tokio::sync::{Semaphore, oneshot};

/// A fixed number of threads, with a bounded queue of jobs.
pub struct WorkerPool {
    threads: rayon::ThreadPool,
    /// Each job holds a permit while it waits or runs.
    capacity: Arc<Semaphore>,
}

impl WorkerPool {
    /// Starts the threads, at least one. At most `max_waiting` jobs can wait for them.
    pub fn new(threads: usize, max_waiting: usize) -> std::io::Result<Self> {
        let threads = threads.max(1);
        // Without a handler, rayon aborts the process when a job panics. The caller learns of the
        // panic when the job's channel closes.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .panic_handler(|_| ())
            .build();
        Ok(Self {
            threads: pool.map_err(std::io::Error::other)?,
            capacity: Arc::new(Semaphore::new(threads + max_waiting)),
        })
    }

    /// Runs a job, and returns `None` if the queue is full or the job panics. If the future is
    /// dropped while the job is still waiting, the job is skipped.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let permit = self.capacity.clone().try_acquire_owned().ok()?;
        let (reply, result) = oneshot::channel();
        self.threads.spawn_fifo(move || {
            if !reply.is_closed() {
                let _ = reply.send(job());
            }
            drop(permit);
        });
        result.await.ok()
    }
}
