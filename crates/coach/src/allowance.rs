use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

/// The time and the threads that a request may use. By default: no time limit, and one thread.
#[derive(Debug, Default)]
pub struct Allowance {
    deadline: Option<Instant>,
    stop: Option<Arc<AtomicBool>>,
    threads: Option<NonZeroUsize>,
    /// Started when a search first has work to share; `None` inside if that failed.
    pool: OnceLock<Option<rayon::ThreadPool>>,
}

impl Allowance {
    /// Ends searches this long from now.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self {
            deadline: Instant::now().checked_add(time),
            ..self
        }
    }

    /// Also ends searches once `stop` is set.
    #[must_use]
    pub fn with_stop(self, stop: Arc<AtomicBool>) -> Self {
        Self {
            stop: Some(stop),
            ..self
        }
    }

    /// Lets one search use this many threads.
    #[must_use]
    pub fn with_threads(self, threads: NonZeroUsize) -> Self {
        Self {
            threads: Some(threads),
            ..self
        }
    }

    /// The number of threads allowed.
    pub fn threads(&self) -> usize {
        self.threads.map_or(1, NonZeroUsize::get)
    }

    /// Whether the time has run out, or the stop is set.
    pub fn is_over(&self) -> bool {
        self.deadline
            .is_some_and(|deadline| Instant::now() >= deadline)
            || self.stop.as_ref().is_some_and(|stop| stop.load(Relaxed))
    }

    pub(crate) fn is_timed(&self) -> bool {
        self.deadline.is_some()
    }
}

impl hamle_lambada::Workers for Allowance {
    fn run(&self, count: usize, task: &(dyn Fn(usize) + Sync)) {
        use rayon::prelude::*;
        let start = || {
            rayon::ThreadPoolBuilder::new()
                .num_threads(self.threads())
                .build()
                .ok()
        };
        match self
            .pool
            .get_or_init(|| if self.threads() > 1 { start() } else { None })
        {
            Some(pool) => {
                pool.install(|| (0..count).into_par_iter().with_max_len(1).for_each(task))
            }
            None => (0..count).for_each(task),
        }
    }
}
