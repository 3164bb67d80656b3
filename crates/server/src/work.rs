//! Runs searches away from the clocks. Every request first gets a moment in the quick pool; only one
//! that needs more starts again in the slow pool. So hard requests wait for each other alone.

use crate::problem::{Problem, Reply};
use hamle_arena::Pool;
use hamle_coach::Allowance;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

const QUICK: Duration = Duration::from_millis(250);
const SLOW: Duration = Duration::from_secs(10);

pub(crate) struct Workers {
    quick: Pool,
    slow: Pool,
}

/// The request's future is dropped when its client leaves, and this with it.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Workers {
    pub(crate) fn new(threads: Option<NonZeroUsize>) -> std::io::Result<Self> {
        let threads = threads
            .or(std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get);
        Ok(Self {
            quick: Pool::new(threads.max(4), 512)?,
            slow: Pool::new(threads, 48)?,
        })
    }

    /// `job` must give the same answer each time, unless its allowance runs out.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        is_long: bool,
        job: impl Fn(&Allowance) -> Reply<T> + Send + Sync + 'static,
    ) -> Reply<T> {
        let stop = StopOnDrop(Arc::default());
        let job = Arc::new(job);
        for (pool, time) in [(&self.quick, QUICK), (&self.slow, SLOW)]
            .into_iter()
            .skip(is_long.into())
        {
            let stop = stop.0.clone();
            let job = job.clone();
            let attempt = pool.run(move || {
                let allowance = Allowance::default().with_time(time).with_stop(stop);
                Some(job(&allowance)).filter(|_| !allowance.is_over())
            });
            if let Some(reply) = attempt.await.ok_or_else(|| Problem::wait("busy", 2))? {
                return reply;
            }
        }
        Err(Problem::invalid("out-of-time").with("seconds", SLOW.as_secs()))
    }
}
