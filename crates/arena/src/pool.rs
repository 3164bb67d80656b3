use std::num::NonZeroUsize;
use std::sync::Arc;
use tokio::sync::{Semaphore, oneshot};

/// A few threads for work that would stall the clocks, with a bounded line before them.
pub struct Pool {
    threads: rayon::ThreadPool,
    places: Arc<Semaphore>,
}

impl Pool {
    /// At most `waiting` jobs wait for the `threads`.
    pub fn new(threads: usize, waiting: usize) -> std::io::Result<Self> {
        let threads = NonZeroUsize::new(threads)
            .unwrap_or(NonZeroUsize::MIN)
            .get();
        // A job that panics drops its answer, which tells its caller.
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .panic_handler(|_| ())
            .build();
        Ok(Self {
            threads: pool.map_err(std::io::Error::other)?,
            places: Arc::new(Semaphore::new(threads + waiting)),
        })
    }

    /// `None` if the line is full or the job panics. It does not start if its caller has left.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let place = self.places.clone().try_acquire_owned().ok()?;
        let (answer, answered) = oneshot::channel();
        self.threads.spawn_fifo(move || {
            if !answer.is_closed() {
                let _ = answer.send(job());
            }
            drop(place);
        });
        answered.await.ok()
    }
}
